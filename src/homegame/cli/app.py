"""Builds the Typer application from the modules in `commands/`."""

import importlib
import os
import pkgutil
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from homegame.cli import commands

_DEFAULT_COMMAND = "serve"
_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


def command_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))


def dispatch(arguments: Sequence[str] | None) -> None:
    """Run the command that the arguments name, importing no other. Ends by raising `SystemExit`."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if _names_no_command(words):
        arguments = words = [_DEFAULT_COMMAND, *words]
    names = command_names()
    wanted = [name for name in names if name in words[:1]] or names
    # Given None, Typer reads the process's arguments itself, and on Windows expands `*.phh` in them.
    typer.main.get_command(application(wanted)).main(arguments, prog_name="homegame")


def _names_no_command(words: list[str]) -> bool:
    if "_HOMEGAME_COMPLETE" in os.environ:  # a shell is asking for completions
        return False
    return not words or (words[0].startswith("-") and words[0] not in _OWN_OPTIONS)


def application(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(context_settings={"help_option_names": ["--help", "-h"]}, rich_markup_mode=None)
    app.callback()(_homegame)
    for name in names:
        command = importlib.import_module(f"{commands.__name__}.{name}").command
        app.command(name, short_help=(command.__doc__ or "").partition("\n")[0])(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"homegame {version('homegame')}")
        raise typer.Exit


def _homegame(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A dealer's-choice poker night for friends. With no command, it starts the table."""
