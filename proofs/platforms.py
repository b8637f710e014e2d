"""What the proofs on other platforms share."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from proofs.driving import Served
from proofs.install import Disproved

PATIENCE = 120
"""Seconds. These browsers draw without a graphics card."""

Found = TypeVar("Found")


def need(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"This needs {' and '.join(missing)} on the PATH.")


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Disproved(fault)


def wait_for(what: str, look: Callable[[], Found]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        require(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(0.1)
    return found


def insecure_origin(server: Served) -> str:
    """A browser trusts 127.0.0.1, but treats the machine's own name as it does a home network's address."""
    name = socket.gethostname()
    require(socket.gethostbyname(name) == "127.0.0.1", f"add `127.0.0.1 {name}` to the top of /etc/hosts")
    return f"http://{name}:{server.port}"


@contextmanager
def on_a_screen(command: Callable[[int], list[str]], **variables: str) -> Iterator[int]:
    """Run a program on a virtual screen. It is given a free port, which is yielded once it listens there."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        screen + command(port), env=os.environ | variables, process_group=0, **quiet
    ) as run:

        def listening() -> bool:
            require(run.poll() is None, f"{command(port)[0]} did not start")
            with socket.socket() as knock:
                return knock.connect_ex(("127.0.0.1", port)) == 0

        try:
            wait_for(command(port)[0], listening)
            yield port
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGTERM)
