"""`homegame practice`."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer

from homegame.cli.common import DataOption, GameArgument, HouseOption, OptionsOption, parse_options
from homegame.cli.terminal import out


def command(
    game: GameArgument,
    bots: Annotated[int | None, typer.Option(min=1, help="How many; three, if the game seats them.")] = None,
    strength: Annotated[
        Literal["easy", "medium", "hard"], typer.Option(help="How well they play.")
    ] = "medium",
    name: Annotated[str, typer.Option(help="Your name at the table.")] = "Player",
    house: HouseOption = "home",
    option: OptionsOption = None,
    data: DataOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the table, or else print its link.")] = True,
) -> None:
    """Sit down against bots and play one game, at once.

    The table is on this machine only, can run beside a real one, and leaves nothing in your ledger.
    """
    from homegame.cli.serve_terminal import hand_over, log_to_terminal, print_field
    from homegame.errors import BadInput
    from homegame.files import data_folder
    from homegame.night.club import Club
    from homegame.rules.catalogue import load_game, load_house
    from homegame.server.addresses import find_site, listen
    from homegame.server.compute.threads import loop_favoured
    from homegame.server.context import Context
    from homegame.server.houses import keep_house
    from homegame.server.runner import Server

    chosen = load_house(house, data_folder(data))
    rules = load_game(game, chosen, parse_options(option), data_dir=data_folder(data))
    if bots is not None and bots >= rules.game.seats:
        raise BadInput(
            f"{rules.game.name} seats {rules.game.seats}: you and {rules.game.seats - 1} bots at most"
        )
    log_to_terminal()
    with listen("127.0.0.1", port) as listener, TemporaryDirectory(prefix="homegame-") as scratch:
        site = find_site("127.0.0.1", listener.getsockname()[1])
        keep_house(chosen, Path(scratch))
        with Club(Path(scratch)) as club:
            context = Context(club=club, data=Path(scratch), site=site, house_id=chosen.id)

            def sit_down() -> None:
                page = context.rooms.open_practice(rules, name=name, bots=bots, strength=strength)
                out.print(f"  Practising {rules.game.name}.", style="bold green")
                print_field("To stop", "Ctrl-C", "")
                hand_over("Your seat", site.local + page, browser=browser)

            with suppress(KeyboardInterrupt), loop_favoured():
                Server(context, sit_down).run([listener])
