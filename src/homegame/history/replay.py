"""Playing a record through the engine, action by action.

The engine deals at once whatever a turn leads to, so it runs ahead of the record. Each card that it deals
is owed until the record has dealt it too, and nobody may act while one is.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from msgspec import Struct

from homegame.engine import events as e
from homegame.engine import machine
from homegame.engine.decisions import Decision
from homegame.engine.pots import Contender, divide
from homegame.engine.settlement import SettledPot
from homegame.engine.state import MIDDLE
from homegame.engine.wilds import Middle
from homegame.errors import BadInput, HomegameError, IllegalAnswer
from homegame.history.actions import Action, player
from homegame.history.bets import BETTING_VERBS, answer_bet
from homegame.history.record import Record
from homegame.history.scripted import BOTTOMLESS, Scripted
from homegame.history.trace import Trace
from homegame.history.variants import usual_rules
from homegame.rules.names import listed


class Outcome(Struct, frozen=True):
    """Where a record leaves each player, in the record's own units."""

    stacks: tuple[Decimal | None, ...]
    """None where the starting stack was not known."""
    net: tuple[Decimal, ...]
    finished: bool
    """False if the record stops before the end of the hand, with the pot still in the middle."""


def replay(record: Record) -> Outcome:
    """Compute the stacks, or raise an error that names the first illegal action and its rule."""
    trace = Trace(len(record.stacks), usual_rules(record.variant).deck)
    for index, action in enumerate(record.actions):
        try:
            trace.follow(action)
        except BadInput as error:
            _Replay(record, trace).play(record.actions[:index])  # an earlier action may be illegal too
            raise action.refuse(error) from None
    hand = _Replay(record, trace)
    hand.play(record.actions)
    return hand.outcome()


