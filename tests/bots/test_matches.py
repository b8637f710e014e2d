"""The matches that measure the bot: their luck, their arithmetic and their habits."""

from pathlib import Path

import pytest

from homegame import Deck, Hand, load_game
from homegame.simulation.tally import Tally
from proofs.bots.__main__ import main
from proofs.bots.deals import Deal, Line
from proofs.bots.forecasts import Forecast, forecasts, row
from proofs.bots.habits import HABITS, habits_for
from proofs.bots.matches import Book, Matches, Score, Table
from proofs.bots.players import Bot, seated
from proofs.bots.report import pooled


def matches(game, bot, challengers, seats=2, book=None):
    table = Table(bot, game, seats, "test")
    return Matches(book or Book(), table, load_game(game), Bot(bot), challengers)


@pytest.mark.parametrize("seats", [2, 5])
def test_a_player_wins_exactly_nothing_from_his_twin_on_any_deal(seats):
    rules = load_game("stud")
    assert {Deal(rules, Bot("random"), seats, "test", n).mirrored(Bot("random")) for n in range(10)} == {0}


def test_a_score_is_in_big_bets_a_hundred_hands():
    won = Tally()
    for cents in (0, 100, 0, 100):  # from two hands each, at a big bet of 50c
        won.add(cents)
    score = Score.of(won, load_game("holdem"), 2)
    assert score == pytest.approx((50, 1.96 * 57.735 / 2, 4), rel=1e-4)
    assert not (score.ahead or score.behind)


def test_margins_of_independent_matches_add_as_squares():
    assert pooled([Score(10, 6, 100), Score(-4, 8, 50)]) == (3, 5, 150)


def test_an_all_in_pays_its_average_and_not_what_the_deck_had_in_store():
    line = Line(Hand(load_game("nl-holdem"), [5000, 5000], deck=Deck.arranged("As Ah", "Ks Kh")), "test")
    line.answer(line.hand.decision.choose("raise", 5000))
    line.answer(line.hand.decision.choose("call"))
    assert line.hand.over
    assert 1000 < line.net(0) == -line.net(1) < 5000  # aces win 82 times in 100, which is 3,260


@pytest.mark.parametrize(
    "game", ["2-7-single-draw", "stud-hilo-5", "guts", "screw-your-neighbor", "jacks-back"]
)
def test_every_habit_plays_legally_and_departs_from_its_adviser(game):
    rules = load_game(game)
    deals = [Deal(rules, Bot("random"), 2, "test", number) for number in range(100)]
    assert habits_for(rules)
    assert [
        name for name, habit in habits_for(rules).items() if not any(d.mirrored(habit) for d in deals)
    ] == []


def test_a_game_gets_only_the_habits_that_it_has_room_for():
    assert list(habits_for(load_game("guts"))) == ["always-in", "in-if-fair", "in-if-strong"]
    assert "maniac-all-in" in habits_for(load_game("nl-holdem")).keys() - habits_for(load_game("holdem"))


def test_a_run_that_is_taken_up_again_comes_to_the_same_score(tmp_path):
    challengers = {"maniac": HABITS["maniac"]}
    matches("holdem", "random", challengers, book=Book(tmp_path / "kept")).play(challengers, 10)
    resumed = matches("holdem", "random", challengers, book=Book(tmp_path / "kept"))
    assert resumed.score("maniac").deals == 10
    whole = matches("holdem", "random", challengers)
    for each in (resumed, whole):
        each.play(challengers, 30)
    assert resumed.score("maniac") == whole.score("maniac")


def test_the_command_fails_only_for_a_challenger_who_is_ahead_on_fresh_deals_too(capsys):
    words = ["--bot", "random", "--games", "holdem", "--deals", "60", "--confirm", "60"]
    assert main(["random", *words]) == 0
    assert main(["maniac", *words]) == 1
    assert "Ahead beyond the margin: maniac in `holdem`." in capsys.readouterr().out


def test_a_bot_plays_the_same_from_another_checkout():
    with seated(f"random@{Path(__file__).parents[2]}") as guest:
        deals = [Deal(load_game("baseball"), Bot("random"), 2, "test", number) for number in range(5)]
        assert {deal.mirrored(guest) for deal in deals} == {0}


@pytest.mark.parametrize(
    ("game", "better", "worse", "deals"),
    [
        ("stud-hilo-5", "bot", "call", 40),
        ("stud-hilo-5", "bot", "random", 40),
        ("own-hole-card", "bot", "steady", 60),
        ("stud-hilo-5", "steady", "call", 60),
    ],
)
def test_the_better_player_is_ahead_beyond_the_margin(game, better, worse, deals):
    match = matches(game, better, {worse: Bot(worse)})
    match.play([worse], deals)
    assert match.score(worse).behind


def test_forecasts_of_one_hand_count_as_one_for_the_margin():
    apart = [[Forecast(0, 1, won)] for won in (0, 4) * 50]
    assert row(apart) == "100 | +1.00 | +2.00 ± 0.39"
    assert row([4 * hand for hand in apart]) == "400 | +1.00 | +2.00 ± 0.39"


def test_the_bot_never_stays_in_for_a_bet_that_it_expects_to_lose_much_by():
    made = [each for number in range(8) for each in forecasts(load_game("holdem"), 3, "test", number)]
    assert made
    assert min(each.expected for each in made) > -0.5
