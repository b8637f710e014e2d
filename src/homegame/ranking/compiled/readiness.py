"""Loading the kernels ahead of their first use. Importing this module loads nothing heavy."""

import importlib
from pathlib import Path
from pkgutil import iter_modules


def warm() -> None:
    """Load every kernel from the disk, compiling those that are not there. Any thread may call it."""
    for module in iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"{__package__}.{module.name}")


def notice() -> str | None:
    """What to tell the user if the kernels run as plain Python. It imports Numba to find out."""
    from homegame.ranking.compiled.jit import COMPILED

    if COMPILED:
        return None
    return (
        "Numba is not available on this machine, so odds and bots run in plain Python, which is much slower."
    )
