"""Changing each setting of a house changes how a hand plays. The night's tests do the clock and the bans."""

import pytest
from games.stacked import Table

from homegame import load_game
from homegame.rules.catalogue import Catalogue
from homegame.rules.options import options_of
from homegame.rules.problems import BadFile


def house(changes):
    return Catalogue().parse_house(f'name = "Ours"\nextends = "home"\n{changes}')


def both(changes, look, game, *hands, **setup):
    """What `look` sees of the same hand under the home house, and then under the changed one."""
    hands = hands or ("", "", "")
    return [look(Table(game, *hands, house=one, **setup)) for one in ("home", house(changes))]


def raises_allowed(table):
    count = 0
    while word := next((word for word in ("bet", "raise") if word in table.choices and count < 9), None):
        table.do(f"{table.turn} {word} {table.choices[word][0]}")
        count += word == "raise"
    return count


def pot(table):
    return table.pot


def bet(table):
    return table.until("bet").choices["bet"]


@pytest.mark.parametrize(
    ("changes", "game", "look", "before", "after"),
    [
        ('stakes.home.ante = "25c"', "wild-draw", pot, 30, 75),
        ('stakes.home.small = "10c"', "wild-draw", bet, (5, 50), (10, 50)),
        ('stakes.home.big = "$1"', "wild-draw", bet, (5, 50), (5, 100)),
        (
            'stakes.home.step = "1c"',
            "wild-draw",
            lambda t: 7 in t.hand.decision.find("bet").amount,
            False,
            True,
        ),
        ('stakes.home.limit = "fixed"', "wild-draw", bet, (5, 50), (5, 5)),
        ('stakes.home.limit = "pot"', "wild-draw", bet, (5, 50), (5, 30)),
        ('stakes.home.limit = "none"', "wild-draw", bet, (5, 50), (5, 9_990)),
        ("stakes.home.raises = 1", "wild-draw", raises_allowed, 3, 1),
        ('stakes.home.raises = "no cap"', "wild-draw", raises_allowed, 3, 9),
        (
            "stakes.home.check_raise = false",
            "wild-draw",
            lambda t: "raise" in t.do("A check, B bet 5, C call").choices,
            True,
            False,
        ),
        ('stakes.fixed-limit.small = "30c"', "stud", lambda t: t.choices["complete"][0], 25, 30),
        ('stakes.fixed-limit.big = "$1"', "holdem", lambda t: bet(t.until("bet", 3)), (50, 50), (100, 100)),
        ('stakes.fixed-limit.blinds = ["15c", "25c"]', "holdem", pot, 35, 40),
        ('stakes.fixed-limit.ante = "10c"', "razz", pot, 15, 30),
        ('stakes.fixed-limit.bring_in = "15c"', "razz", lambda t: t.choices["bring-in"], 10, 15),
        ("stakes.fixed-limit.raises = 4", "holdem", raises_allowed, 3, 4),
        ('stakes.no-limit.blinds = ["$1", "$2"]', "nl-holdem", pot, 35, 300),
        ('stakes.pot-limit.blinds = ["$1", "$2"]', "pl-omaha", lambda t: t.choices["raise"][1], 85, 700),
        ('stud.big_bet_from = "sixth card"', "razz", lambda t: bet(t.until("bet", 3)), (50, 50), (25, 25)),
        ('games.anaconda.big = "50c"', "anaconda", bet, (5, 25), (5, 50)),
        ("games.anaconda = false", "anaconda", bet, (5, 25), (5, 50)),
        ('games.mexican-7-27.big = "10c"', "mexican-7-27", bet, (5, 25), (5, 10)),
        ('games.omaha-8.stakes = "pot-limit"', "omaha-8", lambda t: t.choices["raise"], (50, 50), (50, 85)),
        ('games.wild-draw.ante = "$1"', "wild-draw", pot, 30, 300),
        ('games.holdem.ante = "5c"', "holdem", pot, 35, 50),
        ('games.push.amounts."card price" = "5c"', "push", lambda t: t.choices["buy"], 25, 5),
        ('currency = "€"', "holdem", lambda t: t.hand.decision.prompt.split()[2], "25c", "€0.25"),
    ],
)
def test_a_setting_changes_the_play(changes, game, look, before, after):
    assert both(changes, look, game) == [before, after]


