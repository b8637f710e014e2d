"""A public address from an installed `cloudflared`, for friends who are not on the host's network."""

import re
import shutil
import signal
import subprocess
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

from homegame.errors import HomegameError
from homegame.server.refusals import log

PATIENCE_SECONDS = 45.0
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
"""Its errors name api.trycloudflare.com, which is where it asks for an address."""
_MISSING = (
    "--tunnel needs a free program called cloudflared, which is not installed. On a Mac: "
    "`brew install cloudflared`. On Windows: `winget install Cloudflare.cloudflared`. "
    "Or get it from https://github.com/cloudflare/cloudflared/releases"
)


@contextmanager
def tunnel_to(local: str) -> Iterator[str]:
    """The address that leads to `local` for as long as the block lasts. It is for the main thread."""
    program = shutil.which("cloudflared")
    if program is None:
        raise HomegameError(_MISSING)
    with ExitStack() as undo:
        # Being told to stop must unwind as Ctrl-C does, or the tunnel would outlive the table.
        undo.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        try:
            tunnel = _Cloudflared(program, local)
        except OSError as error:
            raise HomegameError(f"Cannot start {program}: {error.strerror}.") from None
        undo.callback(tunnel.close)
        yield tunnel.address()


class _Cloudflared:
    def __init__(self, program: str, local: str) -> None:
        self._process = subprocess.Popen(
            [program, "tunnel", "--no-autoupdate", "--url", local],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._address: Future[str] = Future()
        self._wanted = True
        threading.Thread(target=self._read, name="cloudflared", daemon=True).start()

    def address(self) -> str:
        try:
            return self._address.result(PATIENCE_SECONDS)
        except TimeoutError:
            raise HomegameError(
                f"cloudflared gave no address in {PATIENCE_SECONDS:.0f} seconds. A tunnel needs the internet."
            ) from None

    def close(self) -> None:
        self._wanted = False
        self._process.kill()  # asked politely, it lingers for half a minute
        self._process.wait()

    def _read(self) -> None:
        """To the end, for a program whose output is not read comes to a halt."""
        last_words = "nothing"
        with self._process as process:
            for line in process.stdout or ():
                last_words = line.strip() or last_words
                if not self._address.done() and (found := _ADDRESS.search(line)):
                    self._address.set_result(found[0])
        if not self._address.done():
            self._address.set_exception(
                HomegameError(f"cloudflared could not make a tunnel. It said: {last_words}")
            )
        elif self._wanted and process.returncode:  # Ctrl-C reaches it too, and is no failure
            log.warning("The tunnel has closed. Start homegame again for a new link. It said: %s", last_words)
