"""Loading the kernels ahead of their first use. Importing this module loads nothing heavy."""

import importlib

_MODULES = ("sampler", "poker", "parts", "totals", "payouts")


def warm() -> None:
    """Load every kernel from the disk, compiling those that are not there. Any thread may call it."""
    for module in _MODULES:
        importlib.import_module(f"{__package__}.{module}")


def notice() -> str | None:
    """What to tell the user if the kernels run as plain Python. It imports Numba to find out."""
    from homegame.ranking.compiled.jit import COMPILED

    if COMPILED:
        return None
    return (
        "Numba is not available on this machine, so odds and bots run in plain Python, which is much slower."
    )
