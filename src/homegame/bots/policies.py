"""Every policy by name. Importing this module loads neither NumPy nor Numba; making a `bot` does."""

from collections.abc import Callable
from functools import partial

from homegame.bots.policy import Policy
from homegame.bots.simple import CallPolicy, RandomPolicy
from homegame.bots.steady import SteadyPolicy
from homegame.errors import BadInput

__all__ = ["POLICY_NAMES", "STRENGTHS", "Policy", "check_policy", "make_policy"]

STRENGTHS = ("easy", "medium", "hard")
POLICY_NAMES = ("call", "random", "steady", "bot", *(f"bot-{strength}" for strength in STRENGTHS))
"""`bot` is `bot-hard`."""


def check_policy(name: str) -> str:
    """The policy's name as it stands in `POLICY_NAMES`, whatever its letter case."""
    if (clean := name.strip().lower()) not in POLICY_NAMES:
        raise BadInput(f"{name!r} is not a policy: choose from {', '.join(POLICY_NAMES)}")
    return clean


def make_policy(name: str, seed: int | str = 0) -> Policy:
    """The policy of this name. The same seed and the same views give the same answers."""
    return maker_of(name)(seed)


def maker_of(name: str) -> Callable[[int | str], Policy]:
    """What makes the policy of this name from a seed."""
    match check_policy(name):
        case "call":
            return lambda seed: CallPolicy()
        case "random":
            return RandomPolicy
        case "steady":
            return SteadyPolicy
        case bot:
            from homegame.bots.bot import Bot

            return partial(Bot, bot.partition("-")[2] or "hard")