@pytest.mark.parametrize(
    ("amount", "game", "look", "before"),
    [
        ("blue chip", "buy-stud", lambda t: t.until("draw").hand.decision.find("draw").cards.prices[1], 50),
        ("card price", "push", lambda t: t.choices["buy"], 25),
        ("penny", "penny-to-pass", lambda t: t.choices["pass"], 1),
        ("first offer", "push-high", lambda t: t.choices["buy"], 10),
        ("second offer", "push-high", lambda t: t.until("buy", 1).choices["buy"], 20),
        ("third offer", "push-high", lambda t: t.until("buy", 2).choices["buy"], 30),
        ("fourth offer", "push-high", lambda t: t.until("buy", 3).choices["buy"], 40),
        ("high ante", "high-hand-low-spade", lambda t: t.start[1] - t.hand.stacks[1], 25),
        ("first post", "high-hand-low-spade", lambda t: t.choices["call"], 25),
        ("second post", "high-hand-low-spade", lambda t: t.until("bet", 2).choices["call"], 50),
        ("third post", "high-hand-low-spade", lambda t: t.until("bet", 3).choices["call"], 75),
        ("wager limit", "match-the-pot", lambda t: t.choices["wager"][1], 30),
    ],
)
def test_a_named_amount_is_the_price_in_its_game(amount, game, look, before):
    assert both(f'amounts."{amount}" = "15c"', look, game, "2c Ad", "", "") == [before, 15]


@pytest.mark.parametrize(
    ("amount", "look", "before"),
    [
        ("pair price", lambda t: t.until("pay").choices["pay"], 20),
        ("pair opening", lambda t: bet(t.until("bet", 2))[1], 300),
        ("pair limit", lambda t: bet(t.until("bet", 3))[1], 100),
    ],
)
def test_murder_has_amounts_of_its_own(amount, look, before):
    changes = f'games.murder.amounts."{amount}" = "15c"'
    assert both(changes, look, "murder", "2c 3d 8s 8d Kc", "4c 5d Js 9h Qc") == [before, 15]


def test_a_tie_for_the_bring_in_goes_by_suit_or_by_seat():
    assert both('stud.bring_in_tie = "seat order"', lambda t: t.turn, "stud", "As Ad 2s", "Ks Kd 2c") == [
        "B",
        "A",
    ]


@pytest.mark.parametrize(
    ("who", "holder", "other"), [("anyone", 50, 50), ("holder", 50, 25), ("nobody", 25, 25)]
)
def test_the_house_says_who_may_bet_big_on_an_open_pair(who, holder, other):
    table = Table("stud", "As Ad 9s 9d", "Ks Kd 2c 7h", house=house(f'stud.open_pair = "{who}"')).until(
        "bet", 2
    )
    assert (bet(table)[1], bet(table.do("A check"))[1]) == (holder, other)


LOWS = ("As 2d 3c 4h 5s", "Ad 2c 3h 4s 6d", "7s 5d 4c 3d 2h")


@pytest.mark.parametrize(
    ("kind", "winner"),
    [("ace-to-five", "A"), ("ace-to-six", "B"), ("deuce-to-seven", "C"), ("reversed", "A")],
)
def test_the_houses_kind_of_low_decides_its_home_games(kind, winner):
    assert Table("low-stud", *LOWS, house=house(f'low = "{kind}"')).winners() == {"low": winner}


@pytest.mark.parametrize("game", ["english-stud", "canadian-draw", "razz", "stud-8", "omaha-8"])
def test_some_games_keep_their_own_low_in_any_house(game):
    assert load_game(game, house('low = "deuce-to-seven"')).game.pot.low.kind == "ace-to-five"