class _Replay:
    def __init__(self, record: Record, trace: Trace) -> None:
        self.record, self.trace = record, trace
        self.state = Scripted.of(record, trace)
        self.owed: dict[int, Counter[int]] = {}
        """By step of the game, how many cards the record has yet to deal to each seat or the `MIDDLE`."""
        self.mucked: list[int] = []
        self.shown: set[int] = set()
        self.events_read = 0
        self.step = 0

    def play(self, actions: Sequence[Action]) -> None:
        turns = [action.seat for action in reversed(actions) if action.verb in BETTING_VERBS]
        self.state.next_to_act = turns[-1] if turns else None
        machine.start(self.state)
        self._catch_up()
        for action in actions:
            if action.verb in BETTING_VERBS:
                turns.pop()
                self.state.next_to_act = turns[-1] if turns else None
            try:
                if action.verb in ("dh", "db"):
                    self._deal(action)
                elif action.verb == "sm":
                    self._show_or_muck(action)
                elif not self._is_idle_check(action):
                    self._take_turn(action)
            except HomegameError as error:
                raise action.refuse(error) from None
            self._catch_up()

    @property
    def decision(self) -> Decision | None:
        return self.state.open[0] if self.state.open else None

    def _catch_up(self) -> None:
        """Answer what the record has no action for, and note the cards that the engine has dealt."""
        while (decision := self.decision) and (decision.topic == "muck" or decision.seat in self.mucked):
            machine.answer(self.state, decision.harmless())
        for event in self.state.events[self.events_read :]:
            match event:
                case e.Reached():
                    self.step = event.step
                case e.Dealt():
                    self.owed.setdefault(self.step, Counter())[event.seat] += 1
                case e.Turned() | e.Shared():
                    count = len(event.cards) if isinstance(event, e.Turned) else 1
                    self.owed[self.step] = Counter({MIDDLE: count})
        self.events_read = len(self.state.events)
        for cards in self.owed.values():
            for seat in self.mucked:
                del cards[seat]
        self.owed = {step: +cards for step, cards in self.owed.items() if +cards}

    def _deal(self, action: Action) -> None:
        due = next(iter(self.owed.values()), Counter())
        if not due[action.seat]:
            raise IllegalAnswer(f"no card is due to {player(action.seat)}: {self._what_is_next()}")
        if len(action.cards) > due[action.seat]:
            raise IllegalAnswer(
                f"{player(action.seat)} is due {due[action.seat]}, not {len(action.cards)} cards"
            )
        due[action.seat] -= len(action.cards)

    def _is_idle_check(self, action: Action) -> bool:
        """A check by the one player with chips. The engine does not ask for it, but records may have it."""
        asked = self.decision is not None and self.decision.topic == "bet"
        contested = len(self.state.live) > 1
        return action.verb == "cc" and not asked and contested and self._with_chips() == [action.seat]

    def _take_turn(self, action: Action) -> None:
        decision, topic = self.decision, "draw" if action.verb == "sd" else "bet"
        if action.seat not in self.state.live:
            raise IllegalAnswer(f"{player(action.seat)} has folded")
        if (
            decision is None
            or (decision.seat, decision.topic) != (action.seat, topic)
            or self._cards_come_first()
        ):
            raise IllegalAnswer(f"this is out of turn: {self._what_is_next()}")
        if topic == "bet":
            machine.accept(self.state, decision, answer_bet(self.state, decision, action, self.record.unit))
        else:
            cards = self.state.cards_for(action.seat, self.trace.discards[action.number])
            machine.answer(self.state, decision.choose("draw" if cards else "stand", cards=cards))

    def _cards_come_first(self) -> bool:
        """In a draw, everyone may discard before any replacement is dealt."""
        return any(step < self.step or self.decision is None for step in self.owed)

    def _show_or_muck(self, action: Action) -> None:
        seat, decision = action.seat, self.decision
        if decision is not None and (decision.topic == "bet" or len(self._with_chips()) > 1):
            raise IllegalAnswer(f"hands are shown only when the betting is over: {self._what_is_next()}")
        if seat in self.mucked:
            raise IllegalAnswer(f"{player(seat)} has already mucked")
        if not action.mucks:
            self.shown.add(seat)
        elif seat in self.state.live and not (seat in self.shown and self._is_known(seat)):
            self.mucked.append(seat)

    def _what_is_next(self) -> str:
        decision = self.decision
        if self._cards_come_first():
            return f"cards are still due to {listed(map(player, next(iter(self.owed.values()))))}"
        if decision is None:
            return "the hand is over"
        who = player(decision.seat)
        if decision.find("bring-in"):
            rule = "highest" if self.state.rules.game.pot.high is None else "lowest"
            return f"the {rule} up card brings in, and {who} is first from there"
        if decision.topic == "draw":
            return f"it is {who}'s turn to discard or stand pat"
        return f"the betting round is not over, and it is {who}'s turn"

    def _chips(self) -> list[int]:
        """Each stack, without any winnings."""
        state = self.state
        if state.settlement is None:
            return state.stacks
        return [stack - won for stack, won in zip(state.stacks, state.settlement.payouts, strict=True)]

    def _with_chips(self) -> list[int]:
        chips = self._chips()
        return [seat for seat in self.state.live if chips[seat]]

    def _is_known(self, seat: int) -> bool:
        cards = self.state.down[seat] + self.state.up[seat]
        return self.state.known(seat, cards) == cards

    def outcome(self) -> Outcome:
        settlement, stacks = self.state.settlement, list(self._chips())
        finished = settlement is not None and (not self.owed or len(self.state.live) - len(self.mucked) < 2)
        if finished and settlement is not None:
            if settlement.uncalled:
                stacks[settlement.uncalled[0]] += settlement.uncalled[1]
            for pot in settlement.pots:
                for share in self._as_recorded(pot).shares:
                    for seat, chips in zip(share.winners, share.amounts, strict=True):
                        stacks[seat] += chips
        amount, pairs = self.record.unit.amount, list(zip(self.record.stacks, stacks, strict=True))
        return Outcome(
            tuple(None if start is None else amount(end) for start, end in pairs),
            tuple(amount(end - (start or BOTTOMLESS)) for start, end in pairs),
            finished,
        )

    def _as_recorded(self, pot: SettledPot) -> SettledPot:
        """The engine's division of a pot, done again if a hand in it was mucked or is not known.

        A muck gives up the pot, even with the best hand, unless everyone else in it has mucked before.
        """
        state = self.state
        seats = [seat for seat in pot.seats if seat not in self.mucked]
        seats = seats or [max(pot.seats, key=self.mucked.index)]
        if len(seats) > 1:
            if state.known(MIDDLE, state.middle.board) != state.middle.board:
                raise BadInput("the pot cannot be settled, because a card on the board is not known")
            if not any(map(self._is_known, seats)):
                names = listed(map(player, seats), "or")
                raise BadInput(f"the pot cannot be settled, because the cards of {names} must be shown")
            if seats == list(pot.seats) and all(map(self._is_known, seats)):
                return pot
        players = [self._contender(seat, seats) for seat in range(len(state.stacks))]
        return divide(state.rules, players, Middle(state.middle.board), pot.amount).pots[0]

    def _contender(self, seat: int, contenders: list[int]) -> Contender:
        """A hand that is partly unknown plays its known cards, if they are enough to make a hand."""
        state, board = self.state, self.state.rules.game.board
        cards = state.known(seat, state.down[seat] + state.up[seat])
        way = state.valuer.showing_way
        assert way is not None
        needed = (board and board.from_hand) or way.size - len(state.middle.board)
        plays = seat in contenders and (len(cards) >= needed or len(contenders) == 1)
        return Contender(0, cards, folded=not plays)
