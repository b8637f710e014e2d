"""The bot's share of the pot, for the cards that it holds or for any that it might hold instead."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from homegame.bots.declaring import CLAIMS
from homegame.bots.ranges import ranks
from homegame.bots.reading import read
from homegame.bots.situation import known, rivals
from homegame.bots.stopping import MOST_TAKES
from homegame.bots.temper import Temper
from homegame.bots.worlds import SWEEPS, Floats, Marks, Setting, Worlds
from homegame.cards import Cards, without
from homegame.engine.decisions import Answer, Decision
from homegame.engine.settlement import Claim
from homegame.engine.view import View
from homegame.ranking.compiled.masks import Masks, mask_of
from homegame.rules.resolved import Rules
from homegame.rules.topics import Topic

Weighed = dict[Topic, Callable[["Outlook", Decision], Answer]]
AtAGlance = dict[Topic, Callable[[Rules, View, Decision, Temper], Answer]]
"""How the bot answers each topic: from imagined showdowns, or with no need of them."""


class Prospect(NamedTuple):
    """A hand that the bot could have once this decision is made."""

    down: Cards
    up: Cards
    fresh_down: int = 0
    fresh_up: int = 0
    """With `fresh_down`, how many unseen cards it gets at once."""
    stands: bool = False
    """It takes no more cards."""

    def less(self, cards: Cards) -> "Prospect":
        return self._replace(down=without(self.down, cards), up=without(self.up, cards))

    def replacing(self, cards: Cards) -> "Prospect":
        downs = sum(card in self.down for card in cards)
        return self.less(cards)._replace(fresh_down=downs, fresh_up=len(cards) - downs)

    def showing(self, cards: Cards) -> "Prospect":
        return self._replace(down=without(self.down, cards), up=self.up + cards)


class Outlook:
    """Imagined showdowns against rivals whose cards fit their play. Every prospect meets the same ones."""

    def __init__(self, setting: Setting, temper: Temper, worlds: int | None = None) -> None:
        self.setting, self.temper = setting, temper
        self.view, self.me, self.rivals = setting.view, setting.me, rivals(setting.view)
        self.hand = Prospect(known(self.me.down), self.me.up)

        reading = read(setting.rules, self.view, temper)
        hidden = {
            seat: held.seen_from(setting, seat).sample(worlds or temper.worlds, setting.random)
            for seat, held in reading.ranges.items()
        }
        self._forehead = hidden.pop(setting.seat)
        self._showdowns, self._stops = reading.showdowns, reading.showdowns.stops
        keeps, holdings = reading.showdowns.keeps, np.array([*hidden.values()])
        self._worlds = Worlds(setting, self._stops, keeps, [*hidden], holdings, self._forehead)
        claimed = [
            reading.showdowns.claimed(seat, self._worlds.marks[:, row], setting.random)
            for row, seat in enumerate(hidden)
        ]
        self._to_beat: Marks = np.max(claimed, axis=0)

    def stake(self) -> float:
        """About what the pot will come to, which is what a share of it is worth."""
        stakes, pot = self.setting.rules.stakes, self.view.pot or 1
        bet = pot / 2 if stakes.unbounded else stakes.big
        return pot + 0.5 * bet * min(self.setting.future.bets, 4) * min(len(self.rivals) + 1, 3)

    def weights(self) -> Floats:
        """How much each world matters. With bets to come, the pot grows most where a rival ends up strong."""
        weights = np.ones(self._worlds.count)
        if self.setting.future.bets:
            weights += 6 * ranks(np.sort(self._to_beat), self._to_beat).max(axis=0) ** 4
        weights /= weights.sum()
        return weights

    def mean_shares(self, prospects: Sequence[Prospect]) -> Floats:
        means: Floats = self.shares(prospects).mean(axis=1)
        return means

    def shares(self, prospects: Sequence[Prospect]) -> Floats:
        """By prospect and world, the part of the pot that the bot takes."""
        scores = self._scores(prospects)
        if self.me.claim:
            return self._share(scores, self.me.claim)
        if not self.setting.future.one_way:
            return self._share(scores, None)
        # It will choose a side knowing its own cards but not the world: by what such scores usually win.
        high, low = (
            np.sort(bar).searchsorted(side) / len(bar)
            for bar, side in zip(self._to_beat, scores, strict=True)
        )
        high_free, low_free = (self._to_beat == 0).mean(axis=1)
        go_high, go_low = (high + low_free * high) / 2, (low + high_free * low) / 2
        shares = np.where(go_high >= go_low, self._share(scores, "high"), self._share(scores, "low"))
        if self.setting.future.both_ways:
            shares = np.where(
                high * low > np.maximum(go_high, go_low) + 0.05, self._share(scores, "both"), shares
            )
        return shares

    def by_claim(self) -> dict[Claim, float]:
        """The bot's expected share for each declaration."""
        scores = self._scores([self.hand])
        return {claim: float(self._share(scores, claim).mean()) for claim in CLAIMS}

    def usual_claim(self) -> Claim:
        """One of those that a hand like its own makes, each as often as it should."""
        scores = self._scores([self.hand])[:, 0, :1]
        made = self._showdowns.declarations.made(self.setting.seat, scores, self.setting.random)
        return CLAIMS[int(made[0])]

    def usually_takes(self) -> bool:
        """Whether a hand like its own takes a card that is offered."""
        held = np.array([mask_of(self.hand.down + self.hand.up)])
        return self._stops is None or bool(self._stops.takes(self.setting.seat, held)[0])

    def _share(self, scores: Marks, claim: Claim | None) -> Floats:
        bar = self._to_beat[:, None]
        if claim == "both":
            return np.asarray((scores > bar).all(axis=0), np.float64)
        if claim:
            claimed = np.array([claim == "high", claim == "low"])[:, None, None]
            scores = scores * (claimed | (scores >= SWEEPS))
        halves = np.maximum(scores, bar) > 0
        won = (np.sign(scores - bar) + 1) * halves
        shares: Floats = (won[0] + won[1]) / np.maximum(2 * halves.sum(axis=0), 1)
        if claim is None:  # a pot that nobody qualifies for is shared, or played for again
            shares += ~halves.any(axis=0) / (len(self.rivals) + 1)
        return shares

    def _scores(self, prospects: Sequence[Prospect]) -> Marks:
        worlds = self._worlds
        counts = np.array([self._to_come(each) for each in prospects])
        down = np.array([[mask_of(each.down)] for each in prospects], np.int64)
        up = np.array([[mask_of(each.up)] for each in prospects], np.int64)

        # All prospects get the same cards in the same order, so that luck does not choose between them.
        held = int(np.bitwise_or.reduce(down | up, axis=None))
        first: Masks = np.zeros((counts.sum(axis=1).max() + 1, worlds.count), np.int64)
        for count in range(1, len(first)):
            first[count] = first[count - 1] | worlds.deal(1, first[count - 1] | held)
        down, up = (
            down | self._forehead | first[counts[:, 0]],
            up | first[counts.sum(axis=1)] ^ first[counts[:, 0]],
        )
        if self._stops:
            takers = np.array([[not each.stands] for each in prospects])
            for _ in range(MOST_TAKES):
                card = worlds.deal(1, np.bitwise_or.reduce(down | up, axis=0))
                up |= card * (takers & self._stops.takes(self.setting.seat, down | up))
        return worlds.score(down, up)

    def _to_come(self, hand: Prospect) -> tuple[int, int]:
        blind = self.me.down.count(None)
        size = len(hand.down) + len(hand.up) + hand.fresh_down + hand.fresh_up + blind
        down, up = self.setting.future.cards_for(size)
        return down + hand.fresh_down + min(blind, self.me.unseen), up + hand.fresh_up
