"""The outline of a game, worked out from its steps: how many cards, which way up, and how many bets."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from homegame.cards import DECK, parse_rank
from homegame.rules.game import NO_CARDS, Game, SuitCard
from homegame.rules.resolved import Rules
from homegame.rules.steps import (
    UNTIL_HANDS_ARE_FULL,
    Bet,
    Deal,
    Discard,
    Offer,
    Repeat,
    Roll,
    Show,
    Stack,
    Step,
    Take,
    unroll,
    walk,
)

UP_OR_DOWN = "up or down"


class Shape(Struct, frozen=True, kw_only=True):
    least_cards: int
    """A live player's own cards at the showdown; one fewer where the last card was shared."""
    most_cards: int
    down: int
    """How many of them are down, and `up` how many up, when he takes no extra card."""
    up: int
    facing_matters: bool
    """Whether a hand's worth depends on which of its cards are down."""
    board: int
    """How many places the board has."""
    shared_last_card: bool
    """Whether a short deck makes the last card a shared one."""
    may_end_early: bool
    """Whether there can be a showdown before the whole board is turned."""
    betting_rounds: int
    """When everybody calls, pays every match and declines every optional card."""


def shape(rules: Rules) -> Shape:
    game, low = rules.game, rules.game.pot.low
    steps = list(usual_steps(game.steps))
    down = up = extra = 0
    for step in steps:
        down, up = _after(step, down, up)
        if isinstance(step, Take):
            extra += 1 + cards_dealt(step.then)
    open_ended = any(isinstance(step, Repeat) and _takes(step) for step in rules.plan)
    most = len(DECK) if open_ended else down + up + extra + extra_cards(game)
    return Shape(
        least_cards=down + up,
        most_cards=min(most, len(DECK) - down - up),
        down=down,
        up=up,
        facing_matters=game.wild.hole is not None
        or (isinstance(low, SuitCard) and low.among == "down cards"),
        board=game.board.size if game.board else 0,
        shared_last_card=any(isinstance(step, Deal) and step.or_shared for step in steps),
        may_end_early=any(rule.exactly == NO_CARDS for rule in game.takes_all),
        betting_rounds=sum(isinstance(step, Bet) for step in steps),
    )


def facings(deal: Deal) -> list[str]:
    """A word for each card of a deal. Taken "up or down", a card leaves one more up either way."""
    return ["up"] if deal.deal == UP_OR_DOWN else deal.deal.split()


def cards_dealt(steps: Iterable[Step]) -> int:
    return sum(len(facings(step)) for step in steps if isinstance(step, Deal))


def extra_cards(game: Game) -> int:
    """The most cards that specials can deal in one hand. No card earns twice for being up."""
    earned: dict[int | None, int] = {}
    for special in game.specials:
        rank = None if special.rank is None else parse_rank(special.rank)
        earned[rank] = max(earned.get(rank, 0), cards_dealt(special.then))
    return sum(cards * (len(DECK) if rank is None else 4) for rank, cards in earned.items())


def usual_steps(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps as they are played when nobody takes an optional card or trades one."""
    down = up = 0
    for step in unroll(steps):
        body = list(unroll(step.steps)) if isinstance(step, Repeat) else [step]
        fills = isinstance(step, Repeat) and step.repeat == UNTIL_HANDS_ARE_FULL
        full = max(inner.up_to or 0 for inner in body if isinstance(inner, Deal)) if fills else 0
        while not fills or down + up < full:
            for inner in body:
                down, up = _after(inner, down, up)
                yield inner
            if not fills:
                break


def _takes(repeat: Repeat) -> bool:
    return any(isinstance(step, Take) for step in walk(repeat.steps))


def _after(step: Step, down: int, up: int) -> tuple[int, int]:
    match step:
        case Deal():
            for facing in facings(step):
                if step.up_to is None or down + up < step.up_to:
                    down, up = down + (facing == "down"), up + (facing == "up")
        case Offer():
            up += 1
        case Show(show=count) | Roll(roll=count):
            down, up = down - count, up + count
        case Discard(discard=count):
            down -= count
        case Stack(stack=count):
            down, up = count, 0
    return down, up
