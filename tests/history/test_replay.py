"""`homegame replay`: real hands, the rules that a record is held to, and what is left to the record."""

import json
import tomllib
from decimal import Decimal

import pytest

from homegame.errors import HomegameError
from homegame.history.record import read_record, split_hands
from homegame.history.replay import replay

NO_LIMIT = {"variant": "'NT'", "blinds_or_straddles": [1, 2, 0], "min_bet": 2}
LIMIT = {"variant": "'FT'", "blinds_or_straddles": [5, 10, 0], "small_bet": 10, "big_bet": 20}
STUD = {"variant": "'F7S'", "antes": [1, 1, 1], "bring_in": 4, "small_bet": 10, "big_bet": 20}
DRAW = NO_LIMIT | {"variant": "'N2L1D'"}

DEAL = "d dh p1 AsAd, d dh p2 KsKd, d dh p3 QsQd"
UNKNOWN_DEAL = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
BOARD = "d db 2c7d9h, d db Js, d db 3c"
ALL_IN = "p3 cbr 100, p1 cc, p2 cc"
FLOP = f"{DEAL}, p3 cc, p1 cc, p2 cc, d db 2c7d9h"
THIRD_STREET = "d dh p1 AsKs2c, d dh p2 AdKd9d, d dh p3 AhKh9h, p1 pb, p2 cc, p3 cc"
FIVE_EACH = "d dh p1 2c3d4h5sKc, d dh p2 ??????????, d dh p3 ??????????, p3 f, p1 cc, p2 cc"


def phh(game, actions, **fields):
    """A record for three players with 100 each. Text values are written as they are, so as TOML."""
    fields = {"antes": [0, 0, 0], "starting_stacks": [100] * 3} | game | fields
    return (
        "".join(f"{name} = {value}\n" for name, value in fields.items())
        + f"actions = {actions.split(', ')}\n"
    )


def outcome(game, actions, **fields):
    ((_, hand),) = split_hands(phh(game, actions, **fields))
    return replay(read_record(hand))


def stacks(game, actions, **fields):
    return list(outcome(game, actions, **fields).stacks)


def lines(printed):
    return [json.loads(line, parse_float=Decimal) for line in printed.splitlines()]


def assert_replays_as_recorded(cli, paths):
    code, printed, _ = cli("replay", "--json", *paths)
    for path, line in zip(paths, lines(printed), strict=True):
        recorded = tomllib.loads(path.read_text(encoding="utf-8"))["finishing_stacks"]
        assert (line["file"], line.get("finishing_stacks", line), line.get("finished")) == (
            str(path),
            recorded,
            True,
        )
    assert code == 0


def test_every_world_series_hand_replays_to_its_recorded_stacks(cli, wsop):
    paths = sorted(wsop.glob("*.phh"))
    assert len(paths) >= 49
    assert_replays_as_recorded(cli, paths)


def test_every_legal_betting_record_replays_to_its_recorded_stacks(cli, cases):
    paths = [path for path in sorted(cases.glob("betting/*.phh")) if not path.name.startswith("illegal")]
    assert len(paths) == 8
    assert_replays_as_recorded(cli, paths)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("duplicate-card", "Ad was already dealt to p2"),
        ("flop-before-option", "it is p2's turn"),
        ("reraise-after-short-all-in", "does not reopen the betting"),
        ("wrong-bring-in", "the lowest up card brings in, and p3"),
    ],
)
def test_an_illegal_record_is_refused_at_its_last_action(cli, cases, name, rule):
    path = cases / "betting" / f"illegal-{name}.phh"
    actions = tomllib.loads(path.read_text(encoding="utf-8"))["actions"]
    code, printed, _ = cli("replay", "--json", path)
    (line,) = lines(printed)
    assert (code, set(line)) == (1, {"file", "error"})
    assert line["error"].startswith(f"action {len(actions)}, '{actions[-1]}'")
    assert rule in line["error"]


