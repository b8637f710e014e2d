"""Writes docs/games.md from the game files. After changing one, run `python tests/rules/games_page.py`."""

from itertools import groupby
from pathlib import Path

from homegame.rules.catalogue import Catalogue
from homegame.rules.resolver import options_of, resolve
from homegame.rules.text.cards import board_picture, marked, rules_card

PAGE = Path(__file__).parents[2] / "docs" / "games.md"

OPENING = """\
# Games

<!-- Made from the game files by tests/rules/games_page.py. Edit those, not this page. -->

The games as the `home` house plays them, with no options set. `homegame rules GAME` gives the same for your
house and options, and [Writing a game](writing-a-game.md) shows how to add one. ★ marks our own ruling where
the players' rules are silent or unclear; those that hold in many games are [at the end](#general-rulings).
"""


def page():
    catalogue = Catalogue()
    games = [(game, rules_card(resolve(game, catalogue.house()))) for game in catalogue.games()]
    lines = [OPENING, "| game | id | seats | bets | |", "|---|---|---|---|---|"]
    for _, card in games:
        facts = f"{card.facts.seats} | {card.facts.betting_rounds}"
        lines.append(f"| [{card.name}](#{_anchor(card.name)}) | `{card.id}` | {facts} | {card.about} |")
    for family, members in groupby(games, key=lambda pair: pair[1].family):
        lines.append(f"\n## {family}")
        for game, card in members:
            lines += _game(game, card)
    lines.append("\n## General rulings\n")
    lines += dict.fromkeys(f"- ★ {ruling}" for _, card in games for ruling in card.general_rulings)
    return "\n".join(lines) + "\n"


def _game(game, card):
    yield f"\n### {card.name}\n"
    others = "".join(f" Also called {name}." for name in card.also_called)
    options = ", ".join(f"`{option.name}`" for option in options_of(game))
    yield f"{card.about}{others} Options: {options}."
    if card.board:
        yield f"\n```text\n{board_picture(card.board)}\n```"
    if card.board_lines:
        yield "\nLines: " + ", ".join("-".join(map(str, line)) for line in card.board_lines) + "."
    for section in card.sections:
        if section.numbered:
            yield ""
            yield from (f"{'    ' * line.depth}{mark} {line.text}" for mark, line in marked(section))
        else:
            yield f"\n**{section.title}.** " + " ".join(line.text for line in section.lines)
    yield from (f"\n★ {ruling}" for ruling in card.rulings)


def _anchor(heading):
    return "".join(
        letter for letter in heading.lower().replace(" ", "-") if letter.isalnum() or letter == "-"
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
