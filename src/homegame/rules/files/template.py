"""Starting a host's own game or house, as a copy of another with comments that say what can be changed."""

import re
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent

from msgspec.structs import replace

from homegame.errors import BadInput
from homegame.files import write_text
from homegame.rules.catalogue import FOLDERS, Catalogue
from homegame.rules.files.write import table_to_toml, to_table
from homegame.rules.game import Game
from homegame.rules.house import House, game_keys
from homegame.rules.names import id_for, name_key, quoted

_GAME_NOTES = {
    "about": "One line, for the dealer's list of games.",
    "seats": "The most players: 2 to 10, as far as the deck allows.",
    "stakes": 'Which of the house\'s stakes: "home", "fixed-limit", "no-limit" or "pot-limit".',
    "wild": 'Also: cards = ["Js"], hole = "lowest", board = 5, turned = "lowest",\n'
    'follows = "Q", after = "a pair", climbs_from = "2".',
    "points": "What ranks or single cards count. A list is the holder's choice.",
    "board": 'A picture of the places by number, with "." for a gap. A hand uses one of the lines, if any.',
    "specials": 'When: "dealt up", "rolled", "flipped", "in the hole" or "pairs an up card".',
    "steps": """\
The play, in order. Some steps that you can use:
  { deal = "down down up" }            { bet = "small" } or "big"
  { draw = 3, price = "25c" }          { show = 1 }   { discard = 1 }   { pass = 2 }
  { lay = "board" }   { turn = [1] }   { stack = 5 }   { roll = 1 }
  { offer = "to buy", price = "25c" }  { take = "up" }   { declare = "coins" }
  { repeat = 3, steps = [{ deal = "up" }, { bet = "small" }] }""",
    "pot": 'Who wins. High: "best hand", "highest sum" or "nearest".\n'
    'Low: "low hand", "suit card", "lowest sum" or "nearest".',
    "rulings": "Sentences for the rules card, marked with a star. They do not change the play.",
    "options": 'A choice for the dealer. Steps name it in "with", "without" or "repeat".',
}
_GAME_IDEAS = {"wild": '# To make cards wild:\n# wild.ranks = ["2"]'}
_HOUSE_NOTES = {
    "currency": 'Money is written in quotes: "25c", "1.50", "$3".',
    "low": 'In home games: "ace-to-five", "ace-to-six", "deuce-to-seven" or "reversed".',
    "rulings": "Sentences for the printed rules, marked with a star. They do not change the play.",
    "stakes": """\
Stakes by name; most games are played for "home".
  limit   "spread" (any bet from small to big), "fixed", "pot" or "none"
  step    the smallest chip
  raises  how many may follow the bet in one round, or "no cap\"""",
    "stud": """\
big_bet_from  "fifth card" or "sixth card"
bring_in_tie  "suit" or "seat order"
open_pair     who may bet big on a pair showing: "anyone", "holder" or "nobody\"""",
    "options": "The usual value of a dealer's option, in every game that has it.",
    "amounts": "The prices that game files ask for by name.",
    "games": "Games with stakes of their own, by id: any setting of the stakes, amounts or options.",
    "clock": "After `minutes` the live players vote on playing `extension` minutes more.",
    "bans": "Games that cannot be called, and players who cannot propose new ones.",
}
_HOUSE_IDEAS = {
    "options": "# To declare with coins in every split game:\n# [options]\n# declare = true",
    "games": '# To give one game its own stakes:\n# [games.baseball]\n# big = "25c"',
    "clock": "# To put long hands to a vote:\n# [clock]\n# minutes = 15\n# extension = 5",
    "bans": "# To ban a game, or new games from a player:\n# [bans]\n# games = []\n# new_games_from = []",
}


def start_file(name: str, model: Game | House, data_dir: Path) -> Path:
    """Write a commented copy of `model` under a new name into the data folder. No file is overwritten."""
    catalogue, id = Catalogue(data_dir), id_for(name)
    text = commented_copy(model, name.strip())
    if isinstance(model, Game):
        catalogue.parse_game(text, id)
        for other in catalogue.games():
            if other.id != id and name_key(name) in game_keys(other):
                raise BadInput(f"{quoted(name)} is already a name of the game {other.id}; choose another")
    else:
        catalogue.parse_house(text, id)
    path = data_dir / FOLDERS[type(model)] / f"{id}.toml"
    try:
        if path.exists():
            raise BadInput(f"{path} cannot be made: it exists already; edit it, or choose another name")
        write_text(path, text)
    except OSError as error:
        raise BadInput(f"{path} cannot be made: {error.strerror or error}") from None
    return path


def commented_copy(model: Game | House, name: str) -> str:
    if isinstance(model, Game):
        table = to_table(replace(model, name=name, also_called=(), family="Our own"))
        notes, ideas = _GAME_NOTES, _GAME_IDEAS
    else:
        table = to_table(replace(model, name=name, rulings=()))
        notes, ideas = _HOUSE_NOTES, _HOUSE_IDEAS
    title = " ".join(model.name.split())
    heading = f"# Started as a copy of {title}. After a change, try it with `homegame check`.\n"
    unused = "".join(f"\n{idea}\n" for key, idea in ideas.items() if key not in table)
    # The ideas go where they work once uncommented: a game's plain keys above any heading, a house's last.
    keys, mark, rest = table_to_toml(table).partition("\n[")
    text = keys + unused + mark + rest if isinstance(model, Game) else keys + mark + rest + unused
    return heading + _annotated(text, notes)


def _annotated(text: str, notes: Mapping[str, str]) -> str:
    """With each note above the first line of its key or heading."""
    for key, note in notes.items():
        before_headings = len(text.partition("\n[")[0])
        found = re.compile(rf"^{key}[ .]", re.MULTILINE).search(text, 0, before_headings)
        if found := found or re.search(rf"^\[{key}[.\]]", text, re.MULTILINE):
            above = text[: found.start()].rstrip("\n")
            text = f"{above}\n\n{indent(note, '# ')}\n{text[found.start() :]}"
    return text