@pytest.mark.parametrize(
    ("game", "actions", "rule"),
    [
        (NO_LIMIT, f"{DEAL}, p1 cc", "it is p3's turn"),
        (NO_LIMIT, "d dh p1 AsAd, d dh p2 Ks, p3 f", "cards are still due to p2 and p3"),
        (NO_LIMIT, "d dh p1 AsAdAc", "p1 is due 2, not 3"),
        (NO_LIMIT, f"{DEAL}, p3 cc, p1 cc, p2 cc, p1 cc", "still due to the board"),
        (NO_LIMIT, f"{DEAL}, p3 cbr 3", "must come to 4 or more"),
        (NO_LIMIT, f"{DEAL}, p3 cbr 10, p1 cbr 17", "must come to 18 or more"),
        (NO_LIMIT, f"{DEAL}, p3 cbr 2", "more than 2"),
        (NO_LIMIT, f"{DEAL}, p3 cbr 101", "p3 has only 100"),
        (NO_LIMIT, f"{FLOP}, p1 cbr 1", "at least `min_bet`"),
        (NO_LIMIT, f"{DEAL}, p3 pb", "no bring-in is due"),
        (NO_LIMIT, f"{DEAL}, p3 sd As", "p3 does not hold As"),
        (NO_LIMIT, f"{DEAL}, p3 f, p1 cc, p3 cc", "p3 has folded"),
        (NO_LIMIT, f"{DEAL}, p3 f, p1 f, p2 cc", "the hand is over"),
        (NO_LIMIT, f"{DEAL}, p3 f, p1 f, d db 2c3c4c", "the hand is over"),
        (NO_LIMIT, f"{DEAL}, p3 sm QsQd", "only when the betting is over"),
        (NO_LIMIT, f"{DEAL}, {ALL_IN}, p1 sm AsAh", "p1 does not hold Ah"),
        (NO_LIMIT, f"{DEAL}, {ALL_IN}, p1 sm AsAd??", "p1 holds only 2"),
        (NO_LIMIT, f"{DEAL}, {ALL_IN}, p1 sm, p1 sm -", "already mucked"),
        (NO_LIMIT, f"{UNKNOWN_DEAL}, {ALL_IN}, {BOARD}, p1 sm AsJs", "Js was already dealt to the board"),
        (NO_LIMIT, f"{DEAL}, p3 f, p1 cc, p2 cc, d db Qs2c3c", "Qs was already dealt to p3"),
        (NO_LIMIT, f"{DEAL}, p4 f", "there is no player 'p4'"),
        (NO_LIMIT, f"{DEAL}, p3 raises 4", "not a PHH action"),
        (NO_LIMIT, f"{DEAL}, p3 cbr inf", "not an amount"),
        (
            NO_LIMIT | {"starting_stacks": [100, 100, 50]},
            f"{DEAL}, p3 cbr 50, p1 f, p2 cbr 100",
            "nobody has",
        ),
        (NO_LIMIT | {"variant": "'PO'"}, UNKNOWN_DEAL.replace("??", "????") + ", p3 cbr 8", "7 at most"),
        (LIMIT, f"{DEAL}, p3 cbr 30", "must come to 20"),
        (LIMIT, f"{FLOP}, p1 cbr 20", "must come to 10"),
        (
            LIMIT | {"starting_stacks": [100, 14, 100]},
            f"{FLOP}, p1 cc, p2 cbr 4, p3 cc, p1 cbr 10",
            "half a bet",
        ),
        (STUD, THIRD_STREET.replace("p1 pb, p2 cc, p3 cc", "p1 f"), "must post it"),
        (STUD, f"{THIRD_STREET}, d dh p1 3c, d dh p2 4d, d dh p3 5h, p2 cc", "it is p3's turn"),
        (STUD, f"{THIRD_STREET}, d dh p1 3c, d dh p2 4d, d dh p3 5h, p3 cbr 20", "must come to 10"),
        (STUD, f"{THIRD_STREET}, d db 3c", "no card is due to the board"),
        (STUD | {"variant": "'FR'"}, THIRD_STREET.replace("p1 pb, p2 cc, p3 cc", "p2 pb"), "highest up card"),
        (DRAW, f"{FIVE_EACH}, p2 sd", "p1's turn to discard"),
        (DRAW, f"{FIVE_EACH}, p1 sd ??", "does not hold an unknown card"),
        (DRAW, f"{FIVE_EACH}, p1 sd Kc, p2 sd, p1 cc", "still due to p1"),
        (DRAW, f"{FIVE_EACH}, p1 sd Kc, p2 sd, d dh p1 Kc", "Kc was already dealt"),
    ],
)
def test_an_illegal_action_is_named_with_its_rule(game, actions, rule):
    written = actions.split(", ")
    with pytest.raises(HomegameError) as refusal:
        outcome(game, actions)
    assert str(refusal.value).startswith(f"action {len(written)}, '{written[-1]}'")
    assert rule in str(refusal.value)


