"""What a player's cards are worth under one game's rules: its wild cards, its board and its two sides."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from homegame.cards import DECK, SUIT_NAMES, Card, Cards, parse_card, parse_rank
from homegame.engine.settlement import Holding, SideName
from homegame.ranking import points, words
from homegame.ranking.high import high_score
from homegame.ranking.low import low_score, qualifies
from homegame.ranking.spelling import spell_high, spell_low
from homegame.rules.game import (
    NO_CARDS,
    BestHand,
    HighestSum,
    LowestSum,
    LowHand,
    Nearest,
    Pot,
    Side,
    SuitCard,
)
from homegame.rules.resolved import Rules

_POKER_HANDS = (BestHand, LowHand)
_RANK_TALLY = {card: 5**card.rank for card in DECK}


class Middle(Struct, frozen=True, gc=False):
    """What lies face up between the players and bears on every hand."""

    board: tuple[Card | None, ...] = ()
    """By place, with None where nothing is turned. In a game with no board, the shared last card."""
    wild_rank: int | None = None
    """The rank that has gone wild by following the game's trigger card."""


class Valuer:
    """Values hands for one `Rules`. It holds nothing about any hand in play."""

    def __init__(self, rules: Rules) -> None:
        game, wild = rules.game, rules.game.wild
        self._board = game.board
        self._sides: dict[SideName, Side | None] = {"high": game.pot.high, "low": game.pot.low}
        self._wild = wild
        self._wild_ranks = frozenset(map(parse_rank, wild.ranks))
        self._wild_cards = frozenset(map(parse_card, wild.cards)) | _of_ranks(self._wild_ranks)
        self._never_the_hole = frozenset(map(parse_rank, wild.hole_except))
        self._points = points.point_table(game.points)
        self._takes_all = [(_count_ranks(t.exactly or t.holding), t.holding is None) for t in game.takes_all]
        self._showing: dict[int, int] = {}
        self.sides: tuple[SideName, ...] = tuple(name for name, side in self._sides.items() if side)
        self.unturned = Middle((None,) * game.board.size if game.board else ())
        """The middle as a hand begins."""
        self.drops = game.board is not None and game.board.matches == "drop"
        self.ends_with_no_cards = any(rule.exactly == NO_CARDS for rule in game.takes_all)
        self.showing_side = next((s for s in self._sides.values() if isinstance(s, _POKER_HANDS)), None)
        """The poker hand by which up cards are compared; None where hands are not poker hands."""

    @staticmethod
    @lru_cache(maxsize=128)
    def of(rules: Rules) -> "Valuer":
        """The shared valuer for these rules."""
        return Valuer(rules)

    def wild_ranks(self, middle: Middle) -> frozenset[int]:
        """The ranks that are wild for everyone."""
        ranks = self._wild_ranks
        if middle.wild_rank is not None:
            ranks |= {middle.wild_rank}
        place = self._wild.board
        if place and place <= len(middle.board) and (card := middle.board[place - 1]):
            ranks |= {card.rank}
        return ranks

    def wild_cards(self, down: Cards, middle: Middle) -> frozenset[Card]:
        """The cards that are wild for the holder of `down`; with no down cards, those wild for everyone."""
        wild = self._wild_cards
        if middle.wild_rank is not None or self._wild.board:
            wild |= _of_ranks(self.wild_ranks(middle))
        if self._wild.hole:
            wild |= _of_ranks(sorted({card.rank for card in down} - self._never_the_hole)[:1])
        return wild

    def counted(self, cards: Cards, middle: Middle) -> Cards:
        """A player's cards, less those that the board has made him drop."""
        if not self.drops:
            return cards
        turned = {card.rank for card in middle.board if card}
        return tuple(card for card in cards if card.rank not in turned)

    def takes_all(self, cards: Cards, middle: Middle) -> bool:
        """Whether a player's own cards are a holding that takes the whole pot."""
        if not self._takes_all:
            return False
        held = Counter(card.rank for card in self.counted(cards, middle))
        return any(held == ranks if exactly else held >= ranks for ranks, exactly in self._takes_all)

    def showing(self, up: Cards, middle: Middle) -> int:
        """The strength of a player's up cards alone, counting the wild cards that everyone can tell."""
        wild = self.wild_cards((), middle)
        if wild or len(up) > 4:
            return _poker_score(self.showing_side, up, wild)
        ranks = 0  # with no flush possible only ranks count, and there are few enough sets to remember
        for card in up:
            ranks += _RANK_TALLY[card]
        if ranks not in self._showing:
            self._showing[ranks] = _poker_score(self.showing_side, up, wild)
        return self._showing[ranks]

    def high(self, cards: Cards, down: Cards, middle: Middle) -> int:
        """The high score of just these cards, with the wild cards of the player who holds `down`."""
        return _poker_score(None, cards, self.wild_cards(down, middle))

    def score(self, name: SideName, down: Cards, up: Cards, middle: Middle) -> int | None:
        """A hand's strength on one side, or None if it has no claim there. Higher is better."""
        best = self._best(name, down, up, middle)
        return None if best is None else best[0]

    def holding(self, name: SideName, down: Cards, up: Cards, middle: Middle) -> Holding | None:
        """As `score`, with the hand's name, its cards and what its wild cards stand for."""
        best = self._best(name, down, up, middle)
        if best is None:
            return None
        score, cards, total = best
        side = self._sides[name]
        if isinstance(side, SuitCard):
            return Holding(score, words.name_card(cards[0]), cards)
        if not isinstance(side, _POKER_HANDS):
            return Holding(score, points.format_points(total), cards)
        wild = self.wild_cards(down, middle)
        naturals = [card for card in cards if card not in wild] if wild else cards
        wilds = [card for card in cards if card in wild] if wild else ()
        if isinstance(side, BestHand):
            return Holding(score, words.name_high(score), *spell_high(score, naturals, wilds))
        return Holding(score, words.name_low(score), *spell_low(score, naturals, wilds))

    def _best(self, name: SideName, down: Cards, up: Cards, middle: Middle) -> tuple[int, Cards, int] | None:
        """The best score on a side, the cards that it is made from, and their points if it is counted."""
        side = self._sides[name]
        if side is None:
            return None
        own = self.counted(down + up, middle)
        if isinstance(side, SuitCard):
            return _best_suit_card(side, [c for c in own if side.among == "own cards" or c in down])
        if not isinstance(side, _POKER_HANDS):
            counts = (_count(side, name, cards, self._points) for cards in self._pools(own, middle))
            return max(filter(None, counts), key=lambda count: count[0], default=None)
        wild = self.wild_cards(down, middle)
        score, best = -1, own
        for cards in self._pools(own, middle):
            if (candidate := _poker_score(side, cards, wild)) > score:
                score, best = candidate, cards
        if isinstance(side, LowHand) and side.qualifier and not qualifies(score, _rank(side.qualifier)):
            return None
        return score, best, 0

    def _pools(self, own: Cards, middle: Middle) -> list[Cards]:
        """Every set of cards that a hand may be made from. A partly turned board gives what it has."""
        board, turned = self._board, middle.board
        if self.drops or not turned:
            lines: list[Cards] = [()]
        elif board is not None and board.lines:
            by_place = dict(enumerate(turned, 1))
            lines = [tuple(filter(None, map(by_place.get, line))) for line in board.lines]
        else:
            lines = [tuple(filter(None, turned))]
        if board is None or board.from_hand is None:
            return [own + line for line in lines]
        return [
            mine + shared
            for mine in combinations(own, min(board.from_hand, len(own)))
            for line in lines
            for shared in combinations(line, min(5 - board.from_hand, len(line)))
        ]


