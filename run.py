"""Runs homegame from a checkout, first installing what it needs into a folder beside this file.

    python run.py                 start the table
    python run.py ARGUMENT...     any other homegame command, such as `games`
    python run.py test            the linters, type checks, layer check and tests
    python run.py test ARG...     only pytest, with these arguments

It needs nothing but Python 3.11 or later.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is what an older Python sees)
    sys.exit("homegame needs Python 3.11 or later, from https://www.python.org/downloads/")

import hashlib
import os
import shutil
import signal
import subprocess
import tempfile
import tomllib
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PYPROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
GROUPS = tomllib.loads(PYPROJECT)["dependency-groups"]
NEEDS: list[str] = tomllib.loads(PYPROJECT)["project"]["dependencies"]
NUMBA = [need for need in NEEDS if need.startswith("numba")]
"""Most of the download, and a table plays without it."""
PLAY = ".venv-play"
NUMBA_FOLDER = ROOT / PLAY / "with-numba"
FETCH_NUMBA = "--fetch-numba"
PIP_INSTALL = ("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary")
LEAST_NODE = (20, 19)
BROWSERS = (
    "chromium-headless-shell",  # first, for it runs the tests in two thirds of the time
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
PLAYWRIGHTS_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""

LINTERS = {
    "ruff": ("ruff", "check", "."),
    "format": ("ruff", "format", "--check", "."),
    "mypy": ("mypy",),
    "layers": ("lint-imports",),
    "eslint": ("node", "node_modules/eslint/bin/eslint.js", "--max-warnings=0", "src", "tests/client"),
    "tsc": ("node", "node_modules/typescript/bin/tsc"),
}
ALL_TESTS = ("-q", "-n3", "--dist=loadfile", "--no-loadscope-reorder", "--durations=10")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def find(program: str) -> str:
    """The program's full path. Windows finds `npm.cmd`, or heeds a changed PATH, in no other way."""
    return shutil.which(program) or program


def succeeds(program: str, *arguments: str) -> bool:
    """Run a tool in the checkout. What it prints goes to standard error, which leaves results clean."""
    return subprocess.call([find(program), *arguments], cwd=ROOT, stdout=sys.stderr) == 0


def require(*command: str) -> None:
    if not succeeds(*command):
        sys.exit(f"Set-up failed at `{' '.join(command[:4])}`. The first run needs the internet.")


