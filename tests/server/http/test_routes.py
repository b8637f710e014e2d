"""The routes of the lobby, and those that only read."""

import csv
from urllib.parse import parse_qs, quote

import pytest
from serving import Phone


def test_the_code_leads_to_the_table_however_it_is_typed(idle):
    code = idle.links.code
    for typed in (code, code.lower(), code.replace("-", ""), f" {code.replace('-', ' – ')} "):
        assert idle.fetch("/api/join", {"code": typed}).json()["key"] == idle.links.key
    assert [idle.fetch("/api/join", {"code": typed}).status for typed in ("", "AAA-AAA", "é")] == [404] * 3


def test_a_stranger_learns_of_no_table_and_no_night(idle):
    assert idle.fetch("/api/server").json()["tables"] == []
    assert idle.fetch("/api/server", homegame_table="forgotten").json()["tables"] == []
    for path in ("/api/nights", "/api/nights/1", "/api/nights/1/ledger.csv", "/api/table/ledger"):
        assert idle.fetch(path).json()["error"]["code"] == "forbidden"
    for path in ("/api/nights/1/recap", "/api/table/recap", "/api/standings", "/api/standings/games"):
        assert idle.fetch(path).status == 403
    assert idle.fetch("/api/tables", {}).status == 403
    assert idle.fetch("/api/practice", {"game": "razz"}).status == 403


def test_a_guest_sees_his_table_and_the_owner_all(server, seat):
    seat(server, "Ann")
    server.open_table("Garage")

    def listed(**tokens):
        return [(t["name"], t["players"]) for t in server.fetch("/api/server", **tokens).json()["tables"]]

    assert listed(homegame_table=server.links.key) == [("Poker night", ["Ann"])]
    assert listed(homegame_owner=server.owner) == [("Poker night", ["Ann"]), ("Garage", [])]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/api/join", b"{", "malformed"),
        ("/api/join", b"", "malformed"),
        ("/api/join", {"code": 7}, "malformed"),
        ("/api/join", {"code": "x", "other": 1}, "malformed"),
        ("/api/qr", {"text": "x" * 5000}, "malformed"),
        ("/api/healthz", {}, "not-found"),
        ("/api/jobs/none", None, "not-found"),
        ("/api/games/rass/card", None, "malformed"),
        ("/api/games/4-14/card", None, "refused"),
        ("/api/games/razz/card?options=%7B", None, "malformed"),
        ("/api/table/card", None, "not-found"),
        ("/api/table/hands/1", None, "not-found"),
        ("/api/table/hands/-1", None, "malformed"),
        ("/api/table/hands?before=" + "9" * 5000, None, "malformed"),
        ("/api/table/ledger.pdf", None, "not-found"),
        ("/api/nights/99", None, "not-found"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_gets_a_code_and_a_sentence(idle, path, body, code):
    error = idle.fetch(path, body, homegame_table=idle.links.key).json()["error"]
    assert error["code"] == code
    assert len(error["message"].split()) > 2


def test_a_body_must_be_declared_as_json(idle):
    assert idle.fetch("/api/join", {"code": idle.links.code}, content_type="text/plain").status == 400


def test_those_at_a_table_can_have_its_link_drawn(idle):
    link = {"text": idle.links.join}
    image = idle.fetch("/api/qr", link, homegame_table=idle.links.key).json()["image"]
    assert image.startswith("data:image/svg+xml")
    assert idle.fetch("/api/qr", link).status == 403


def test_a_rules_card_follows_the_options(idle):
    plain = idle.fetch("/api/games/Stud/card").json()
    wild = idle.fetch("/api/games/stud/card?options=" + quote('{"wild": "2"}')).json()
    assert (plain["facts"]["wild"], wild["facts"]["wild"]) == (False, True)


def test_a_played_hand_is_in_the_history_the_ledger_and_the_past_nights(server, seat):
    party = seat(server, "Ann", "Bob")
    party.finish("stud")
    nets = {seat["name"]: seat["net"] for seat in party.host.snapshot["table"]["seats"]}

    def get(path):
        reply = server.fetch(f"/api/{path}", homegame_table=party.key, homegame_seat=party.host.seat)
        assert reply.status == 200
        return reply

    assert get("table/card").json()["id"] == "stud"
    assert get("table/games").json()["recent"] == ["stud"]
    assert [dict(hand["results"]) for hand in get("table/hands").json()] == [nets]
    assert get("table/hands?before=1").json() == []
    replay = get("table/hands/1").json()
    assert (replay["card"]["id"], replay["currency"], replay["phh"]) == ("stud", "$", True)
    assert replay["steps"][-1]["view"]["settlement"]
    assert 'filename="hand-1.phh"' in get("table/hands/1/phh").headers["content-disposition"]
    assert {row["name"]: row["net"] for row in get("table/ledger").json()["rows"]} == nets
    party.host.do("end_night")
    [night] = get("nights").json()["nights"]
    rows = csv.DictReader(get(f"nights/{night['night']}/ledger.csv").body.decode("utf-8-sig").splitlines())
    assert {row["player"]: round(100 * float(row["net"])) for row in rows} == nets
    assert get(f"nights/{night['night']}/ledger.txt").body == get("table/ledger.txt").body


def test_the_host_can_read_a_proposal_as_a_rules_card(server, seat):
    party, text = seat(server, "Ann", "Bob"), 'name = "Bob\'s Razz"\nextends = "razz"\n'
    party.phones[1].do("propose", text=text)
    [proposal] = party.host.catch_up()["table"]["proposals"]
    read = server.fetch(f"/api/table/proposals/{proposal['number']}", homegame_table=party.key).json()
    assert (read["text"], read["card"]["name"]) == (text, "Bob's Razz")


def test_practice_seats_the_asker_with_bots_and_opens_no_books(server):
    url = server.fetch("/api/practice", {"game": "baseball"}, homegame_table=server.links.key).json()["url"]
    tokens = {name: value for name, [value] in parse_qs(url.partition("#")[2]).items()}
    with Phone(server.socket_url, tokens["t"], seat=tokens["seat"]) as phone:
        table = phone.catch_up()["table"]
    assert [bool(seat["bot"]) for seat in table["seats"]] == [False, True, True, True]
    assert (table["game"]["id"], phone.snapshot["you"]["host"]) == ("baseball", True)
    assert server.fetch("/api/nights", homegame_table=tokens["t"]).status == 403


def test_only_the_owner_is_led_from_a_night_to_its_table(idle):
    assert idle.links.key in idle.fetch("/api/nights/1/table", homegame_owner=idle.owner).json()["url"]
    assert idle.fetch("/api/nights/1/table", homegame_table=idle.links.key).status == 403
