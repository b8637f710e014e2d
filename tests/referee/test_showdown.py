"""`homegame showdown`, for scripts and for people."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from homegame.cards import DECK, format_cards
from homegame.errors import BadInput
from homegame.referee.finished import FinishedHand, Player, from_json, from_typing
from homegame.referee.verdict import settle
from homegame.rules.catalogue import Catalogue, load_game

ANN = {"name": "Ann", "down": "As Ad", "paid": 100}
BOB = {"name": "Bob", "down": "Ks Kd", "paid": 100}
HOLDEM = {"id": "x", "game": "holdem", "board": "2c 7d 9h Js 3c", "players": [ANN, BOB]}


def typed(game, *players, board="", pot=None):
    rules = load_game(game)
    return settle(rules, from_typing(rules, players, board, pot))


def answers(cli, *hands):
    lines = "\n".join(hand if isinstance(hand, str) else json.dumps(hand) for hand in hands)
    code, printed, _ = cli("showdown", "--jsonl", "-", stdin=lines)
    return code, [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize(("name", "count"), [("rulings", 52), ("deals", 504), ("known-faults", 14)])
def test_every_labelled_showdown_pays_as_expected(cli, cases, name, count):
    path = cases / f"{name}.jsonl"
    expected = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    code, printed, _ = cli("showdown", "--jsonl", path)
    assert (code, len(expected)) == (0, count)
    for case, line in zip(expected, printed.splitlines(), strict=True):
        assert json.loads(line) == {"id": case["id"], "payouts": case["expect"]}


def test_every_labelled_showdown_of_a_further_game_that_is_shipped_pays_as_expected(cli, cases):
    lines = (cases / "more-deals.jsonl").read_text(encoding="utf-8").splitlines()
    shipped = {game.id for game in Catalogue().games()}
    expected = [case for case in map(json.loads, lines) if case["game"] in shipped]
    assert len(lines) == 240 and expected
    assert answers(cli, *expected) == (
        0,
        [{"id": case["id"], "payouts": case["expect"]} for case in expected],
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": [ANN, BOB | {"down": "As Kd"}]}, "As appears twice"),
        (
            {"players": [ANN, BOB, {"name": "Cy", "down": "2c", "paid": 5, "folded": True}]},
            "2c appears twice",
        ),
        ({"players": [ANN, BOB | {"down": "Ks"}]}, "Bob has 1 card, but a hand of Texas Hold'em has 2"),
        ({"players": [ANN, BOB | {"up": "Qh"}]}, "Bob has 3 cards"),
        ({"players": [ANN, BOB | {"down": "Ks ??"}]}, "Bob: every card must be known"),
        ({"players": [ANN, BOB | {"down": "Ks 1d"}]}, "Bob: '1d' is not a card"),
        ({"players": [ANN, BOB | {"paid": -1}]}, "what Bob paid must be from 0"),
        ({"players": [ANN, BOB | {"paid": 1.5}]}, "players[1].paid`; money is whole cents"),
        ({"players": [ANN, BOB | {"name": "Ann"}]}, 'two players are called "Ann"'),
        ({"players": [ANN, BOB | {"fold": True}]}, 'did you mean "folded"'),
        ({"players": [ANN, BOB | {"declare": "up"}]}, "Bob must declare high, low or both"),
        ({"players": [ANN | {"folded": True}, BOB | {"folded": True}]}, "every player has folded"),
        ({"players": [ANN]}, "2 to 10 players, not 1"),
        ({"board": "2c 7d 9h Js"}, "has 5 cards, not 4"),
        ({"game": "five-card-draw"}, "has no board"),
        ({"game": "holdum"}, "did you mean"),
        ({"game": "match-the-pot"}, "no showdown"),
        ({"options": {"wilds": "2"}}, "wild"),
        ({"dead": -5}, "the dead money"),
    ],
)
def test_a_faulty_line_is_refused_alone_with_its_cause(cli, change, cause):
    code, (faulty, sound) = answers(cli, HOLDEM | change, HOLDEM)
    assert code == 1
    assert (faulty["id"], faulty["line"]) == ("x", 1)
    assert cause in faulty["error"]
    assert sound == {"id": "x", "payouts": {"Ann": 200, "Bob": 0}}


@pytest.mark.parametrize("line", ["{", "[1]", "7", '{"id": NaN}', "[" * 5000])
def test_a_line_that_is_no_json_object_is_refused_alone(cli, line):
    code, (faulty, sound) = answers(cli, line, "", HOLDEM)
    assert (code, faulty["id"], "payouts" in sound) == (1, None, True)
    assert "JSON" in faulty["error"]


@pytest.mark.parametrize("data", [b"", b"\n\n", b"\x00\x01\x02"])
def test_an_empty_or_binary_file_is_an_error(cli, data):
    code, printed, message = cli("showdown", "--jsonl", "-", stdin=data)
    assert (code, printed) == (1, "")
    assert "standard input is" in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_everyday_spellings_give_the_same_result(cli, tmp_path, encoding):
    zoe = {"name": "Zoë", "down": "a♠,AD", "up": None, "paid": 100, "declare": None}
    hand = HOLDEM | {
        "game": "TEXAS HOLD'EM",
        "board": "2c7d9h10s3c",
        "players": [zoe, BOB],
        "note": "ignored",
    }
    path = tmp_path / "hands.jsonl"
    path.write_bytes(f"\r\n{json.dumps(hand, ensure_ascii=False)}\r\n\r\n".encode(encoding))
    assert json.loads(cli("showdown", "--jsonl", path).out)["payouts"] == {"Zoë": 200, "Bob": 0}


def test_dead_money_lies_in_the_main_pot(cli):
    _, (line,) = answers(cli, HOLDEM | {"dead": 30, "players": [ANN | {"paid": 40}, BOB]})
    assert line["payouts"] == {"Ann": 110, "Bob": 60}


def test_the_house_chooses_the_kind_of_low(cli, tmp_path):
    house = tmp_path / "strict.toml"
    house.write_text('name = "Strict"\nextends = "home"\nlow = "deuce-to-seven"\n')
    hand = ["low-stud", "Ann: Ac 2d 3h 4s 5c", "Bob: 2c 3d 4h 5s 7c", "--json"]
    assert json.loads(cli("showdown", *hand).out)["payouts"] == {"Ann": 200, "Bob": 0}
    assert json.loads(cli("showdown", *hand, "--house", house).out)["payouts"] == {"Ann": 0, "Bob": 200}


def test_a_missing_declaration_is_refused():
    with pytest.raises(BadInput, match="Bob must declare"):
        typed("7-27", "Ann: 5c / 2d low", "Bob: Tc / 9d 8h")


def test_a_player_left_alone_needs_no_cards_board_or_declaration():
    assert typed("fiery-cross", "Ann: As ??", "Bob: folded", pot="60c").payouts == {"Ann": 60, "Bob": 0}


def test_a_holding_that_takes_all_needs_declarations_only_in_a_pot_that_it_is_not_in():
    ann, bob, cy = "Ann: 5c / Ad Ah paid 1", "Bob: 4c / 3d paid 2", "Cy: Tc / 9d 8h paid 2"
    assert typed("7-27", ann, bob).payouts == {"Ann": 200, "Bob": 100}
    with pytest.raises(BadInput, match="Bob must declare"):
        typed("7-27", ann, bob, cy)


def test_a_declaration_where_cards_speak_does_not_count_and_the_verdict_says_so():
    verdict = typed("stud-8", "Ann: Ac 2d 3h 4s 5c Kd Qd low", "Bob: 9c 9d 9h Js Tc 2c 3c high")
    assert verdict.payouts == {"Ann": 200, "Bob": 0}
    assert "did not count" in verdict.notes[0]


@pytest.mark.parametrize(
    ("folded_up", "last_up", "winner"),
    [
        ("Qh", "Jd", "Ann"),  # the queen is followed by Ann's 4, in the next round of cards
        ("5h", "Jd", "Bob"),  # no queen came up
        ("Qh 8c", "Jd", "Ann"),  # a later card changes nothing
        ("Qh 8c Qc", "Jd", "Bob"),  # a later queen makes Ann's 3 wild instead
        ("Qh", "Qd", "Bob"),  # the last up card is a queen, so nothing follows
    ],
)
def test_the_wild_rank_follows_the_latest_queen_in_dealing_order(folded_up, last_up, winner):
    ann, bob = "Ann: 4c 4d Kh / Ks 4h 9d 3s", f"Bob: Ac Ad Ah / 7s 7d As {last_up}"
    assert typed("follow-the-queen", ann, bob, f"Cy: / {folded_up} folded").payouts[winner] == 200


@pytest.mark.parametrize(
    ("game", "count", "board", "sound"),
    [
        *[("stud", count, "", count == 7) for count in (6, 7, 8)],
        *[("stud", count, "As", count == 6) for count in (6, 7)],
        *[("baseball", count, "", 7 <= count <= 11) for count in (6, 7, 11, 12)],
        *[("baseball-anaconda", count, "", 5 <= count <= 9) for count in (4, 5, 9, 10)],
        *[("anaconda", count, "", count == 5) for count in (5, 7)],
        *[("7-27", count, "", count >= 2) for count in (1, 2, 14)],
        *[("under-10", count, "As Ks", count == 4) for count in (3, 4)],
    ],
)
def test_a_live_hand_must_hold_as_many_cards_as_its_game_deals(game, count, board, sound):
    players = [
        Player(name, 100, format_cards(DECK[first : first + count]), declare="high")
        for name, first in (("Ann", 0), ("Bob", 20))
    ]
    hand = FinishedHand(game, tuple(players), board=board)
    if sound:
        assert sum(settle(load_game(game), hand).payouts.values()) == 200
    else:
        with pytest.raises(BadInput, match=f"Ann has {count} card"):
            settle(load_game(game), hand)


def test_the_typed_form_prints_each_pot_with_its_reasons(cli):
    code, printed, _ = cli(
        *("showdown", "stud-hilo-5", "--option", "wild=9"),
        "Ann: Ah / 2h 3h 4h 7h, Both, paid $2",
        "Bob: Ac / 2d 3s 4c 6d lo paid 0,50",
        "[bold]Cy: Kc / Kd 9s 8c 7d paid 2.00 high",
    )
    words = " ".join(printed.split())
    assert code == 0
    assert "Main pot: $1.50 Ann went both" in words
    assert "9♠ plays as a king" in words
    assert "Side pot 1: $3" in words
    assert "Payouts: Ann $3, Bob 75c, [bold]Cy 75c" in words


@pytest.mark.parametrize(
    ("players", "pot", "cause"),
    [
        (["Ann: As Ks Qs / 2c 3c 4c 5c paid 1", "Bob: Ah Kh Qh / 2d 3d 4d 5d"], None, "what Bob paid too"),
        (["Ann: As Ks Qs / 2c 3c 4c 5c paid 1", "Bob: folded paid 1"], "1.50", "more than the pot"),
        (["Ann: As Ks Qs 2c 3c 4c 5c", "Bob: Ah Kh Qh / 2d 3d 4d 5d"], None, "Ann: in .* a slash"),
        (["Ann: As / Ks / Qs", "Bob: folded"], None, "one slash"),
        (["Ann: As high low", "Bob: folded"], None, "one of high, low and both"),
        (["Ann: As paid lots", "Bob: folded"], None, "Ann: 'lots' is not an amount"),
    ],
)
def test_an_unclear_typed_hand_is_refused(players, pot, cause):
    with pytest.raises(BadInput, match=cause):
        typed("chicago", *players, pot=pot)


GAMES = st.sampled_from([load_game(game.id) for game in Catalogue().games()])
WORDS = st.sampled_from([*map(repr, DECK), "??", "/", ":", "high", "low", "both", "folded", "paid 1", "paid"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=200)
@given(GAMES, st.lists(st.lists(WORDS | st.text(max_size=3), max_size=9).map(" ".join), max_size=4))
def test_any_typing_is_refused_or_pays_out_the_pot(rules, players):
    with suppress(BadInput):
        assert sum(settle(rules, from_typing(rules, players, pot="9")).payouts.values()) == 900


@settings(max_examples=200)
@given(st.sampled_from([*FinishedHand.__struct_fields__, *Player.__struct_fields__]), VALUES)
def test_any_value_in_any_field_is_refused_or_conserves_the_money(key, value):
    change = {"players": [ANN, BOB | {key: value}]} if key in Player.__struct_fields__ else {key: value}
    with suppress(BadInput):
        hand = from_json(HOLDEM | change)
        payouts = settle(load_game("holdem", options=hand.options), hand).payouts
        assert sum(payouts.values()) == hand.dead + sum(player.paid for player in hand.players)
