"""Imagined deals. Each world is one way that the unseen cards might lie; an array has a column for each."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple
from zlib import crc32

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray

from homegame.bots.future import future_of, is_last_time
from homegame.bots.situation import blind_to_all, seen
from homegame.bots.stopping import MOST_TAKES, Stops
from homegame.engine.streets import Street
from homegame.engine.valuer import Valuer
from homegame.engine.view import View
from homegame.odds.scorer import Scorer
from homegame.ranking.compiled.masks import NO_CLAIM, TAKES_ALL, Masks, mask_of, rank_mask
from homegame.ranking.compiled.sampler import deal_more
from homegame.rules.resolved import Rules
from homegame.rules.topics import BETTING

Floats = NDArray[np.float64]
Marks = NDArray[np.int64]
"""Scores by side (high, low), hand and world, shifted so that 0 has no claim and a mask can cancel one."""
SWEEPS = TAKES_ALL - NO_CLAIM
"""From here up, the mark of a holding that takes the whole pot."""
_THROWN_AGAIN = 0.15
"""For each card that a player throws now, what each later draw brings him beyond its one spare."""


class Player(NamedTuple):
    """What is known of one hand."""

    down: int
    up: int
    hidden: int
    """How many more down cards it has."""
    draws: bool = False
    """He has yet to act in the draw that is under way."""
    blind: int = 0
    """How many more it has that neither he nor the viewer knows. They say nothing of how he plays."""

    @property
    def size(self) -> int:
        return (self.down | self.up).bit_count() + self.hidden + self.blind


class Scene:
    """What everyone can see of a hand at one moment."""

    def __init__(
        self,
        rules: Rules,
        street: Street,
        random: np.random.Generator,
        gone: int = 0,
        turn: int | None = None,
        last_time: bool = False,
    ) -> None:
        """`gone` are cards that have been seen elsewhere. Cards are now being offered to the seat `turn`."""
        self.rules, self.street, self.random = rules, street, random
        self.future = future_of(rules, street.step, last_time)
        self.yet_to_choose = {each.seat for each in street.players if turn is not None and each.seat >= turn}
        self.on_foreheads = all(each.forehead and not each.hidden for each in street.players)
        """Whether all that a player knows alone is the others' cards. Those then count as hidden."""
        self.players = {
            each.seat: Player(
                0,
                mask_of(each.up),
                each.forehead if self.on_foreheads else each.hidden,
                self.future.drawing and each.seat in self.yet_to_choose,
                each.unseen + (0 if self.on_foreheads else each.forehead),
            )
            for each in street.players
        }
        board = street.middle.board
        self.board = [mask_of([card]) for card in board] + [0] * (rules.outline.board - len(board))
        self.seen = gone | mask_of(board) | mask_of(card for each in street.players for card in each.up)
        self._deck = mask_of(rules.deck)
        self.unseen = self._deck & ~self.seen
        self.hideable = self.unseen
        """The cards that a rival may have down: not those that the board would have made him drop."""
        for rank in street.middle.ranks_at(Valuer.of(rules).drops):
            self.hideable &= ~rank_mask(rank)
        followed = street.middle.following.rank
        self._wild = 0 if followed is None else rank_mask(followed)
        self._scorer = Scorer.of(rules)

    @property
    def is_complete(self) -> bool:
        """Whether the hidden cards are all that is left to chance."""
        more = any(each.blind or any(self.future.cards_for(each.size)) for each in self.players.values())
        return all(self.board) and not (more or self.future.takes or self.awaits_claims)

    @property
    def awaits_claims(self) -> bool:
        """Whether somebody has still to choose between the sides."""
        undeclared = not all(each.claim for each in self.street.players)
        return self.future.one_way and undeclared and len(self.rules.halves) > 1

    def with_luck(self, purpose: int) -> "Scene":
        """A copy whose deals do not depend on what else has been dealt, or when."""
        scene = copy(self)
        scene.random = luck_of(self.street, purpose)
        return scene

    def at_random(self, cards: int, hands: int) -> Masks:
        """Holdings of this many hidden cards."""
        return self.deal(np.full(hands, self.hideable, np.int64), cards)

    def added_to(self, holdings: Masks, cards: int | Masks) -> Masks:
        """The holdings, each with this many more hidden cards."""
        free = self.hideable & ~holdings
        free = np.where(np.bitwise_count(free) < cards, self._deck & ~holdings, free)
        return holdings | deal_more(free, cards, int(self.random.integers(1 << 62)))

    def deal(self, free: Masks, count: int | Masks, holding: Masks | int = 0) -> Masks:
        """Take cards from each world's deck. If it runs out, the reshuffle gives any not in `holding`."""
        if not np.any(count):
            return np.zeros_like(free)
        if (np.bitwise_count(free) < count).any():
            free = np.full_like(free, self._deck) & ~holding
        return deal_more(free, count, int(self.random.integers(1 << 62)))

    def score(self, down: Masks, up: Masks, board: Masks) -> Marks:
        return self._scorer.score(down, up, board, self._wild).astype(np.int64) - NO_CLAIM

    def score_now(self, down: Masks, up: int) -> Marks:
        """What hands, in rows, are worth beside these up cards, before any more are dealt."""
        return self.score(down, np.full_like(down, up), _rows(self.board, down.shape[1]))

    def boards(self, free: Masks) -> Masks:
        """By place and world, the board with the cards that are still to come."""
        boards = _rows(self.board, len(free))
        for place, card in enumerate(self.board):
            if not card:
                boards[place] = self.deal(free, 1, np.bitwise_or.reduce(boards, axis=0))
        return boards


