import json
from datetime import date

import pytest
from evening import bob_wins

from homegame.errors import BadInput
from homegame.night.money.ledger import Count, count_chips
from homegame.night.money.seasons import Season, read_season


@pytest.fixture
def books(three):
    """Ann won $3 on each side of a quarter's end with real chips. In January 2026 Bob won two hands."""
    for day in (date(2025, 9, 30), date(2025, 10, 1)):
        three.club.books.record(str(day), count_chips([Count("ann", 500, 800), Count("Bob", 500, 200)]), day)
    bob_wins(three)
    three.play_hand("razz")
    three.play_hand("razz")
    return three.club.books


def test_a_season_is_a_quarter_or_a_year_in_which_people_played(books):
    assert [season.id for season in books.seasons()] == ["2026-Q1", "2026", "2025-Q4", "2025-Q3", "2025"]
    for season, total in (("2025-Q3", 300), ("2025-Q4", 300), ("2025", 600)):
        (standings,) = books.standings(read_season(season))
        assert [record.total for record in standings.players] == [total, -total]
    assert books.standings(Season(2025, 1)) == []


@pytest.mark.parametrize("typed", ["2026-Q1", " 2026q1", "2026 Q1"])
def test_a_season_is_read_as_people_type_it(typed):
    assert read_season(typed).name == "January to March 2026"


@pytest.mark.parametrize("typed", ["2026-Q5", "winter", "26", ""])
def test_what_is_no_season_is_refused_with_an_example(typed):
    with pytest.raises(BadInput, match="such as 2026 or 2026-Q1"):
        read_season(typed)


def test_results_by_game_add_up_to_each_persons_season(books):
    (results,), (standings,) = books.by_game(Season(2026)), books.standings(Season(2026))
    assert [(result.game, result.hands) for result in results.games] == [("Razz", 2), ("Texas Hold'em", 1)]
    assert results.games[1].players[0].name.lower() == "bob"
    for record in standings.players:
        games = [each for result in results.games for each in result.players if each.person == record.person]
        assert (sum(each.total for each in games), sum(each.hands for each in games)) == (record.total, 3)
    assert books.by_game(Season(2025))[0].games == []


def test_the_command_prints_seasons_a_seasons_standings_and_results_by_game(books, cli):
    assert "July to September 2025" in cli("ledger", "--seasons").out
    assert [each["id"] for each in json.loads(cli("ledger", "--seasons", "--json").out)][-1] == "2025"
    assert "+$6" in cli("ledger", "--standings", "--season", "2025").out
    assert len(json.loads(cli("ledger", "--season", "2025-q4", "--json").out)[0]["nights"]) == 1
    assert "no standings for 2024" in cli("ledger", "--season", "2024").out
    assert "Razz" in cli("ledger", "--by-game").out
    assert json.loads(cli("ledger", "--by-game", "--json").out)[0]["games"][0]["hands"] == 2
    assert [cli("ledger", *flags).code for flags in (["--season", "winter"], ["--by-game", "--csv"])] == [
        1,
        2,
    ]
