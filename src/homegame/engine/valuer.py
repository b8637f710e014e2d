"""What a player's cards are worth under one game's rules: its wild cards, its board and its ways to win."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from homegame.cards import EVERY_CARD, RANKS, Card, Cards, rank_or_ace
from homegame.engine.wilds import Middle, Wilds
from homegame.ranking.holding import Holding
from homegame.ranking.points import format_points, totals
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import Counted, Half, Ranked, SideName

_RANK_TALLY = {card: 5**card.rank for card in EVERY_CARD}


class Valuer:
    """Values hands for one `Rules`. It holds nothing about any hand in play."""

    def __init__(self, rules: Rules) -> None:
        game = rules.game
        self._halves = {half.name: half for half in rules.halves}
        self._takes_all = [(rule.ranks, rule.holding is None) for rule in game.takes_all]
        self._showing: dict[int, int] = {}
        self.wilds = Wilds(rules)
        self.sides = tuple(self._halves)
        self.unturned = Middle((None,) * rules.outline.board)
        """The middle as a hand begins."""
        self._out_of_play = rules.outline.dropping
        whole_board = game.board is not None and game.board.matches == "drop"
        self.drops = tuple(range(1, rules.outline.board + 1)) if whole_board else self._out_of_play
        """The places of the board whose rank, once turned, counts in no hand."""
        self.counts_points = any(isinstance(half.way, Counted) for half in rules.halves)
        self.showing_way = game.pot.showing
        self._most_by_ranks = self.showing_way.suited_from - 1 if self.showing_way else 0
        self.bring_in_order = [_standing(rules, self.showing_way, card) for card in EVERY_CARD]
        """By card. Whoever shows the least of these brings in."""

    @staticmethod
    @lru_cache(maxsize=128)
    def of(rules: Rules) -> "Valuer":
        """The shared valuer for these rules."""
        return Valuer(rules)

    def counted(self, cards: Cards, middle: Middle) -> Cards:
        """A player's cards, less those that the board has made him drop."""
        if not self.drops:
            return cards
        turned = middle.ranks_at(self.drops)
        return tuple(card for card in cards if card.rank not in turned)

    def ousted(self, up_cards: Mapping[int, Cards], middle: Middle, places: Iterable[int]) -> list[int]:
        """The seats that fold for showing the rank at each place, unless all that are left show it."""
        left = set(up_cards)
        for place in places:
            ranks = middle.ranks_at([place])
            clear = {
                s for s in left if ranks.isdisjoint(card.rank for card in self.counted(up_cards[s], middle))
            }
            left = clear or left
        return [seat for seat in up_cards if seat not in left]

    def takes_all(self, cards: Cards, middle: Middle) -> bool:
        """Whether a player's own cards are a holding that takes the whole pot."""
        if not self._takes_all:
            return False
        held = Counter(card.rank for card in self.counted(cards, middle))
        return any(held == ranks if exactly else held >= ranks for ranks, exactly in self._takes_all)

    def showing(self, up: Cards, middle: Middle) -> int:
        """The strength of a player's up cards alone, counting the wild cards that everyone can tell."""
        way, wild = self.showing_way, self.wilds.cards((), middle)
        assert way is not None
        if self._out_of_play:
            up = self.counted(up, middle)
        if wild or len(up) > self._most_by_ranks:
            return way.showing(up, wild)
        ranks = 0  # with no flush possible only ranks count, and there are few enough sets to remember
        for card in up:
            ranks += _RANK_TALLY[card]
        if ranks not in self._showing:
            self._showing[ranks] = way.showing(up, wild)
        return self._showing[ranks]

    def score(self, name: SideName, down: Cards, up: Cards, middle: Middle) -> int | None:
        """A hand's strength on one side, or None if it has no claim there. Higher is better."""
        return self._best(name, down, up, middle)[0]

    def holding(self, name: SideName, down: Cards, up: Cards, middle: Middle) -> Holding | None:
        """As `score`, with the hand's name, its cards and what its wild cards stand for."""
        score, cards = self._best(name, down, up, middle)
        if score is None:
            return None
        half = self._halves[name]
        return half.way.holding(score, cards, self.wilds.cards(down, middle), half)

    def points(self, down: Cards, up: Cards, middle: Middle) -> tuple[str, ...]:
        """Every total that these cards can make on a side that is won on points, qualifying or not."""
        found: set[int] = set()
        for half in self._halves.values():
            if isinstance(half.way, Counted):
                cards = self._best(half.name, down, up, middle)[1] or self._usable(half, down, up, middle)[0]
                found.update(totals(cards, half.points) if cards else ())
        return tuple(map(format_points, sorted(found)))

    def _best(self, name: SideName, down: Cards, up: Cards, middle: Middle) -> tuple[int | None, Cards]:
        """The best score on a side, and the cards among which it is found."""
        best: tuple[int | None, Cards] = (None, ())
        if half := self._halves.get(name):
            way, wild = half.way, self.wilds.cards(down, middle)
            for cards in dict.fromkeys(self._usable(half, down, up, middle)):  # unturned lines are alike
                score = way.score(cards, wild, half)
                if score is not None and (best[0] is None or score > best[0]):
                    best = score, cards
        return best

    def _usable(self, half: Half, down: Cards, up: Cards, middle: Middle) -> list[Cards]:
        own = self.counted(down if half.reach.down_only else down + up, middle)
        return half.reach.pools(own, middle.board)


def _standing(rules: Rules, way: Ranked | None, card: Card) -> tuple[int, ...]:
    shift, sign = 1 if way and way.ace_is_low else 0, -1 if way and way.lowball else 1
    rank = sign * ((rank_or_ace(card) + shift) % len(RANKS))
    return (rank, card.is_joker, sign * card.suit) if rules.stud.bring_in_tie == "suit" else (rank,)
