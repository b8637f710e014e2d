"""What every way to win must say of itself, and what the two families of them have in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple, Self

from msgspec import Meta

from homegame.cards import JOKERS, RANK_NAMES, Card, Cards
from homegame.ranking.holding import Holding
from homegame.ranking.low import Kind
from homegame.ranking.points import PointTable, format_points
from homegame.ranking.scores import LOW_CEILING, rank_of, unpack
from homegame.rules.asks import Ask, Asks
from homegame.rules.pack import Pack
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.schema import GameOption, OptionValue, Part, Place
from homegame.rules.ways.reach import NO_SHARED_CARDS, Among, Reach

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Board
    from homegame.rules.resolved import Rules

SideName = Literal["high", "low"]
"""The first half of a pot and the second, whatever wins them."""
WildCards = frozenset[Card]
FromHand = Annotated[int, Meta(ge=1, le=4)]

_JOKERS = frozenset(JOKERS)
_ANY_HALVES = ("first", "second")


class Half(NamedTuple):
    """One side of a game's pot, or all of a pot that has only one."""

    name: SideName
    way: Way
    points: PointTable
    reach: Reach = Reach()

    @property
    def under_wins(self) -> bool:
        """Of two totals that are equally near its target, whether the lower is the better."""
        return self.name == "high"


