"""The `homegame` command: finds the subcommand, runs it, and turns every failure into a message.

It exits with 0 on success, 1 when some input was refused, 2 for a wrong call and 130 after Ctrl-C.
"""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from homegame.errors import HomegameError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command line (by default the process's own) and exit."""
    try:
        sys.exit(_run(arguments))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run(arguments: Sequence[str] | None) -> int:
    # Imported here so that a Ctrl-C while they load is caught like any other.
    from homegame.cli import app, terminal

    terminal.prepare_streams()
    try:
        try:
            app.dispatch(arguments)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        terminal.abandon_output()
    except HomegameError as error:
        terminal.complain(str(error))
    except OSError as error:
        terminal.complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        terminal.abandon_output()
    except Exception as error:
        if os.environ.get("HOMEGAME_DEBUG"):
            raise
        terminal.complain(
            f"this is a fault in homegame itself ({type(error).__name__}: {error}). "
            "To see where it arose, set HOMEGAME_DEBUG=1 and run the command again."
        )
    return 1
