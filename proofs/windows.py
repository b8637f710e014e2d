"""A night on Windows' own build of Python, with a kill and a restart: `python -m proofs.windows`.

It needs Wine and micromamba, and takes the working tree. Wine is not Windows: this shows that the Windows
paths through homegame, asyncio and the dependencies run, and nothing about firewalls, drivers or real sleep.
"""

import argparse
import json
import os
import socket
import struct
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from proofs.driving import Json, Phone, ServerProcess, next_command
from proofs.install import ROOT, UV, Disproved, run
from proofs.platforms import need, require

PYTHON = "3.12"
GAMES = ("holdem", "anaconda", "baseball", "auction", "five-card-draw", "fiery-cross")
NAMES = ("Ann", "Zoë", "李")
HANG_UPS = 200

OLDER_TYPER = "typer==0.20.0"
"""Later ones bring in pydantic-core, which Wine 8 cannot load."""

ASK_THE_MACHINE = """
from wakepy import keep
from homegame.server.machine.adapters import network_addresses
with keep.running(on_fail="error") as mode:
    print(f"{mode.active_method} keeps it awake, and it lists {len(network_addresses())} addresses")
"""


def install(folder: Path) -> tuple[str, ...]:
    """Returns the command for Windows' Python. What the folder holds from an earlier run is used again."""
    home = folder / "python"
    os.environ.update(
        WINEPREFIX=str(folder / "wine"),
        WINEPATH=str(home / "Library" / "bin"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml=",  # NumPy needs the real C library; nothing needs .NET
    )
    os.environ.pop("PYTHONPATH", None)
    if not home.exists():
        platform = ("--platform", "win-64", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--prefix", home, *platform, f"python={PYTHON}", cwd=folder)
    (home / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # Wine 8 has too little of WMI
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON)
    where = ("--target", home / "Lib" / "site-packages", "--reinstall-package", "homegame")
    run(*UV, "pip", "install", *target, *where, ROOT, OLDER_TYPER, cwd=folder)
    subprocess.run(("wine", "winecfg", "-v", "win10"), check=True, stderr=subprocess.DEVNULL)
    # Under Wine, Python cannot start with a plain file for its standard error.
    return "bash", "-c", 'exec wine "$@" 2> >(cat >&2)', "wine", str(home / "python.exe")


def play(phones: list[Phone], chance: Random, until: Callable[[Json], object]) -> None:
    """Until the table is as wanted. While the bot thinks, the first phone waits for it."""
    while not until(phones[0].catch_up()["table"]):
        version = phones[0].snapshot["version"]
        game = GAMES[phones[0].snapshot["table"]["hand"] % len(GAMES)]
        for phone in phones:
            if command := next_command(phone.catch_up(), chance, game):
                answer = phone.attempt(command)
                require(answer["type"] == "done" or answer["code"] == "stale", f"{command} met {answer}")
                break
        else:
            phones[0].until(lambda snapshot, seen=version: snapshot["version"] > seen)


def hang_up(server: ServerProcess) -> None:
    """As a phone does that leaves the Wi-Fi: connect, and reset at once. Some of these fail the accept."""
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def prove(python: tuple[str, ...], data: Path) -> None:
    def ask(*arguments: str) -> str:
        done = subprocess.run((*python, *arguments), capture_output=True, encoding="utf-8")
        require(done.returncode == 0, done.stderr)
        return done.stdout.strip()

    def connect(seat: str | None) -> Phone:
        return stack.enter_context(Phone(server.socket_url, server.links.key, seat=seat, owner=server.owner))

    def a_person_is_asked(table: Json) -> bool:
        return any(seat["turn"] for seat in table["seats"]) and not any(
            seat["turn"] for seat in table["seats"] if seat["bot"]
        )

    print(ask("-c", "import sys; print('Python', sys.version.split()[0], 'on', sys.platform)"), flush=True)
    print(ask("-c", ASK_THE_MACHINE), flush=True)
    chance, server = Random(0), ServerProcess(data)
    server.python = python
    with server, ExitStack() as stack:
        script = server.fetch("/static/table/main.js").headers["content-type"]
        require(script.startswith("text/javascript"), f"scripts are served as {script}")
        phones = [connect(None) for _ in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.do("sit", name=name)
        phones[0].do("add_bot")
        phones[0].do("start")
        play(phones, chance, lambda table: table["hand"] > len(GAMES) // 2 and a_person_is_asked(table))
        for _ in range(HANG_UPS):
            hang_up(server)
        require(server.fetch("/healthz").status == 200, "it stopped listening")

        views = [phone.catch_up()["view"] for phone in phones]
        server.kill()
        stack.close()
        server.start()
        phones = [connect(phone.seat) for phone in phones]
        require([phone.catch_up()["view"] for phone in phones] == views, "the hand did not resume as it was")
        play(phones, chance, lambda table: table["hand"] >= len(GAMES) and a_person_is_asked(table))
        phones[0].do("end_night")
        play(phones, chance, lambda table: table["phase"] == "ended")
        ledger = server.fetch("/api/table/ledger", homegame_table=server.links.key).json()

    nets = {row["name"]: row["net"] for row in ledger["rows"]}
    require(sum(nets.values()) == 0 and set(NAMES) < set(nets), f"the ledger is wrong: {nets}")
    stored = json.loads(ask("-m", "homegame", "ledger", "--json", "--data", str(data)))
    require(stored["payments"] == ledger["payments"], "`homegame ledger` disagrees with the table")
    require(not server.log.read_bytes(), f"the server complained: {server.log.read_text(errors='replace')}")
    print(f"{ledger['hands']} hands, {HANG_UPS} hang-ups, a kill and a restart: the ledger sums to zero.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep Python and Wine here for the next run")
    keep = parser.parse_args().keep
    need("wine", "wineserver", "micromamba")
    with TemporaryDirectory(prefix="homegame-windows-") as scratch:
        folder = (keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        try:
            prove(install(folder), Path(scratch) / "Zoë's data")
        except Disproved as error:
            sys.exit(f"FAILED: {error}")
        finally:
            subprocess.run(("wineserver", "--kill"), check=False)  # only the one that serves our own folder


if __name__ == "__main__":
    main()
