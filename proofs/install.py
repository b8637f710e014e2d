"""Proof that homegame installs as a host would install it: `python -m proofs.install`.

It takes the last commit, not the working tree. For each Python it installs a built wheel with pip and a git
URL with `uv tool`, outside the checkout; starts the table on loopback; and asks for every game, page and
file. Then it resolves the dependencies for Macs and Windows with source packages forbidden.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
UV = (sys.executable, "-m", "uv", "--quiet", "--system-certs")
PLATFORMS = {
    "macOS arm64": "aarch64-apple-darwin",
    "macOS x86_64": "x86_64-apple-darwin",
    "Windows x86_64": "x86_64-pc-windows-msvc",
    "Windows arm64": "aarch64-pc-windows-msvc",
}
RESOLVED_FOR = ("3.11", "3.12", "3.13", "3.14")
PATIENCE = 60
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
"""Nothing may lead an installed homegame back to a checkout."""

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Disproved(Exception):
    pass


def run(*command: str | Path, cwd: Path, **variables: str) -> str:
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT | variables, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise Disproved(f"{' '.join(map(str, command))} failed:\n{done.stderr.strip()}")
    return done.stdout


def fetch(url: str) -> bytes:
    try:
        with _direct.open(url, timeout=PATIENCE) as response:
            return response.read()
    except OSError as error:
        raise Disproved(f"{url}: {error}") from None


def find_python(version: str, scratch: Path) -> str:
    """An interpreter that is already here: one of pyenv's, or any that uv can find."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in sorted(pyenv.glob(f"versions/{version}.*/bin/python")):
        return str(python)
    return run(*UV, "python", "find", "--system", "--no-project", version, cwd=scratch).strip()


def install_wheel(wheel: Path, python: str, folder: Path) -> Path:
    run(python, "-m", "venv", "venv", cwd=folder)
    programs = folder / "venv" / PROGRAMS
    run(programs / "python", "-m", "pip", "install", "--only-binary", ":all:", wheel, cwd=folder)
    return programs


def install_from_git(repository: Path, python: str, folder: Path) -> Path:
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "programs")}
    run(*UV, "tool", "install", "--python", python, f"git+{repository.as_uri()}", cwd=folder, **places)
    return folder / "programs"


@contextmanager
def table(homegame: str, folder: Path) -> Iterator[str]:
    """The address of a running table."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, log = f"http://127.0.0.1:{port}", folder / "serve.log"
    command = [
        homegame,
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--data",
        "data",
        "--no-browser",
    ]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while True:
                with suppress(Disproved):
                    fetch(f"{url}/healthz")
                    break
                if server.poll() is not None or time.monotonic() > deadline:
                    raise Disproved(f"the table did not start:\n{log.read_text(errors='replace')}")
                time.sleep(0.05)
            yield url
        finally:
            server.terminate()


def check_installed(programs: Path, package: Path, folder: Path) -> str:
    """Compare what the installed program serves with the package's source."""
    homegame = shutil.which("homegame", path=programs)
    if homegame is None:
        raise Disproved("the install made no `homegame` command")
    games = {
        game["id"] for game in json.loads(run(homegame, "games", "--json", "--data", "data", cwd=folder))
    }
    if games != {path.stem for path in package.glob("games/*.toml")}:
        raise Disproved(f"the installed games are not the shipped ones: {sorted(games)}")
    for house in package.glob("houses/*.toml"):
        run(homegame, "rules", min(games), "--house", house.stem, "--data", "data", cwd=folder)

    web = package / "web"
    pages = {path.parent.name: path for path in web.glob("*/index.html")}
    files = [path for path in web.rglob("*") if path.suffix in (".css", ".js", ".png", ".svg")]
    addresses = {f"/static/{path.relative_to(web).as_posix()}": path for path in files}
    addresses |= {f"/{'' if name == 'home' else name}": path for name, path in pages.items()}
    with table(homegame, folder) as url:
        for address, path in addresses.items():
            if fetch(url + address) != path.read_bytes():
                raise Disproved(f"{address} is not what the source holds")
    return f"{len(games)} games, {len(pages)} pages, {len(files)} files"


def check_wheels(source: Path, platform: str, version: str) -> str:
    """Resolve the default install to wheels, and say which Numba it gets."""
    target = ("--python-platform", platform, "--python-version", version, "--only-binary", ":all:")
    pins = run(*UV, "pip", "compile", "pyproject.toml", "--no-header", "--no-annotate", *target, cwd=source)
    return next((pin for pin in pins.split() if pin.startswith("numba==")), "no numba")


def prove(pythons: list[str], scratch: Path) -> None:
    source = scratch / "source"
    run("git", "clone", "--quiet", ROOT, source, cwd=scratch)
    run(*UV, "build", "--out-dir", scratch, source, cwd=scratch)  # the wheel is built from the sdist
    wheel = next(scratch.glob("*.whl"))
    print(f"{wheel.name}: {wheel.stat().st_size // 1024} KB", flush=True)
    ways = {"wheel": (install_wheel, wheel), "git URL": (install_from_git, source)}
    for version in pythons:
        for way, (install, origin) in ways.items():
            folder = Path(tempfile.mkdtemp(dir=scratch))
            programs = install(origin, find_python(version, scratch), folder)
            served = check_installed(programs, source / "src" / "homegame", folder)
            print(f"Python {version}, from a {way}: {served}", flush=True)
    for name, platform in PLATFORMS.items():
        found = (f"{version} ({check_wheels(source, platform, version)})" for version in RESOLVED_FOR)
        print(f"{name}, wheels only: {', '.join(found)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", nargs="*", default=["3.11", "3.13"], help="the versions to install on")
    pythons = parser.parse_args().python
    with tempfile.TemporaryDirectory(prefix="homegame-install-", ignore_cleanup_errors=True) as scratch:
        try:
            prove(pythons, Path(scratch))
        except Disproved as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
