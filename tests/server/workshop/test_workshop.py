"""The workshop's and the house editor's routes."""

import base64
import os
from pathlib import Path

import pytest
from msgspec.structs import replace
from serving import UNHURRIED, wait_until

from homegame.rules.catalogue import SHIPPED, Catalogue

CROSS = '# Ann\'s idea\nname = "Wild Cross"  # for now\nextends = "fiery-cross"\nwild.board = 5\n'


def review(server, text, table=None):
    return server.fetch("/api/workshop/draft", {"text": text, "table": table}).json()


def save(server, text, **more):
    return server.fetch("/api/workshop/games", {"text": text, **more}, homegame_owner=server.owner)


def refusal(reply):
    return reply.status, reply.json()["error"]["message"]


def own_files(data_dir):
    return {
        path.relative_to(data_dir).as_posix(): path.read_text("utf-8") for path in data_dir.rglob("*.toml")
    }


def test_the_form_shows_what_a_game_inherits_and_an_edit_keeps_its_comments(server):
    table = review(server, CROSS)["table"]
    assert table["board"]["lines"] == [[1, 5, 3], [4, 5, 2]]
    edited = review(server, CROSS, table | {"seats": 6})
    assert edited["text"] == CROSS + "seats = 6\n"
    assert edited["card"]["facts"]["seats"] == 6


def test_what_the_form_takes_away_is_gone_though_it_was_inherited(server):
    table = review(server, CROSS)["table"]
    del table["board"]["lines"], table["pot"]["low"], table["steps"][-1]
    edited = review(server, CROSS, table)
    assert edited["problems"] == []
    assert review(server, edited["text"])["table"] == table


def test_a_problem_has_its_line_for_the_text_and_its_path_for_the_form(server):
    draft = review(server, CROSS.replace("= 5", "= 9"))
    assert [(one["line"], one["path"]) for one in draft["problems"]] == [(4, ["wild", "board"])]
    assert draft["table"]
    assert draft["card"] is None


@pytest.mark.parametrize(
    "text", ["", "name = ", CROSS + "bord = 1", CROSS + "steps = 3", CROSS + "seats = 1979-05-27", "x = nan"]
)
def test_a_text_that_the_form_could_not_hold_whole_is_not_given_to_it(server, text):
    draft = review(server, text)
    assert (draft["text"], draft["table"]) == (text, None)
    assert draft["problems"]


@pytest.mark.parametrize(
    "table", [{}, {"steps": [None, [], 1e300]}, {"": {"\n": "\0"}}, {"verb": {}, "pot": 1}]
)
def test_any_form_gets_problems_and_never_a_fault(server, table):
    assert review(server, CROSS, table)["problems"]


def test_a_name_needs_a_letter_to_be_a_files_name(server):
    assert review(server, CROSS.replace("Wild Cross", "../"))["problems"][0]["path"] == ["name"]


def test_a_game_cannot_extend_or_be_started_from_a_file_outside_the_catalogue(server, data_dir):
    secret = data_dir / "secret.toml"
    secret.write_text((SHIPPED / "games/razz.toml").read_text("utf-8"), "utf-8")
    for path in ("../secret", "../secret.toml", secret.as_posix()):
        assert "to extend" in review(server, f'name = "X"\nextends = "{path}"')["problems"][0]["cause"]
        assert server.fetch(f"/api/workshop/games/{path.replace('/', '%2F')}").status in (400, 404)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_an_import_is_read_as_windows_saves_it(server, encoding):
    text = CROSS.replace("Wild", "Zoë’s")
    content = base64.b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()
    assert server.fetch("/api/workshop/import", {"name": "x.txt", "content": content}).json() == {
        "text": text
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is empty"), (b"\x89PNG\0\1", "binary"), (b"#" * 70_000, "too large"), (b"#\xe9", "not UTF-8")],
    ids=["empty", "binary", "large", "ansi"],
)
def test_an_import_that_is_no_text_says_why(server, content, cause):
    upload = {"name": "x.toml", "content": base64.b64encode(content).decode()}
    assert cause in refusal(server.fetch("/api/workshop/import", upload))[1]


