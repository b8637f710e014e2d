"""Standing choices: the answers that a player of a game may give once, for every time that he is asked."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from homegame.rules.game import Special
from homegame.rules.resolved import Rules
from homegame.rules.text.words import plural_ranks
from homegame.rules.topics import Topic
from homegame.rules.verbs.verb import walk

Lasting = Literal["turn", "hand", "game", "night"]
"""For his next turn; to the end of the hand; whenever this game is played; in every game."""


class Standing(NamedTuple):
    id: str
    label: str
    lasts: Lasting
    takes: dict[Topic, str]
    """For each topic that it answers, the choice that it makes."""
    usual: bool = False
    """It holds until the player says otherwise."""
    last_step: int | None = None
    """Of `Rules.plan`, after which it has nothing to answer."""
    special: Special | None = None
    """The only cards that it may pick."""


ALWAYS = (Standing("muck", "Always muck", "night", {"muck": "muck"}),)
STRADDLING = Standing("straddle", "Always straddle", "night", {})
"""It answers no decision: the table looks at it as it deals."""
_REFUSALS = (
    Standing("cards", "No more cards", "hand", {"take": "decline", "draw": "stand"}),
    Standing(
        "auctions",
        "No auctions this hand",
        "hand",
        {"auction": "decline", "consent": "refuse", "bid": "pass"},
    ),
)


@lru_cache(maxsize=256)
def standing_choices(rules: Rules) -> tuple[Standing, ...]:
    return (*_hole_cards(rules), *_refusals(rules), *ALWAYS)


def is_a_gain(specials: Sequence[Special]) -> bool:
    """Whether setting these off brings a card, and never means paying or folding."""
    effects = [step.effect for special in specials for step in special.then]
    return any(each.gives or each.replaces for each in effects) and not any(each.toll for each in effects)


def _hole_cards(rules: Rules) -> Iterator[Standing]:
    specials = [special for special in rules.game.specials if special.when == "in the hole"]
    for rank, special in {special.rank: special for special in specials}.items():
        cards = plural_ranks([rank]) if rank else "hole cards"
        # A decision does not say which special it is for, so all that may share a card must be worth it.
        gain = all(is_a_gain([each]) for each in specials if each.rank == rank or None in (rank, each.rank))
        id = f"{rules.game.id} {cards} {'free' if gain else 'at a price'}"
        yield Standing(id, f"Turn up my {cards}", "game", {"hole": "show"}, gain, special=special)


def _refusals(rules: Rules) -> Iterator[Standing]:
    """Only those that can save more than one answer."""
    for refusal in _REFUSALS:
        asking = [
            index
            for index, step in enumerate(rules.plan)
            for each in walk([step, *step.inner])  # what is repeated counts twice
            for topic in each.topics
            if topic in refusal.takes
        ]
        if len(asking) > 1:
            yield refusal._replace(last_step=asking[-1])