def test_a_short_deck_record_pays_the_flush_over_the_full_house():
    """Everyone antes and the dealer alone posts a blind, as the game is played for high stakes."""
    short = {"variant": "'NS'", "antes": [2, 2, 2], "blinds_or_straddles": [0, 0, 2], "min_bet": 2}
    actions = "d dh p1 KsKd, d dh p2 Ah6h, d dh p3 ????, p1 cbr 98, p2 cc, p3 f, d db Kh9h9s, d db 7h"
    assert stacks(short, f"{actions}, d db Tc") == [0, 204, 96]


@pytest.mark.parametrize(("variant", "card"), [("'NS'", "5c"), ("'NT'", "Jk")])
def test_a_card_that_the_variants_deck_lacks_is_refused(variant, card):
    with pytest.raises(HomegameError, match=f"action 1, .*{card} is not in this game's deck"):
        outcome(NO_LIMIT, f"d dh p1 As{card}, d dh p2 KsKd", variant=variant)


def test_the_first_illegal_action_is_the_one_named():
    with pytest.raises(HomegameError, match="action 4, 'p1 f'"):
        outcome(NO_LIMIT, f"{DEAL}, p1 f, d db AsAsAs")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"variant": "'XYZ'"}, "does not play the variant 'XYZ'"),
        ({"variant": "'FT'"}, "`small_bet` is missing"),
        ({"antes": [0, 0]}, "`antes` has 2 amounts"),
        ({"antes": [0, -1, 0]}, "negative"),
        ({"min_bet": "nan"}, "plain numbers"),
        ({"min_bet": "true"}, "plain numbers"),
        ({"min_bet": "1e-30"}, "decimals"),
        ({"min_bet": "1e400"}, "too large"),
        ({"bring_in": 1}, "NT has no `bring_in`"),
        ({"starting_stacks": [100, 0, 100]}, "each with some chips"),
        ({"players": ["Ann"]}, "`players` has 1 names"),
        (dict.fromkeys(["antes", "blinds_or_straddles", "starting_stacks"], [1] * 24), "serves 23 players"),
    ],
)
def test_unsound_fields_are_refused_by_name(fields, cause):
    with pytest.raises(HomegameError, match=cause):
        outcome(NO_LIMIT, DEAL, **fields)


def test_the_stacks_are_computed_and_never_read():
    assert stacks(NO_LIMIT, f"{DEAL}, p3 f, p1 f", finishing_stacks=[1, 2, 3], winnings="'x'") == [
        99,
        101,
        100,
    ]


def test_commentary_blank_actions_and_cards_in_pieces_change_nothing():
    deal = "d dh p1 As, d dh p2 Ks, d dh p3 Qs,   d  dh p1 Ad # slowly, , d dh p2 Kd, # a pause, d dh p3 Qd"
    assert stacks(NO_LIMIT, f"{deal}, {ALL_IN}, d db 2c, d db 7d9h, d db Js, d db 3c") == [300, 0, 0]


@pytest.mark.parametrize(
    ("deal", "ending", "expected"),
    [
        (DEAL, f"p2 sm -, p3 sm QdQs, p1 sm AsAd, {BOARD}", [300, 0, 0]),  # in any order, before the board
        (DEAL, f"{BOARD}, p1 sm, p2 sm -, p3 sm -", [0, 300, 0]),  # a muck gives up even the best hand
        (DEAL, f"{BOARD}, p1 sm -, p1 sm", [300, 0, 0]),  # but not one that was shown
        (DEAL, "p1 sm, p2 sm", [0, 0, 300]),  # and no more cards are needed for one player
        (UNKNOWN_DEAL, f"{BOARD}, p3 sm 4s5d, p2 sm AsAd, p1 sm", [0, 300, 0]),
        (UNKNOWN_DEAL, f"{BOARD}, p1 sm ????, p2 sm ??Jd, p3 sm As4d", [0, 300, 0]),  # one card is enough
        (UNKNOWN_DEAL, f"{BOARD}, p1 sm, p3 sm", [0, 300, 0]),  # the last player need not show
    ],
)
def test_the_showdown_follows_what_was_shown_and_mucked(deal, ending, expected):
    assert stacks(NO_LIMIT, f"{deal}, {ALL_IN}, {ending}") == expected