def test_a_playtest_needs_no_table_and_stops_at_its_limit(serve):
    server = serve(limits=replace(UNHURRIED, playtest_hands=3, playtest_seconds=100))
    job = server.fetch("/api/workshop/playtest", {"text": CROSS, "seats": 2}).json()

    def finished():
        status = server.fetch(f"/api/jobs/{job['id']}").json()
        return status["state"] in ("done", "failed") and status

    report = wait_until(finished)["result"]
    assert (report["game"], report["seats"], report["hands"]) == ("Wild Cross", 2, 3)


def test_a_draft_is_tried_against_bots_without_being_saved(server, data_dir):
    assert "seat=" in server.fetch("/api/workshop/practice", {"text": CROSS, "seats": 3}).json()["url"]
    assert server.call(lambda context: context.club.tables[-1].settings.practice)
    assert own_files(data_dir) == {}


@pytest.mark.parametrize("route", ["playtest", "practice"])
def test_at_a_public_address_strangers_cannot_set_the_bots_to_work(serve, route):
    server = serve(public_url="https://poker.example")
    assert server.fetch(f"/api/workshop/{route}", {"text": CROSS}).status == 403


def propose(server, phone, text=CROSS):
    body = {"id": "once", "text": text}
    return server.fetch(
        "/api/workshop/proposals", body, homegame_table=server.links.key, homegame_seat=phone.seat
    )


def test_a_proposal_counts_once_and_is_saved_only_when_the_host_accepts(server, seat, data_dir):
    ann, bob = seat(server, "Ann", "Bob").phones
    assert propose(server, bob).status == propose(server, bob).status == 200
    (proposal,) = ann.catch_up()["table"]["proposals"]
    assert own_files(data_dir) == {}
    ann.do("judge", proposal=proposal["number"], accept=True)
    assert own_files(data_dir) == {"games/wild-cross.toml": CROSS}


def test_the_houses_bans_are_quoted(server, seat):
    _, tom, bob = seat(server, "Ann", "tom", "Bob").phones
    banned = CROSS.replace("Wild Cross", "4-14")
    assert 'House rule: "No new games from Tom."' in refusal(propose(server, tom))[1]
    for reply in (
        propose(server, bob, banned),
        save(server, banned),
        server.fetch("/api/workshop/practice", {"text": banned}),
    ):
        assert 'House rule: "4-14 is banned."' in refusal(reply)[1]


def test_only_the_owner_saves(server, seat, data_dir):
    ann, bob = seat(server, "Ann", "Bob").phones
    ann.do("hand_over", player=bob.catch_up()["you"]["player"])
    tokens = {"homegame_table": server.links.key, "homegame_seat": bob.seat, "homegame_owner": "a guess"}
    assert server.fetch("/api/workshop/games", {"text": CROSS}, **tokens).status == 403
    home = saved_house(server)
    body = {"table": home["table"], "version": home["version"]}
    assert server.fetch("/api/houses/home", body, method="PUT", **tokens).status == 403
    assert own_files(data_dir) == {}


def test_a_name_never_leads_out_of_the_games_folder(server, data_dir):
    assert save(server, CROSS.replace("Wild Cross", "../../Up\\\\Here")).status == 200
    assert list(own_files(data_dir)) == ["games/up-here.toml"]


def test_a_saved_game_is_replaced_only_on_purpose_and_the_old_one_is_kept(server, data_dir):
    second, third = CROSS + "seats = 6\n", CROSS + "seats = 5\n"
    save(server, CROSS)
    assert server.fetch("/api/workshop/games/wild-cross").json() == {"text": CROSS}
    assert "already a game" in refusal(save(server, second))[1]
    version = review(server, second)["namesake"]["version"]
    assert save(server, second, replacing=version).status == 200
    assert "has been changed" in refusal(save(server, third, replacing=version))[1]
    assert own_files(data_dir) == {"games/wild-cross.toml": second, "games/previous/wild-cross-1.toml": CROSS}


def test_a_shipped_game_cannot_be_replaced(server, data_dir):
    text = CROSS.replace("Wild Cross", "criss cross")
    assert review(server, text)["namesake"] == {"name": "Fiery Cross", "version": None}
    assert save(server, text).status == save(server, text, replacing="0").status == 409
    assert own_files(data_dir) == {}


