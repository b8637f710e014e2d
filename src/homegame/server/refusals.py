"""The ways in which the server says no, and how any error is told to a client."""

import logging

from msgspec import Struct

from homegame.engine.wilds import UnknownWild
from homegame.errors import BadInput, HomegameError, IllegalAnswer, StaleAnswer
from homegame.night.errors import Forbidden, NameTaken, NotFound, StoreError, TooLate

__all__ = ["Busy", "Failed", "Forbidden", "NotFound", "Refusal", "TooFast", "TooLarge", "log", "refusal"]

log = logging.getLogger("homegame")


class TooLarge(HomegameError):
    pass


class TooFast(HomegameError):
    pass


class Busy(HomegameError):
    """A limit is reached for now; the same request may work later."""


class Failed(HomegameError):
    """Work in another process came to nothing; the same request may work if it is made again."""


class Refusal(Struct, frozen=True):
    code: str
    message: str
    status: int


_KINDS: tuple[tuple[type[HomegameError], str, int], ...] = (
    (UnknownWild, "unknown-wild", 400),
    (BadInput, "malformed", 400),
    (Forbidden, "forbidden", 403),
    (NotFound, "not-found", 404),
    (NameTaken, "name-taken", 409),
    (StaleAnswer, "stale", 409),
    (TooLate, "stale", 409),
    (IllegalAnswer, "illegal", 409),
    (TooLarge, "too-large", 413),
    (TooFast, "too-fast", 429),
    (Busy, "busy", 503),
    (Failed, "failed", 503),
    (StoreError, "storage", 503),
    (HomegameError, "refused", 409),
)

_LONGEST_MESSAGE = 1000
"""Messages may quote what was sent, which can be long."""


def refusal(error: Exception) -> Refusal:
    """What to tell the client. A fault's own words could name a card, so they go to the log alone."""
    for kind, code, status in _KINDS:
        if isinstance(error, kind):
            return Refusal(code, error.public()[:_LONGEST_MESSAGE], status)
    log.error("Something went wrong in the server", exc_info=error)
    return Refusal("fault", "Something went wrong in the server. The host's terminal says more.", 500)