class Setting(Scene):
    """The scene from one seat, with the cards that he alone has seen."""

    def __init__(self, rules: Rules, view: View, seat: int, random: np.random.Generator) -> None:
        betting = view.decision is not None and view.decision.topic in BETTING
        last_time = betting and any(map(is_last_time, view.streets[-1:]))
        super().__init__(rules, view.as_street(), random, mask_of(seen(view)), seat, last_time)
        self.view, self.seat, self.me = view, seat, view.seats[seat]
        for place, player in self.players.items():
            he = view.seats[place]
            blind = min(blind_to_all(he), he.unseen) if place == seat else blind_to_all(he)
            self.players[place] = player._replace(
                down=mask_of(he.down), hidden=he.down.count(None) - blind, blind=blind
            )


class Worlds:
    """Worlds in which `seats` have these hidden cards, each dealt on to the showdown."""

    def __init__(
        self,
        setting: Scene,
        stops: Stops | None,
        keeps: Callable[[Masks], Masks] | None,
        seats: Sequence[int],
        hidden: Masks,
        taken: Masks | int = 0,
        boards: Masks | None = None,
    ) -> None:
        """Given `boards`, they are used but for any card that a player holds."""
        self._setting, players = setting, [setting.players[seat] for seat in seats]
        self._free = setting.unseen & ~(np.bitwise_or.reduce(hidden, axis=0) | taken)
        self.count = len(self._free)
        self._board = setting.boards(self._free) if boards is None else self._fitted(boards)
        self._turned = np.bitwise_or.reduce(self._board, axis=0)

        down = hidden | _rows([player.down for player in players], self.count)
        up = _rows([player.up for player in players], self.count)
        for row, player in enumerate(players):
            downs, ups = setting.future.cards_for(player.size)
            if keeps and (player.draws or not setting.future.drawing):
                down[row], downs = self._drawn(down[row], keeps(down[row])), downs - 1
            for cards, count in ((down, downs + player.draws + player.blind), (up, ups)):
                if count:
                    cards[row] |= self.deal(count, down[row] | up[row])
            if stops:
                for _ in range(MOST_TAKES):
                    held = down[row] | up[row]
                    if not (wants := stops.takes(seats[row], held)).any():
                        break
                    up[row] |= self.deal(1, held) * wants
        self.marks = self.score(down, up)

    def _drawn(self, held: Masks, kept: Masks) -> Masks:
        thrown, scene = np.bitwise_count(held ^ kept).astype(np.int64), self._setting
        more = scene.random.binomial(thrown * scene.future.later_draws, _THROWN_AGAIN)
        return kept | self.deal(thrown + more, held)

    def _fitted(self, boards: Masks) -> Masks:
        held = self._setting.unseen & ~self._free
        self._free &= ~np.bitwise_or.reduce(boards, axis=0)
        boards = boards.copy()
        for cards in boards:
            if len(clashes := np.flatnonzero(cards & held)):
                cards[clashes] = self._setting.deal(self._free[clashes], 1, held[clashes])
                self._free &= ~cards
        return boards

    def deal(self, count: int | Masks, holding: Masks | int) -> Masks:
        """More cards for a hand, from what is left in each world."""
        return self._setting.deal(self._free, count, holding | self._turned)

    def score(self, down: Masks, up: Masks) -> Marks:
        """What hands, a row each, are worth on each world's board."""
        return self._setting.score(down, up, self._board)


def luck_of(street: Street, purpose: int = 0) -> np.random.Generator:
    """The same for everyone who sees this street."""
    return np.random.default_rng([crc32(msgpack.encode(street, enc_hook=int)), purpose])


def _rows(masks: Sequence[int], worlds: int) -> Masks:
    """The same cards in every world."""
    return np.array(masks, np.int64).reshape(-1, 1).repeat(worlds, axis=1)