def test_a_side_pot_that_everyone_mucks_goes_to_the_last_of_them():
    actions = f"{DEAL}, {ALL_IN}, {BOARD}, p1 sm -, p2 sm, p3 sm"
    assert stacks(NO_LIMIT, actions, starting_stacks=[40, 100, 100]) == [120, 0, 120]


@pytest.mark.parametrize(
    "actions", [f"{UNKNOWN_DEAL}, {ALL_IN}, {BOARD}", f"{DEAL}, {ALL_IN}, {BOARD[:-2]}??"]
)
def test_a_pot_that_hangs_on_unknown_cards_is_not_guessed(actions):
    with pytest.raises(HomegameError, match="cannot be settled"):
        outcome(NO_LIMIT, actions)


def test_unknown_cards_are_named_by_discarding_and_showing():
    actions = f"{FIVE_EACH}, p1 sd Kc, p2 sd Ac??, d dh p1 8c, d dh p2 ??7d, p1 cc, p2 cc, p2 sm 2d3h4s5c7d"
    assert stacks(DRAW, actions) == [98, 102, 100]


@pytest.mark.parametrize(
    ("game", "actions", "expected"),
    [
        (LIMIT, f"{DEAL}, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 cbr 60, p2 f, p3 f", [190, 60, 50]),
        (STUD, "d dh p1 ??????, d dh p2 AdKd2c, d dh p3 ??????, p3 pb, p1 f, p2 f", [99, 99, 102]),
        (STUD, f"{THIRD_STREET}, d dh p1 3c, d dh p2 4d, d dh p3 4h, p2 f, p3 f", [110, 95, 95]),
        (STUD, f"{THIRD_STREET}, d dh p1 3c, d dh p2 4d, d dh p3 4h, p3 f, p1 f", [95, 110, 95]),
        (
            STUD,
            f"{THIRD_STREET}, d dh p1 2d, d dh p2 4d, d dh p3 4h, p1 cc, p2 cbr 20, p3 f, p1 f",
            [95, 110, 95],
        ),
        (STUD, f"{THIRD_STREET}, d dh p1 ??, d dh p2 4d, d dh p3 4h, p1 cbr 20, p2 f, p3 f", [110, 95, 95]),
    ],
    ids=["cap", "unknown bring-in", "equal hands", "equal hands reversed", "open pair", "unknown pair"],
)
def test_what_the_record_cannot_settle_follows_the_record(game, actions, expected):
    assert stacks(game, actions) == expected


@pytest.mark.parametrize("total", [10, 14])
def test_a_short_all_in_may_be_completed_or_raised_by_a_whole_bet(total):
    actions = f"{FLOP}, p1 cbr 4, p2 cbr {total}, p3 cbr {total + 10}"
    assert stacks(LIMIT, actions, starting_stacks=[14, 100, 100]) == [0, 90 - total, 80 - total]


def test_a_bet_may_stop_at_what_can_be_called():
    actions = f"{FLOP}, p1 cbr 7, p2 f, p3 cc, d db Js, d db 3c"
    assert stacks(LIMIT, actions, starting_stacks=[100, 12, 17]) == [127, 2, 0]


@pytest.mark.parametrize("check", ["", "p2 cc, "])
def test_the_one_player_with_chips_may_check_or_not(check):
    actions = f"{DEAL}, p3 cc, p1 f, {check}{BOARD}"
    assert stacks(NO_LIMIT, actions, starting_stacks=[100, 100, 2]) == [99, 103, 0]


@pytest.mark.parametrize(
    ("blinds", "actions", "expected"),
    [
        ([1, 2, 4], "p1 f, p2 cc, p3 cbr 8, p2 f", [99, 96, 105]),
        ([1, 2, 4], "p1 cbr 6, p2 f, p3 f", [106, 98, 96]),
        ([2, 0, 0], "p2 f, p3 cc, p1 cbr 4, p3 f", [102, 100, 98]),
        ([0, 0, 0], "p1 cc, p2 cbr 2, p3 f, p1 f", [100, 100, 100]),
    ],
)
def test_play_starts_after_the_largest_blind_or_straddle(blinds, actions, expected):
    assert stacks(NO_LIMIT, f"{DEAL}, {actions}", blinds_or_straddles=blinds) == expected