def test_a_save_that_would_break_a_game_is_refused(server, data_dir):
    save(server, CROSS)
    looped = 'name = "Wild Cross"\nextends = "wild-cross"\n'
    reply = save(server, looped, replacing=review(server, looped)["namesake"]["version"])
    assert "would break wild-cross.toml" in refusal(reply)[1]
    assert own_files(data_dir) == {"games/wild-cross.toml": CROSS}


def saved_house(server):
    return server.fetch("/api/houses").json()["houses"][0]


def save_house(server, house, id="home", **changes):
    body = {"table": house["table"] | changes, "version": house["version"]}
    return server.fetch(f"/api/houses/{id}", body, method="PUT", homegame_owner=server.owner)


def test_a_house_edit_changes_only_its_lines(server, data_dir):
    save_house(server, saved_house(server), buy_in="30")
    shipped = (SHIPPED / "houses/home.toml").read_text("utf-8")
    assert own_files(data_dir) == {"houses/home.toml": shipped.replace('buy_in = "$20"', 'buy_in = "30"')}


def test_a_house_edit_is_announced_at_once_and_starts_with_the_next_hand(server, seat):
    party = seat(server, "Ann", "Bob")
    party.deal("five-card-draw")
    home = saved_house(server)
    home["table"]["stakes"]["home"]["ante"] = "0.25"
    assert save_house(server, home).json() == {"tables": ["Poker night"]}
    assert "from the next hand" in party.host.catch_up()["table"]["announcements"][-1]["text"]
    assert server.call(lambda _: server.table.rules().stakes.ante) == 10
    party.finish()
    party.play("five-card-draw", lambda now: now["table"]["phase"] == "playing")
    assert server.call(lambda _: server.table.rules().stakes.ante) == 25


def test_a_house_that_changed_meanwhile_is_not_overwritten(server, data_dir):
    home = saved_house(server)
    assert save_house(server, home, buy_in="30").status == 200
    assert save_house(server, home, buy_in="40").status == 409
    assert Catalogue(data_dir).house().buy_in == "30"


def test_an_unsound_house_is_not_saved(server, data_dir):
    home = saved_house(server)
    table = home["table"] | {"buy_in": "lots"}
    assert server.fetch("/api/houses/draft", {"table": table}).json()["problems"][0]["path"] == ["buy_in"]
    assert save_house(server, home, buy_in="lots").status == 400
    assert save_house(server, home, id="..%2Fnowhere").status in (400, 404)
    assert own_files(data_dir) == {}


def test_a_price_that_one_of_the_hosts_games_needs_cannot_be_taken_away(server):
    home = saved_house(server)
    save_house(server, home, amounts=home["table"]["amounts"] | {"red chip": "1"})
    save(server, CROSS + 'ante = "red chip"\n')
    reply = save_house(server, saved_house(server), amounts=home["table"]["amounts"])
    assert "would break wild-cross.toml" in refusal(reply)[1]


@pytest.mark.parametrize(
    ("key", "value", "line"),
    [
        ("amounts", "1", 'ante = "ours"'),
        ("stakes", {"limit": "spread", "small": "5c", "big": "1"}, 'stakes = "ours"'),
    ],
)
def test_the_form_says_at_once_which_field_one_of_the_hosts_games_needs(server, key, value, line):
    home = saved_house(server)
    save_house(server, home, **{key: home["table"][key] | {"ours": value}})
    save(server, f"{CROSS}{line}\n")
    [flaw] = server.fetch("/api/houses/draft", {"table": home["table"], "house": "home"}).json()["problems"]
    assert flaw["path"] == [key]
    assert "your game Wild Cross" in flaw["cause"]


def test_a_full_disk_leaves_the_file_as_it_was(server, data_dir, monkeypatch):
    save_house(server, saved_house(server), buy_in="30")
    before, real = (data_dir / "houses/home.toml").read_bytes(), Path.open

    def no_room(path, mode="r", *args, **kwargs):
        if "w" in mode and data_dir in path.parents:
            real(path, mode).close()
            raise OSError(28, os.strerror(28))
        return real(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", no_room)
    status, message = refusal(save_house(server, saved_house(server), buy_in="40"))
    assert (status, message) == (503, f"Cannot save home.toml: {os.strerror(28)}.")
    assert [path.read_bytes() for path in (data_dir / "houses").rglob("*.*")] in ([before], [before] * 2)