def _poker_score(side: BestHand | LowHand | None, cards: Cards, wild: frozenset[Card]) -> int:
    naturals = [card for card in cards if card not in wild] if wild else cards
    wilds = len(cards) - len(naturals)
    if isinstance(side, LowHand):
        return low_score(naturals, wilds, side.kind or "ace-to-five")
    return high_score(naturals, wilds)


def _best_suit_card(side: SuitCard, cards: Sequence[Card]) -> tuple[int, Cards, int] | None:
    suited = [card for card in cards if SUIT_NAMES[card.suit] == side.suit]
    if not suited:
        return None
    best = max(suited) if side.card == "high" else min(suited)
    return (best.rank if side.card == "high" else -best.rank), (best,), 0


def _count(
    side: Nearest | HighestSum | LowestSum, name: SideName, cards: Cards, table: points.PointTable
) -> tuple[int, Cards, int] | None:
    totals = points.totals(cards, table)
    if isinstance(side, Nearest):
        score, total = max((points.nearness(t, 2 * side.to, name == "high", len(cards)), t) for t in totals)
        return score, cards, total
    if isinstance(side, HighestSum):
        return max(totals), cards, max(totals)
    if side.under is not None and min(totals) >= 2 * side.under:
        return None
    return -min(totals), cards, min(totals)


_rank = lru_cache(maxsize=64)(parse_rank)


def _of_ranks(ranks: Iterable[int]) -> frozenset[Card]:
    return frozenset(card for rank in ranks for card in DECK[4 * rank : 4 * rank + 4])


def _count_ranks(ranks: str | None) -> Counter[int]:
    return Counter(() if ranks in (None, NO_CARDS) else map(parse_rank, str(ranks).split()))


def side_label(pot: Pot, name: SideName) -> str:
    """What players call a side of this pot: `high`, `low`, `27`, `high spade`."""
    side = pot.high if name == "high" else pot.low
    if isinstance(side, Nearest):
        return str(side.to)
    if isinstance(side, SuitCard):
        return f"{side.card} {side.suit.removesuffix('s')}"
    return name
