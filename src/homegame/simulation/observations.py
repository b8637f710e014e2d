"""What a playtest notes down about each hand."""

from collections import Counter
from typing import Literal

from homegame.engine.events import Asked, Dealt, Reshuffled, Shared, Turned
from homegame.engine.hand import Hand
from homegame.engine.watcher import Watcher
from homegame.money import Cents
from homegame.rules.resolved import Rules
from homegame.simulation.table import final_pot, winnings
from homegame.simulation.tally import Tally
from homegame.simulation.winners import Winners

DeckTrouble = Literal["shared", "reshuffled"] | None

# How long people take is our guess, not a measurement, and the report says so.
SECONDS_A_DECISION = 4
SECONDS_A_CARD = 1
SECONDS_A_HAND = 20
"""For the shuffle, the antes and pushing the pot."""


class Observations:
    """Counts by value, so that memory depends on the stakes and not on the number of hands."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.hands = 0
        self.seconds: Counter[int] = Counter()
        self.decisions, self.rounds = Tally(), Tally()
        self.pots: Counter[Cents] = Counter()
        self.losses: Counter[Cents] = Counter()
        """The biggest loss of each hand."""
        self.winners = Winners.each_side(rules)
        self.endings: Counter[Literal["folded", "scooped", "divided"]] = Counter()
        self.nets = [Tally() for _ in range(seats)]
        self.deck: Counter[DeckTrouble] = Counter()
        self.full_table: list[DeckTrouble] = []
        """How the deck held up in hands with every seat taken and nobody folding."""

    def see(self, hand: Hand) -> None:
        settlement, won = hand.settlement, winnings(hand)
        assert settlement is not None
        self.hands += 1
        self.seconds[seconds_for(hand)] += 1
        self.decisions.add(sum(isinstance(event, Asked) for event in hand.events))
        self.rounds.add(hand.rounds)
        self.pots[final_pot(hand) if self.winners else _largest_pot(hand)] += 1
        self.losses[-min(won)] += 1
        self.deck[deck_trouble(hand)] += 1
        for net, cents in zip(self.nets, won, strict=True):
            net.add(cents)
        for side in self.winners:
            side.see(settlement)
        shares = [share for pot in settlement.pots for share in pot.shares]
        if all(share.reason == "uncontested" for share in shares):
            self.endings["folded"] += 1
        else:
            self.endings[
                "scooped" if len({s for share in shares for s in share.winners}) == 1 else "divided"
            ] += 1


def seconds_for(hand: Hand) -> int:
    """How long people would take to play it. Sealed decisions are made side by side."""
    asked = [event.decision for event in hand.events if isinstance(event, Asked)]
    together = sum(decision.sealed for decision in asked)
    turns = len(asked) - together + together / len(hand.stacks)
    cards = sum(isinstance(event, Dealt | Turned) for event in hand.events)
    return round(SECONDS_A_HAND + SECONDS_A_DECISION * turns + SECONDS_A_CARD * cards)


def deck_trouble(hand: Hand) -> DeckTrouble:
    """What had to be done because the deck ran out, if it did."""
    kinds = set(map(type, hand.events))
    return "reshuffled" if Reshuffled in kinds else "shared" if Shared in kinds else None


def _largest_pot(hand: Hand) -> Cents:
    """For a game with no showdown, where the pot rises and falls and often ends empty."""
    watcher, largest = Watcher(hand.rules, None), 0
    for event in hand.events:
        watcher.see(event)
        largest = max(largest, watcher.view().pot)
    return largest
