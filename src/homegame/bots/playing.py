"""Letting policies play a hand."""

from collections.abc import Callable, Sequence

from homegame.bots.policy import BlindPolicy, Policy
from homegame.engine.hand import Hand


def play_out(hand: Hand, policies: Sequence[Policy], until: Callable[[], bool] | None = None) -> None:
    """Play the hand with one policy for each seat, to its end or until `until()` is true."""
    while (decision := hand.decision) is not None and not (until and until()):
        policy = policies[decision.seat]
        if isinstance(policy, BlindPolicy):
            hand.answer(policy.answer(decision))
        else:
            hand.answer(policy.decide(hand.rules, hand.view(decision.seat)))
