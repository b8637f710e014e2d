"""A spot played to its showdown, a batch of deals at a time."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from homegame.cards import EVERY_CARD, RANKS, Card
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Following
from homegame.odds import extras
from homegame.odds.holdings import Holdings
from homegame.odds.scorer import Scorer
from homegame.odds.shares import Standings
from homegame.odds.spots import Prospect, Spot, open_places, spot_of
from homegame.ranking.compiled.jit import COMPILED
from homegame.ranking.compiled.masks import (
    ALL_RANKS,
    NO_CLAIM,
    Masks,
    Scores,
    count_cards,
    mask_of,
    one_by_one,
    rank_mask,
    ranks_in,
    whole_ranks,
)
from homegame.ranking.compiled.payouts import weigh_discard
from homegame.ranking.compiled.sampler import count_deals, deal, deal_more, list_deals
from homegame.rules.resolved import Rules

_RANDOM_HANDS = 2048
_PLAIN_EFFORT = 300
"""What a hand that no kernel scores costs, in hands that one does."""


class Playout:
    """Lays a spot out as rows of card sets: the hands, their up cards where those matter, and the board.

    It does not change once made, so threads may share it.
    """

    def __init__(self, rules: Rules, spot: Spot) -> None:
        self.rules, self.spot = rules, spot
        self._outline = outline = rules.outline
        self._scorer = Scorer.of(rules)
        self._pool = mask_of(spot.unseen)
        self._known: list[int] = []
        self._counts: list[int] = []
        self._throws = np.array([[hand.throws] for hand in spot.hands])
        self._folding = outline.folding if outline.folds_by_last_up_cards else ()

        in_order = rules.game.wild.by_up_cards or bool(outline.earners)
        by_facing = in_order or outline.facing_matters or bool(self._folding or self._throws.any())
        self._down = self._add_rows([hand.down if by_facing else hand.down + hand.up for hand in spot.hands])
        self._up = self._add_rows([hand.up for hand in spot.hands] if by_facing and not in_order else [])
        streets = range(max(len(hand.up) for hand in spot.hands) if in_order else 0)
        self._streets = [self._add_rows([hand.up[n : n + 1] for hand in spot.hands]) for n in streets]
        self._ranged = [row for row, hand in enumerate(spot.hands) if hand.one_of]
        self._holdings = Holdings([spot.hands[row].one_of for row in self._ranged]) if self._ranged else None
        for row in self._ranged:
            self._counts[row] = 0
        self._groups = [[row] * count for row, count in enumerate(self._counts) if count]

        to_turn = open_places(outline, spot.board)
        places = [(c,) if c or p in to_turn else () for p, c in enumerate(spot.board, 1)]
        in_one_row = not self._ranged and self._places_are_alike()
        self._board = self._add_rows([list(chain(*places))] if in_one_row else places)
        alike = defaultdict(list)
        for place in to_turn:
            alike[self._role_of(place)].append(self._board.start + (0 if in_one_row else place - 1))
        self._groups += alike.values()
        self._ways_after_ranges = count_deals(len(spot.unseen) - 2 * len(self._ranged), self._groups)

    def _add_rows(self, rows: Sequence[Sequence[Card | None]]) -> slice:
        self._known += [mask_of(cards) for cards in rows]
        self._counts += [cards.count(None) for cards in rows]
        return slice(len(self._known) - len(rows), len(self._known))

    def _role_of(self, place: int) -> object:
        """Places with one role may swap their cards and change nothing."""
        game, outline = self.rules.game, self._outline
        if (
            game.board is None
            or outline.may_end_early
            or place in (game.wild.board, *outline.dropping, *self._folding)
        ):
            return place
        return tuple(place in line for half in self.rules.halves for line in half.reach.lines)

    def _places_are_alike(self) -> bool:
        """Whether the board is just a set of cards, which the first place can then hold."""
        roles = [self._role_of(place) for place in range(1, len(self.spot.board) + 1)]
        return len(roles) > 1 and len(set(roles)) == 1

    @property
    def ways(self) -> float:
        """How many different deals there are, leaving out the cards that specials may add."""
        return self._ways_after_ranges * (self._holdings.ways if self._holdings else 1)

    @property
    def effort(self) -> int:
        """Roughly what a deal costs, in hands scored."""
        size, pools = max(len(hand.down + hand.up) for hand in self.spot.hands), 0
        for reach in {half.reach for half in self.rules.halves}:
            ways = reach.ways(size, len(self.spot.board))
            pools += 1 + ways // (8 if self._scorer.all_poker else 1) if reach.exactly else ways
        tries = 1 + 2 * size * int(self._throws.max())
        pools *= 1 if self._scorer.compiled or not COMPILED else _PLAIN_EFFORT
        each = pools * tries + 4 * self.rules.declares + len(self._streets)
        return len(self.spot.hands) * each + (self._holdings.effort if self._holdings else 0)

    def standings(self, most: int) -> Standings:
        """How strong hands usually are with this board, from at most `most` hands that nobody has seen."""
        unseen = tuple(card for card in self.rules.deck if card not in self.spot.board)
        stranger = spot_of(self._outline, [((), ())], [0], self.spot.board, unseen)
        hand = stranger.hands[0]
        playout = Playout(self.rules, Spot((Prospect(hand.down, hand.up),), stranger.board, unseen))
        return Standings(playout.scores(playout.sample(min(most, _RANDOM_HANDS), 0), None, "standings")[0])

    def sample(self, deals: int, seed: int | str) -> Masks:
        if not self._holdings:
            return deal(self._pool, self._known, self._counts, deals, seed)
        held = self._holdings.sample(deals, f"{seed} ranges")
        free = self._pool & ~np.bitwise_or.reduce(held)
        wanted = enumerate(zip(self._known, self._counts, strict=True))
        rows = np.array([known | deal_more(free, count, f"{seed} row {n}") for n, (known, count) in wanted])
        rows[self._ranged] = held
        return rows

    def listed(self, numbers: range) -> Masks:
        """The deals with these numbers, from 0 up to `ways`."""
        if not self._holdings:
            return list_deals(self._pool, self._known, self._groups, numbers)
        held = self._holdings.listed(np.arange(numbers.start, numbers.stop) // self._ways_after_ranges)
        rows = list_deals(self._pool & ~np.bitwise_or.reduce(held), self._known, self._groups, numbers)
        rows[self._ranged] = held
        return rows

    def scores(self, rows: Masks, standings: Standings | None, seed: str) -> tuple[Scores, bool]:
        """The scores at the showdown, and whether any extra card had to be drawn at random to get there."""
        down, board = rows[self._down], rows[self._board]
        streets = [rows[street] for street in self._streets]
        up = np.bitwise_or.reduce(streets) if streets else rows[self._up]
        if not (len(up) or self._outline.earners or self._throws.any()):
            return self._scorer.score(down, None, board), False
        up = up if len(up) else np.zeros_like(down)
        wild = self._followed(streets) if self.rules.game.wild.by_up_cards else 0
        if standings and self._throws.any():
            down, up = self._kept(down, up, board, wild, standings)
        drew = False
        if self._outline.earners:
            free = self._pool & ~np.bitwise_or.reduce(rows)
            more_down, more_up = extras.earned(self._outline, self.spot.hands, streets, down, free, seed)
            down, up, drew = down | more_down, up | more_up, bool(more_down.any() or more_up.any())
        scores = self._scorer.score(down, up, board, wild)
        if self._folding:
            np.copyto(scores, NO_CLAIM, where=self._ousted(up, board))
        return scores, drew

    def _ousted(self, up: Masks, board: Masks) -> NDArray[np.bool_]:
        """`Valuer.ousted`, as `[hand, deal]`."""
        up, out = up & ~self._scorer.dropped(board), np.zeros(up.shape, bool)
        for place in self._folding:
            more = out | (up & whole_ranks(board[place - 1]) != 0)
            out = np.where(more.all(axis=0), out, more)
        return out

    def _followed(self, streets: Sequence[Masks]) -> Masks:
        """The cards that go wild as the up cards still unread come round the table."""
        states, moves, cards_wild = _follow_table(self.rules)
        start = self.spot.following
        state = np.array(states.index(start or Following()))
        showing = np.zeros_like(streets[0]) if streets else np.zeros(0, np.int64)
        for street, cards in enumerate(streets):
            ranks = ranks_in(cards)
            rows = 2 * count_cards(ranks - 1 & ALL_RANKS) + (ranks & showing != 0)
            for hand, row in zip(self.spot.hands, rows, strict=True):
                if street < len(hand.up) and not (start and hand.up[street]):
                    state = moves.take(state + len(states) * row)
            showing |= ranks
        return cards_wild.take(state)

    def _kept(
        self, down: Masks, up: Masks, board: Masks, wild: int | Masks, standings: Standings
    ) -> tuple[Masks, Masks]:
        """Each player picks his stronger side, and one by one throws away the cards that it misses least."""
        high, low = standings.beaten(self._scorer.score(down, up, board, wild))
        for_high = high >= low
        for thrown in range(self._throws.max()):
            best, discard = np.full_like(down, np.iinfo(np.int64).min), np.zeros_like(down)
            for card in one_by_one(down | up if self._outline.stacks else down):
                scores = self._scorer.score(down & ~card, up & ~card, board, wild)
                weigh_discard(scores, for_high, card, best, discard)
            discard *= self._throws > thrown
            down, up = down & ~discard, up & ~discard
        return down, up


@lru_cache(maxsize=16)
def _follow_table(rules: Rules) -> tuple[list[Following], Masks, Masks]:
    """The reader of wild cards as tables: its states, the next one, and each one's cards.

    The next is by `[rank, whether it pairs an up card, state]`, and the rank after the aces is a joker's.
    """
    wilds = Valuer.of(rules).wilds
    states = [Following(), Following(due=True), *map(Following, range(len(RANKS)))]
    moves = [
        [[states.index(wilds.after(state, card, showing)) for state in states] for showing in ([], [card])]
        for card in EVERY_CARD[::4]
    ]
    return (
        states,
        np.array(moves),
        np.array([0 if each.rank is None else rank_mask(each.rank) for each in states]),
    )
