"""How one deal of several came out, told to a viewer from the hands that he was shown."""

from collections.abc import Iterator, Sequence

from homegame.engine.series import DealResult, Series
from homegame.engine.settlement import Share
from homegame.engine.text.voice import Line, LineKind, PotStory, Voice
from homegame.engine.view import View
from homegame.ranking.holding import Holding
from homegame.rules.resolved import Rules
from homegame.rules.text.words import capital, number
from homegame.rules.ways.way import SideName

_LOSERS_TOLD_SINGLY = 2


def deal_story(view: View, rules: Rules) -> PotStory | None:
    """None unless a deal has just been settled."""
    if view.series is None or (result := view.series.result) is None:
        return None
    names = [seat.name for seat in view.seats]
    lines = DealTeller(result, view.in_force(rules), names, view.seat, view.series).lines()
    return PotStory(f"Deal {view.series.deal}", result.pot, tuple(lines))


class DealTeller(Voice):
    """With no `series` it knows no hand and no score, and tells only what the result itself holds."""

    def __init__(
        self,
        result: DealResult,
        rules: Rules,
        names: Sequence[str],
        viewer: int | None = None,
        series: Series | None = None,
    ) -> None:
        super().__init__(rules, names, viewer)
        self.result, self.series = result, series or Series()
        self.hands = {hand.seat: hand for hand in self.series.hands}

    def lines(self) -> Iterator[Line]:
        match self.result.how:
            case "nobody in":
                yield Line("note", "Nobody is in, so the pot stays.")
            case "alone":
                yield from self._alone()
            case "for lives":
                yield from self._lives()
            case "no winner":
                yield from self._no_winner()
            case _:
                yield from self._contest()

    def _is(self, seat: int) -> str:
        return "You are" if seat == self.viewer else f"{self.names[seat]} is"

    def _has(self, seat: int) -> str:
        return "You have" if seat == self.viewer else f"{self.names[seat]} has"

    def _held(self, seat: int, side: SideName | None = None) -> Holding | None:
        if (hand := self.hands.get(seat)) is None:
            return None
        return hand.on(side) if side else hand.high or hand.low

    def _with(self, seat: int, side: SideName | None = None) -> str:
        return f" with {held.name}" if (held := self._held(seat, side)) else ""

    def _line(self, kind: LineKind, text: str, seats: Sequence[int], side: SideName | None = None) -> Line:
        held = [holding for seat in seats if (holding := self._held(seat, side))]
        cards = tuple(dict.fromkeys(card for holding in held for card in holding.cards))
        return Line(kind, text, tuple(seats), cards, tuple(wild for each in held for wild in each.wilds))

    def _legs(self, seat: int) -> str:
        return f": that is {self.series.legs[seat]} of {self.series.full}" if self.series.legs else ""

    def _pot_now(self) -> Line:
        return Line("note", f"The pot is now {self.say(self.result.pot - sum(self.result.nets))}.")

    def _alone(self) -> Iterator[Line]:
        (seat,) = seats = self.result.winners or self.result.losers
        held = self._held(len(self.names))
        ghost = f"the ghost, who has {held.name}" if held else "the ghost"
        if self.result.losers:
            price = -self.result.nets[seat]
            cost = f"{self.does(seats, 'pay')} {self.say(price)}" if price else f"{self._is(seat)} out"
            yield self._line("loss", f"{cost} for failing to beat {ghost}.", seats)
            yield self._pot_now()
            return
        if self.series.ghost:
            yield self._line("win", f"{self.does(seats, 'beat')} {ghost}.", seats)
        else:
            yield Line("note", f"{self._is(seat)} in alone.", seats)
        if self.rules.legs:
            yield Line("win", f"{self.does(seats, 'earn')} a leg{self._legs(seat)}.", seats)

    def _contest(self) -> Iterator[Line]:
        result = self.result
        yield from map(self._best, result.shares)
        if result.how == "for a leg":
            winner, *tied = result.winners
            earned = f"{self.does([winner], 'earn')} a leg{self._legs(winner)}."
            yield Line("note", "Nobody wins outright, so nobody earns a leg." if tied else earned)
            return
        if not result.nets:
            is_broke = result.losers and self.rules.in_a_tournament
            yield from self._losses() if is_broke else [Line("note", "There is no loser to pay a match.")]
            return
        yield from self._losses()
        if result.how == "for the pot":
            yield self._pot_now()
        if self.series.result and not self.hands:
            yield Line("note", "Only those who were in see the hands.")

    def _best(self, share: Share) -> Line:
        winners, split = share.winners, self.rules.game.pot.split
        side = share.reason if share.reason in ("high", "low") else None
        if self.result.nets:
            deed = f"{self.does(winners, 'split' if winners[1:] else 'win')} {self.say(share.amount)}"
        else:
            deed = self.does(winners, "tie" if winners[1:] else "win")
        half = f" for {self.rules.game.pot.label(side)}" if side and split else ""
        return self._line("win", f"{deed}{half}{self._with(winners[0], side)}.", winners, side)

    def _losses(self) -> Iterator[Line]:
        losers, nets = self.result.losers, self.result.nets or (0,) * len(self.names)
        prices = {nets[seat] for seat in losers}
        if len(losers) > _LOSERS_TOLD_SINGLY and len(prices) == 1 and all(prices):
            each = self.say(-nets[losers[0]])
            yield Line("loss", f"{self.does(losers, 'lose')}, and pay {each} each.", losers)
            return
        for seat in losers:
            price = f"pay{self.ending([seat])} {self.say(-nets[seat])}"
            if self.rules.in_a_tournament and not nets[seat]:
                price = "cannot pay"
            yield self._line("loss", f"{self.does([seat], 'lose')}{self._with(seat)}, and {price}.", [seat])

    def _lives(self) -> Iterator[Line]:
        losers = self.result.losers
        if not losers:
            yield Line("note", "That would put everyone out, so nobody loses a life.")
            return
        worst = [seat for seat in losers if seat in self.hands]
        hand = self._with(worst[0]) if len(worst) == len(losers) else ""
        yield self._line("loss", f"{self.does(losers, 'lose')} a life{hand}.", losers)
        for seat in losers if self.series.lives else ():
            left = self.series.lives[seat]
            news = f"{self._has(seat)} {number(left)} left" if left else f"{self._is(seat)} out"
            yield Line("note", f"{news}.", (seat,))

    def _no_winner(self) -> Iterator[Line]:
        cause = "nobody wins it all" if self.result.shares else "no hand qualifies"
        yield Line("note", f"{capital(cause)}, so the pot stays.")
        for share in self.result.shares:
            side = share.reason if share.reason in ("high", "low") else None
            half = f" {self.rules.game.pot.label(side)}" if side else ""
            text = f"{self.who(share.winners, first=True)} would have had the{half} half"
            yield self._line("note", f"{text}{self._with(share.winners[0], side)}.", share.winners, side)
