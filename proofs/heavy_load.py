"""The hardest things that valid use asks of a server: the heaviest games, and a great many own ones."""

import threading
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import parse_qs

from homegame.files import write_text
from proofs.driving import Json, Phone, ServerProcess, next_command

OWN_GAMES = 200
_POT = 'pot.high.by = "best hand"\npot.low = { by = "low hand", kind = "deuce-to-seven" }\n'
_GRID = [list(range(row, row + 5)) for row in range(1, 26, 5)]
_LINES = [*_GRID, *map(list, zip(*_GRID, strict=True)), [1, 7, 13, 19, 25], [5, 9, 13, 17, 21]]
BINGO = f"""name = "Bingo"
seats = 2
board.layout = "{"|".join(" ".join(map(str, row)) for row in _GRID)}"
board.lines = {_LINES}
steps = [
  {{ deal = "{"down " * 13}" }}, {{ bet = "small" }}, {{ turn = {[*range(1, 26)]} }}, {{ bet = "small" }},
]
{_POT}""".replace("|", "\\n")
"""Thirteen cards each, with any of twelve lines."""
CROWD = f"""name = "Crowd"
seats = 10
wild.ranks = ["2"]
board.layout = "1 2 3 4 5 6 7 8 9 10 11 12"
board.from_hand = 1
steps = [{{ deal = "down down down down" }}, {{ turn = {[*range(1, 13)]} }}, {{ bet = "small" }}]
{_POT}"""
"""Ten players, each with 1,980 ways to make a hand."""
_PAGES = (
    "/table /static/table/main.js /api/catalogue /api/catalogue/crowd /api/house-rules /api/houses "
    "/api/nights /api/table/games /api/table/ledger /api/table/hands /api/table/hands/1 "
    "/api/table/hands/1/phh"
)


def write_games(data: Path) -> None:
    write_text(data / "games/crowd.toml", CROWD)
    for number in range(OWN_GAMES - 1):
        write_text(data / f"games/own-{number}.toml", f'name = "Own {number}"\nextends = "baseball"\n')


def keep_busy(server: ServerProcess, enough: threading.Event) -> int:
    """Play both heavy games, save a game and open every kind of page, again and again. Returns how often."""
    crowd, chance = server.open_table("Crowd").key, Random(0)

    def ask(path: str, body: Json | None = None) -> Json:
        reply = server.fetch(path, body, homegame_owner=server.owner, homegame_table=crowd)
        if reply.status != 200 and not path.endswith("/phh"):  # not every game has that form
            raise RuntimeError(f"{path} met {reply.body!r}")
        return reply.json() if body else {}

    with ExitStack() as stack:
        phones = [stack.enter_context(Phone(server.socket_url, crowd, owner=server.owner)) for _ in range(10)]
        for number, phone in enumerate(phones):
            phone.do("sit", name=f"Player {number}")
        phones[0].do("start")
        link = parse_qs(ask("/api/workshop/practice", {"text": BINGO})["url"].partition("#")[2])
        practising = stack.enter_context(Phone(server.socket_url, link["t"][0], seat=link["seat"][0]))
        for hand in count(1):
            while phones[0].catch_up()["table"]["hand"] == hand:
                for phone in (*phones, practising):
                    if command := next_command(phone.catch_up(), chance, "crowd"):
                        phone.attempt(command)
            ask("/api/workshop/draft", {"text": BINGO})
            ask("/api/workshop/games", {"text": f'name = "New {hand}"\nextends = "crowd"'})
            for path in _PAGES.split():
                ask(path)
            if enough.is_set():
                break
    return hand
