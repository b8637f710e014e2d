"""A hand in play, as plain data, with the few moves that every verb is made of.

Work that is still to do lies on an explicit stack, `todo`, as functions with immutable arguments. There are
no generators or closures, so a copy is a handful of list copies.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, Literal, Self, TypeVarTuple, Unpack

from msgspec import Struct

from homegame.cards import Card, Cards, without
from homegame.engine import events as e
from homegame.engine.betting.round import OwnLimit, Round
from homegame.engine.decisions import Answer, Choice, Decision
from homegame.engine.deck import Deck
from homegame.engine.events import EVERYONE, Event
from homegame.engine.settlement import Claim, Settlement
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Middle
from homegame.money import Cents, format_money
from homegame.rules.resolved import Rules
from homegame.rules.topics import Topic
from homegame.rules.verbs.verb import Verb

Args = TypeVarTuple("Args")
Seats = tuple[int, ...]
Task = tuple[Callable[..., None] | Verb, tuple[Any, ...]]

MIDDLE = -1
"""In place of a seat: the card goes to the board or on offer."""
BURN = -2


class State(Struct, kw_only=True, gc=False):
    """Nothing in here may refer back to it: it is kept from the cycle collector, which speeds every write."""

    called: Rules
    rules: Rules
    """Those in force: as they were `called`, or their `for_low`."""
    valuer: Valuer
    names: tuple[str, ...]
    events: list[Event] = []

    # The machine
    step: int = 0
    """The next index in `rules.plan`, taken when `todo` is empty."""
    todo: list[Task] = []
    open: tuple[Decision, ...] = ()
    sealed: tuple[Answer, ...] = ()
    unsealed_at: int = 0
    """How many events there were when sealed answers were last opened."""
    resume: tuple[Callable[..., None], tuple[Any, ...]] | None = None
    asked: int = 0
    rewound: tuple[e.Rewound, ...] = ()
    settlement: Settlement | None = None

    # Money
    stacks: list[Cents]
    staked: list[Cents]
    dead: Cents = 0
    round: Round | None = None
    rounds: int = 0
    betting_is_off: bool = False
    opener: int | None = None
    aggressor: int | None = None
    """Who bet first, and who bet or raised last, in the latest round."""
    limits: tuple[OwnLimit | None, ...]

    # Cards
    deck: Deck
    stock: list[Card]
    """Undealt cards; the next is the last."""
    reserved: tuple[Cards, ...] = ()
    """What an arranged deck still keeps for each seat and, last, for the middle."""
    muck: Cards = ()
    shuffles: int = 0
    live: Seats
    down: list[Cards]
    up: list[Cards]
    forehead: list[Cards]
    unseen: list[Cards]
    """Blind cards, which the others see or nobody does. They are not in `down`, so no verb offers them."""
    doffed: tuple[tuple[int, Cards], ...] = ()
    """What folded players had on their foreheads."""
    foreheads_shown: bool = False
    laid: Cards = ()
    middle: Middle
    second_run: Middle | None = None
    runs_were_offered: bool = False
    tabled: bool = False
    """The live hands were turned up with cards still to come."""
    offer: Card | None = None
    row: Cards = ()
    """For sale, the cheapest first."""
    inert: Cards = ()
    """Cards that never trigger a special."""

    # What single verbs remember from one step to a later one
    claims: tuple[Claim | None, ...]
    drew: Seats = ()
    took_a_card: bool = False
    first_offer: int = -1
    unopened_deals: int = 0
    pot_was_emptied: bool = False
    first_swap: tuple[int, int] = (1, 0)
    """The latest deal that had a swap, and whose turn came first in it."""
    ghost: Cards = ()
    nobody_was_in: bool = False
    spent: Seats = ()
    """Those who ran out of cards to flip, and bet no more."""

    # Several deals
    deal: int = 1
    benched: Seats = ()
    """Those who are out, and so not `live`, until the deal is settled. They keep their cards."""
    lives: tuple[int, ...] = ()
    legs: tuple[int, ...] = ()
    sells_chips: bool = False
    bought: tuple[tuple[int, Cents], ...] = ()
    """Each seat's chips that have yet to arrive."""
    refused_chips: Seats = ()
    broke: Seats = ()
    """In a tournament, those who owed a match and had no chips at all. They are out of the game."""

    @classmethod
    def new(cls, rules: Rules, stacks: Sequence[Cents], names: Sequence[str], deck: Deck) -> Self:
        count = len(stacks)
        valuer = Valuer.of(rules)
        arranged = deck.hands or deck.middle
        return cls(
            called=rules,
            rules=rules,
            valuer=valuer,
            names=tuple(names),
            stacks=list(stacks),
            staked=[0] * count,
            limits=(None,) * count,
            deck=deck,
            stock=deck.order(rules.deck)[::-1],
            reserved=(*(*deck.hands, *[()] * count)[:count], deck.middle) if arranged else (),
            live=tuple(range(count)),
            down=[()] * count,
            up=[()] * count,
            forehead=[()] * count,
            unseen=[()] * count,
            middle=valuer.unturned,
            claims=(None,) * count,
        )

    def copy(self) -> Self:
        twin = copy(self)
        twin.events, twin.todo, twin.stock = self.events[:], self.todo[:], self.stock[:]
        twin.stacks, twin.staked = self.stacks[:], self.staked[:]
        twin.down, twin.up = self.down[:], self.up[:]
        twin.forehead, twin.unseen = self.forehead[:], self.unseen[:]
        if self.round is not None:
            twin.round = copy(self.round)
            twin.round.bets, twin.round.acted_at = self.round.bets[:], self.round.acted_at[:]
        return twin

    # Work. The stack is last in, first out: push what comes later first.

    def push(self, work: "Callable[[State, Unpack[Args]], None]", *args: *Args) -> None:
        self.todo.append((work, args))

    def push_each(
        self, work: "Callable[[State, int, Unpack[Args]], None]", seats: Seats, *args: *Args
    ) -> None:
        """Do `work` for each seat in turn, if it is still live when its turn comes."""
        for seat in reversed(seats):
            self.todo.append((_if_live, (work, seat, args)))

    def push_steps(self, steps: Sequence[Verb], seats: Seats) -> None:
        """Do these steps next, in order, for those of `seats` that are live at the time."""
        for step in reversed(steps):
            self.todo.append((step, (seats,)))

    def skip_to_the_end(self) -> None:
        """Leave out all the steps that remain, so that the pot is divided next."""
        self.todo.clear()
        self.step = len(self.rules.plan)

    def ask(
        self,
        seat: int,
        topic: Topic,
        prompt: str,
        choices: tuple[Choice, ...],
        resume: "Callable[[State, Answer, Unpack[Args]], None]",
        *args: *Args,
    ) -> None:
        """Stop until the seat has answered, then call `resume`."""
        self.asked = number = self.asked + 1
        decision = Decision(number, seat, topic, prompt, choices)
        self.open = (decision,)
        self.resume = (resume, args)
        self.events.append(e.AWAITED[topic][seat])
        self.events.append(e.Asked(seat, decision))

    def ask_together(
        self,
        topic: Topic,
        prompt: str,
        choices: dict[int, tuple[Choice, ...]],
        resume: "Callable[[State, tuple[Answer, ...], Unpack[Args]], None]",
        *args: *Args,
    ) -> None:
        """Stop until all these seats have given sealed answers, which `resume` gets in seat order."""
        for seat, own in choices.items():
            self.asked += 1
            decision = Decision(self.asked, seat, topic, prompt, own, sealed=True)
            self.open += (decision,)
            self.events += (e.AWAITED[topic][seat], e.Asked(seat, decision))
        self.resume = (resume, args)

    # Seats

    def live_from(self, seat: int) -> Seats:
        """The live seats clockwise, starting with `seat` or the next live one."""
        index = bisect_left(self.live, seat)
        return self.live[index:] + self.live[:index]

    def still_live(self, seats: Seats) -> Seats:
        return seats if seats is self.live else tuple(seat for seat in seats if seat in self.live)

    def best_showing(self) -> int:
        """Who starts: the best poker hand showing, or else the first live seat."""
        best, starter = -1, self.live[0]
        if self.valuer.showing_way is not None and any(self.up):
            for seat in self.live:
                if (score := self.valuer.showing(self.up[seat], self.middle)) > best:
                    best, starter = score, seat
        return starter

    def worst_showing(self) -> int:
        """Who brings in: the lowest up card, or where the low hand wins the highest, with the ace low."""
        order, up = self.valuer.bring_in_order, self.up
        return min([(order[up[seat][-1]], seat) for seat in self.live if up[seat]])[1]

    def fold(self, seat: int, *, forced: bool = False) -> None:
        index = self.live.index(seat)
        self.live = self.live[:index] + self.live[index + 1 :]
        if self.forehead[seat]:
            self.doffed += ((seat, self.forehead[seat]),)
        self.muck += self.hidden(seat) + self.up[seat]
        self.down[seat] = self.up[seat] = self.forehead[seat] = self.unseen[seat] = ()
        self.events.append(e.Folded(EVERYONE, seat, forced) if forced else e.FOLDED[seat])

    # Money

    @property
    def pot(self) -> Cents:
        return self.dead + sum(self.staked)

    def amount(self, name: str | None) -> Cents:
        """What an amount in the game file comes to; nothing where there is none."""
        return 0 if name is None else self.rules.amounts[name]

    def say(self, cents: Cents) -> str:
        return format_money(cents, self.rules.currency)

    def pay(self, seat: int, cents: Cents, what: Literal["ante", "dead ante", "price", "match"]) -> None:
        """Take chips that are no bet, or as many as the player has."""
        if cents > self.stacks[seat]:
            cents = self.stacks[seat]
        if cents:
            self.stacks[seat] -= cents
            if what == "ante":
                self.staked[seat] += cents
            else:
                self.dead += cents
            self.events.append(e.Paid(EVERYONE, seat, cents, what))

    def take_antes(self) -> None:
        stakes = self.rules.stakes
        if stakes.ante:
            for seat in self.live:
                self.pay(seat, stakes.ante, "dead ante" if self.rules.against_the_pot else "ante")
        if stakes.lone_ante:
            self.pay(self.live[len(self.live) > 2], stakes.lone_ante, "dead ante")

    # Cards

    @property
    def cards_left(self) -> int:
        """How many cards can still be dealt, counting those that would be reshuffled."""
        return len(self.stock) + len(self.muck)

    def hidden(self, seat: int) -> Cards:
        """All of a player's cards that are not up, his blind ones last."""
        return self.down[seat] + self.forehead[seat] + self.unseen[seat]

    def held(self, seat: int) -> int:
        return len(self.hidden(seat)) + len(self.up[seat])

    def show_foreheads(self) -> None:
        """The deal is over, so everyone may see what the other players have seen all along."""
        if self.doffed or any(self.forehead):
            worn = sorted((*self.doffed, *enumerate(self.forehead)))
            glimpses = [e.Glimpsed(EVERYONE, seat, cards) for seat, cards in worn if cards]
            self.events += [] if self.foreheads_shown else glimpses
            self.foreheads_shown = True

    def draw(self, to: int) -> Card:
        """The next card for a seat, the `MIDDLE` or a `BURN`. There must be `cards_left`."""
        if not self.stock:
            self.shuffles += 1
            self.stock, self.muck = self.deck.shuffle(self.muck, self.shuffles), ()
            self.events.append(e.Reshuffled(EVERYONE, len(self.stock)))
        if self.reserved and to != BURN and self.reserved[to]:
            queues = list(self.reserved)
            card, queues[to] = queues[to][0], queues[to][1:]
            self.reserved = tuple(queues)
            if card in self.stock:
                self.stock.remove(card)
                return card
        return self.stock.pop()

    def lay_board(self) -> None:
        places = self.middle.board
        if not self.laid and not any(places):
            self.laid = tuple([self.draw(MIDDLE) for _ in range(min(len(places), self.cards_left))])
            self.events.append(e.Laid(EVERYONE))

    def turn_board(self, wanted: tuple[int, ...]) -> tuple[tuple[int, ...], Cards]:
        """Put cards at these places, after any burn. The caller tells which got one, and what came."""
        if self.rules.game.burn and not self.laid and len(self.stock) > len(wanted):
            self.muck += (self.draw(BURN),)
        board = list(self.middle.board)
        places, cards = [], []
        for place in wanted:
            if board[place - 1] is None and (place <= len(self.laid) or self.cards_left):
                card = board[place - 1] = (
                    self.laid[place - 1] if place <= len(self.laid) else self.draw(MIDDLE)
                )
                places.append(place)
                cards.append(card)
        self.middle = Middle(tuple(board), self.middle.following)
        return tuple(places), tuple(cards)

    def gather(self, event: e.Redealt) -> None:
        """Leave the pot, take back every card, shuffle the whole deck, and start the plan again."""
        self.show_foreheads()
        self.events.append(event)
        self.shuffles += 1
        kept = [card for queue in self.reserved for card in queue]
        self.stock = kept + [
            card for card in self.deck.shuffle(self.rules.deck, self.shuffles) if card not in kept
        ]
        self.down, self.up = [()] * len(self.down), [()] * len(self.up)
        self.forehead, self.unseen = [()] * len(self.down), [()] * len(self.down)
        self.muck = self.laid = self.row = self.inert = ()
        self.doffed, self.spent, self.foreheads_shown = (), (), False
        self.middle = self.valuer.unturned
        self.todo.clear()
        self.step = self.rounds = 0

    def set_down(self, seat: int, cards: Cards) -> None:
        """Change a player's down cards and let him look. The public event for the change comes first."""
        self.down[seat] = cards
        self.events.append(e.Looked(seat, cards))

    def turn_up(self, seat: int, card: Card, how: Literal["shown", "rolled", "dropped"]) -> None:
        self.up[seat] += (card,)
        self.events.append(e.TurnedUp(EVERYONE, seat, card, how))
        self.set_down(seat, without(self.down[seat], (card,)))

    def remove(self, seat: int, cards: Cards) -> int:
        """Take discards from a player and say how many were down. The caller puts them in the muck."""
        up = tuple(card for card in self.up[seat] if card in cards)
        down = len(cards) - len(up)
        self.up[seat] = without(self.up[seat], up)
        self.events.append(e.Discarded(EVERYONE, seat, down, up))
        if down:
            self.set_down(seat, without(self.down[seat], cards))
        return down


def _if_live(state: State, work: Callable[..., None], seat: int, args: tuple[Any, ...]) -> None:
    if seat in state.live:
        work(state, seat, *args)
