"""Every generated file, and the function that gives its text. They are committed, so a host runs none."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from generate import constants, forms, money_cases, pages, wire

ROOT = Path(__file__).parents[1]

OUTPUTS: dict[str, Callable[[], str]] = {
    "src/homegame/web/generated/constants.js": constants.text,
    "src/homegame/web/generated/game-form.js": forms.game_text,
    "src/homegame/web/generated/house-form.js": forms.house_text,
    "src/homegame/web/generated/wire.d.ts": wire.text,
    "tests/client/generated/money.json": money_cases.text,
    **{f"src/homegame/web/{page}/index.html": partial(pages.text, page) for page in pages.PAGES},
}
