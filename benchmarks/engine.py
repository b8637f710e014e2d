"""Whole hands through `homegame simulate`, and copies of a hand in play, against PokerKit."""

import copy
import warnings
from collections.abc import Callable, Iterator
from random import Random

from pokerkit import (
    Automation,
    FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    FixedLimitTexasHoldem,
    State,
)

from benchmarks.timing import Race, Work, command
from homegame.engine.hand import Hand
from homegame.rules.catalogue import load_game
from homegame.simulation.simulating import simulate

_HANDS = 20_000
_STACKS = (10_000,) * 6
_AUTOMATIC = tuple(Automation)
_PEERS: dict[str, Callable[[], State]] = {
    "holdem": lambda: FixedLimitTexasHoldem.create_state(_AUTOMATIC, True, 0, (10, 25), 25, 50, _STACKS, 6),
    "stud-8": lambda: FixedLimitSevenCardStudHighLowSplitEightOrBetter.create_state(
        _AUTOMATIC, True, 5, 10, 25, 50, _STACKS, 6
    ),
}


def simulate_command(game: str, hands: int) -> Work:
    return command("hands", "simulate", game, "--seats=6", "--policy=random", f"--hands={hands}")


def many_hands(game: str, hands: int) -> Work:
    """In this process, where its memory can be watched."""
    rules = load_game(game)
    return lambda seed: simulate(rules, ["random"] * 6, hands, seed=seed).hands


def _peer_hands(game: str, hands: int) -> Work:
    """PokerKit's players choose as `RandomPolicy` does: any kind of action, but no fold that is free."""

    def play(seed: int) -> int:
        random = Random(seed)
        with warnings.catch_warnings(action="ignore"):
            for _ in range(hands):
                state = _PEERS[game]()
                while state.status:
                    actions = [state.post_bring_in if state.can_post_bring_in() else state.check_or_call]
                    if state.checking_or_calling_amount:
                        actions.append(state.fold)
                    if state.can_complete_bet_or_raise_to():
                        actions.append(state.complete_bet_or_raise_to)
                    random.choice(actions)()
        return hands

    return play


def _copies(make_copy: Callable[[], object], count: int) -> Work:
    def work(seed: int) -> int:
        for _ in range(count):
            make_copy()
        return count

    return work


def races() -> Iterator[Race]:
    for game in _PEERS:
        work = f"`homegame simulate {game}`, 6 random players, {_HANDS:,} hands"
        yield Race(work, "PokerKit", 15, simulate_command(game, _HANDS), _peer_hands(game, 500))

    hand, state = Hand(load_game("holdem"), _STACKS, seed=0), _PEERS["holdem"]()
    while (decision := hand.decision) and hand.rounds < 2:
        hand.answer(decision.choose("call" if decision.find("call") else "check"))
        state.check_or_call()
    ours, theirs = _copies(hand.copy, 20_000), _copies(lambda: copy.deepcopy(state), 100)
    yield Race("copying a hand at the flop", "PokerKit, `deepcopy`", 50, ours, theirs)
