"""Builds one seat's `View` from the events that the seat may see, and from nothing else."""

from functools import lru_cache

from msgspec.structs import replace

from homegame.cards import Card, Cards, without
from homegame.engine import events as e
from homegame.engine import scorecard
from homegame.engine.blindfold import Blindfold
from homegame.engine.events import Event
from homegame.engine.pots import OpenPot, open_pots
from homegame.engine.settlement import ShownHand
from homegame.engine.streets import Move
from homegame.engine.text import narration
from homegame.engine.text.labels import Labels
from homegame.engine.text.wilds import wild_news
from homegame.engine.valuer import Valuer
from homegame.engine.view import SeatView, SecondRun, View
from homegame.engine.wilds import Following, Middle
from homegame.errors import BadInput
from homegame.ranking.holding import Holding
from homegame.rules.resolved import Rules
from homegame.rules.verbs.own_cards import Pass


class Watcher:
    """Follows a hand from one seat, or with None from the side of the table."""

    def __init__(self, rules: Rules, seat: int | None) -> None:
        if seat is not None and seat < 0:
            raise BadInput(f"{seat} is not a seat")
        self.rules, self.seat = rules, seat
        self._valuer = Valuer.of(rules)
        self._view = replace(_before_the_deal(rules), seat=seat, seats=[])
        self._deals_again, self._has_side_pots = rules.outline.deals_again, not rules.outline.settles
        self._blindfold = Blindfold() if rules.outline.blind else None
        self._drawing: int | None = None
        self._own: Cards = ()
        """The viewer's down cards when he last looked."""
        self._discarding: Cards = ()
        """The viewer's cards before a discard; his next look shows which have gone."""
        self._receiving = False
        """Cards have been passed to the viewer; his next look shows which."""
        self._betting = False
        self._labels = Labels()
        self._totals: dict[tuple[Cards, Cards, Middle], tuple[str, ...]] = {}
        self._valued: tuple[object, Holding | None, Holding | None] = (None, None, None)
        self._unnarrated: list[Event] = []
        self._lines: list[str] = []

    def see(self, event: Event) -> None:
        """Take in the hand's next event, unless it is not for this viewer."""
        if not event.reaches(self.seat):
            return
        self._unnarrated.append(event)
        self._labels.see(event)
        if follow := _SHORT_CUTS.get(type(event)):
            follow(self, event)
        elif not (self._follow_turns(event) or self._follow_money(event) or self._follow_hands(event)):
            self._follow_middle(event)
        if self._deals_again:
            scorecard.follow(self._view, self.rules, event)
        if self._blindfold:
            self._blindfold.follow(self._view, self._valuer, event)

    def view(self) -> View:
        """The hand as it now stands. Later events do not change it."""
        view = replace(self._view, seats=list(map(replace, self._view.seats)))
        valuer, middle = self._valuer, view.middle
        if self._blindfold:
            self._blindfold.complete(view, valuer)
        self._labels.put_on(view.seats)
        self._mark_wild_cards(view, middle)
        if valuer.drops or valuer.counts_points:
            self._count(view, middle)
        if view.series:
            view.series = replace(view.series, match=self.rules.match(view.pot))
        if view.settlement is None and self._has_side_pots:
            view.pots = _side_pots(view)
        if self.seat is not None and view.seats:
            view.high, view.low = self._best(view.seats[self.seat].up, middle)
        if view.second_run:
            self._add_second_run(view, Middle(view.second_run.board, view.following))
        return view

    def _mark_wild_cards(self, view: View, middle: Middle) -> None:
        wilds, rule = self._valuer.wilds, self.rules.game.wild
        view.wild_news = wild_news(rule, wilds, middle)
        if not ((for_all := wilds.cards((), middle)) or rule.hole):
            return
        view.wild_ranks, shared = tuple(sorted(wilds.ranks(middle))), tuple(filter(None, view.board))
        view.wild = tuple(filter(wilds.cards(self._own, middle).__contains__, shared + view.for_sale))
        for seat in view.seats:
            down = tuple(filter(None, seat.down))
            wild = wilds.cards(down, middle) if down and down == seat.down else for_all
            seat.wild = tuple(filter(wild.__contains__, down + seat.up + shared))

    def _count(self, view: View, middle: Middle) -> None:
        valuer = self._valuer
        for seat in view.seats:
            if valuer.drops and seat.up:
                seat.dropped = without(seat.up, valuer.counted(seat.up, middle))
            if valuer.counts_points and ((down := tuple(filter(None, seat.down))) or seat.up):
                seat.points = self._points(down, seat.up, middle)

    def _add_second_run(self, view: View, middle: Middle) -> None:
        wilds = self._valuer.wilds
        wild = tuple(card for card in middle.board if card and card in wilds.cards(self._own, middle))
        best = (None, None) if self.seat is None else self._best(view.seats[self.seat].up, middle)
        view.second_run = SecondRun(middle.board, wild, *best)
        view.wild_ranks = tuple(rank for rank in view.wild_ranks if rank in wilds.ranks(middle))
        view.wild_news = None if self.rules.game.wild.turned else view.wild_news
        for seat in view.seats:
            also = wilds.cards(tuple(filter(None, seat.down)), middle)
            seat.wild = tuple(card for card in seat.wild if card in also)

    @property
    def lines(self) -> list[str]:
        """The hand so far, in sentences."""
        names = [seat.name for seat in self._view.seats]
        self._lines += filter(None, (narration.narrate(x, self.rules, names) for x in self._unnarrated))
        self._unnarrated.clear()
        return self._lines[:]

    def status(self) -> str:
        """One line: what is happening, and what is wanted from the viewer."""
        return narration.status(self._view, self.rules)

    def _best(self, up: Cards, middle: Middle) -> tuple[Holding | None, Holding | None]:
        own = self._own
        if self._blindfold and self.seat is not None and not self._view.seats[self.seat].folded:
            own += self._blindfold.known(self.seat)
        if not own + up:
            return None, None
        if self._valued[0] != (position := (own, up, middle)):
            holding = self._valuer.holding
            self._valued = (position, holding("high", *position), holding("low", *position))
        return self._valued[1:]

    def _points(self, *position: *tuple[Cards, Cards, Middle]) -> tuple[str, ...]:
        if position not in self._totals:
            self._totals[position] = self._valuer.points(*position)
        return self._totals[position]

    def _follow_turns(self, event: Event) -> bool:
        view = self._view
        match event:
            case e.Awaited():
                view.seats[event.seat].awaited = event.topic
                self._drawing = event.seat if event.topic in ("draw", "take") else None
            case e.Decided():
                view.seats[event.seat].awaited = None
                if event.seat == self._drawing:
                    view.seats[event.seat].drew = 0
            case e.Asked():
                view.decision = event.decision
                if event.decision.topic == "pass" and isinstance(step := self.rules.plan[view.step], Pass):
                    view.receiver = step.receiver(event.to, view.contenders)
            case e.Answered():
                view.decision = view.receiver = None
            case e.Reached():
                view.step, view.given, self._drawing = event.step, (), None
            case e.Declined():
                if event.topic == "consent":
                    view.lot = None
            case e.Started():
                view.seats = [
                    SeatView(name=n, stack=s) for n, s in zip(event.names, event.stacks, strict=True)
                ]
            case e.Declared():
                for seat, claim in zip(view.seats, event.claims, strict=True):
                    seat.claim = claim
            case _:
                return False
        return True

    def _follow_money(self, event: Event) -> bool:
        view = self._view
        match event:
            case e.Acted():
                seat = view.seats[event.seat]
                seat.stack -= event.amount
                seat.stake += event.amount
                seat.bet = event.total
                seat.actions += ((view.round, event.action),)
                self._note(Move(event.seat, event.action, event.total))
                view.pot += event.amount
            case e.Paid():
                view.seats[event.seat].stack -= event.amount
                view.seats[event.seat].stake += event.amount if event.what == "ante" else 0
                view.pot += event.amount
            case e.BettingBegan():
                view.round, self._betting = event.round, True
                view.streets += ((self.view() if self._blindfold else view).as_street(),)
            case e.BettingEnded():
                view.received, self._betting = (), False
                for seat in view.seats:
                    seat.bet = 0
            case e.Wagered():
                view.seats[event.seat].stack += event.won
                view.seats[event.seat].folded = event.outcome == "missed"
                view.pot -= event.won
            case e.Bid():
                assert view.lot is not None
                view.lot = replace(view.lot, bidder=event.seat, bid=event.amount)
            case e.Ended():
                view.settlement, view.decision, view.pot = event.settlement, None, 0
                view.offer = view.lot = view.receiver = None
                view.row = ()
                for seat, stack in zip(view.seats, event.stacks, strict=True):
                    seat.stack, seat.bet, seat.awaited = stack, 0, None
            case _:
                return False
        return True

    def _follow_hands(self, event: Event) -> bool:
        view, seats = self._view, self._view.seats
        match event:
            case e.Dealt(seen_by="its owner"):
                self._dealt(event.seat, event.card)
            case e.Looked():
                view.received = without(event.down, self._own) if self._receiving else ()
                self._receiving = False
                seats[event.to].down = self._own = event.down
                view.gone += without(self._discarding, event.down)
                self._discarding = ()
            case e.TurnedUp():
                if event.how != "flipped":
                    self._count_down(event.seat, -1)
                seats[event.seat].up += (event.card,)
            case e.Discarded():
                seats[event.seat].up = without(seats[event.seat].up, event.up)
                view.gone += event.up
                if event.down:
                    self._count_down(event.seat, -event.down)
                    self._discarding = self._own if event.seat == self.seat else ()
            case e.Flashed() if event.seat != self.seat:
                if event.kept:
                    seats[event.seat].down = (event.card, *seats[event.seat].down[1:])
                else:
                    view.gone += (event.card,)
            case e.Stacked():
                self._discarding = self._own + seats[event.seat].up if event.seat == self.seat else ()
                seats[event.seat].down, seats[event.seat].up = (None,) * event.count, ()
            case e.Passed():
                self._count_down(event.seat, -event.count)
                self._count_down(event.receiver, event.count)
                self._receiving |= event.receiver == self.seat
            case e.Swapped(stopped=False):
                if self.seat is not None and event.other == self.seat:
                    view.given = self._own
                for index in (event.seat,) if event.other is None else (event.seat, event.other):
                    seats[index].down = (None,)
                    self._receiving |= index == self.seat
            case e.Sold():
                self._sold(event.lot)
            case e.Revealed():
                seats[event.seat].down = event.down
            case e.Folded():
                seats[event.seat].folded = True
                self._note(Move(event.seat, "fold"))
                self._throw_in(event.seat)
            case e.Mucked():
                seat = seats[event.seat]
                seat.mucked = True
                if event.seat == self.seat:
                    view.mucked = ShownHand(event.seat, *self._best(seat.up, view.middle), seat.claim)
                self._throw_in(event.seat)
            case _:
                return False
        return True

    def _follow_middle(self, event: Event) -> None:
        view = self._view
        match event:
            case e.Laid():
                view.laid = True
            case e.Turned():
                if event.run == 2 and view.second_run:
                    view.second_run = SecondRun(_filled(view.second_run.board, event))
                else:
                    view.board = _filled(view.board, event)
                view.announcement = event.announce
            case e.RunsAgreed(twice=True):
                view.second_run = SecondRun(view.board)
            case e.Hunted():
                view.rabbit = _filled((None,) * len(view.board), event)
            case e.Shared():
                view.layout, view.board = ((1,),), (event.card,)
            case e.RankWentWild():
                view.following = Following(event.rank, due=event.rank is None)
            case e.Offered():
                view.gone += (view.offer,) if view.offer else ()
                view.offer = event.card
            case e.Stocked():
                view.gone += tuple(ware.card for ware in view.row[len(event.row) :])
                view.row = event.row
            case e.Listed():
                view.lot = event.lot
            case e.Reshuffled():
                view.gone = ()
            case e.WentLow():
                self._judge(for_low=True)
            case e.Redealt():
                self._judge(for_low=False)
                if self.rules.game.board is None:
                    view.layout = view.board = ()
                view.board, view.laid, view.gone = (None,) * len(view.board), False, ()
                self._own, view.row, view.following = (), (), Following()
                view.streets, self._betting = (), False
                for seat in view.seats:
                    seat.down = seat.up = seat.actions = ()
                    seat.drew = None

    def _note(self, move: Move) -> None:
        if self._betting:
            *earlier, street = self._view.streets
            self._view.streets = (*earlier, replace(street, moves=(*street.moves, move)))

    def _judge(self, *, for_low: bool) -> None:
        self._view.for_low = for_low
        self._valuer, self._valued = Valuer.of(self._view.in_force(self.rules)), (None, None, None)

    def _dealt(self, seat: int, card: Card | None) -> None:
        view, player = self._view, self._view.seats[seat]
        if card is None:
            player.down += (None,)
        else:
            player.up += (card,)
            view.gone = without(view.gone, (card,))  # it may have been on offer
            if view.row:
                view.row = tuple(ware for ware in view.row if ware.card != card)
        if seat == self._drawing:
            player.drew = (player.drew or 0) + 1

    def _count_down(self, seat: int, change: int) -> None:
        """Down cards have no public identity, so only their number is kept. Their owner looks again."""
        cards = self._view.seats[seat]
        cards.down = (None,) * (len(cards.down) + change)

    def _throw_in(self, seat: int) -> None:
        cards = self._view.seats[seat]
        self._view.gone += (*filter(None, cards.down), *cards.up)
        cards.down = cards.up = ()
        if seat == self.seat:
            self._own = self._view.received = ()

    def _sold(self, lot: e.Lot) -> None:
        self._view.lot = None
        if lot.bidder is None:
            return
        owner, buyer = self._view.seats[lot.owner], self._view.seats[lot.bidder]
        owner.stack += lot.bid
        buyer.stack -= lot.bid
        if lot.card is None:
            self._count_down(lot.owner, -1)
            self._count_down(lot.bidder, 1)
        else:
            owner.up = without(owner.up, (lot.card,))
            buyer.up += (lot.card,)


