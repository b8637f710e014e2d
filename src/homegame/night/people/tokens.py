"""Secrets, and who holds them."""

import secrets
from hashlib import sha256

from msgspec import Struct


class Credential(Struct, frozen=True):
    """What a visitor has proved. `Club.enter` makes it, and it holds no secret itself."""

    key: str | None = None
    """The digest of his browser's key."""
    owner: bool = False
    """He runs the server, and so has the host's powers at any table."""
    tv: bool = False
    player: int | None = None
    """For a command from a shared phone: which of its seats gives it. It opens no seat on another phone."""


def new_token() -> str:
    """128 random bits, fit for a URL."""
    return secrets.token_urlsafe(16)


def digest(secret: str) -> str:
    """What is stored in a secret's place. Tokens are too random to need salt or a slow hash."""
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()[:32]
