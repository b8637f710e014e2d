"""Proof that homegame works with the oldest version of everything that it allows: `python -m proofs.floors`.

It takes the last commit, not the working tree. On the oldest Python, it installs the dependencies, extras and
build tool with uv's lowest resolution, checks that each is really at its floor, and builds homegame. Then it
asks every command for its help, fetches every page from a running table, and runs all but the browser tests.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

from proofs.install import ENVIRONMENT, PROGRAMS, ROOT, UV, Disproved, check_installed, find_python, run

LOWEST = ("--resolution", "lowest-direct")
TEST_TOOLS = ("hypothesis", "poker-equity", "pokerkit", "pytest")


def check_floors(requirements: list[str], used: dict[str, str]) -> str:
    """A floor that the resolver had to rise above has not been tried."""
    wanted = [each for each in map(Requirement, requirements) if not each.marker or each.marker.evaluate()]
    for each in wanted:
        floors = [Version(bound.version) for bound in each.specifier if bound.operator == ">="]
        if floors != [Version(used[each.name])]:
            raise Disproved(f"pyproject.toml asks for {each}, and the lowest to install is {used[each.name]}")
    return ", ".join(f"{each.name} {used[each.name]}" for each in wanted)


def prove(tests: list[str], scratch: Path) -> None:
    source, programs = scratch / "source", scratch / "venv" / PROGRAMS
    run("git", "clone", "--quiet", ROOT, source, cwd=scratch)
    settings = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    python = find_python(project["requires-python"].removeprefix(">="), scratch)
    builder = settings["build-system"]["requires"]

    def pip(verb: str, *arguments: str | Path) -> str:
        return run(*UV, "pip", verb, "--python", programs.parent, *arguments, cwd=source)

    run(*UV, "venv", "--python", python, programs.parent, cwd=scratch)
    pip("install", *LOWEST, "--only-binary", ":all:", "--requirements", "pyproject.toml", "--all-extras")
    pip("install", *LOWEST, *builder)
    pip("install", "--no-deps", "--no-build-isolation", source)
    pip(
        "install",
        *(pin for pin in settings["dependency-groups"]["dev"] if Requirement(pin).name in TEST_TOOLS),
    )
    used = {each["name"]: each["version"] for each in json.loads(pip("list", "--format", "json"))}
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    print(f"Installed {check_floors([*builder, *project['dependencies'], *extras], used)}", flush=True)

    package = source / "src" / "homegame"
    commands = [path.stem for path in package.glob("cli/commands/[!_]*.py")]
    for words in ([], *([command] for command in commands)):
        run(programs / "homegame", *words, "--help", cwd=scratch)
    print(f"Help for {len(commands)} commands, {check_installed(programs, package, scratch)}", flush=True)
    pytest = (programs / "python", "-m", "pytest", "-q", "--ignore", "tests/browser", *tests)
    if subprocess.call(pytest, cwd=source, env=ENVIRONMENT):
        raise Disproved("some tests fail with the oldest dependencies")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="*", help="run only these test files or folders")
    tests = parser.parse_args().tests
    with tempfile.TemporaryDirectory(prefix="homegame-floors-", ignore_cleanup_errors=True) as scratch:
        try:
            prove(tests, Path(scratch))
        except Disproved as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
