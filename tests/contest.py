"""An `Evening` that plays a tournament."""

from evening import Evening
from msgspec.structs import replace

from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.tournament.levels import Level
from homegame.tournament.plan import Plan

THREE = ("Ann", "Bob", "Cy")
LEVELS = (Level(10, 10, 20), Level(10, 20, 40, break_minutes=5), Level(10, 50, 100))
PLAN = Plan(entry=1000, chips=1000, levels=LEVELS, prizes=(70, 30))
_BEST_FIRST = ("As Ad", "Ks Kd", "Qs Qd", "Js Jd", "Ts Td")


class Contest(Evening):
    def set_up(self, *names, bots=0, game="nl-holdem", **plan):
        self.do("Ann", c.Configure(game=game))
        self.do("Ann", c.PlanTournament(replace(PLAN, **plan)))
        self.sit(*names)
        for _ in range(bots):
            self.do("Ann", c.AddBot())

    def begin(self, *names, **setting):
        self.set_up(*names, **setting)
        self.do("Ann", c.Start())

    @property
    def tournament(self):
        return self.public.tournament

    @property
    def board(self):
        return self.tournament.board

    @property
    def time_left(self):
        seen = self.see()
        return seen.table.tournament.board.ends_at - seen.now

    @property
    def lineup(self):
        names = {seat.player: seat.name for seat in self.public.seats}
        return [names[player] for player in self.public.lineup]

    @property
    def places(self):
        return {entrant.name: entrant.place for entrant in self.board.entrants}

    @property
    def nets(self):
        return {row.name: row.net for row in self.table.ledger().rows}

    def entrant(self, name):
        return next(entrant for entrant in self.board.entrants if entrant.name == name)

    def jump(self, seconds):
        """As `wait`, but with one tick at the end."""
        self.clock.advance(seconds)
        self.table.tick()

    def hold(self, **stacks):
        """Give out these chips. The next hand must not have been dealt."""

        def give(night):
            for player in night.state.players:
                player.chips = stacks.get(player.name, player.chips)

        assert self.table.phase != "playing"
        self.table.change(give)

    def stack_the_deck(self, hands, middle):
        """For the hand in play, which nobody has acted in: it is dealt again with these cards, by name."""
        deck = Deck.arranged(*(hands.get(name, "") for name in self.lineup), middle=middle)

        def deal_again(night):
            started = night.hand.events[1]
            night.hand = type(night.hand)(night.rules, started.stacks, deck=deck, names=started.names)
            night.change.cleared = True

        self.table.change(deal_again)

    def shove(self, *names):
        """These go all in, and the others fold."""
        while self.table.phase == "playing":
            turns, name = self.table.bot_turns(), self.awaited
            decision = turns[0].view.decision if turns else self.see(name).view.decision
            raising = next((choice for choice in decision.choices if choice.amount), None)
            if self.lineup[decision.seat] not in names:
                answer = decision.choose("fold")
            elif raising:
                answer = decision.choose(raising.id, raising.amount.most)
            else:
                answer = decision.choose("call") if decision.find("call") else decision.harmless()
            if turns:
                self.table.answer_for_bot(turns[0], answer)
            else:
                self.do(name, c.Act(self.public.hand, answer.number, answer.choice, answer.amount))

    def showdown(self, *best_first):
        """A hand of hold'em in which these are all in. It is left at its showdown, still to be run out."""
        self.deal("nl-holdem")
        self.stack_the_deck(dict(zip(best_first, _BEST_FIRST, strict=False)), "2c 7h 9c 4h 3s")
        self.shove(*best_first)

    def bust(self, *best_first):
        self.showdown(*best_first)
        self.ready()
