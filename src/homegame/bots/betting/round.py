"""Where a betting round stands, followed from its public moves."""

from typing import NamedTuple

from msgspec.structs import replace

from homegame.engine.streets import Move, Street
from homegame.engine.view import View
from homegame.money import Cents
from homegame.rules.resolved import Rules, Stakes
from homegame.rules.topics import BETTING
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.verb import walk

FORCED = ("blind", "straddle", "post", "bring-in")
PUSHES = ("bet", "raise", "complete")


class Price(NamedTuple):
    """What it costs to stay, and how that came about."""

    stakes: Stakes
    size: Cents
    """Of a bet under fixed limit."""
    level: Cents = 0
    last_raise: Cents = 0
    bets: int = 0
    """Bets and raises so far. The blinds are one, and a bring-in is none."""

    def raised_to(self, total: Cents) -> "Price":
        return Price(self.stakes, self.size, total, max(total - self.level, self.last_raise), self.bets + 1)

    def limits(self, pot: Cents) -> tuple[Cents, Cents | None] | None:
        """The least and most that it may be raised to, by one whose call would make this pot."""
        stakes, level = self.stakes, self.level
        if stakes.raises is not None and self.bets > stakes.raises:
            return None
        least = max(stakes.small, self.last_raise)
        match stakes.limit:
            case "fixed":
                return (total := self.size + (level if self.bets else 0)), total
            case "spread":
                return level + min(least, stakes.big), level + stakes.big
            case "pot":
                return level + least, level + max(least, pot)
        return level + least, None


class Round(NamedTuple):
    price: Price
    pot: Cents
    bets: dict[int, Cents]
    reach: dict[int, Cents]
    """For each seat that is still in, its bets in this round and the most that they can come to."""
    waiting: frozenset[int]
    """Who has yet to answer the price."""
    checked: frozenset[int] = frozenset()
    pushed: bool = False
    """Whether anyone has bet of his own free will."""

    @classmethod
    def opening(cls, rules: Rules, street: Street) -> "Round":
        stakes, reach = rules.stakes, {each.seat: each.to_bet for each in street.players}
        bet = bet_of(rules, street)
        price = Price(stakes, stakes.small if bet and not bet.is_big(rules) else stakes.big)
        return cls(price, street.pot, dict.fromkeys(reach, 0), reach, frozenset(reach))

    def settled(self, seat: int) -> tuple[list[int], list[int]]:
        """A seat's rivals who have paid the price or are all in, and the rest; the highest bets first."""
        rivals = sorted(self.bets.keys() - {seat}, key=lambda rival: (-self.bets[rival], -self.reach[rival]))
        paid = [n for n in rivals if self.is_all_in(n) or (self.price.level and n not in self.waiting)]
        return paid, [rival for rival in rivals if rival not in paid]

    def is_all_in(self, seat: int) -> bool:
        return self.bets[seat] == self.reach[seat]

    def after(self, move: Move) -> "Round":
        seat, price, waiting = move.seat, self.price, self.waiting - {move.seat}
        if move.action == "fold":
            bets, reach = ({n: x for n, x in each.items() if n != seat} for each in (self.bets, self.reach))
            return self._replace(bets=bets, reach=reach, waiting=waiting)
        if move.action in PUSHES:
            price, waiting = price.raised_to(move.total), frozenset(self.bets) - {seat}
        elif move.action == "bring-in":
            price = price._replace(level=move.total, bets=int(move.total >= price.size > 0))
        elif move.action in FORCED:
            level = max(price.level, move.total)
            price = price._replace(level=level, last_raise=level, bets=1 + (move.action == "straddle"))
            waiting = waiting if move.action == "post" else self.waiting
        return Round(
            price,
            self.pot + move.total - self.bets[seat],
            self.bets | {seat: move.total},
            self.reach,
            waiting,
            self.checked | {seat} if move.action == "check" else self.checked,
            self.pushed or move.action in PUSHES,
        )


def bet_of(rules: Rules, street: Street) -> Bet | None:
    """The step that says how this round is played."""
    return next((step for step in walk([rules.plan[street.step]]) if isinstance(step, Bet)), None)


def streets_of(view: View) -> tuple[Street, ...]:
    """A view that was made for a screen has none, and only the bets that lie on the table are then read."""
    if view.streets or not (view.decision and view.decision.topic in BETTING):
        return view.streets
    street, bets = view.as_street(), {seat: view.seats[seat].bet for seat in view.contenders}
    moves = [Move(seat, "blind", bets[seat]) for seat in sorted(bets, key=bets.__getitem__) if bets[seat]]
    if moves and view.seats[moves[-1].seat].actions[-1][1] not in FORCED:
        moves[-1] = replace(moves[-1], action="raise")
    players = tuple(replace(each, to_bet=each.to_bet + bets[each.seat]) for each in street.players)
    return (replace(street, pot=view.pot - sum(bets.values()), players=players, moves=tuple(moves)),)
