"""The decorators that hand code to Numba. Without Numba they leave it as plain Python."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

try:
    from numba import njit
except (ImportError, OSError):  # no wheel for this machine, or its LLVM library does not load
    COMPILED = False
else:
    COMPILED = True


unsigned = cast(Callable[[int], int], np.uint64 if COMPILED else int)
"""Marks an index that is never negative, which spares the check for one that counts from the end."""


def fingerprint(folder: Path) -> str:
    """A digest of every source file that a kernel in `folder` can draw code or tables from."""
    sources = [*sorted(folder.glob("*.py")), folder.parent / "scores.py"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:10]


_FINGERPRINT = fingerprint(Path(__file__).parent)


def kernel(signature: str) -> Callable[[F], F]:
    """A function that Python calls. It releases the GIL and is compiled at import, for one signature only.

    Numba keeps the machine code beside the source, or in the user's cache folder where that is read-only.
    It would miss a change in a helper's file or in a table, so the cache's file name carries a fingerprint.
    """

    def compiled(function: F) -> F:
        if not COMPILED:
            return function
        function.__qualname__ += f"_{_FINGERPRINT}"
        options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        try:
            return cast(F, njit(signature, cache=True, **options)(function))
        except Exception:  # a cache that is unwritable or damaged; a fault in the code will be raised again
            return cast(F, njit(signature, **options)(function))

    return compiled


def inline(function: F) -> F:
    """A function that only kernels call. Its code becomes part of theirs."""
    if not COMPILED:
        return function
    options: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, njit(error_model="numpy", **options)(function))