class Way(Part, frozen=True, kw_only=True, tag_field="by"):
    """A way must give its `sides`, `score`, `holding`, `prize`, `menu` and `asks`. All else has a default."""

    called: str = ""
    """What players call its half."""

    sides: ClassVar[tuple[SideName, ...]]
    """Which of `pot.high` and `pot.low` it may be. Any way may be `pot.first` or `pot.second`."""
    asks = Asks(
        called=Ask("Players call this half", hint="Such as “top board”.", rare=True, usual_in=_ANY_HALVES)
    )

    @property
    def by(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def uses(self) -> Among:
        """Which cards count. "Any" are a player's own with those that the board allows him."""
        return "any cards"

    @property
    def places(self) -> tuple[int, ...]:
        """The part of the board that is its own, if it does not have it all."""
        return ()

    def reach(self, board: Board | None) -> Reach:
        """The cards that count for it, in a game with this board."""
        if self.uses != "any cards" or (board and board.matches):
            return Reach(self.uses == "down cards", NO_SHARED_CARDS)
        if board is None:
            return Reach()
        lines = board.lines
        if self.places:
            lines = tuple(line for line in lines if {*line} <= {*self.places}) or (self.places,)
        return Reach(lines=lines, exactly=board.from_hand)

    @property
    def target(self) -> float | None:
        """The points to aim at, where it is possible to have too many."""
        return None

    @property
    def has_qualifier(self) -> bool:
        """Whether a hand can be left with no claim."""
        return False

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        """The strength of the best hand in these cards, or None for no claim. Higher is better."""
        raise NotImplementedError

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        """The hand that has this score, named and picked out of the cards."""
        raise NotImplementedError

    def lenient(self) -> Self:
        """The way by which an unfinished hand is judged, before it can qualify."""
        return self

    def options(self) -> Iterable[GameOption]:
        """What it lets the dealer choose."""
        return ()

    def resolved(self, options: Mapping[str, OptionValue], low: Kind) -> Self:
        """As it is played with these options, in a game whose usual kind of low is this."""
        return self

    def dealt_from(self, pack: Pack) -> Self:
        """As it is played with this deck."""
        return self

    def faults(self, path: KeyPath) -> Iterable[Fault]:
        """What is wrong with it in any game."""
        return ()

    def obstacles(self, run: Run, path: KeyPath) -> Iterable[Fault]:
        """Why the cards that players come to hold cannot win it."""
        return ()

    def prize(self) -> str:
        """What wins, as the subject of a sentence: "the lowest hand"."""
        raise NotImplementedError

    def label(self, name: SideName) -> str:
        """What players call the side that it wins: "low", "27", "high spade"."""
        return name

    def explained(self, rules: Rules) -> Iterable[str]:
        """Its sentences on the rules card."""
        return ()

    def rulings(self, rules: Rules) -> Iterable[str]:
        """Our own readings (★) that come up wherever it is played."""
        return ()

    def close_call(self, best: Holding, second: Holding) -> str | None:
        """Why a hand that sounds as good is beaten. `{who}` or `{whose}` begins it, for the loser."""
        return None

    def category(self, holding: Holding) -> str:
        """The heading that a winning hand is counted under in a chart."""
        return holding.name


class WholeHand(Way, frozen=True, kw_only=True):
    """A way that judges several cards together, and may be kept to some of a player's or the board's."""

    among: Among = "any cards"
    board: tuple[Place, ...] = ()
    """The only places of the board that count for it."""

    asks = Asks(
        among=Ask(
            "Cards that count",
            {"any cards": "Yours and any shared ones", "own cards": "Only your own cards"}
            | {"down cards": "Only hole cards"},
            rare=True,
            usual_in=_ANY_HALVES,
        ),
        board=Ask(
            "Its own board",
            hint="Tap the cards that count for it.",
            when="game.board",
            rare=True,
            usual_in=_ANY_HALVES,
        ),
    )

    @property
    def uses(self) -> Among:
        return self.among

    @property
    def places(self) -> tuple[int, ...]:
        return self.board


class Ranked(WholeHand, frozen=True):
    """A hand of a few cards, compared by rank. Wild cards count in it, and it has a hand showing."""

    size: ClassVar[int]
    lowball: ClassVar[bool] = False
    suited_from: ClassVar[int] = 1
    """Among fewer cards than this, suits make no difference."""

    @property
    def ace_is_low(self) -> bool:
        return False

    def reach(self, board: Board | None) -> Reach:
        reach = super().reach(board)
        return reach._replace(at_most=board.most_from_hand) if board and reach.shares else reach

    def strength(self, naturals: Sequence[Card], wilds: int) -> int:
        """The score of any number of cards, up cards alone included, whether or not they qualify."""
        raise NotImplementedError

    def apart(self, cards: Cards, wild: WildCards) -> tuple[Sequence[Card], Sequence[Card]]:
        """The natural cards and the wild ones. The bug is wild for low; for high it stays with the rest."""
        if self.lowball and not _JOKERS.isdisjoint(cards):
            wild |= _JOKERS
        return ([c for c in cards if c not in wild], [c for c in cards if c in wild]) if wild else (cards, ())

    def showing(self, cards: Cards, wild: WildCards) -> int:
        naturals, wilds = self.apart(cards, wild)
        return self.strength(naturals, len(wilds))

    def score(self, cards: Cards, wild: WildCards, half: Half) -> int | None:
        return self.showing(cards, wild)


class PokerHand(Ranked, frozen=True, kw_only=True):
    """Five cards, scored as `ranking.scores` has it."""

    from_hand: FromHand | None = None
    most_from_hand: FromHand | None = None
    """As the board's keys of these names, and in their place."""

    size = suited_from = 5
    asks = Asks(
        from_hand=Ask(
            "This half uses",
            none="What the board allows",
            each="Exactly {} of your own cards",
            when="game.board",
            unless=("most_from_hand",),
            rare=True,
        ),
        most_from_hand=Ask(
            "This half may use",
            none="What the board allows",
            each="At most {} of your own cards",
            when="game.board",
            unless=("from_hand",),
            rare=True,
        ),
    )

    def reach(self, board: Board | None) -> Reach:
        reach = super().reach(board)
        if reach.shares and (self.from_hand or self.most_from_hand):
            return reach._replace(exactly=self.from_hand, at_most=self.most_from_hand)
        return reach

    def rulings(self, rules: Rules) -> Iterator[str]:
        if rules.outline.up or rules.outline.least_cards + rules.outline.board < 5:
            yield "Fewer than five cards, in a hand or showing, make no straight or flush."

    def values(self, score: int) -> tuple[int, ...]:
        """Of the cards of a hand with this score, most significant first."""
        return unpack(LOW_CEILING - score if self.lowball else score)[1]

    def close_call(self, best: Holding, second: Holding) -> str | None:
        if best.name != second.name:
            return None
        values = zip(*(self.values(held.score) + (0,) * 5 for held in (best, second)), strict=False)
        deciding = next(pair for pair in values if pair[0] != pair[1])
        mine, theirs = (RANK_NAMES[rank_of(value)] if value else "missing card" for value in deciding)
        return f"{{who}} also had {best.name}, but the {mine} beats the {theirs}."


class Counted(WholeHand, frozen=True):
    """All of a hand's cards, added up by the game's points."""

    def total(self, cards: Cards, half: Half) -> int:
        """The best of the totals that the cards can make, in halves."""
        raise NotImplementedError

    def holding(self, score: int, cards: Cards, wild: WildCards, half: Half) -> Holding:
        return Holding(score, format_points(self.total(cards, half)), cards)
