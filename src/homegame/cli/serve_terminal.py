"""What `serve` and `practice` show in the terminal, and how they hand over to the browser."""

import io
import logging
import os
import threading
import webbrowser
from contextlib import suppress

import segno
from rich.text import Text

from homegame.cli.terminal import complain, out


class _Complaints(logging.Handler):
    """A line for each problem. A traceback comes only with HOMEGAME_DEBUG, as in every other command."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if error is None or os.environ.get("HOMEGAME_DEBUG"):
            complain(self.format(record))
        else:
            complain(f"{record.getMessage().strip()} ({type(error).__name__}: {error})")


def log_to_terminal() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s", handlers=[_Complaints()])


def print_field(label: str, value: str, style: str = "bold") -> None:
    out.print(Text.assemble(f"  {label:<13}", (value, style)), soft_wrap=True)


def print_qr(link: str) -> None:
    """Two rows of the code to a line, light on black whatever the terminal's own colours."""
    picture = io.StringIO()
    segno.make_qr(link, error="L").terminal(picture, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # the host's page shows the code too
        picture.getvalue().encode(out.encoding)
        for row in picture.getvalue().splitlines():
            out.print(Text.assemble("  ", (row, "bright_white on black")), soft_wrap=True)
        out.print()


def hand_over(label: str, link: str, *, browser: bool) -> None:
    """Open a link that is meant for this person alone. It is printed only if no browser takes it."""

    def open_or_print() -> None:
        with suppress(webbrowser.Error):
            if browser and webbrowser.open(link):
                return
        print_field(label, link, "")

    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=open_or_print, daemon=True).start()
    else:
        open_or_print()
