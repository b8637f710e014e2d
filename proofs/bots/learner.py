"""A player who learns, in any game, what each move is worth against one bot, and plays on what he has learnt.

He trains head to head. At each of his turns he tries every move on the same cards, and notes what it paid and
where it left him. He takes the bot's advice wherever he has not found a move that is clearly better, and sees
only his own seat's view, in training as in play.
"""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from homegame.engine.decisions import Answer
from homegame.rules.resolved import Rules
from proofs.bots.deals import Deal, Line
from proofs.bots.players import Bot, Turn
from proofs.bots.spots import Spot, is_learnt, spot_of
from proofs.bots.worths import Outcome, Trial, Worths

_TERMS = 4
"""Training is in this many parts, and each is played with what the earlier ones taught."""
_CURIOSITY = 0.25
"""How often, in training, he goes on from a move taken at random."""


class Learner:
    """He trains when he is first asked to play, on deals that no match has, even with the same seed."""

    def __init__(self, rules: Rules, bot: Bot, seed: str, deals: int) -> None:
        self._rules, self._bot, self._seed, self._deals = rules, bot, f"training {seed}", deals

    def __call__(self, turn: Turn) -> Answer:
        if not is_learnt(turn.decision):
            return turn.advice()
        spot = spot_of(turn)
        move = self.worths.best(spot)
        return turn.advice() if move == spot.advised else spot.moves[move]

    @cached_property
    def worths(self) -> Worths:
        self._bot.prepare(self._rules)
        worths, random, trials = Worths({}), Random(self._seed), list[Trial]()
        for term in range(_TERMS):
            for number in range(term, self._deals, _TERMS):
                deal = Deal(self._rules, self._bot, 2, self._seed, number)
                trials += _practise(worths, deal, random.randrange(2), random)
            worths = Worths.fitted(trials)
        return worths


def _practise(worths: Worths, deal: Deal, seat: int, random: Random) -> Iterator[Trial]:
    line = deal.start()
    spot = _onward(deal, line, seat)
    while spot:
        lines = {answer: line.after(answer) for answer in spot.moves.values()}
        spots = {answer: _onward(deal, branch, seat) for answer, branch in lines.items()}
        outcomes = {
            move: Outcome(lines[answer].net(seat) - line.net(seat), spots[answer])
            for move, answer in spot.moves.items()
        }
        yield Trial(spot, outcomes)

        move, onward = worths.best(spot), [move for move in outcomes if outcomes[move].then]
        if onward and random.random() < (1 if move in onward else 2) * _CURIOSITY:
            move = random.choice(onward)
        line, spot = lines[spot.moves[move]], outcomes[move].then


def _onward(deal: Deal, line: Line, seat: int) -> Spot | None:
    """Let the bot play both seats up to the learner's next turn."""
    while (decision := line.hand.decision) is not None:
        if decision.seat == seat and is_learnt(decision):
            return spot_of(deal.turn(line))
        line.answer(deal.answer(line, deal.bot))
    return None
