"""The routes behind the referee, the rules pages and the ledger for real chips."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from serving import running_server

from homegame.referee.finished import from_json
from homegame.referee.verdict import is_over
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.resolver import resolve
from homegame.server.kitchen import examples
from homegame.server.kitchen.form import form_of

CASES = Path(__file__).parents[2] / "cases"
COUNTS = [
    {"name": "Ann", "bought_in": 2000, "final": 3250},
    {"name": "Bob", "bought_in": 4000, "final": 2750},
]


def lines(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def kitchen(tmp_path_factory):
    """One server for the tests that change nothing, so that its worker starts once."""
    with running_server(tmp_path_factory.mktemp("kitchen")) as server:
        yield server


def ask(server, game, *hands, **fields):
    players = [{"name": name, "paid": 0, **hand} for name, hand in zip("ABCD", hands, strict=False)]
    return server.fetch("/api/referee", {"game": game, "players": players, **fields})


def test_every_ruling_is_settled_as_expected(kitchen):
    for case in lines("rulings.jsonl"):
        answer = kitchen.fetch("/api/referee", case).json()
        names = [player["name"] for player in case["players"]]
        assert dict(zip(names, answer["settlement"]["payouts"], strict=True)) == case["expect"], case["id"]


def test_every_finished_deal_fits_its_games_form_and_counts_as_over():
    catalogue = Catalogue()
    for case in lines("deals.jsonl"):
        hand = from_json(case)
        rules = resolve(catalogue.game(hand.game), catalogue.house(), hand.options)
        form = form_of(rules)
        usual = form.down + form.up - bool(hand.board and not form.layout)
        for player in hand.players:
            held = len(f"{player.down} {player.up}".split())
            assert player.folded or usual <= held <= usual + form.extra, case["id"]
        assert is_over(rules, hand), case["id"]


@pytest.mark.parametrize(
    ("game", "down", "up"),
    [
        ("stud", 7, 0),
        ("baseball", 7, 0),
        ("chicago", 3, 4),
        ("own-hole-card", 1, 4),
        ("follow-the-queen", 3, 4),
    ],
)
def test_up_and_down_are_asked_for_only_where_the_game_minds(game, down, up):
    form = form_of(load_game(game))
    assert (form.down, form.up) == (down, up)


def test_a_pot_with_no_stakes_is_divided_whole(kitchen):
    answer = ask(
        kitchen,
        "itzy-bitzy",
        {"down": "As Ad", "declare": "high"},
        {"down": "2c 3c", "declare": "low"},
        dead=375,
    )
    assert answer.json()["settlement"]["payouts"] == [188, 187]


def test_with_no_money_given_the_answer_says_what_it_assumed(kitchen):
    answer = ask(kitchen, "wild-draw", {"down": "As Ad Ah Kc Kd"}, {"down": "7c 8d 9h Jc Qd"}).json()
    assert answer["headline"] == "A wins $2."
    assert answer["notes"] == ["No pot was given, so it counts as $1 each."]


def test_with_a_card_to_come_the_answer_is_odds_without_the_folded_cards(kitchen):
    hands = ({"down": "As Ad"}, {"down": "Kh 3d", "folded": True}, {"down": "Kc Kd"})
    answer = ask(kitchen, "holdem", *hands, board="2c 7d 9h Js").json()
    assert (answer["type"], answer["seats"], answer["odds"]["exact"]) == ("odds", [0, 2], True)
    assert answer["odds"]["hands"][1]["share"]["value"] == pytest.approx(1 / 42)


def test_a_range_may_stand_for_a_players_cards(kitchen):
    def against(**held):
        return ask(kitchen, "holdem", {"down": "Qs Qd"}, held, board="2c 7d 9h Js Kd").json()

    answer = against(range="AA, TT, KK")["odds"]
    assert (answer["trials"], answer["hands"][0]["share"]["value"]) == (15, pytest.approx(6 / 15))
    assert against(range="JK") == against(range="KJ")
    assert 'B: "AKx" is not part of a range' in against(range="AKx")["error"]["message"]
    assert "B has both cards and a range" in against(range="AA", down="3c")["error"]["message"]


def test_before_the_declare_the_answer_is_the_worth_of_each_claim(kitchen):
    answer = ask(kitchen, "stud-hilo-5", {"down": "Ah 2h 3h 4h 5h"}, {"down": "Kc Kd 9s 8c 7d"}).json()
    wheel, kings = (hand["declaring"] for hand in answer["odds"]["hands"])
    assert (wheel["both"]["value"], kings["both"]["value"]) == (1, 0)


@pytest.mark.parametrize(
    ("game", "second", "cause"),
    [
        ("wild-draw", "As 8d 9h Jc Qd", "As"),
        ("wild-draw", "As", "As"),
        ("wild-draw", "7c 8d 9h Jc Qd Ks", "6 cards"),
        ("wild-draw", "7c 8x", "8x"),
        ("match-the-pot", "7c 8d", "no showdown"),
        ("4-14", "7c 8d", "House rule"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_with_its_cause(kitchen, game, second, cause):
    reply = ask(kitchen, game, {"down": "As Ad Ah Kc Kd"}, {"down": second})
    assert 400 <= reply.status < 500
    assert cause in reply.json()["error"]["message"].replace("A♠", "As")


def test_a_game_is_never_a_path(kitchen, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('name = "Mine"\nextends = "wild-draw"\n', encoding="utf-8")
    assert load_game(str(path)).game.name == "Mine"
    reply = ask(kitchen, str(path), {"down": "As Ad Ah Kc Kd"}, {"down": "7c 8d 9h Jc Qd"})
    assert "there is no game" in reply.json()["error"]["message"].lower()
    assert kitchen.fetch(f"/api/catalogue/{quote(str(path), safe='')}").status == 404


def test_the_catalogue_has_a_hosts_own_games_and_says_which_are_banned(serve, data_dir):
    (data_dir / "games").mkdir(parents=True)
    for name in ("4-14", "ours"):
        (data_dir / "games" / f"{name}.toml").write_text(
            f'name = "{name}"\nextends = "7-27"\n', encoding="utf-8"
        )
    games = {game["id"]: game for game in serve().fetch("/api/catalogue").json()}
    assert len(games) == len(Catalogue().games()) + 2
    assert games["ours"]["facts"]["split"]
    assert [id for id, game in games.items() if game["refusal"]] == ["4-14"]


def test_options_change_the_form(kitchen):
    options = quote(json.dumps({"wild": "2", "declare": False}))
    form = kitchen.fetch(f"/api/catalogue/stud-hilo?options={options}").json()["form"]
    assert (sorted(form["wild"]), form["declares"]) == (["2c", "2d", "2h", "2s"], False)


@pytest.mark.parametrize("query", ["sample?seats=9", "sample?seed=x", "winners?seats=1", "winners?options=5"])
def test_an_example_that_cannot_be_dealt_is_refused(kitchen, query):
    assert kitchen.fetch(f"/api/catalogue/baseball/{query}").status == 400


def test_every_game_has_a_sample_hand_that_hides_the_others_cards():
    catalogue = Catalogue()
    for game in catalogue.games():
        steps = examples.sample(resolve(game, catalogue.house(), {}), 3, 0).steps
        dealt = next(step.view for step in steps if any(seat.down or seat.up for seat in step.view.seats))
        others = [seat for number, seat in enumerate(dealt.seats) if number != dealt.seat]
        assert all(sum(map(bool, seat.down)) <= seat.forehead for seat in others), game.id
        assert steps[-1].view.settlement, game.id


def test_what_wins_has_a_chart_for_each_side(kitchen):
    charts = kitchen.fetch("/api/catalogue/itzy-bitzy/winners?seats=2").json()
    assert [sum(bar["value"] for bar in chart["bars"]) for chart in charts] == pytest.approx([1, 1])


def test_the_clock_is_the_houses(kitchen, serve):
    assert kitchen.fetch("/api/house-rules").json()["clock"] == {
        "minutes": 15,
        "extension": 5,
        "vote_seconds": 30,
    }
    assert serve(house="casino").fetch("/api/house-rules").json()["clock"] is None


def test_anyone_may_have_chips_counted_and_nothing_is_stored(kitchen):
    settled = kitchen.fetch("/api/chips", {"counts": COUNTS, "day": "2026-01-09"}).json()
    assert "Bob pays Ann $12.50" in settled["text"]
    assert "2026-01-09,Ann" in settled["csv"]
    assert kitchen.fetch("/api/nights", homegame_owner=kitchen.owner).json()["nights"] == []


def test_only_the_owner_records_or_deletes_a_night_and_twice_counts_once(server):
    night = {"id": "one-evening", "counts": COUNTS}
    guest, owner = {"homegame_table": server.links.key}, {"homegame_owner": server.owner}
    assert server.fetch("/api/nights", night, **guest).status == 403
    first, again = (server.fetch("/api/nights", night, **owner).json()["night"] for _ in range(2))
    assert first == again
    assert server.fetch("/api/chips", night, **owner).json()["saved"]["night"] == first
    assert server.fetch("/api/chips", night, **guest).json()["saved"] is None
    assert server.fetch(f"/api/nights/{first}", method="DELETE", **guest).status == 403
    assert server.fetch("/api/nights", **guest).json()["standings"][0]["players"][0]["total"] == 1250
    assert server.fetch(f"/api/nights/{first}", method="DELETE", **owner).status == 200
    assert server.fetch("/api/nights", **guest).json()["standings"] == []


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("showdown", {"down": "7h 7d 2c", "up": "Qs 9c 4d Jh"}, {"down": "Ah Ad Ac", "up": "Ks Kd 3c 5h"}),
        ("odds", {"down": "7h 7d", "up": "Qs 9c"}, {"down": "Ah Ad", "up": "Ks Kd"}),
    ],
)
def test_the_referee_asks_for_the_wild_rank_by_a_code(kitchen, kind, first, second):
    hands = (first, {"folded": True}, second)
    refused = ask(kitchen, "follow-the-queen", *hands)
    assert (refused.status, refused.json()["error"]["code"]) == (400, "unknown-wild")
    for wild in ("7", "none"):
        assert ask(kitchen, "follow-the-queen", *hands, wild=wild).json()["type"] == kind


def test_the_page_is_told_whether_a_hand_is_over(kitchen):
    for case in lines("rulings.jsonl"):
        assert kitchen.fetch("/api/referee/over", case).json() == {"over": True}, case["id"]
    unfinished = {"game": "baseball", "players": [{"name": name, "paid": 0} for name in "AB"]}
    assert kitchen.fetch("/api/referee/over", unfinished).json() == {"over": False}


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("auction", "declare high_only low_only wild jokers bug more_seats"),
        ("playback", "declare high_only low_only wild jokers bug more_seats"),
        ("spade-draw", "deuces_win declare wild jokers bug suit suit_card more_seats"),
        ("match-the-pot", "more_seats"),
    ],
)
def test_the_referee_is_offered_only_options_that_bear_on_a_showdown(kitchen, game, names):
    options = kitchen.fetch(f"/api/catalogue/{game}").json()["showdown_options"]
    assert [option["name"] for option in options] == names.split()
