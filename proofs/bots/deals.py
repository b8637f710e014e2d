"""One deal, played in as many ways as there are challengers, with as little luck left in it as can be."""

from functools import partial
from random import Random
from statistics import fmean

from homegame.bots.playing import play_out
from homegame.bots.simple import CallPolicy
from homegame.engine.decisions import Answer
from homegame.engine.hand import Hand
from homegame.rules.resolved import Rules
from homegame.simulation.table import deal_hand
from proofs.bots.players import Bot, Challenger, Turn

_RUN_OUTS = 24
"""How many times the cards are dealt on after an all-in."""


class Line:
    """A hand and the answers that have led to where it stands. An all-in pays its average over many decks."""

    def __init__(self, hand: Hand, luck: str, answers: tuple[Answer, ...] = ()) -> None:
        self.hand, self.luck, self.answers = hand, luck, answers
        self._run_outs: list[Hand] = []

    def net(self, seat: int) -> float:
        return fmean(hand.nets[seat] for hand in self._run_outs or [self.hand])

    def answer(self, answer: Answer) -> None:
        # A shuffle that is not among the run-outs tells whether play ends here, so no outcome is favoured.
        if self._calls_all_in(answer) and _is_decided(self._reshuffled(answer, _RUN_OUTS)):
            self._run_outs = [self._reshuffled(answer, number) for number in range(_RUN_OUTS)]
            for hand in self._run_outs:
                play_out(hand, [CallPolicy()] * len(hand.stacks))
            self.hand = self._run_outs[0]
        else:
            self.hand.answer(answer)
        self.answers += (answer,)

    def after(self, answer: Answer) -> "Line":
        branch = Line(self.hand.copy(), self.luck, self.answers)
        branch.answer(answer)
        return branch

    def _calls_all_in(self, answer: Answer) -> bool:
        decision, stacks = self.hand.decision, self.hand.stacks
        call = decision.find("call") if decision and answer.choice == "call" else None
        return call is not None and (0 in stacks or call.cost >= stacks[answer.seat])

    def _reshuffled(self, answer: Answer, number: int) -> Hand:
        hand = self.hand.copy()
        Random(f"{self.luck} run-out {number}").shuffle(hand._state.stock)
        hand.answer(answer)
        return hand


def _is_decided(hand: Hand) -> bool:
    return hand.decision is None or hand.decision.topic == "muck"


class Deal:
    """The cards, and each decision's luck, are the same whoever plays. So no bot is asked a thing twice."""

    def __init__(self, rules: Rules, bot: Bot, seats: int, seed: str, number: int) -> None:
        self.bot, self._seats = bot, seats
        self._dealt, self._luck = deal_hand(rules, seats, seed, number), f"{seed} {number}"
        self._answers: dict[tuple[Bot, tuple[Answer, ...]], Answer] = {}

    def mirrored(self, challenger: Challenger | Bot) -> int:
        """The cents that a challenger wins from every other seat, and then from the rest."""
        won = 0.0
        for first in (0, 1):
            line, his = self.start(), range(first, self._seats, 2)
            while (decision := line.hand.decision) is not None:
                line.answer(self.answer(line, challenger if decision.seat in his else self.bot))
            won += sum(map(line.net, his))
        return round(won)

    def start(self) -> Line:
        return Line(self._dealt.copy(), self._luck)

    def answer(self, line: Line, player: Challenger | Bot) -> Answer:
        turn = self.turn(line)
        if not isinstance(player, Bot):
            return player(turn)
        if (key := (player, line.answers)) not in self._answers:
            self._answers[key] = player.decide(turn.rules, turn.view, f"{self._luck} {turn.decision.number}")
        return self._answers[key]

    def turn(self, line: Line) -> Turn:
        hand = line.hand
        assert hand.decision is not None
        view, advice = partial(hand.view, hand.decision.seat), partial(self.answer, line, self.bot)
        return Turn(hand.rules, hand.decision, view, advice)
