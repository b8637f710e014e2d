"""Each of the dealer's options changes how a hand plays."""

import pytest
from games.stacked import Table

from homegame import load_game
from homegame.engine.events import Declared, Wagered
from homegame.errors import BadInput
from homegame.rules.catalogue import Catalogue
from homegame.rules.resolver import options_of, resolve

HIGH_AND_LOW = ("Ks Kd Kc 7h 9s", "8s 2d 3c 4h 6d")


def test_declare_false_lets_cards_speak():
    assert Table("stud-hilo-5", *HIGH_AND_LOW).winners() == {"high": "A"}  # both declare high
    assert Table("stud-hilo-5", *HIGH_AND_LOW, declare=False).winners() == {"high": "A", "low": "B"}


def test_declare_false_drops_the_bet_that_followed_the_declare():
    assert Table("push", "", "", declare=False).until().hand.rounds == 5


def test_declare_true_adds_one_to_a_game_where_cards_speak():
    hands = ("As 2s 3s 4s 6s Kd Kh", "9c 9d Tc Jd 5h 7c Qh")
    assert Table("stud-8", *hands, declare=True).declare("low", "high").winners() == {"high": "B", "low": "A"}


def test_a_declare_added_to_playback_comes_before_the_last_card_is_shown():
    seats = Table("playback", "", "", declare=True).until("declare").hand.view(None).seats
    assert [len(seat.down) for seat in seats] == [1, 1]


def test_high_only_gives_the_high_everything_with_no_declare():
    table = Table("stud-hilo-5", *HIGH_AND_LOW, high_only=True, declare=True)
    assert (table.winners(), table.events(Declared)) == ({"high": "A"}, [])


def test_wild_adds_to_the_ranks_that_are_wild_already():
    cards = "9s 2d Ac Ad Jh 7c 6s"
    assert Table("baseball", cards, "").held("A") == "three aces"
    assert Table("baseball", cards, "", wild="2").held("A") == "four aces"
    assert Table("baseball", cards, "", wild="j, 2").held("A") == "five aces"


def test_suit_and_suit_card_choose_the_card_that_takes_half():
    hands = ("As Ad Ac Kc Kd", "3s 9h 4c 6d Td", "7s Qh 5c 8d Jd")
    assert Table("spade-draw", *hands).winners()["low"] == "A"
    assert Table("spade-draw", *hands, suit_card="low").winners()["low"] == "B"
    assert Table("spade-draw", *hands, suit="Hearts").winners()["low"] == "C"


@pytest.mark.parametrize("game", ["chicago", "high-heart"])
def test_choose_up_deals_three_down_and_shows_one(game):
    table = Table(game, "As Kd 2c", "Qs Jd 3c", choose_up=True).do("A show Kd, B show Qs")
    assert table.cards("A") == "As 2c / Kd"


def test_buy_sells_one_replacement_and_adds_a_bet_in_own_hole_card():
    table = Table("own-hole-card", "7s 8d Kc Kd 2h Ks", "", buy=True).until("draw").do("A draw 2h, B stand")
    assert (table.cards("A"), table.pot, table.until().hand.rounds) == ("Ks / 7s 8d Kc Kd", 70, 5)


def test_deuces_win_false_makes_two_deuces_only_a_pair():
    table = Table("spade-draw", "2c 2d 5h 7c 9d", "As Ad Ah Kc Kd", deuces_win=False)
    assert table.winners() == {"high": "B", "low": "B"}


def test_rounds_sets_how_often_itzy_bitzy_replaces_and_bets():
    assert Table("itzy-bitzy", "", "", rounds="4").until().hand.rounds == 5


def test_orbits_sets_how_often_match_the_pot_goes_round():
    table = Table("match-the-pot", "2c 2d 3c 3d 4c 4d", "5c 5d 6c 6d 7c 7d", orbits=2)
    assert (table.hand.over, len(table.events(Wagered))) == (True, 4)


def test_low_only_gives_the_low_everything_with_no_declare_and_no_qualifier():
    table = Table("stud-hilo-5", *HIGH_AND_LOW, low_only=True)
    assert (table.winners(), table.events(Declared)) == ({"low": "B"}, [])
    table = Table("stud-8", "Ks Kd Kc 7h 9s Td Jh", "9c 2d 3c 4h Qd Qs Qh", low_only=True)
    assert (table.turn, table.winners()) == ("A", {"low": "B"})  # and the highest card brings in


