"""Nothing that the server sends holds a card that is hidden from the one who gets it."""

import json
import re
from itertools import cycle

import pytest
from serving import next_command

from homegame.engine.deck import Deck

SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))


def cards_in(value):
    """Every card in a JSON value, whether as data or in a sentence."""
    text = json.dumps(value, ensure_ascii=False)
    in_sentences = re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", text)
    as_data = re.findall(r'"([2-9TJQKA][cdhs])"', text)
    return {*as_data, *(rank.replace("10", "T") + SUITS[suit] for rank, suit in in_sentences)}


def own_down(phone):
    view = phone.snapshot["view"]
    return set(view["seats"][view["seat"]]["down"]) if view and view["seat"] is not None else set()


def face_up(snapshot):
    view = snapshot["view"] or {"seats": [], "board": [], "offer": None}
    up = [card for seat in view["seats"] for card in seat["up"]]
    return {*up, *view["board"], view["offer"]} - {None}


@pytest.mark.parametrize(
    "game", ["holdem", "stud-8", "7-27", "auction", "anaconda", "canadian-draw", "fiery-bingo", "push"]
)
def test_until_the_showdown_a_screen_gets_only_its_own_cards_and_those_face_up(server, seat, game):
    party = seat(server, "Ann", "Bob", "Cy")
    tv = party.watch(server.links.tv.partition("=")[2], seat=party.host.seat, owner=server.owner)
    screens = [*party.phones, tv, party.watch(owner=server.owner)]
    known = {screen: set() for screen in screens}
    party.deal(game)
    while not any(seat["awaited"] == "muck" for seat in tv.catch_up()["view"]["seats"]):
        if tv.snapshot["table"]["phase"] != "playing":
            break
        for screen in screens:
            screen.catch_up()
            known[screen] |= own_down(screen) | face_up(tv.snapshot)
            assert cards_in(screen.frames) <= known[screen]
            screen.frames.clear()
        held = [own_down(phone) for phone in party.phones]
        assert sum(map(len, held)) == len(set().union(*held))
        assert not set().union(*held) & face_up(tv.snapshot)
        commands = ((phone, next_command(phone.snapshot, party.chance)) for phone in party.phones)
        phone, command = next(pair for pair in commands if pair[1])
        assert phone.attempt(command)["type"] == "done"
    assert all(known[phone] > known[tv] for phone in party.phones)


def test_a_folded_hand_changes_no_byte_sent_to_anyone_else_then_or_later(serve, seat, tmp_path):
    """Two nights differ only in what Ann, the dealer and first to act, folds in the first hand."""

    def night(folded):
        first = Deck.arranged("As Ad", "Ks Kd", folded, middle="2c 7d 9h Jc 4s")
        decks = cycle([first, Deck.seeded(1)])
        server = serve(tmp_path / folded, decks=lambda: next(decks))
        party = seat(server, "Ann", "Bob", "Cy")
        tv_key = server.links.tv.partition("=")[2]
        others = [*party.phones[1:], party.watch(tv_key), party.watch(owner=server.owner)]
        sent = []

        def record(snapshot):
            sent.extend(screen.catch_up() for screen in others)
            return snapshot["table"]["hand"] == 2 and snapshot["table"]["phase"] == "showdown"

        party.deal("holdem")
        ann, turn = party.to_act()
        assert own_down(ann) == set(folded.split())
        record(ann.snapshot)
        ann.do("act", **turn, choice="fold")
        party.play("holdem", until=record)
        for key, viewer in [(party.key, others[0].seat), (party.key, ""), (tv_key, ann.seat)]:
            for form in ("", "/phh"):
                headers = {"homegame_table": key, "homegame_seat": viewer, "homegame_owner": server.owner}
                reply = server.fetch(f"/api/table/hands/1{form}", **headers)
                assert reply.status == 200
                sent.append(reply.body)
        own = server.fetch("/api/table/hands/1", homegame_table=party.key, homegame_seat=ann.seat).json()
        assert set(folded.split()) <= cards_in(own)
        return sent

    assert night("Qh Qc") == night("3d 8s")


@pytest.mark.parametrize(("game", "first"), [("blind-mans-bluff", ""), ("night-baseball", "Ks")])
def test_a_blind_card_changes_no_byte_sent_to_its_owner_or_the_tv(serve, seat, tmp_path, game, first):
    def night(blind):
        server = serve(tmp_path / blind, decks=lambda: Deck.arranged(f"{first} {blind}", "8c"))
        party = seat(server, "Ann", "Bob")
        screens = [party.phones[1], party.watch(server.links.tv.partition("=")[2])]
        party.deal(game)
        bob, turn = party.to_act()
        sent = [screen.catch_up() for screen in screens]
        bob.do("act", **turn, choice="check")
        return sent + [screen.catch_up() for screen in screens]

    assert night("As") == night("2d")


def test_the_tv_is_never_given_a_token_or_the_code(server, seat):
    party = seat(server, "Ann", "Bob")
    tv_key = server.links.tv.partition("=")[2]
    tv = party.watch(tv_key)
    party.finish("razz")
    tv.catch_up()
    paths = ["/api/server", "/api/table/games", "/api/table/ledger", "/api/table/hands/1", "/api/nights"]
    seen = json.dumps(tv.frames) + "".join(
        server.fetch(p, homegame_table=tv_key).body.decode() for p in paths
    )
    assert "Ann" in seen
    for secret in (party.key, server.links.code, server.owner, *(phone.seat for phone in party.phones)):
        assert secret not in seen


def test_no_token_is_in_a_part_of_a_link_that_browsers_send(server):
    sent = [link.partition("#")[0] for link in (server.links.join, server.links.tv)]
    assert sent == [f"{server.url}/table", f"{server.url}/tv"]


def test_nobody_else_is_sent_anything_when_a_player_makes_a_plan(server, seat):
    party = seat(server, "Ann", "Bob")
    party.deal("holdem")
    ann, bob = party.phones
    ann.catch_up()
    before = len(ann.frames)
    bob.do("plan", hand=1, plan="muck")
    assert [plan["id"] for plan in bob.snapshot["you"]["plans"] if plan["on"]] == ["muck"]
    ann.catch_up()
    assert [frame["type"] for frame in ann.frames[before:]] == ["pong"]
