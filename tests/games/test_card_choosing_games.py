"""A priced row, free passes, passing right, and a draw that depends on a shown card."""

from random import Random

import pytest
from games.stacked import Table

from homegame import BadInput, IllegalAnswer, load_game, wire
from homegame.bots.policies import make_policy
from homegame.cards import format_cards
from homegame.rules.catalogue import Catalogue
from proofs.invariants import check_everything


def row(table):
    return [(repr(ware.card), ware.price) for ware in table.hand.view(None).row]


def test_the_row_closes_towards_the_cheap_end_is_filled_and_stays_for_the_next_round():
    table = Table("grocery-store", "2c 3d", "7c 7d Jh", middle="As Kh Qd 9c")
    assert table.choices == {"take": 0, "buy:0": 5, "buy:1": 15, "buy:2": 25}
    assert row(table.do("A buy:1")) == [("As", 5), ("Qd", 15), ("9c", 25)]
    table.do("B take")
    assert (table.cards("A"), table.cards("B"), table.pot) == ("2c 3d / Kh", "7c 7d / Jh", 35)
    assert row(table.until("shop")) == [("As", 5), ("Qd", 15), ("9c", 25)]
    assert row(table.until("bet", round=4)) == []


def test_a_player_is_offered_only_the_cards_that_he_can_afford():
    table = Table("grocery-store", "", "2c 3d 4h", "", stacks=[25, 12, 500])
    assert table.choices == {"take": 0, "buy:0": 5, "buy:1": 15}
    assert (table.do("A take").turn, table.cards("B")) == ("C", "2c 3d / 4h")


def test_the_bot_buys_a_cheap_card_that_makes_three_aces():
    hand = Table("grocery-store", "Ac Ad", "", "", "", "", middle="As 7h 2d").hand
    assert make_policy("bot", 1).decide(hand.rules, hand.view(0)).choice == "buy:0"


def test_in_take_it_or_leave_it_a_pass_is_free_and_the_next_card_must_be_kept():
    table = Table("take-it-or-leave-it", "2c 5d", "Kc", middle="Kh")
    assert table.choices == {"keep": 0, "pass": 0}
    table.do("A pass, B keep")
    assert (table.cards("A"), table.cards("B"), table.pot) == ("2c / 5d", "Kc / Kh", 20)


def test_passing_right_skips_a_player_who_has_folded():
    table = Table("anaconda", "As Ah Ad", "2c 2d 2h", "7c 7d 7h", "", pass_right=True)
    table.do("A bet 5, B call, C call, D fold")
    assert [table.hand.view(seat).receiver for seat in range(3)] == [2, 0, 1]
    table.do("A pass As Ah Ad, B pass 2c 2d 2h, C pass 7c 7d 7h")
    assert table.cards("C").endswith("As Ah Ad /")


def drawing(first, game="spade-draw", **options):
    return Table(game, first, "Kc Kd 8h 8s 3c", four_with_an_ace=True, **options).until("draw")


def test_an_ace_is_kept_and_shown_to_draw_four():
    table = drawing("As 2c 5d 9h Jc")
    with pytest.raises(IllegalAnswer):
        table.do("A draw:s As 2c 5d 9h")
    table.do("A draw:s 2c 5d 9h Jc")
    assert format_cards(table.hand.view(1).seats[0].down) == "As ?? ?? ?? ??"
    assert list(table.choices) == ["stand", "draw"]


def test_either_of_two_aces_may_be_the_one_kept_and_a_joker_is_none():
    assert list(drawing("As Ah Jk 9h Jc", jokers=1).choices) == ["stand", "draw", "draw:s", "draw:h"]


def test_a_hand_of_four_cards_goes_whole_with_its_ace():
    table = drawing("As 2c 5d 9h", "spit-in-the-ocean").do("A draw:s As 2c 5d 9h")
    assert format_cards(table.hand.view(1).gone) == "As"


def test_an_ace_that_is_not_shown_changes_nothing_that_others_are_sent():
    def sent(first):
        hand = drawing(first).do("A draw 2c 5d 9h").hand
        return wire.encode([hand.events_for(1), hand.view(1)])

    assert sent("As 2c 5d 9h Jc") == sent("Qs 2c 5d 9h Jc")


@pytest.mark.parametrize(
    ("game", "option"),
    [
        ("canadian-draw", "four_with_an_ace"),
        ("spit-in-the-ocean", "four_with_an_ace"),
        ("anaconda", "pass_right"),
    ],
)
def test_random_hands_with_these_options_pass_every_check(game, option):
    rules = load_game(game, options={option: True})
    for seed in range(3):
        check_everything(rules, [900] * Random(seed).randint(3, rules.game.seats), str(seed), 0.1)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ('{ deal = "down down down down down down" }, { shop = ["1c", "2c", "3c", "4c"] }', "53 cards of 52"),
        ('{ deal = "down" }, { shop = ["5c", "bargain"] }', "no amount .bargain"),
        ('{ deal = "down down" }, { draw = 2, one_more_with = "A" }', "can already replace every card"),
    ],
)
def test_a_row_or_a_draw_that_cannot_work_is_refused(steps, cause):
    with pytest.raises(BadInput, match=cause):
        Catalogue().parse_game(f'name = "Ours"\nextends = "grocery-store"\nsteps = [{steps}]')
