"""The errors that homegame raises on purpose. Each message is fit to show to a player."""


class HomegameError(Exception):
    """Something was refused, and nothing was changed."""

    def public(self) -> str:
        """The message for a browser, which is never shown a path of the host's machine."""
        return str(self)


class BadInput(HomegameError, ValueError):
    """Text, a file or a message that cannot be understood."""


class IllegalAnswer(HomegameError):
    """A well-formed answer that the rules do not allow now."""


class StaleAnswer(IllegalAnswer):
    """An answer to a decision that is not open: late, repeated, or somebody else's."""
