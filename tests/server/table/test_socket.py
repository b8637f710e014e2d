"""Playing over the socket: seats, acknowledgements, refusals, clocks and restarts."""

import pytest
from serving import Phone, running_server, wait_until
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from homegame.night.errors import CannotSave
from homegame.night.storage.store import Store


def test_people_and_bots_play_a_hand_and_the_chips_add_up(server, seat):
    party = seat(server, "Ann", "Bob")
    party.host.do("add_bot")
    party.finish("7-27")
    seats = party.host.snapshot["table"]["seats"]
    assert len(seats) == 3
    assert sum(seat["net"] for seat in seats) == 0
    assert party.host.snapshot["showdown"]


def test_a_reload_returns_a_player_to_the_same_decision(server, seat):
    party = seat(server, "Ann", "Bob")
    party.deal("razz")
    phone, _ = party.to_act()
    phone.socket.close()
    assert party.watch(seat=phone.seat).catch_up()["view"] == phone.snapshot["view"]


def test_others_see_a_player_go_away_and_come_back(server, seat):
    party = seat(server, "Ann", "Bob")
    party.host.until(lambda snapshot: len(snapshot["table"]["seats"]) == 2)
    party.phones[1].socket.close()
    party.host.until(lambda snapshot: not snapshot["table"]["seats"][1]["connected"])
    party.watch(seat=party.phones[1].seat).catch_up()
    assert party.host.catch_up()["table"]["seats"][1]["connected"]


def test_an_acknowledgement_follows_the_snapshot_that_shows_it(server, seat):
    ann = seat(server, "Ann").host
    ann.do("say", text="Evening")
    assert ann.frames[-2]["snapshot"]["table"]["chat"][-1]["text"] == "Evening"


def test_a_request_sent_twice_is_acknowledged_twice_and_counts_once(server, seat):
    ann = seat(server, "Ann").host
    answers = [ann.attempt({"type": "add_bot"}, id="tap") for _ in range(2)]
    assert answers == [{"type": "done", "id": "tap"}] * 2
    assert len(ann.catch_up()["table"]["seats"]) == 2


def test_illegal_late_and_usurped_answers_are_refused_and_change_nothing(server, seat):
    party = seat(server, "Ann", "Bob", "Cy")
    party.deal("holdem")
    first, spent = party.to_act()
    first.do("act", **spent, choice="call")
    phone, turn = party.to_act()
    stranger, tv = party.watch(), party.watch(server.links.tv.partition("=")[2], seat=phone.seat)
    guest = party.phones[1]
    before = phone.catch_up()
    for sender, command, code in [
        (phone, {"type": "act", **turn, "choice": "draw"}, "illegal"),
        (phone, {"type": "act", **turn, "choice": "raise", "amount": 7}, "illegal"),
        (phone, {"type": "act", **turn, "hand": 9, "choice": "call"}, "stale"),
        (first, {"type": "act", **spent, "choice": "call"}, "stale"),
        (first, {"type": "act", **turn, "choice": "fold"}, "stale"),
        (phone, {"type": "act", **turn, "choice": "call", "seat": 0}, "malformed"),
        (phone, {"type": "act", **turn, "choice": "call", "cards": ["Zz"]}, "malformed"),
        (phone, {"type": "shuffle"}, "malformed"),
        (stranger, {"type": "act", **turn, "choice": "fold"}, "forbidden"),
        (stranger, {"type": "sit", "name": "ann"}, "name-taken"),
        (tv, {"type": "act", **turn, "choice": "fold"}, "forbidden"),
        (tv, {"type": "sit", "name": "Telly"}, "forbidden"),
        (guest, {"type": "end_night"}, "forbidden"),
    ]:
        answer = sender.attempt(command, id="try")
        assert (answer["type"], answer["id"], answer["code"]) == ("refused", "try", code), command
        assert answer["message"]
    assert phone.catch_up() == before


@pytest.mark.parametrize(
    "frame",
    ["", "{", "[]", "null", '{"type":"do"}', '{"type":"ping","x":1}', b"\xff\x00", "[" * 50_000],
    ids=range(8),
)
def test_a_malformed_message_is_refused_and_the_socket_carries_on(server, seat, frame):
    ann = seat(server, "Ann").host
    before = ann.catch_up()
    ann.socket.send(frame)
    refusal = ann.expect("refused")
    assert (refusal["id"], refusal["code"]) == (None, "malformed")
    assert refusal["message"].startswith("That message was not understood")
    assert ann.catch_up() == before