def test_with_two_players_antes_and_blinds_are_reversed():
    two = {"antes": [0, 3], "blinds_or_straddles": [1, 2], "starting_stacks": [100, 100]}
    assert stacks(NO_LIMIT, "d dh p1 ????, d dh p2 ????", **two) == [95, 99]


@pytest.mark.parametrize(("trimming", "expected"), [("true", [9, 104, 90]), ("false", [23, 90, 90])])
def test_a_short_ante_wins_all_the_antes_unless_they_are_trimmed(trimming, expected):
    fields = {"antes": [10] * 3, "starting_stacks": [3, 100, 100], "ante_trimming_status": trimming}
    assert stacks(NO_LIMIT, f"{DEAL}, p3 f, {BOARD}", **fields) == expected


@pytest.mark.parametrize(
    ("actions", "expected"), [(f"{DEAL}, p3 cbr 6", [99, 98, 94]), (f"{DEAL}, {ALL_IN}", [0] * 3)]
)
def test_a_record_that_stops_early_leaves_the_pot_in_the_middle(actions, expected):
    result = outcome(NO_LIMIT, actions)
    assert (list(result.stacks), result.finished) == (expected, False)


def test_decimal_amounts_are_exact_and_unknown_stacks_are_null(cli):
    fields = {"blinds_or_straddles": [0.1, 0.2, 0], "min_bet": 0.2, "starting_stacks": "[inf, 10.10, 20.305]"}
    code, printed, _ = cli(
        "replay", "--json", "-", stdin=phh(NO_LIMIT, f"{DEAL}, p3 cbr 0.7, p1 f, p2 f", **fields)
    )
    assert code == 0
    assert '"finishing_stacks": [null, 9.9, 20.605], "net": [-0.1, -0.2, 0.3]' in printed


@pytest.mark.parametrize(("least", "expected"), [("2", "99 101 100"), ("2.0", "99 100.5 100.5")])
def test_a_pot_splits_into_whole_chips_unless_the_record_uses_decimals(least, expected):
    checks = ", p2 cc, p3 cc, ".join([*BOARD.split(", "), "p2 sm -"])
    actions = f"d dh p1 ????, d dh p2 AsKd, d dh p3 AdKs, p3 cc, p1 f, p2 cc, {checks}"
    assert stacks(NO_LIMIT, actions, min_bet=least) == list(map(Decimal, expected.split()))


def test_each_hand_of_a_phhs_file_and_each_file_stands_alone(cli, tmp_path):
    sound, illegal = phh(NO_LIMIT, f"{DEAL}, p3 f, p1 f"), phh(NO_LIMIT, f"{DEAL}, p1 f")
    many, empty = tmp_path / "many.phhs", tmp_path / "empty.phh"
    many.write_bytes(f"[1]\n{illegal}\n[2]\n{sound}".replace("\n", "\r\n").encode("utf-16"))
    empty.write_text("# nothing\n")
    code, printed, _ = cli("replay", "--json", tmp_path / "missing.phh", empty, many)
    missing, nothing, first, second = lines(printed)
    assert code == 1
    assert "does not exist" in missing["error"]
    assert "no hand" in nothing["error"]
    assert (first["hand"], "error" in first) == ("1", True)
    assert (second["hand"], second["finishing_stacks"]) == ("2", [99, 101, 100])


def test_people_get_a_table_of_stacks_and_refusals_on_standard_error(cli, cases):
    text = phh(NO_LIMIT, f"{DEAL}, p3 f, p1 f", players=["Ann", "[red]Bob", ""])
    code, printed, message = cli("replay", "-", cases / "betting" / "illegal-wrong-bring-in.phh", stdin=text)
    assert code == 1
    assert " ".join(printed.split()) == "-: No-Limit Hold'em Ann 99 -1 [red]Bob 101 +1 p3 100"
    assert "illegal-wrong-bring-in.phh: action 4" in message


def test_a_newcomers_post_is_live_and_does_not_move_the_first_turn(cases):
    ((_, fields),) = split_hands((cases / "late-post.phh").read_text(encoding="utf-8"))
    assert list(replay(read_record(fields)).stacks) == fields["finishing_stacks"]
    raised = fields | {"actions": [*fields["actions"][:6], "p4 cbr 2", "p5 f", "p1 f", "p2 f"]}
    assert replay(read_record(raised)).net == (Decimal("-0.25"), Decimal("-0.5"), 0, Decimal("0.75"), 0)
