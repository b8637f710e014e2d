"""Letting policies play a hand."""

from collections.abc import Sequence

from homegame.bots.policy import BlindPolicy, Policy
from homegame.engine.hand import Hand


def play_out(hand: Hand, policies: Sequence[Policy]) -> None:
    """Play the hand to its end, with one policy for each seat."""
    while (decision := hand.decision) is not None:
        policy = policies[decision.seat]
        if isinstance(policy, BlindPolicy):
            hand.answer(policy.answer(decision))
        else:
            hand.answer(policy.decide(hand.rules, hand.view(decision.seat)))
