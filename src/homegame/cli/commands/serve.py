"""`homegame serve`, which is also what `homegame` alone does."""

from typing import Annotated

import typer

from homegame.cli.common import DataOption


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 127.0.0.1 keeps it to this machine.")
    ] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataOption = None,
    house: Annotated[
        str | None,
        typer.Option(
            "--house", metavar="HOUSE", help="A name or a file's path; else the last night's house."
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your HTTPS proxy or tunnel, for links.")
    ] = None,
    tunnel: Annotated[
        bool,
        typer.Option("--tunnel", help="For friends far away, through an installed cloudflared."),
    ] = False,
    local_name: Annotated[
        bool, typer.Option(help="Announce a .local name, which outlives the address.")
    ] = True,
    browser: Annotated[bool, typer.Option(help="Open the host's page, or else print its link.")] = True,
) -> None:
    """Start the table, for everyone on your network.

    Prints its address and a QR code, and opens the host's page. Started again with the same data folder,
    it carries on where it stopped, and the same links work.
    """
    from homegame.cli.serve_table import serve
    from homegame.files import data_folder

    if tunnel and public_url:
        raise typer.BadParameter(
            "a tunnel brings its own address, so leave out --public-url.", param_hint="--tunnel"
        )
    serve(
        host,
        port,
        data_folder(data),
        house,
        public_url,
        tunnel=tunnel,
        local_name=local_name,
        browser=browser,
    )
