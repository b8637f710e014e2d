"""One tournament, as a record of who entered, bought and went out. Places and money are worked out from that.

Its owner numbers the players, keeps their stacks, and says what time it is: `now` is in seconds, on any clock
that stands still while play is paused. A refusal changes nothing.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from homegame.errors import BadInput, HomegameError
from homegame.money import Cents, split_evenly
from homegame.tournament import levels, prizes
from homegame.tournament.knockouts import Knockout
from homegame.tournament.levels import Chips, Level, Moment
from homegame.tournament.plan import Offer, Plan, check
from homegame.tournament.structure import MOST_PLAYERS


class NotAllowed(HomegameError):
    """The tournament's rules forbid it now."""


class Part(Struct, frozen=True):
    """One player's part in a deal."""

    player: int
    chips: Chips
    prize: Cents


class Standing(Struct, frozen=True):
    player: int
    place: int | None
    """From 1, and shared by those who went out together with equal stacks. None while he is in."""
    prize: Cents
    bounties: Cents
    """Those that he has won; and once it is over, his own if nobody took it."""
    paid: Cents
    """For his entry, rebuys, add-ons and the bounties on his head."""


class Tournament(Struct, omit_defaults=True):
    plan: Plan
    origin: float | None = None
    """The time at which the first level began, as moving the clock has left it. None before the start."""
    entries: list[int] = []
    rebuys: list[int] = []
    add_ons: list[int] = []
    """All three name a player once for each that he has paid for."""
    exits: list[tuple[Knockout, ...]] = []
    """For each hand on which anyone went out."""
    deal: tuple[Part, ...] = ()
    over: bool = False

    # The clock

    def start(self, now: float) -> None:
        if self.origin is not None:
            raise NotAllowed("The tournament has begun already.")
        if len(self.entries) < 2:
            raise NotAllowed("A tournament takes at least two players.")
        check(self.plan, MOST_PLAYERS if self.plan.late_entry else len(self.entries))
        self.origin = now

    def elapsed(self, now: float) -> float:
        return 0.0 if self.origin is None else round(now - self.origin, 3)

    def moment(self, now: float) -> Moment:
        return levels.moment_at(self.plan.levels, self.elapsed(now))

    def level(self, now: float) -> Level:
        """For a hand that is dealt now."""
        return levels.nth(self.plan.levels, self.moment(now).level)

    def move_on(self, now: float) -> None:
        """Begin the next level or break at once."""
        self._require_running()
        self.origin = now - self.moment(now).ends

    def move_back(self, now: float) -> None:
        """Begin the last level or break again; in the first level, begin that again."""
        self._require_running()
        self.origin = now - levels.moment_at(self.plan.levels, self.moment(now).began - 1).began

    def revise(self, plan: Plan, now: float) -> None:
        """Once play has begun only the levels and the last level of each offer can change."""
        check(plan)
        if self.origin is not None:
            self._require_running()
            if _terms(plan) != _terms(self.plan):
                raise NotAllowed("Play has begun, so the prices, the chips and the prizes cannot change.")
            was = self.moment(now)
            *_, same = takewhile(lambda each: each[:2] <= was[:2], levels.moments(plan.levels))
            into = self.elapsed(now) - was.began if same[:2] == was[:2] else same.ends
            self.origin = now - min(same.began + into, same.ends)
        self.plan = plan

    # Coming in

    def takes_entries(self, now: float) -> bool:
        in_time = self.origin is None or self.moment(now).level <= self.plan.late_entry
        return in_time and not self.over and len(self.entries) < MOST_PLAYERS

    def offers_rebuy(self, now: float) -> bool:
        return self._is_open(self.plan.rebuy, now)

    def offers_add_on(self, now: float) -> bool:
        offer = self.plan.add_on
        return offer is not None and self._is_open(offer, now) and self.moment(now).level == offer.until

    def may_rebuy(self, player: int, now: float) -> bool:
        is_out = player in self.entries and player not in self.left
        return is_out and self.offers_rebuy(now) and _has_room(self.plan.rebuy, self.rebuys, player)

    def may_add_on(self, player: int, now: float) -> bool:
        is_in = player in self.left
        return is_in and self.offers_add_on(now) and _has_room(self.plan.add_on, self.add_ons, player)

    def enter(self, player: int, now: float) -> Offer:
        """This and the next two return what the player has bought, with any bounty in its price."""
        if player in self.entries:
            raise NotAllowed("That player has entered already.")
        if len(self.entries) >= MOST_PLAYERS:
            raise NotAllowed(f"The tournament is full: it takes {MOST_PLAYERS} players.")
        if not self.takes_entries(now):
            raise NotAllowed("It is too late to enter this tournament.")
        self.entries.append(player)
        return Offer(self.plan.entry + self.plan.bounty, self.plan.chips, self.plan.late_entry)

    def withdraw(self, player: int) -> None:
        if self.origin is not None:
            raise NotAllowed("Play has begun, so nobody can take his entry back.")
        self.entries = [each for each in self.entries if each != player]

    def rebuy(self, player: int, now: float) -> Offer:
        offer = self.plan.rebuy
        if offer is None or not self.offers_rebuy(now):
            raise NotAllowed("There are no rebuys now.")
        if not self.may_rebuy(player, now):
            raise NotAllowed(f"A rebuy is for a player who is out, and each may have {offer.most}.")
        self.rebuys.append(player)
        return replace(offer, price=offer.price + self.plan.bounty)

    def add_on(self, player: int, now: float) -> Offer:
        offer = self.plan.add_on
        if offer is None or not self.offers_add_on(now):
            raise NotAllowed("There is no add-on now.")
        if not self.may_add_on(player, now):
            raise NotAllowed(f"The add-on is for a player who is still in, and each may have {offer.most}.")
        self.add_ons.append(player)
        return offer

    # Going out

    @property
    def left(self) -> list[int]:
        """Those who are still in, in the order of entry."""
        falls = Counter(knockout.player for exit in self.exits for knockout in exit)
        return [player for player in self.entries if falls[player] <= self.rebuys.count(player)]

    def knock_out(self, together: Iterable[Knockout]) -> None:
        """All who went out on one hand."""
        self._require_running()
        exit, left = tuple(together), self.left
        fallen = {knockout.player for knockout in exit}
        if len(fallen) < len(exit) or not fallen <= set(left):
            raise NotAllowed("Only a player who is still in can be knocked out.")
        if len(fallen) == len(left):
            raise NotAllowed("Somebody must be left with the chips.")
        if not all(set(knockout.by) <= set(left) - {knockout.player} for knockout in exit):
            raise NotAllowed("A player is knocked out by another who was in the hand.")
        if any(len(set(knockout.by)) < len(knockout.by) for knockout in exit):
            raise BadInput("Name each player who shares a bounty once.")
        if exit:
            self.exits.append(exit)

    def undo_exit(self) -> None:
        """Bring back those who went out last."""
        self._require_running()
        if not self.exits or any(knockout.player in self.left for knockout in self.exits[-1]):
            raise NotAllowed("There is no knock-out to take back, or its player has bought in again.")
        self.exits.pop()

    def finish(self) -> None:
        self._require_running()
        if len(self.left) > 1:
            raise NotAllowed(f"{len(self.left)} players are still in. They can play on, or agree a deal.")
        self.over = True

    def agree(self, stacks: Mapping[int, Chips], amounts: Mapping[int, Cents]) -> None:
        """End with a deal, in which the players are placed by their chips."""
        self.check_deal(amounts)
        self.deal = tuple(Part(player, stacks[player], amounts[player]) for player in self.left)
        self.over = True

    def check_deal(self, amounts: Mapping[int, Cents]) -> None:
        self._require_running()
        if sorted(amounts) != sorted(self.left) or min(amounts.values()) < 0:
            raise BadInput("A deal gives an amount, which may be nothing, to each player who is still in.")
        if gap := sum(amounts.values()) - sum(self.prizes_left):
            raise BadInput(f"The amounts add up to {'more' if gap > 0 else 'less'} than the prizes left.")

    def chop(self, stacks: Mapping[int, Chips]) -> prizes.Chop:
        """Fair deals, in the order of `left`."""
        return prizes.chop([stacks[player] for player in self.left], self.prizes_left)

    # The money

    @property
    def chips_in_play(self) -> Chips:
        return len(self.entries) * self.plan.chips + sum(offer.chips for _, offer in self._bought())

    @property
    def pool(self) -> Cents:
        return len(self.entries) * self.plan.entry + sum(offer.price for _, offer in self._bought())

    @property
    def prizes(self) -> list[Cents]:
        """From first place. Once play has begun with too few for them all, the others grow in proportion."""
        places = len(self.plan.prizes if self.origin is None else self.entries)
        return prizes.by_place(self.pool, self.plan.prizes[:places])

    @property
    def prizes_left(self) -> list[Cents]:
        return self.prizes[: len(self.left)]

    def standings(self) -> list[Standing]:
        """Those who are still in, and then the others from the best place down."""
        unplaced = [] if self.over else self.left
        results: dict[int, tuple[int | None, Cents]] = dict.fromkeys(unplaced, (None, 0))
        by_place, dealt = self.prizes, {part.player: part.prize for part in self.deal}
        for tied in self._order():
            above = len(results)
            shares = split_evenly(sum(by_place[above : above + len(tied)]), len(tied))
            results |= {p: (above + 1, dealt.get(p, share)) for p, share in zip(tied, shares, strict=True)}
        bounties = self._bounties()
        return [Standing(p, place, prize, bounties[p], self.paid(p)) for p, (place, prize) in results.items()]

    def paid(self, player: int) -> Cents:
        lives = self.entries.count(player) + self.rebuys.count(player)
        bought = sum(offer.price for buyer, offer in self._bought() if buyer == player)
        return self.entries.count(player) * self.plan.entry + lives * self.plan.bounty + bought

    def _order(self) -> list[list[int]]:
        """Those who have a place, the best first, with those who share one together."""
        lasted = {each.player: (hand, each.chips) for hand, exit in enumerate(self.exits) for each in exit}
        stacks = {part.player: part.chips for part in self.deal}
        for player in self.left:
            lasted.pop(player, None)
            if self.over:
                lasted[player] = (len(self.exits), stacks.get(player, 0))
        ranked = sorted(lasted, key=lasted.__getitem__, reverse=True)
        return [list(tied) for _, tied in groupby(ranked, key=lasted.__getitem__)]

    def _bounties(self) -> Counter[int]:
        won = Counter(dict.fromkeys(self.left if self.over else (), self.plan.bounty))
        for knockout in (knockout for exit in self.exits for knockout in exit):
            takers = knockout.by or (knockout.player,)
            won.update(dict(zip(takers, split_evenly(self.plan.bounty, len(takers)), strict=True)))
        return won

    def _bought(self) -> list[tuple[int, Offer]]:
        offers = ((self.rebuys, self.plan.rebuy), (self.add_ons, self.plan.add_on))
        return [(player, offer) for buyers, offer in offers if offer for player in buyers]

    def _is_open(self, offer: Offer | None, now: float) -> bool:
        running = self.origin is not None and not self.over
        return running and offer is not None and self.moment(now).level <= offer.until

    def _require_running(self) -> None:
        if self.origin is None or self.over:
            raise NotAllowed("The tournament is over." if self.over else "The tournament has not begun.")


def _has_room(offer: Offer | None, buyers: list[int], player: int) -> bool:
    return offer is not None and buyers.count(player) < offer.most


def _terms(plan: Plan) -> Plan:
    """What players have agreed to by paying."""
    rebuy, add_on = (offer and replace(offer, until=0) for offer in (plan.rebuy, plan.add_on))
    return replace(plan, levels=(), late_entry=0, rebuy=rebuy, add_on=add_on)
