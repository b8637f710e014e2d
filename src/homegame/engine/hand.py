"""`Hand`, the engine's public face."""

from collections.abc import Callable, Iterable, Sequence
from operator import sub

from homegame.engine import events as e
from homegame.engine import machine, rewinds, runs
from homegame.engine.decisions import Answer, Decision
from homegame.engine.deck import Deck
from homegame.engine.events import Event
from homegame.engine.settlement import Settlement
from homegame.engine.state import State
from homegame.engine.view import View
from homegame.engine.watcher import Watcher
from homegame.errors import BadInput, IllegalAnswer
from homegame.money import Cents
from homegame.rules.resolved import Rules

_SEAT_NAMES = tuple(f"Seat {number}" for number in range(1, 11))


class Hand:
    """One hand of one game. It is always either waiting for a decision or over.

    `stacks` holds each player's chips in cents, clockwise from the dealer's left; the dealer is last.
    The cards come from `deck`, from `seed`, or with neither from the operating system's randomness.
    With `sells_chips`, a game of matches waits before a deal for whoever cannot cover one; see `buy`.
    """

    __slots__ = ("_state", "_watchers")

    def __init__(
        self,
        rules: Rules,
        stacks: Sequence[Cents],
        *,
        seed: int | str | None = None,
        deck: Deck | None = None,
        names: Sequence[str] | None = None,
        sells_chips: bool = False,
    ) -> None:
        if not 2 <= len(stacks) <= rules.game.seats:
            raise BadInput(f"{rules.game.name} seats 2 to {rules.game.seats} players, not {len(stacks)}")
        for stack in stacks:
            if type(stack) is not int or stack <= 0:
                raise BadInput(f"a stack must be a whole number of cents above zero, not {stack!r}")
        if names is not None and len(names) != len(stacks):
            raise BadInput(f"there are {len(stacks)} stacks but {len(names)} names")
        if deck is None:
            deck = Deck.random() if seed is None else Deck.seeded(seed)
        elif seed is not None:
            raise BadInput("give a seed or a deck, not both")
        self._state = State.new(rules, stacks, names or _SEAT_NAMES[: len(stacks)], deck)
        self._state.sells_chips = sells_chips and rules.outline.deals_again
        self._watchers: dict[int | None, tuple[Watcher, int]] = {}
        """For each seat that has been viewed, its watcher and how many events that has been shown."""
        machine.start(self._state)

    @classmethod
    def from_events(cls, rules: Rules, events: Iterable[Event]) -> "Hand":
        """Rebuild a hand from all its `events`, and check that it comes out as they say."""
        record = list(events)
        hand = cls._played(rules, record)
        if list(map(_substance, hand._state.events)) != list(map(_substance, record)):
            raise BadInput("the events do not fit these rules: the hand plays out differently")
        return hand

    @classmethod
    def _played(cls, rules: Rules, record: list[Event]) -> "Hand":
        """The hand that comes of the deck and the moves in `record`, whatever else it holds."""
        match record:
            case [e.Shuffled(deck=deck), e.Started(names=names, stacks=stacks, sells_chips=sells), *_]:
                hand = cls(rules, stacks, deck=deck, names=names, sells_chips=sells)
            case _:
                raise BadInput("these are not all the events of a hand: its shuffle and start are missing")
        try:
            for event in record:
                if isinstance(event, e.Answered):
                    hand.answer(event.answer)
                elif isinstance(event, e.Stopped):
                    hand.stop()
                elif isinstance(event, e.Rewound):
                    machine.ask_again(hand._state, event)
                elif isinstance(event, e.Misdealt):
                    hand.misdeal()
                elif isinstance(event, e.Bought):
                    hand.buy(event.seat, event.amount)
                elif isinstance(event, e.Hunted):
                    hand.hunt()
        except IllegalAnswer as error:
            raise BadInput(f"the events do not fit these rules: {error}") from None
        return hand

    @property
    def rules(self) -> Rules:
        return self._state.called

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """Every open decision. There are several only when they are sealed."""
        return self._state.open

    @property
    def decision(self) -> Decision | None:
        """The first open decision, or None when the hand is over."""
        waiting = self._state.open
        return waiting[0] if waiting else None

    @property
    def over(self) -> bool:
        return self._state.settlement is not None

    @property
    def stacks(self) -> tuple[Cents, ...]:
        """Each player's chips now; once the hand is over, with his winnings."""
        return tuple(self._state.stacks)

    @property
    def nets(self) -> tuple[Cents, ...]:
        """What each player has won or lost so far, counting what he has in the pot as lost."""
        return tuple(map(sub, self._state.stacks, machine.brought(self._state)))

    @property
    def settlement(self) -> Settlement | None:
        """Who won what and why, once the hand is over."""
        return self._state.settlement

    @property
    def rounds(self) -> int:
        """How many betting rounds have begun, leaving out deals that were thrown in."""
        return self._state.rounds

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, secrets included. Give players `events_for` or `view`."""
        return tuple(self._state.events)

    def events_for(self, seat: int | None) -> list[Event]:
        """The events that a seat may know; with None, those that anyone may."""
        self._checked(seat)
        return [event for event in self._state.events if event.reaches(seat)]

    def view(self, seat: int | None) -> View:
        """The hand as a seat knows it; with None, as an onlooker does."""
        watcher, seen = self._watchers.get(seat) or (Watcher(self.rules, self._checked(seat)), 0)
        for event in self._state.events[seen:]:
            watcher.see(event)
        self._watchers[seat] = (watcher, len(self._state.events))
        return watcher.view()

    def answer(self, answer: Answer) -> None:
        """Answer an open decision and play on to the next. `IllegalAnswer` leaves the hand unchanged."""
        machine.answer(self._state, answer)

    def play(self, players: Sequence[Callable[[Decision], Answer]]) -> None:
        """Play to the end, with a function for each seat that answers its decisions."""
        machine.play(self._state, players)

    def stop(self) -> None:
        """End the hand now: each pot is shared equally by the live players in it."""
        machine.stop(self._state)

    def buy(self, seat: int, amount: Cents) -> None:
        """In a game of several deals, give a seat more chips before the next."""
        self._checked(seat)
        machine.buy(self._state, seat, amount)

    def expects_chips(self, seat: int) -> bool:
        """Whether the seat has bought chips that have yet to arrive."""
        return any(buyer == seat for buyer, _ in self._state.bought)

    def misdeal(self) -> None:
        """End the hand now, with nothing won or lost in any of its deals."""
        machine.misdeal(self._state)

    @property
    def has_rabbit(self) -> bool:
        """Whether the hand ended early, and its rules let the rest of the board be turned up."""
        return runs.has_rabbit(self._state)

    def hunt(self) -> None:
        """Turn up the rabbit. It changes no result, and no answer can be taken back afterwards."""
        runs.hunt(self._state)

    def retractable(self, seat: int) -> Answer | None:
        """The answer that a seat could take back: one that is still sealed, or the last of `undoable`."""
        return rewinds.retractable(self._state, seat)

    @property
    def undoable(self) -> tuple[Answer, ...]:
        """The answers given since a card was last dealt, moved or shown, or sealed answers were opened."""
        return rewinds.undoable(self._state)

    @property
    def rewinds(self) -> tuple[e.Rewound, ...]:
        """Every time that the hand has gone back."""
        return self._state.rewound

    def taken_back(self, seat: int) -> "Hand":
        """A new hand in which the seat's `retractable` answer is asked for again."""
        if (answer := self.retractable(seat)) is None:
            raise IllegalAnswer("this seat has no answer that it can take back")
        return self._played(self.rules, rewinds.record_without(self._state, [answer], seat))

    def wound_back(self) -> "Hand":
        """A new hand without the `undoable` answers."""
        if not (answers := self.undoable):
            raise IllegalAnswer("nobody has answered since the last card")
        return self._played(self.rules, rewinds.record_without(self._state, answers, None))

    def copy(self) -> "Hand":
        """An independent hand in the same position, with the same cards to come."""
        twin = Hand.__new__(Hand)
        twin._state, twin._watchers = self._state.copy(), {}
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Hand":
        return self.copy()

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and not 0 <= seat < len(self._state.stacks):
            raise BadInput(f"this hand has seats 0 to {len(self._state.stacks) - 1}, and no seat {seat}")
        return seat


def _substance(event: Event) -> object:
    """An event without its wording, which a later release may improve."""
    if isinstance(event, e.Asked):
        return event.decision.number, event.decision.seat, event.decision.topic
    return event.stacks if isinstance(event, e.Ended) else event
