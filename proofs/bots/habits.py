"""Simple habits that a regular might fall into. Whatever a habit leaves open, he does as the bot would."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from homegame.bots.situation import amount_near, known, rivals
from homegame.bots.yardstick import Strength, Yardstick
from homegame.engine.decisions import Answer, least_of
from homegame.rules.resolved import Rules
from homegame.rules.topics import BETTING, Topic
from proofs.bots.players import Turn

Size = Literal["least", "half", "pot", "double", "all-in"]
PUSHES = ("bet", "raise", "complete")

_FAIR, _STRONG, _NUTS = 0.5, 0.75, 0.95
"""The part of all hands that such a hand beats as it stands."""


@dataclass(frozen=True)
class Habit:
    topics: tuple[Topic, ...]
    play: Callable[[Turn], Answer | None]
    """His answer in one of the topics, or None to take the bot's advice."""
    limits: tuple[str, ...] = ("fixed", "spread", "pot", "none")
    """Those under which it differs from the other habits."""

    def __call__(self, turn: Turn) -> Answer:
        return (self.play(turn) if turn.decision.topic in self.topics else None) or turn.advice()


def habits_for(rules: Rules) -> dict[str, Habit]:
    """Those that can make a difference in this game."""
    topics = {topic for step in rules.game.every_step for topic in step.topics}
    return {
        name: habit
        for name, habit in HABITS.items()
        if habit.topics[0] in topics and rules.stakes.limit in habit.limits
    }


def push(turn: Turn, size: Size) -> Answer | None:
    """A bet or raise as near to this size as the limit allows, if he may make one."""
    choice = next((each for each in turn.decision.choices if each.id in PUSHES), None)
    if choice is None or choice.amount is None:
        return None
    if size == "all-in" or len(choice.amount) == 1:
        return turn.decision.choose(choice.id, choice.amount.most)
    owed, part = price(turn), {"least": 0, "half": 0.5, "pot": 1, "double": 2}[size]
    total = turn.view.seats[turn.decision.seat].bet + owed + part * (turn.view.pot + owed)
    return turn.decision.choose(choice.id, amount_near(choice.amount, total))


def stay(turn: Turn) -> Answer:
    """Check or call."""
    choice = next(filter(None, map(turn.decision.find, ("check", "call", "bring-in", "pay", "bet"))))
    return least_of(turn.decision, choice)


def price(turn: Turn) -> int:
    call = turn.decision.find("call")
    return call.cost if call else 0


def strength(turn: Turn) -> Strength:
    me = turn.view.seats[turn.decision.seat]
    return Yardstick.of(turn.view.in_force(turn.rules)).strength(known(me.down), me.up, turn.view.middle)


def _pressed(turn: Turn) -> bool:
    """Whether a rival has bet in this round of his own free will."""
    return any((turn.view.round, each) in rival.actions for rival in rivals(turn.view) for each in PUSHES)


def _stab(size: Size, turn: Turn) -> Answer | None:
    """Bets whenever he could check."""
    return push(turn, size) if turn.decision.find("check") and turn.advice().choice == "check" else None


def _raiser(turn: Turn) -> Answer | None:
    """Raises where the bot would call."""
    return push(turn, "pot") if turn.advice().choice == "call" else None


def _bluff_raiser(turn: Turn) -> Answer | None:
    """Raises, once a round, where the bot would fold."""
    mine = turn.view.seats[turn.decision.seat].actions
    fresh = (turn.view.round, "raise") not in mine
    return push(turn, "pot") if fresh and turn.advice().choice == "fold" else None


def _sticky(turn: Turn) -> Answer | None:
    """Never folds."""
    return stay(turn) if turn.advice().choice == "fold" else None


def _believer(turn: Turn) -> Answer | None:
    """Folds to a bet unless he is strong."""
    return turn.decision.harmless() if _pressed(turn) and strength(turn).overall < _STRONG else None


def _honest(turn: Turn) -> Answer | None:
    """Bets every fair hand that is checked to him, and never a worse one."""
    if not turn.decision.find("check"):
        return None
    return (push(turn, "pot") if strength(turn).overall >= _FAIR else None) or stay(turn)


def _nut_overbet(turn: Turn) -> Answer | None:
    """Bets the most with the nuts."""
    return push(turn, "all-in") if strength(turn).overall >= _NUTS else None


def _rock(turn: Turn) -> Answer:
    """Bets and calls only with a strong hand, and raises only with the nuts."""
    rank = strength(turn).overall
    if rank < _STRONG:
        return turn.decision.harmless()
    return (push(turn, "pot") if rank >= _NUTS or not _pressed(turn) else None) or stay(turn)


def _maniac(size: Size, turn: Turn) -> Answer:
    """Bets and raises at every turn, without a look."""
    return push(turn, size) or stay(turn)


def _poke(size: Size, turn: Turn) -> Answer:
    """Bets if nobody has, and folds if somebody has, without a look."""
    return turn.decision.harmless() if _pressed(turn) else _maniac(size, turn)


def _barrel(turn: Turn) -> Answer:
    """Bets if nobody has, and calls if somebody has, without a look."""
    return stay(turn) if _pressed(turn) else _maniac("pot", turn)


def _pat_bluff(turn: Turn) -> Answer | None:
    """Stands pat on anything, and bets as if he meant it."""
    return turn.decision.harmless() if turn.decision.topic == "draw" else _stab("pot", turn)


def _always(choice: str, turn: Turn) -> Answer | None:
    return turn.decision.choose(choice) if turn.decision.find(choice) else None


def _in_from(least: float, turn: Turn) -> Answer:
    return turn.decision.choose("in" if strength(turn).overall >= least else "out")


_SIZED = ("spread", "pot", "none")
HABITS = {
    "stab": Habit(BETTING, partial(_stab, "pot")),
    "stab-least": Habit(BETTING, partial(_stab, "least"), _SIZED),
    "raiser": Habit(BETTING, _raiser),
    "bluff-raiser": Habit(BETTING, _bluff_raiser),
    "sticky": Habit((*BETTING, "pay"), _sticky),
    "believer": Habit(BETTING, _believer),
    "honest": Habit(BETTING, _honest),
    "nut-overbet": Habit(BETTING, _nut_overbet, _SIZED),
    "rock": Habit(BETTING, _rock),
    "maniac": Habit(BETTING, partial(_maniac, "pot")),
    "maniac-least": Habit(BETTING, partial(_maniac, "least"), _SIZED),
    "maniac-all-in": Habit(BETTING, partial(_maniac, "all-in"), ("none",)),
    "poke": Habit(BETTING, partial(_poke, "pot")),
    "poke-least": Habit(BETTING, partial(_poke, "least"), _SIZED),
    "barrel": Habit(BETTING, _barrel),
    "call-down": Habit((*BETTING, "pay"), stay),
    "pat-bluff": Habit(("draw", *BETTING), _pat_bluff),
    "always-high": Habit(("declare",), partial(_always, "high")),
    "always-low": Habit(("declare",), partial(_always, "low")),
    "always-both": Habit(("declare",), partial(_always, "both")),
    "always-in": Habit(("guts",), partial(_always, "in")),
    "in-if-fair": Habit(("guts",), partial(_in_from, _FAIR)),
    "in-if-strong": Habit(("guts",), partial(_in_from, _STRONG)),
    "always-swap": Habit(("swap",), partial(_always, "swap")),
    "never-swap": Habit(("swap",), partial(_always, "keep")),
}