def output_of(program: str, *arguments: str) -> str:
    """What a program prints, or nothing if it is missing or fails."""
    try:
        return subprocess.check_output([find(program), *arguments], text=True, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return ""


def once(folder: Path, recipe: str, make: Callable[[], None]) -> None:
    """Call `make`, unless it has already filled the folder to the end from this same recipe."""
    stamp = folder / "made-from.txt"
    digest = hashlib.sha256(recipe.encode()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        make()
        stamp.write_text(digest)


def enter_environment(name: str, *installs: list[str]) -> None:
    """Put first on the PATH a virtual environment, filled by one `pip install` for each list."""
    folder = ROOT / name
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    os.environ["PATH"] = os.pathsep.join([str(programs), os.environ.get("PATH", os.defpath)])

    def make() -> None:
        say(f"Setting up {name}. This takes a minute or two, once.")
        try:
            venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make {folder} ({error}). On Debian or Ubuntu, install python3-venv.")
        for requirements in installs:
            pip_install(*requirements)

    once(folder, f"{sys.version} {ROOT} {installs} {PYPROJECT}", make)


def pip_install(*requirements: str) -> None:
    require(*PIP_INSTALL, *requirements)


def fetch_numba() -> None:
    """Install it in a folder of its own, which appears whole or not at all.

    It may want another NumPy, and the one that a running table has loaded must not be replaced under it.
    """
    with tempfile.TemporaryDirectory(dir=NUMBA_FOLDER.parent, ignore_cleanup_errors=True) as scratch:
        draft = Path(scratch, "packages")
        draft.mkdir()
        if succeeds(*PIP_INSTALL, "--target", str(draft), *NUMBA):
            with suppress(OSError):  # another start was quicker
                draft.rename(NUMBA_FOLDER)


def set_up_client_tools() -> None:
    version = output_of("node", "--version").strip().lstrip("v").split(".")[:2]
    if not shutil.which("npm") or tuple(int(part) for part in version if part.isdigit()) < LEAST_NODE:
        say("Installing Node, for the checks of the browser client.")
        pip_install(*GROUPS["node"])
    recipe = (ROOT / "package.json").read_text(encoding="utf-8")
    once(ROOT / "node_modules", recipe, lambda: require("npm", "install", "--ignore-scripts"))


def installed_browser() -> str | None:
    for name in BROWSERS:
        path = shutil.which(os.path.expandvars(name))
        # Ubuntu has a `chromium-browser` that only says how to get one. On Windows, asking opens a window.
        if path and (os.name == "nt" or output_of(path, "--version")):
            return path
    return None


def install_browser() -> str:
    say("Installing Chromium, for the browser tests.")
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        for package in ("chromium-headless-shell", "chromium"):
            if succeeds("apt-get", "install", "-y", "-qq", package) and (path := installed_browser()):
                return path
    if not succeeds("python", "-m", "playwright", "install", "--no-shell", "chromium"):
        sys.exit("Could not get Chromium. Install it or Chrome, or set HOMEGAME_CHROMIUM to its path.")
    return output_of("python", "-c", PLAYWRIGHTS_CHROMIUM).strip()


def run_pytest(*arguments: str) -> bool:
    if not os.environ.get("HOMEGAME_CHROMIUM"):
        os.environ["HOMEGAME_CHROMIUM"] = installed_browser() or install_browser()
    if not arguments:
        output_of("pytest", "--collect-only", str(ROOT / "tests"))  # or each worker compiles every file
    return subprocess.call([find("pytest"), *(arguments or ALL_TESTS)], cwd=ROOT) == 0


def check(program: str, *arguments: str) -> tuple[bool, bytes]:
    """Whether a tool passes, and what it printed."""
    done = subprocess.run(
        [find(program), *arguments], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode == 0, done.stdout


def test(arguments: list[str]) -> int:
    """Run every check, even after one fails, and sum up. The short ones run beside pytest."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server that a test starts compiles everything
    enter_environment(".venv-test", ["--no-compile", "--editable", ".[cluster,rl]", *GROUPS["dev"]])
    set_up_client_tools()
    if arguments:
        return int(not run_pytest(*arguments))
    client = ("node", "--test", *sorted(map(str, ROOT.glob("tests/client/*.test.js"))))
    with ThreadPoolExecutor(1) as beside:
        checks = {name: beside.submit(check, *tool) for name, tool in {**LINTERS, "client": client}.items()}
        passed = {"pytest": run_pytest()}
    for name, done in checks.items():
        passed[name], printed = done.result()
        if not passed[name]:
            say(f"\n== {name}\n{printed.decode(errors='replace')}")
    print("", *(f"{name:8} {'passed' if ok else 'FAILED'}" for name, ok in passed.items()), sep="\n")
    return int(not all(passed.values()))


def set_up_play(arguments: list[str]) -> None:
    """A table starts at once, and Numba arrives meanwhile. Other commands may need its speed, and wait."""
    essentials = [need for need in NEEDS if need not in NUMBA]
    enter_environment(PLAY, essentials, ["--no-deps", "--editable", "."])
    if not NUMBA_FOLDER.exists():
        if not arguments or arguments[0] == "serve" or arguments[0].startswith("-"):
            nowhere = subprocess.DEVNULL
            fetching = [sys.executable, __file__, FETCH_NUMBA]
            subprocess.Popen(fetching, stdin=nowhere, stdout=nowhere, stderr=nowhere)
        else:
            say("Fetching Numba, which makes odds and bots fast.")
            fetch_numba()
    os.environ["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(NUMBA_FOLDER), os.environ.get("PYTHONPATH")])
    )


def play(arguments: list[str]) -> int:
    set_up_play(arguments)
    command = [find("python"), "-m", "homegame", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Its Ctrl-C reaches both, and only the table should act on it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if arguments == [FETCH_NUMBA]:
        fetch_numba()
        return 0
    return test(arguments[1:]) if arguments[:1] == ["test"] else play(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
