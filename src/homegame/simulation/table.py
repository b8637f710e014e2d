"""The hands of a simulation: deep stacks, and a deck that depends only on the seed and the hand's number."""

from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.errors import BadInput
from homegame.money import Cents
from homegame.rules.resolved import Rules

_USUAL_SEATS = 6


def deep_stack(rules: Rules) -> Cents:
    """200 big blinds where bets have no limit; elsewhere 1,000 big bets, so that hardly anyone is all in."""
    stakes = rules.stakes
    unit = max(stakes.small, stakes.big, stakes.ante, *stakes.blinds)
    return unit * (200 if stakes.unbounded else 1000)


def seats_for(rules: Rules, seats: int | None) -> int:
    """The number of players asked for, if the game seats them; by default six, or as many as it seats."""
    most = rules.game.seats
    if seats is None:
        return min(_USUAL_SEATS, most)
    if not 2 <= seats <= most:
        raise BadInput(f"{rules.game.name} seats 2 to {most} players, not {seats}")
    return seats


def deal_hand(rules: Rules, seats: int, seed: int | str, number: int) -> Hand:
    return Hand(rules, [deep_stack(rules)] * seats, deck=Deck.seeded(f"{seed} hand {number}"))


def winnings(hand: Hand) -> list[Cents]:
    """What each seat gained in a finished hand from `deal_hand`."""
    start = deep_stack(hand.rules)
    return [stack - start for stack in hand.stacks]


def final_pot(hand: Hand) -> Cents:
    """What was divided at the end, leaving out a bet that nobody called."""
    return sum(pot.amount for pot in hand.settlement.pots) if hand.settlement else 0