@pytest.mark.parametrize(
    ("name", "bets", "blinds", "ante", "bring_in", "stud"),
    [
        ("home", (25, 50), (10, 25), 5, 10, ("fifth card", "suit", "anyone")),
        ("casino", (300, 600), (150, 300), 30, 150, ("fifth card", "suit", "anyone")),
        ("mixed", (500, 1000), (250, 500), 50, 200, ("sixth card", "seat order", "holder")),
    ],
)
def test_the_shipped_houses_are_those_of_the_rulebook(name, bets, blinds, ante, bring_in, stud):
    rules, home_game = load_game("stud", name), load_game("baseball", name).stakes
    stakes = rules.stakes
    assert ((stakes.small, stakes.big), stakes.blinds, stakes.ante, stakes.bring_in) == (
        bets,
        blinds,
        ante,
        bring_in,
    )
    assert (rules.stud.big_bet_from, rules.stud.bring_in_tie, rules.stud.open_pair) == stud
    assert (home_game.ante, home_game.small, home_game.big, home_game.step, home_game.raises) == (
        10,
        5,
        50,
        5,
        3,
    )
    assert load_game("high-hand-low-spade", name).stakes.ante == 25
    assert load_game("murder", name).amounts == {"pair price": 300, "pair opening": 300, "pair limit": 100}
    assert load_game("anaconda", name).stakes.big == (25 if name == "home" else 50)
    assert (Catalogue().house(name).clock is not None) == (name == "home")


def test_in_the_reversed_low_a_suited_wheel_is_a_flush_and_six_high_can_be_a_straight():
    hands = ("As 2s 3s 4s 5s", "2c 3d 4c 5d 6c", "Kc Kd Qc Jd 9c")
    table = Table("low-stud", *hands, house="by-the-book")
    assert table.winners() == {"low": "C"}
    assert [table.held(name, "low") for name in "AB"] == ["a five-high flush", "a six-high straight"]


def test_a_usual_option_holds_where_a_game_has_it_until_the_dealer_says_otherwise():
    ours = house(
        '[options]\nwild = "2"\ndeclare = true\n[games.stud]\noptions = { wild = "J", ante = "20c" }'
    )
    assert [load_game(game, ours).game.wild.ranks for game in ("razz", "stud", "7-27")] == [
        ("2",),
        ("J",),
        (),
    ]
    assert (load_game("stud", ours).stakes.ante, load_game("chicago", ours).declares) == (20, True)
    assert not load_game("chicago", ours, {"declare": False}).declares
    assert {one.name: one.default for one in options_of(Catalogue().game("stud"), ours)}["wild"] == "J"


def test_the_dealers_low_only_takes_the_place_of_the_houses_high_only():
    ours = house("[options]\nhigh_only = true")
    assert [*load_game("push", ours).game.pot.halves] == ["high"]
    assert [*load_game("push", ours, {"low_only": True}).game.pot.halves] == ["low"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[options]\ndeclair = true", 'no option "declair"; did you mean "declare"'),
        ('[options]\ndeclare = "often"', "use true or false"),
        ("[options]\nante = 25", "money goes in quotes"),
        ("[games.stud]\noptions = { declare = true }", 'no option "declare"'),
        ('stakes_for_all = "hone"', 'did you mean "home"'),
    ],
)
def test_a_usual_option_or_stakes_that_cannot_apply_is_refused(text, message):
    with pytest.raises(BadFile, match=message):
        house(text)


@pytest.mark.parametrize("game", Catalogue().games(), ids=lambda game: game.id)
def test_by_the_book_has_a_dime_ante_home_stakes_and_coins_in_all_but_the_games_that_it_names(game):
    book, home = load_game(game.id, "by-the-book"), load_game(game.id)
    assert book.declares == (game.pot.split and game.id not in ("omaha-8", "stud-8"))
    assert book.outline.betting_rounds == home.outline.betting_rounds + (game.id == "playback")
    if game.id in ("omaha-8", "mexican-7-27", "anaconda", "murder"):
        assert (book.stakes, book.amounts) == (home.stakes, home.amounts)
    else:
        assert book.stakes == load_game("stud-hilo").stakes
        assert not any(getattr(step, "forced", None) for step in book.plan)


def test_by_the_book_holdem_opens_at_the_dealers_left_and_stud_with_the_best_hand_showing():
    assert Table("holdem", "", "", "", house="by-the-book").turn == "A"
    table = Table("stud", "2c 2d 3c", "4c 4d Ac", "5c 5d 9c", house="by-the-book")
    assert (table.turn, table.pot, "check" in table.choices) == ("B", 30, True)
    assert Table("high-hand-low-spade", "", "", house="by-the-book").pot == 2 * 10 + 25
