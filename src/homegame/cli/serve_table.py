"""Starting the server for a night: the port, the data folder, the house, and what the host is told."""

from contextlib import suppress
from pathlib import Path

from homegame.cli.serve_terminal import hand_over, log_to_terminal, print_field, print_qr
from homegame.cli.terminal import complain, out
from homegame.night.club import Club
from homegame.night.commands import Configure
from homegame.night.table import Table
from homegame.rules.house import HOME
from homegame.server.addresses import Site, find_site, listen
from homegame.server.compute.threads import loop_favoured
from homegame.server.context import Context
from homegame.server.houses import adopt_house
from homegame.server.links import links_of, table_page
from homegame.server.machine.rounds import make_rounds
from homegame.server.runner import Server


def serve(
    host: str, port: int, data: Path, house: str | None, public_url: str | None, *, browser: bool
) -> None:
    log_to_terminal()
    with listen(host, port) as listener:
        site = find_site(host, listener.getsockname()[1], public_url)
        with Club(data) as club:
            house_id = adopt_house(house or HOME, data)
            for problem in club.catalogue.problems():  # which also reads every game before play begins
                complain(f"left out: {problem}")
            context = Context(club=club, data=data, site=site, house_id=house_id)
            owner = club.new_host_token()
            tables = _nights(club) or [club.create_table(house=house_id)]

            def announce_again() -> None:
                out.print("\n  This computer's address has changed.", style="bold yellow")
                _announce(site, _nights(club), data)

            def welcome() -> None:
                if house:
                    _move_house(context, tables)
                _announce(site, tables, data)
                page = table_page(tables[0], owner=owner) if len(tables) == 1 else f"/#owner={owner}"
                hand_over("Only for you", site.local + page, browser=browser)
                server.keep_doing(make_rounds(context, announce_again))

            server = Server(context, welcome)
            with suppress(KeyboardInterrupt), loop_favoured():
                server.run([listener])
    out.print("\nStopped. Everything is saved, and the same command carries on from here.")


def _nights(club: Club) -> list[Table]:
    return [table for table in club.tables if not table.settings.practice]


def _move_house(context: Context, tables: list[Table]) -> None:
    """A restart must not change the stakes of a night that is under way."""
    for table in tables:
        if table.settings.house == context.house_id:
            continue
        if table.phase == "lobby":
            context.rooms.as_owner(table, Configure(house=context.house_id))
        else:
            complain(f"{table.title} keeps the house that it was playing; its host can change that.")


def _announce(site: Site, tables: list[Table], data: Path) -> None:
    out.print()
    if len(tables) == 1:
        print_qr(links_of(tables[0], site.shared).join)
    for table in tables:
        links = links_of(table, site.shared)
        out.print(f"  {table.title} is open.", style="bold green")
        print_field("Scan or send", links.join)
        print_field("Or go to", f"{site.shared}  and type the code  {links.code}")
        out.print()
    if site.others:
        print_field("Also at", "  ".join(site.others), "")
    if site.private:
        print_field("Note", "Only this machine can reach that address.", "yellow")
    print_field("Saved in", str(data), "")
    print_field("To stop", "Ctrl-C", "")