_SHORT_CUTS = {
    **dict.fromkeys((e.Dealt, e.Looked), Watcher._follow_hands),
    **dict.fromkeys((e.Acted, e.Paid), Watcher._follow_money),
}
"""A `match` tries its cases one by one, and every seat's watcher sees dozens of these in a deal."""


@lru_cache(maxsize=128)
def _before_the_deal(rules: Rules) -> View:
    game = rules.game
    return View(
        seat=None,
        seats=[],
        sides=(game.pot.label("high"), game.pot.label("low")),
        layout=game.board.rows if game.board else (),
        boards=game.boards,
        board=Valuer.of(rules).unturned.board,
        jokers=("bug" if game.pack.bug else "wild") if game.pack.jokers else None,
        bomb_pot=rules.begins_with == "bomb pot",
    )


def _side_pots(view: View) -> tuple[OpenPot, ...]:
    """With the main pot first; nothing while there is only that."""
    stacks = [seat.to_bet for seat in view.seats]
    if all(stacks):
        return ()
    stakes = [seat.stake for seat in view.seats]
    pots = open_pots(stakes, stacks, view.contenders, view.pot - sum(stakes))
    return pots if len(pots) > 1 else ()


def _filled(board: tuple[Card | None, ...], event: e.Turned | e.Hunted) -> tuple[Card | None, ...]:
    turned = dict(zip(event.places, event.cards, strict=True))
    return tuple(turned.get(place, card) for place, card in enumerate(board, 1))
