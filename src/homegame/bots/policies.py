"""Every policy by name."""

from homegame.bots.policy import Policy
from homegame.bots.simple import CallPolicy, RandomPolicy
from homegame.errors import BadInput

__all__ = ["POLICY_NAMES", "Policy", "make_policy"]

POLICY_NAMES = ("call", "random")


def make_policy(name: str, seed: int | str = 0) -> Policy:
    """The policy of this name. The same seed and the same views give the same answers."""
    if name == "call":
        return CallPolicy()
    if name == "random":
        return RandomPolicy(seed)
    raise BadInput(f"{name!r} is not a policy: choose from {', '.join(POLICY_NAMES)}")
