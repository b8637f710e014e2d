"""One deal, played in as many ways as there are challengers, with as little luck left in it as can be."""

from collections.abc import Container
from functools import partial
from random import Random
from statistics import fmean

from homegame.engine.decisions import Answer
from homegame.engine.hand import Hand
from homegame.rules.resolved import Rules
from homegame.simulation.table import deal_hand, winnings
from proofs.bots.players import Bot, Challenger, Turn

_RUN_OUTS = 24
"""How many times the cards are dealt on after an all-in."""


class Line:
    """A hand, and the answers and shuffles that have led to where it stands."""

    def __init__(self, hand: Hand, path: tuple[Answer | int, ...] = ()) -> None:
        self.hand, self.path = hand, path

    def answer(self, answer: Answer) -> None:
        self.hand.answer(answer)
        self.path += (answer,)

    def copy(self) -> "Line":
        return Line(self.hand.copy(), self.path)


class Deal:
    """The cards, and each decision's luck, are the same whoever plays. So no bot is asked a thing twice."""

    def __init__(self, rules: Rules, bot: Bot, seats: int, seed: str, number: int) -> None:
        self._rules, self._bot, self._seats = rules, bot, seats
        self._dealt, self._luck = deal_hand(rules, seats, seed, number), f"{seed} {number}"
        self._answers: dict[tuple[Bot, tuple[Answer | int, ...]], Answer] = {}

    def mirrored(self, challenger: Challenger | Bot) -> int:
        """The cents that a challenger wins from every other seat, and then from the rest."""
        won = 0.0
        for first in (0, 1):
            seats = range(first, self._seats, 2)
            won += self.finish(self.start(), challenger, seats)
        return round(won)

    def start(self) -> Line:
        return Line(self._dealt.copy())

    def finish(self, line: Line, challenger: Challenger | Bot, seats: Container[int]) -> float:
        """Play to the end, and say what the challenger's seats have won."""
        while (decision := line.hand.decision) is not None:
            answer = self.answer(line, challenger if decision.seat in seats else self._bot)
            if endings := self.run_outs(line, answer):
                return fmean(self.finish(ending, challenger, seats) for ending in endings)
            line.answer(answer)
        return sum(won for seat, won in enumerate(winnings(line.hand)) if seat in seats)

    def answer(self, line: Line, player: Challenger | Bot) -> Answer:
        decision = line.hand.decision
        assert decision is not None
        view = partial(line.hand.view, decision.seat)
        if not isinstance(player, Bot):
            return player(Turn(self._rules, decision, view, partial(self.answer, line, self._bot)))
        if (key := (player, line.path)) not in self._answers:
            self._answers[key] = player.decide(self._rules, view(), f"{self._luck} {decision.number}")
        return self._answers[key]

    def run_outs(self, line: Line, answer: Answer) -> list[Line]:
        """Where a call ends the play with somebody all in, several ways that the undealt cards might fall.

        A shuffle that is not among them tells whether it does, so that no outcome is favoured.
        """
        if answer.choice != "call" or line.hand.decision is None:
            return []
        call, stacks = line.hand.decision.find("call"), line.hand.stacks
        assert call is not None
        if (all(stacks) and call.cost < stacks[answer.seat]) or not self._again(line, answer, 0).hand.over:
            return []
        return [self._again(line, answer, number + 1) for number in range(_RUN_OUTS)]

    def _again(self, line: Line, answer: Answer, number: int) -> Line:
        again = Line(line.hand.copy(), (*line.path, number))
        Random(f"{self._luck} run-out {number}").shuffle(again.hand._state.stock)
        again.answer(answer)
        return again
