"""Whether the kernels are loaded, for callers that must not wait. This module imports nothing heavy."""

import importlib
import threading

_MODULES = ("dealing", "poker", "parts", "counting", "settling")
_loaded = threading.Event()


def ready() -> bool:
    """Whether `warm` has finished in this process."""
    return _loaded.is_set()


def warm() -> None:
    """Load every kernel from the disk, compiling those that are not there. Any thread may call it."""
    for module in _MODULES:
        importlib.import_module(f"{__package__}.{module}")
    _loaded.set()


def warm_in_background() -> None:
    """Start `warm` on a thread that will not keep the program from ending."""
    if not ready():
        threading.Thread(target=warm, name="warm kernels", daemon=True).start()


def notice() -> str | None:
    """What to tell the user if the kernels run as plain Python. It imports Numba to find out."""
    from homegame.ranking.compiled.jit import COMPILED

    if COMPILED:
        return None
    return (
        "Numba is not available on this machine, so odds and bots run in plain Python, which is much slower."
    )
