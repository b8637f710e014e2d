"""A state machine over a whole night: anyone may try anything at any moment, and the books must hold."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from evening import Evening
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from homegame.bots.simple import RandomPolicy
from homegame.engine.events import Dealt, Looked, Revealed, Turned, TurnedUp
from homegame.errors import HomegameError
from homegame.night import commands as c
from homegame.night.errors import CannotSave
from homegame.night.table import RETRY_SECONDS

NAMES = ("Ann", "Bob", "Cy", "Di")
names = st.sampled_from(NAMES)
players = st.integers(0, 4)
amounts = st.sampled_from([1, 35, 500, 2500])
remedies = st.sampled_from([c.TakeBack, c.WindBack, c.Misdeal])
games = st.sampled_from(
    [None, "holdem", "7-27", "auction", "anaconda", "baseball", "match-the-pot", "nl-holdem"]
)


class WholeNight(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.evening = Evening(Path(self.folder.name))
        self.sent = []
        self.shown = {}
        """By hand: every card that anyone has been shown, in order."""

    def teardown(self):
        try:
            self.finish_the_night()
        finally:
            self.evening.club.close()
            self.folder.cleanup()

    def finish_the_night(self):
        self.send(self.host, c.EndNight(now=True))
        ledger = self.evening.table.ledger()
        assert ledger.ended and not any(row.chips for row in ledger.rows)
        assert sum(row.bought_in for row in ledger.rows) == sum(row.cashed_out for row in ledger.rows)

    @property
    def host(self):
        return next((seat for seat in NAMES if self.evening.see(seat).you.host), "Ann")

    def everything(self):
        return [self.evening.see(name) for name in NAMES], self.evening.table.ledger()

    def send(self, name, command):
        before, id = self.everything(), str(len(self.sent))
        try:
            assert self.evening.do(name, command, id)
        except HomegameError:
            assert self.everything() == before
        else:
            self.sent.append((name, command, id))

    @initialize(bots=st.integers(0, 2), game=games, buy_in=amounts, folds=st.integers(0, 3), remedy=remedies)
    def start(self, bots, game, buy_in, folds, remedy):
        self.evening.sit("Cy", buy_in=buy_in)
        self.evening.start("Ann", "Bob", bots=bots)
        self.evening.deal(game)
        self.slip(0, folds, remedy, 0)

    @rule(name=names, buy_in=amounts)
    def join(self, name, buy_in):
        self.send(name, c.Sit(name, buy_in))

    @rule(name=names, command=st.sampled_from([c.Leave(), c.SitOut(), c.ComeBack(), c.ComeBack()]))
    def come_or_go(self, name, command):
        self.send(name, command)

    @rule(name=names, here=st.booleans())
    def connect_or_drop(self, name, here):
        (self.evening.connect if here else self.evening.disconnect)(name)
        self.evening.wait(0)

    @rule(name=names, amount=amounts)
    def rebuy(self, name, amount):
        bought = [seat.bought_in for seat in self.evening.public.seats if seat.name == name]
        self.send(name, c.Rebuy(amount, sum(bought)))

    @rule(giver=st.none() | players, taker=st.none() | players, amount=amounts)
    def correct(self, giver, taker, amount):
        self.send(self.host, c.Correct(giver, taker, amount, "a reason"))

    @rule(
        command=st.one_of(
            st.sampled_from([c.AddBot(), c.Pause(False), c.Pause(), c.Configure(rotation="horse")]),
            st.builds(c.Configure, turn_seconds=st.sampled_from([None, 10])),
            *(st.builds(kind, players) for kind in (c.Remove, c.PlayOn, c.HandOver)),
        )
    )
    def run_the_table(self, command):
        self.send(self.host, command)

    @rule(name=names, seat=names, consent=st.booleans())
    def change_phones(self, name, seat, consent):
        self.send(name, c.AskForSeat(seat))
        for claim in self.evening.see(seat).you.claims if consent else ():
            self.send(seat, c.YieldSeat(claim.number))
        for request in self.evening.see(self.host).you.requests:
            self.send(self.host, c.GiveSeat(request.number))

    @rule(game=games, seed=st.integers(0, 99), steps=st.sampled_from([1, 5, 40]))
    def play(self, game, seed, steps):
        evening, policy = self.evening, RandomPolicy(seed)
        for name in NAMES * steps:
            for turn in evening.table.bot_turns():
                evening.table.answer_for_bot(turn, policy.answer(turn.view.decision))
            seen = evening.see(name)
            with suppress(HomegameError):
                if seen.view and seen.view.decision:
                    evening.do(name, evening.command_for(name, policy=policy))
                elif seen.table.phase != "playing":
                    hand = seen.table.hand
                    evening.do(name, c.Call(hand, game) if seen.table.phase == "calling" else c.Ready(hand))

    @rule(seconds=st.sampled_from([10, 45, 900]))
    def time_passes(self, seconds):
        self.evening.wait(seconds)
        self.evening.do(self.host, c.Configure())  # so that the time is stored too

    @precondition(lambda self: self.evening.public.ballot)
    @rule(name=names, go_on=st.booleans())
    def vote(self, name, go_on):
        self.send(name, c.Vote(self.evening.public.ballot.number, go_on))

    @rule(seed=st.integers(0, 99), folds=st.integers(0, 3), remedy=remedies, silent=st.integers(0, 2))
    def slip(self, seed, folds, remedy, silent):
        """Any move, or some folds, which may end the hand. Then someone tries to mend it."""
        evening, last = self.evening, None
        for _ in range(folds or 1):
            while not evening.awaited and evening.table.bot_turns():
                evening.act()
            if (name := evening.awaited) and (seen := evening.see(name)).view.decision:
                last = name, seen, evening.table.ledger()
                choice = "fold" if folds and seen.view.decision.find("fold") else None
                self.send(name, evening.command_for(name, choice, policy=RandomPolicy(seed)))
        self.no_card_that_was_seen_changes()
        if remedy is not c.TakeBack:
            self.put_a_motion(remedy, NAMES[silent:])
        elif last:
            self.take_back(*last)

    def take_back(self, name, before, ledger):
        evening, number = self.evening, before.view.decision.number
        offered = evening.see(name).you.take_back == number
        self.send(name, c.TakeBack(before.table.hand, number))
        if offered:
            assert (evening.see(name).view.seats, evening.table.ledger()) == (before.view.seats, ledger)

    def put_a_motion(self, motion, agreeing):
        evening = self.evening
        nets, hand = [row.net for row in evening.table.ledger().rows], evening.public.hand
        self.send(self.host, motion(hand))
        for name in agreeing:
            if (ballot := evening.public.ballot) and ballot.motion:
                self.send(name, c.Vote(ballot.number, go_on=False))
        if any(past.number == hand and past.misdeal for past in evening.table.past_hands()):
            assert [row.net for row in evening.table.ledger().rows] == nets

    @precondition(lambda self: self.sent)
    @rule()
    def tap_again(self):
        before = self.everything()
        assert not self.evening.do(*self.sent[-1])
        assert self.everything() == before

    @rule(name=names)
    def disk_fails(self, name):
        evening, connection = self.evening, self.evening.club._store.connection
        views = [snapshot.view for snapshot in self.everything()[0]], evening.table.ledger()
        connection.execute("PRAGMA query_only = ON")
        with suppress(HomegameError):
            evening.do(name, c.Leave())
        try:
            evening.do(self.host, c.EndNight(now=True))
        except CannotSave:
            connection.execute("PRAGMA query_only = OFF")
        evening.wait(RETRY_SECONDS)
        assert ([snapshot.view for snapshot in self.everything()[0]], evening.table.ledger()) == views

    @rule()
    def restart(self):
        before = self.everything()
        self.evening.restart(downtime=600)
        assert self.everything() == before

    @invariant()
    def the_books_balance(self):
        ledger = self.evening.table.ledger()
        assert sum(row.net for row in ledger.rows) == 0
        for row in ledger.rows:
            got = sum(paid.amount for paid in ledger.payments if paid.payee == row.name)
            gave = sum(paid.amount for paid in ledger.payments if paid.payer == row.name)
            assert got - gave == row.due and abs(row.due) <= abs(row.net) * (not row.bot)
            assert row.chips >= 0 or self.evening.table.phase == "playing"

    @invariant()
    def the_table_is_in_order(self):
        table = self.evening.public
        assert len({seat.chair for seat in table.seats}) == len(table.seats)
        assert set(table.lineup) <= {seat.player for seat in table.seats}
        assert (table.phase == "playing") == any(seat.turn for seat in table.seats)
        assert self.evening.table.due_in() != 0

    @invariant()
    def no_card_that_was_seen_changes(self):
        night = self.evening.table._night
        if night.hand:
            shown = [
                e for e in night.hand.events if isinstance(e, Dealt | Looked | TurnedUp | Turned | Revealed)
            ]
            earlier = self.shown.get(night.state.hand, [])
            assert shown[: len(earlier)] == earlier
            self.shown[night.state.hand] = shown

    @invariant()
    def nobody_sees_a_hidden_card(self):
        for name in (*NAMES, "TV"):
            seen = self.evening.see(name)
            if seen.view and seen.view.seat is not None:
                assert seen.table.lineup[seen.view.seat] == seen.you.player
            if (
                seen.view
                and not seen.view.settlement
                and not any(s.awaited == "muck" for s in seen.view.seats)
            ):
                assert not any(any(s.down) for at, s in enumerate(seen.view.seats) if at != seen.view.seat)


TestWholeNight = WholeNight.TestCase
TestWholeNight.settings = settings(max_examples=30, stateful_step_count=40)
