"""The sensible fixed strategy: bet strong hands, fold weak ones, and never bluff or read anybody."""

from random import Random
from statistics import fmean
from typing import assert_never

from homegame.bots import blind, contests, survival
from homegame.bots.policy import Policy
from homegame.bots.situation import amount_near, known, rivals, seen
from homegame.bots.targets import Count
from homegame.bots.yardstick import Yardstick
from homegame.cards import Card, Cards, without
from homegame.engine.decisions import Answer, Choice, Decision, Pick, least_of
from homegame.engine.valuer import Valuer
from homegame.engine.view import View
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import Ranked

_BETS_FROM = 0.62
_RAISES_FROM = 0.85
_GOES_BOTH_FROM = 0.93
_TRIES = 16
"""How many cards it imagines when it asks what a fresh one would do."""


class SteadyPolicy(Policy):
    """Goes by how its cards rank as they stand. It needs no compiled code."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def weigh(self, rules: Rules, view: View, decision: Decision) -> Answer:
        return _Turn(rules, view, decision, self._random).answer()


class _Turn:
    def __init__(self, rules: Rules, view: View, decision: Decision, random: Random) -> None:
        self.rules, self.view, self.decision, self.random = rules, view, decision, random
        self.me = view.seats[decision.seat]
        self.down, self.up = known(self.me.down), self.me.up
        self.middle = view.middle
        self.yardstick = Yardstick.of(rules)

    def answer(self) -> Answer:
        decision = self.decision
        last = decision.choices[-1]
        picking = next((choice for choice in decision.choices if choice.cards), last)
        pick = picking.cards
        match decision.topic:
            case "bet" | "open":
                return self.bet()
            case "pay" | "hole" | "take" | "buy" | "keep" | "bid":
                if self.wants(last):
                    return least_of(decision, last)
            case "shop":
                return least_of(decision, max(decision.choices, key=self.bargain))
            case "draw":
                if pick and (cards := self.draw(pick)):
                    return decision.choose(picking.id, cards=cards)
            case "discard" | "pass" | "stack" | "show":
                assert pick is not None
                return decision.choose(picking.id, cards=self.pick(pick))
            case "wager":
                between = abs(self.up[-1].rank - self.up[-2].rank) - 1
                if last.amount and between >= 8:
                    return decision.choose(
                        last.id, amount_near(last.amount, last.amount.most * (between - 7) / 3)
                    )
            case "declare":
                strength = self.yardstick.strength(self.down, self.up, self.middle)
                both = min(strength.high, strength.low) >= _GOES_BOTH_FROM
                return decision.choose("both" if both else strength.side)
            case "guts":
                return contests.in_or_out(self.rules, self.view, decision, self.random)
            case "swap":
                return contests.keep_or_swap(self.rules, self.view, decision, self.random)
            case "twice":
                return decision.choose("agree")
            case "facing" | "auction" | "name" | "consent" | "muck" | "chips":
                pass
            case unknown:
                assert_never(unknown)
        return decision.harmless()

    def wants(self, choice: Choice) -> bool:
        """Whether to take up something optional, at its least price."""
        view = self.view
        match self.decision.topic:
            case "pay":
                return self.worth_calling(choice.cost)
            case "take":
                return Count.of(self.rules).wants_card(self.down + self.up) and choice.cost <= view.pot / 4
            case "buy" | "keep":
                return self.gain(view.offer) * view.pot * (1 if choice.id == "buy" else -1) > choice.cost
            case "bid" if view.lot and choice.amount:
                return self.gain(view.lot.card) * view.pot > choice.amount.least
        return True

    def pick(self, pick: Pick) -> Cards:
        if self.decision.topic == "show":
            return tuple(sorted(pick.among, key=self.if_shown)[-pick.least :])
        if pick.ordered:
            return self.worst(pick.among, len(pick.among))[-pick.most :]
        return self.worst(pick.among, pick.least)

    def chance(self) -> float:
        """Its hand's rank, marked down for each rival and for being beaten by cards in plain sight."""
        if None in self.me.down:
            return blind.chance(self.rules, self.view)
        others = rivals(self.view)
        strength = self.yardstick.strength(self.down, self.up, self.middle)
        chance: float = strength.overall ** (len(others) ** 0.6)
        if strength.side == "high" and isinstance(self.rules.game.pot.halves.get("high"), Ranked):
            valuer, mine = (
                Valuer.of(self.rules),
                self.yardstick.score("high", self.down, self.up, self.middle),
            )
            if any(each.up and valuer.showing(each.up, self.middle) > mine for each in others):
                chance /= 2
        return chance

    def worth_calling(self, cost: int) -> bool:
        return self.chance() >= 1.3 * cost / (self.view.pot + cost or 1)

    def bet(self) -> Answer:
        decision, chance = self.decision, self.chance()
        if move := survival.must_move(self.rules, self.view, decision, chance):
            return move
        call = decision.find("call")
        more: Choice | None = next(
            (c for c in decision.choices if c.id in ("bet", "raise", "complete")), None
        )
        owed = call.cost if call else 0
        # The more of its money is in this round already, the better the hand must be to put in more.
        deep = self.me.bet > 0.25 * self.view.pot and self.me.bet > self.rules.stakes.small
        needed = _BETS_FROM if call is None else 0.96 if deep else _RAISES_FROM
        if more and more.amount and chance >= needed:
            wanted = self.me.bet + owed + chance * (self.view.pot + owed)
            total = amount_near(more.amount, wanted)
            if survival.dares(self.rules, self.me, total - self.me.bet, chance):
                return decision.choose(more.id, total)
        if call and self.worth_calling(owed) and survival.dares(self.rules, self.me, owed, chance):
            return least_of(decision, call)
        return decision.harmless()

    def worst(self, among: Cards, count: int) -> Cards:
        """The cards that its better side misses least, worst first."""
        side = self.yardstick.strength(self.down, self.up, self.middle).side
        gone: Cards = ()

        def left_without(card: Card) -> int:
            lost = (*gone, card)
            return self.yardstick.score(side, without(self.down, lost), without(self.up, lost), self.middle)

        for _ in range(count):
            gone += (max(without(among, gone), key=left_without),)
        return gone

    def draw(self, pick: Pick) -> Cards:
        worst, fresh = self.worst(pick.among, pick.most), self.fresh(pick.most)

        def worth(count: int) -> float:
            down, up = without(self.down, worst[:count]), without(self.up, worst[:count])
            downs = len(self.down) - len(down)
            tries = fresh if count else [()]
            ranks = (self.rank(down + new[:downs], up + new[downs:count]) for new in tries)
            return fmean(rank**3 for rank in ranks) * self.view.pot - (
                pick.prices[count] if pick.prices else 0
            )

        return worst[: max((0, *range(max(pick.least, 1), pick.most + 1)), key=worth)]

    def gain(self, card: Card | None) -> float:
        """How much better this card ranks its hand than a fresh one would."""
        if card is None:
            return 0
        usual = fmean(self.rank(self.down, self.up + new) for new in self.fresh(1))
        return self.rank(self.down, (*self.up, card)) - usual

    def bargain(self, choice: Choice) -> float:
        return self.gain(choice.card) * self.view.pot - choice.cost

    def if_shown(self, card: Card) -> float:
        return self.rank(without(self.down, (card,)), (*self.up, card))

    def rank(self, down: Cards, up: Cards) -> float:
        return self.yardstick.strength(down, up, self.middle).overall

    def fresh(self, count: int) -> list[Cards]:
        unseen = sorted(set(self.rules.deck) - seen(self.view))
        return [tuple(self.random.sample(unseen, min(count, len(unseen)))) for _ in range(_TRIES)]
