"""The ways in which a table says no."""

from pathlib import Path

from homegame.errors import HomegameError


class Refused(HomegameError):
    """A well-formed command that cannot be carried out now."""


class Forbidden(Refused):
    """A command that is not the sender's to give."""


class NameTaken(Refused):
    """Somebody already plays under that name. If it is the sender, he can ask for his seat."""


class TooLate(Refused):
    """A command about a moment that has passed, such as a second tap."""


class NotFound(HomegameError):
    """There is no such table, night or hand."""


class StoreError(HomegameError):
    """The database cannot be used."""


class CannotRead(StoreError):
    """Its message names the file by its `path`."""

    def __init__(self, message: str, path: Path) -> None:
        super().__init__(message)
        self._path = path

    def public(self) -> str:
        return str(self).replace(str(self._path), self._path.name)


class CannotSave(StoreError):
    """A change could not be written, so it did not happen."""
