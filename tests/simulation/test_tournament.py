import pytest

from homegame.rules.catalogue import load_game
from proofs.tournament import Match, duplicate, markdown, play


def test_swapping_seats_cancels_the_luck_of_the_cards():
    tally = duplicate(load_game("stud"), "call", "call", 20, "test", [])
    assert (tally.count, tally.squares) == (20, 0)


@pytest.mark.parametrize(
    ("game", "player", "opponent", "deals"),
    [
        ("stud-hilo-5", "bot", "call", 40),
        ("stud-hilo-5", "bot", "random", 40),
        ("own-hole-card", "bot", "steady", 60),
        ("stud-hilo-5", "steady", "call", 60),
    ],
)
def test_the_better_player_is_ahead_beyond_the_margin(game, player, opponent, deals):
    result = play(Match(game, opponent, player, "test", deals))
    assert result.ahead
    assert f"| `{game}` | +" in markdown([result.match], {result.match: result})


def test_a_match_that_is_not_won_or_not_played_is_marked():
    drawn, unplayed = (Match("holdem", opponent, "call", "test", 20) for opponent in ("call", "random"))
    table = markdown([drawn, unplayed], {drawn: play(drawn)})
    assert "in 0 of 1 matches" in table
    assert table.endswith("| `holdem` | +0.0 ± 0.0 (40) † | not played |")
