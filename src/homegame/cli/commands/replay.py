"""`homegame replay`: hand histories through the engine."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from homegame.cli.common import JsonOption, print_json, read_input
from homegame.cli.terminal import complain, out
from homegame.errors import HomegameError

if TYPE_CHECKING:
    from homegame.history.record import Record
    from homegame.history.replay import Outcome

Result = tuple["Record", "Outcome"] | HomegameError


def command(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="PHH files (.phh or .phhs); - is standard input.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Play hand histories through the engine, and compute the stacks.

    An illegal action is refused with the rule that it breaks. Stacks are in each file's own units.
    """
    refused = False
    for file in files:
        try:
            text = read_input(file)
        except HomegameError as error:  # which names the file itself
            refused = True
            _print_for_scripts(file, None, error) if as_json else complain(str(error))
            continue
        for hand, result in _replay_hands(text):
            refused |= isinstance(result, HomegameError)
            (_print_for_scripts if as_json else _print_for_people)(file, hand, result)
    raise typer.Exit(int(refused))


def _replay_hands(text: str) -> Iterator[tuple[str | None, Result]]:
    from homegame.history.record import read_record, split_hands
    from homegame.history.replay import replay

    try:
        hands = split_hands(text)
    except HomegameError as error:
        yield None, error
        return
    for name, fields in hands:
        try:
            record = read_record(fields)
            yield name, (record, replay(record))
        except HomegameError as error:
            yield name, error


def _print_for_scripts(file: str, hand: str | None, result: Result) -> None:
    line: dict[str, object] = {"file": file} if hand is None else {"file": file, "hand": hand}
    if isinstance(result, HomegameError):
        line["error"] = str(result)
    else:
        _, outcome = result
        line["finishing_stacks"] = [None if stack is None else _number(stack) for stack in outcome.stacks]
        line["net"] = [_number(net) for net in outcome.net]
        line["finished"] = outcome.finished
    print_json(line)


def _number(amount: Decimal) -> int | float:
    """A record's amounts have at most 15 digits, so a float prints exactly those digits."""
    return int(amount) if amount == int(amount) else float(amount)


def _print_for_people(file: str, hand: str | None, result: Result) -> None:
    from homegame.history.variants import usual_rules

    title = file if hand is None else f"{file} [{hand}]"
    if isinstance(result, HomegameError):
        complain(f"{title}: {result}")
        return
    record, outcome = result
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column()
    table.add_column(justify="right", overflow="fold")
    table.add_column(justify="right", overflow="fold")
    for name, stack, net in zip(record.names, outcome.stacks, outcome.net, strict=True):
        table.add_row(name, "unknown" if stack is None else f"{stack:,f}", f"{net:+,f}" if net else "")
    out.print(f"{title}: {usual_rules(record.variant).game.name}", style="bold", soft_wrap=True)
    out.print(table)
    if not outcome.finished:
        out.print("  The record stops before the end, with the pot still in the middle.", style="yellow")
