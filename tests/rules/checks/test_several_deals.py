"""What `check` refuses in a game of several deals."""

import pytest

from homegame.rules.catalogue import Catalogue
from homegame.rules.problems import BadFile

STEPS = {
    "deal": 'deal = "down down"',
    "five": 'deal = "down down down down down"',
    "choose": 'choose = "in or out"',
    "ghost": 'ghost = "against a lone player"',
    "draw": "draw = 1",
    "swap": 'swap = "with the next player"',
    "pot": 'settle = "for the pot"',
    "leg": 'settle = "for a leg"',
    "life": 'settle = "for lives"',
    "again": 'redeal = "until the pot is won"',
    "lives": 'redeal = "until the pot is won", lives = 2',
    "qualify": 'redeal = "if nobody qualifies"',
    "now": 'redeal = "at once"',
    "low": 'bet = "small", or_low = "ace-to-five"',
}


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("deal again", "the game cannot end"),
        ("deal choose pot", "nothing follows the last settle"),
        ("deal choose", "nothing comes of going in"),
        ("deal pot again", "nobody has agreed to risk a match"),
        ("deal choose choose pot again", "chosen already"),
        ("choose pot again", "no cards to compare"),
        ("deal ghost choose pot again", "a ghost stands between"),
        ("five choose ghost pot again", "can need 55 cards of 52"),
        ("deal choose draw pot choose pot again", "those who were out have missed steps"),
        ("deal choose pot deal again", "straight after a settle"),
        ("deal choose pot again deal", "nothing can follow a redeal"),
        ("deal leg again", "how many legs"),
        ("deal life again", "need each other"),
        ("deal life life lives", "only once"),
        ("deal qualify", "somebody always qualifies"),
        ("deal now", "a special card redeals"),
        ("deal swap", "exactly one down card"),
        ("deal low", 'goes with "needs_pair"'),
    ],
)
def test_steps_that_cannot_work_are_refused_with_their_cause(steps, cause):
    written = ", ".join(f"{{ {STEPS[name]} }}" for name in steps.split())
    with pytest.raises(BadFile, match=cause):
        Catalogue().parse_game(f'name = "Mine"\nseats = 10\npot.high.by = "best hand"\nsteps = [{written}]')
