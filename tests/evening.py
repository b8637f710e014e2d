"""Drives one table by name, as its players' browsers would: from snapshots, through commands."""

from itertools import count

from homegame.bots.simple import CallPolicy
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.views.replays import replay
from proofs.manual_clock import ManualClock

FIRST_SEAT_WINS = Deck.arranged("As Ad", "7c 2d", "8c 2h", middle="Ah Kd 9s 4c Jh")


class Evening:
    """Each name has a browser of its own, and Ann's is the host's."""

    def __init__(self, folder, *, link=None, **table):
        self.folder, self.clock = folder, ManualClock()
        self.decks = []
        """Decks for the coming hands. When they run out, hands are seeded."""
        self.connected = set()
        self._numbers = count()
        self._open()
        self.link = link or self.club.create_table(self.key("Ann"), **table).link
        self.table, _ = self.club.enter(self.link)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.club.close()

    def _open(self):
        self.club = Club(self.folder, clock=self.clock, decks=self._deck, seed=1)

    def _deck(self):
        return self.decks.pop(0) if self.decks else Deck.seeded(next(self._numbers))

    def restart(self, downtime=0):
        self.club.close()
        self.clock.advance(downtime)
        self._open()
        self.table, _ = self.club.enter(self.link)
        for name in self.connected:
            self.table.connect(self.who(name))

    @staticmethod
    def key(name):
        return f"the key of {name}"

    def who(self, name):
        if name == "TV":
            return self.club.enter(self.table.tv_link)[1]
        return self.club.enter(self.link, self.key(name))[1]

    def do(self, name, command, id=None):
        return self.table.apply(self.who(name), c.Request(id or f"request {next(self._numbers)}", command))

    def see(self, name="TV"):
        return self.table.snapshot(self.who(name))

    @property
    def public(self):
        return self.see().table

    @property
    def news(self):
        return " ".join(message.text for message in self.public.announcements)

    def seat(self, name):
        return next(seat for seat in self.public.seats if seat.name == name)

    def id(self, name):
        return self.see(name).you.player

    def row(self, name):
        return next(row for row in self.table.ledger().rows if row.name == name)

    def replay(self, name, number):
        return replay(number, self.table.hand_record(self.who(name), number))

    @property
    def dealer(self):
        table = self.public
        return next(seat.name for seat in table.seats if seat.player == table.dealer)

    @property
    def awaited(self):
        """The first person whose decision is wanted."""
        return next((seat.name for seat in self.public.seats if seat.turn and not seat.bot), None)

    def connect(self, name):
        if name not in self.connected:
            self.connected.add(name)
            self.table.connect(self.who(name))

    def disconnect(self, name):
        if name in self.connected:
            self.connected.remove(name)
            self.table.disconnect(self.who(name))

    def sit(self, *names, buy_in=None):
        for name in names:
            self.connect(name)
            self.do(name, c.Sit(name, buy_in))

    def start(self, *names, bots=0):
        self.sit(*names)
        for _ in range(bots):
            self.do("Ann", c.AddBot())
        self.do("Ann", c.Start())

    def wait(self, seconds):
        """Let time pass, ticking at each deadline as the server does."""
        while (due := self.table.due_in()) is not None and due <= seconds:
            self.clock.advance(due)
            seconds -= due
            self.table.tick()
        self.clock.advance(seconds)

    def ready(self):
        table = self.public
        for seat in table.seats:
            if seat.name in self.connected and seat.standing == "in" and self.table.phase == table.phase:
                self.do(seat.name, c.Ready(table.hand))

    def deal(self, game="holdem", **options):
        if self.table.phase == "calling":
            self.do(self.dealer, c.Call(self.public.hand, game, options))
        if self.table.phase == "reading":
            self.ready()

    def command_for(self, name, choice=None, amount=None, policy=None):
        snapshot = self.see(name)
        decision = snapshot.view.decision
        answer = decision.choose(choice, amount) if choice else (policy or CallPolicy()).answer(decision)
        return c.Act(snapshot.table.hand, answer.number, answer.choice, answer.amount, answer.cards)

    def act(self, choice=None, amount=None, policy=None):
        """One decision, by a bot if one is awaited. With no choice given it checks or calls."""
        for turn in self.table.bot_turns()[:1]:
            return self.table.answer_for_bot(turn, (policy or CallPolicy()).answer(turn.view.decision))
        name = self.awaited
        return self.do(name, self.command_for(name, choice, amount, policy))

    def play_out(self, policy=None):
        hand = self.public.hand
        while self.table.phase == "playing" and self.public.hand == hand:
            self.act(policy=policy)

    def play_hand(self, game="holdem", policy=None):
        self.deal(game)
        self.play_out(policy)
        self.ready()


def bob_wins(evening):
    evening.decks = [FIRST_SEAT_WINS]
    evening.play_hand()