def test_a_wrong_link_or_a_missing_hello_gets_a_goodbye(server):
    with Phone(server.socket_url, "no-such-table") as lost:
        assert (lost.welcome["type"], lost.welcome["code"]) == ("bye", "not-found")
        with pytest.raises(ConnectionClosed):
            lost.receive()
    with Phone(server.socket_url, server.links.key, seat="short") as guessable:
        assert guessable.welcome["code"] == "malformed"
    with connect(server.socket_url, proxy=None) as rude:
        rude.send('{"type":"ping"}')
        assert "must be a hello" in rude.recv()


def test_loopback_and_a_wrong_token_do_not_make_an_owner(server):
    with Phone(server.socket_url, server.links.key, owner="guess") as phone:
        assert phone.welcome["owner"] is False
        assert phone.attempt({"type": "add_bot"})["code"] == "forbidden"


def test_the_host_of_a_table_does_not_own_the_server(server, seat):
    party = seat(server, "Ann", "Bob")
    bob = party.phones[1]
    party.host.do("hand_over", player=bob.snapshot["you"]["player"])
    bob.do("add_bot")
    assert server.fetch("/api/tables", {}, homegame_table=party.key, homegame_seat=bob.seat).status == 403


def test_tables_keep_apart(server, seat):
    here, there = seat(server, "Ann"), seat(server, "Bob", key=server.open_table("Garage").key)
    there.host.do("say", text="Anyone?")
    assert here.host.catch_up()["table"]["chat"] == []
    assert here.watch(seat=there.host.seat).catch_up()["you"]["role"] == "spectator"


def test_the_turn_clock_runs_out_with_no_message_from_anyone(server, seat):
    party = seat(server, "Ann", "Bob", "Cy")
    party.host.do("configure", turn_seconds=30)
    party.deal("holdem")
    slow, _ = party.to_act()
    server.advance(29.95)
    server.call(lambda _: server.clock.advance(1))  # no tick: the server's own alarm must notice
    view = slow.until(lambda snapshot: not snapshot["view"].get("decision"))["view"]
    assert view["seats"][view["seat"]]["folded"]


def test_a_full_disk_pauses_everyone_and_play_goes_on_when_it_clears(server, seat, monkeypatch):
    party = seat(server, "Ann", "Bob")
    party.deal("holdem")
    phone, turn = party.to_act()
    call = {"type": "act", **turn, "choice": "call"}

    def full(*_):
        raise CannotSave("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "save", full)
        assert phone.attempt(call, id="tap")["code"] == "storage"
        assert all("disk is full" in each.catch_up()["table"]["paused"] for each in party.phones)
    server.advance(5)
    assert phone.catch_up()["table"]["paused"] is None
    assert phone.attempt(call, id="tap")["type"] == "done"


def test_a_fault_tells_the_client_nothing_of_its_cause(server, seat, monkeypatch, caplog):
    ann = seat(server, "Ann").host
    monkeypatch.setattr(Store, "save", lambda *_: {}["As Kd"])
    answer = ann.attempt({"type": "add_bot"})
    assert answer["code"] == "fault"
    assert "As Kd" not in answer["message"]
    assert "As Kd" in caplog.text


def test_after_a_restart_the_links_and_tokens_are_good_and_the_bots_play_on(data_dir, seat):
    with running_server(data_dir) as first:
        party = seat(first, "Ann")
        party.host.do("add_bot")
        party.deal("stud")
    with running_server(data_dir) as second:
        assert (second.links.key, second.links.code) == (first.links.key, first.links.code)
        party.server = second
        party.phones = [party.watch(seat=party.host.seat, owner=first.owner)]
        party.host = party.phones[0]
        party.finish()
        assert party.host.snapshot["table"]["game"]["id"] == "stud"


def test_an_ended_night_can_be_looked_at_and_is_then_let_go(server, seat):
    party = seat(server, "Ann")
    party.host.do("end_night")
    party.host.socket.close()
    with Phone(server.socket_url, party.key) as late:
        assert late.catch_up()["table"]["phase"] == "ended"
    wait_until(lambda: not server.call(lambda context: list(context.rooms)))


def test_a_program_that_only_answers_plays_baseball_and_is_sent_no_lone_choice(server, seat):
    party = seat(server, "Ann", "Bob", "Cy")
    party.finish("baseball")
    views = [
        frame["snapshot"]["view"] for phone in party.phones for frame in phone.frames if "snapshot" in frame
    ]
    decisions = [view["decision"] for view in views if view and view["decision"]]
    assert decisions and all(len(decision["choices"]) > 1 for decision in decisions)
