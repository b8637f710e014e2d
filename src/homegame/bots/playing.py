"""Letting policies play a hand."""

from collections.abc import Callable, Sequence
from functools import partial

from homegame.bots.policy import BlindPolicy, Policy
from homegame.engine.decisions import Answer, Decision
from homegame.engine.hand import Hand


def play_out(hand: Hand, policies: Sequence[Policy], until: Callable[[], bool] | None = None) -> None:
    """Play the hand with one policy for each seat, to its end or until `until()` is true."""
    players = [
        policy.answer if isinstance(policy, BlindPolicy) else partial(_from_his_view, policy, hand)
        for policy in policies
    ]
    if until is None:
        hand.play(players)
        return
    while (decision := hand.decision) is not None and not until():
        hand.answer(players[decision.seat](decision))


def _from_his_view(policy: Policy, hand: Hand, decision: Decision) -> Answer:
    return policy.decide(hand.rules, hand.view(decision.seat))
