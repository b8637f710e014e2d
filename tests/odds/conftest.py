"""Games that nobody ships, which combine the words of a game file in ways that the 50 do not."""

import pytest

from homegame.rules.catalogue import Catalogue, load_house
from homegame.rules.resolver import resolve

BET = '{ bet = "small" }'
HI_LO = 'pot.high.by = "best hand"\npot.low = { by = "low hand", kind = "%s" }\n'
CROSS = f"""
steps = [{{ deal = "down down down up" }}, {{ turn = [1, 2, 3, 4, 5] }}, {BET}]
board.layout = ". 1 .\\n4 5 2\\n. 3 ."
"""
LINES = "board.lines = [[1, 5, 3], [4, 5, 2]]\n"
STUD = f'steps = [{{ deal = "down down up up up up down" }}, {BET}]\n'

INVENTED = {
    "wild centre": CROSS + LINES + HI_LO % "ace-to-five" + "wild.board = 5",
    "wild hole, two from the hand": CROSS
    + HI_LO % "ace-to-six"
    + 'board.from_hand = 2\nwild.hole = "lowest"',
    "one from the hand": CROSS + HI_LO % "deuce-to-seven" + 'board.from_hand = 1\nwild.cards = ["Js", "Jh"]',
    "four from the hand": CROSS + LINES + HI_LO % "deuce-to-seven" + "board.from_hand = 4",
    "wild badugi": STUD + 'wild.ranks = ["9"]\npot.low.by = "badugi"\npot.high.by = "best hand"',
    "two from the hand, with the bug": CROSS
    + 'board.from_hand = 2\ndeck = { jokers = 2, bug = true }\nwild.cards = ["Js"]\n'
    + HI_LO % "ace-to-five"
    + "pot.high.flush_beats_full_house = true",
    "an arm for each half": CROSS
    + 'pot.first = { by = "best hand", board = [1, 5, 3], from_hand = 2, qualifier = "pair of sixes" }\n'
    + 'pot.second = { by = "low hand", board = [4, 5, 2], most_from_hand = 3 }',
    "points in the hole": STUD
    + 'pot.first = { by = "nearest", to = 10.5, among = "down cards" }\npot.second.by = "best hand"',
    "reversed stud": STUD + 'wild.ranks = ["9"]\n' + HI_LO % "reversed",
    "ace-to-six stud": STUD + HI_LO % "ace-to-six",
    "wild deuce-to-seven stud": STUD + HI_LO % "deuce-to-seven" + 'wild.ranks = ["2", "9"]',
    "a nine to qualify": STUD + 'pot.low = { by = "low hand", kind = "ace-to-six", qualifier = "9" }',
    "points on a board": CROSS
    + LINES
    + 'board.from_hand = 3\npoints = { K = [0, 5, 13], 2c = -2.5 }\npot.high = { by = "nearest", to = 33 }\n'
    + 'pot.low.by = "low hand"',
}


@pytest.fixture(scope="session")
def invent():
    """Turns the body of a game file into its rules."""

    def rules(text):
        game = Catalogue().parse_game(f'name = "Ours"\nseats = 6\n{text}\n')
        return resolve(game, load_house("home"), {})

    return rules


@pytest.fixture(params=INVENTED)
def invented(request, invent):
    return invent(INVENTED[request.param])
