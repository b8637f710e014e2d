"""Starting the server for a night: the port, the data folder, the house, and what the host is told."""

from contextlib import ExitStack, suppress
from pathlib import Path

from homegame.cli.serve_terminal import hand_over, log_to_terminal, print_field, print_qr
from homegame.cli.terminal import complain, out
from homegame.night.club import Club
from homegame.night.commands import Configure
from homegame.night.table import Table
from homegame.server.addresses import find_site, listen
from homegame.server.compute.threads import loop_favoured
from homegame.server.context import Context
from homegame.server.houses import adopt_house
from homegame.server.links import links_of, table_page, weekly_link
from homegame.server.machine.beacon import Beacon
from homegame.server.machine.rounds import make_rounds
from homegame.server.machine.tunnel import tunnel_to
from homegame.server.runner import Server


def serve(
    host: str,
    port: int,
    data: Path,
    house: str | None,
    public_url: str | None,
    *,
    tunnel: bool,
    local_name: bool,
    browser: bool,
) -> None:
    log_to_terminal()
    with ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        listening_on, port = listener.getsockname()[:2]
        site = find_site(host, port, public_url)
        if tunnel:
            out.print("  Opening a tunnel…")
            site = find_site(host, port, held.enter_context(tunnel_to(site.local)))
            site.tunnelled = True
        club = held.enter_context(Club(data))
        house_id = adopt_house(house or club.usual_house, data)
        for problem in club.catalogue.problems():  # which also reads every game before play begins
            complain(f"left out: {problem}")
        context = Context(club=club, data=data, site=site, house_id=house_id, house_is_fixed=bool(house))
        owner = club.new_host_token()
        tables = _nights(club) or [club.next_table(house=house_id)]
        beacon = Beacon(site, club.link.label, listening_on) if local_name else None

        def announce_again() -> None:
            out.print("\n  This computer's address has changed.", style="bold yellow")
            _announce(context, _nights(club))

        def welcome() -> None:
            if house:
                _move_house(context, tables)
            _announce(context, tables)
            page = table_page(tables[0], owner=owner) if len(tables) == 1 else f"/#owner={owner}"
            hand_over("Only for you", site.local + page, browser=browser)
            server.keep_doing(make_rounds(context, announce_again))
            if beacon:
                server.keep_doing(beacon.shine())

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


def _announce(context: Context, tables: list[Table]) -> None:
    site = context.site
    out.print()
    if len(tables) == 1:
        print_qr(links_of(tables[0], site.shared).join)
    for table in tables:
        links = links_of(table, site.shared)
        out.print(f"  {table.title} is open.", style="bold green")
        print_field("Scan or send", links.join)
        print_field("Or go to", f"{site.shared}  and type the code  {links.code}")
        out.print()
    if (weekly := weekly_link(context.club.link, site)).lasting:
        print_field("Every week", weekly.url, "")
    if site.others:
        print_field("Also at", "  ".join(site.others), "")
    if site.private:
        print_field("Note", "Only this machine can reach that address.", "yellow")
    print_field("Saved in", str(context.data), "")
    print_field("To stop", "Ctrl-C", "")