def test_hi_lo_splits_a_high_game_by_a_declare():
    table = Table("five-card-draw", *HIGH_AND_LOW, hi_lo=True)
    assert table.declare("high", "low").winners() == {"high": "A", "low": "B"}


@pytest.mark.parametrize(("ante", "pot"), [("25c", 50), (25, 50), ("1", 200), ("0", 0), ("", 20)])
def test_ante_is_money_as_typed_or_whole_cents(ante, pot):
    assert Table("stud-hilo", "", "", ante=ante).pot == pot


def test_last_bet_follows_the_fifth_card_of_the_stack():
    table = Table("playback", "", "", last_bet=True).until("bet", 10)
    assert [len(seat.up) for seat in table.hand.view(None).seats] == [5, 5]


def test_refill_antes_again_until_everybody_has_had_as_many_turns():
    hands = ("2c Kd 7h 2d Ks", "3c Qd 8s", "4c Jd")
    assert Table("match-the-pot", *hands).do("A wager 30").hand.over
    table = Table("match-the-pot", *hands, refill=True).do("A wager 30, B wager 30, C pass")
    assert (table.hand.over, table.net()) == (True, [10, 10, -20])


@pytest.mark.parametrize("name", ["low_only", "hi_lo", "Ante", "last_bet", "refill"])
@pytest.mark.parametrize("base", ["playback", "stud"])
def test_a_stored_games_own_option_wins_over_a_general_one_of_its_name(base, name):
    catalogue = Catalogue()
    text = f'name = "Ours"\nextends = "{base}"\ntakes_all = [{{ holding = "2 2", with = "{name}" }}]\n'
    game = catalogue.parse_game(f'{text}options.{name}.about = "Deuces win"')
    on, off = (resolve(game, catalogue.house(), {name: value}) for value in (True, False))
    assert (len(on.game.takes_all), len(off.game.takes_all)) == (1, 0)
    assert (on.plan, on.game.pot, on.stakes) == (off.plan, off.game.pot, off.stakes)


def test_talk_is_passed_on_for_the_tables_chat():
    assert load_game("auction").options["talk"] == "any"
    assert load_game("auction", options={"talk": "describe"}).options["talk"] == "describe"


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("stud", "hi_lo wild jokers bug ante"),
        ("playback", "declare high_only low_only last_bet wild jokers bug ante more_seats"),
        ("stud-8", "declare high_only low_only wild jokers bug ante"),
        ("7-27", "declare ante more_seats"),
        ("chicago", "choose_up queen_redeals win_both declare wild jokers bug suit suit_card ante"),
        ("auction", "declare high_only low_only wild jokers bug talk ante more_seats"),
        ("match-the-pot", "orbits refill ante more_seats"),
    ],
)
def test_a_game_has_only_the_options_that_make_sense_in_it(game, names):
    assert [option.name for option in options_of(Catalogue().game(game))] == names.split()


def test_choosing_every_default_changes_nothing():
    for game in Catalogue().games():
        defaults = {option.name: option.default for option in options_of(game)}
        assert load_game(game.id, options=defaults).game == load_game(game.id).game


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("stud-hilo", {"declair": True}, 'no option "declair"; did you mean "declare"'),
        ("stud", {"declare": True}, 'no option "declare"; use "hi_lo", "wild", "jokers", "bug" or "ante"'),
        ("push", {"high_only": True, "low_only": True}, 'only one of "high_only" and "low_only"'),
        ("stud", {"ante": "1,200"}, "could be thousands or a fraction"),
        ("stud", {"ante": -5}, "cannot be negative"),
        ("stud", {"ante": True}, "not an amount of money"),
        ("match-the-pot", {"ante": 0}, "needs an ante"),
        ("stud-hilo", {"declare": "maybe"}, "use true or false"),
        ("stud", {"wild": "1"}, "give ranks"),
        ("stud", {"wild": None}, "give ranks"),
        ("stud", {"wild": True}, "give ranks"),
        ("chicago", {"suit": "heart"}, 'did you mean "hearts"'),
        ("itzy-bitzy", {"rounds": 0}, "from 1 to 10"),
        ("itzy-bitzy", {"rounds": True}, "from 1 to 10"),
    ],
)
def test_an_unknown_option_or_value_is_refused_with_advice(game, options, message):
    with pytest.raises(BadInput, match=message):
        load_game(game, options=options)
