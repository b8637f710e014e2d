"""Where the club's link and old table links lead, and for whom."""

from serving import running_server

from homegame.night.commands import EndNight
from homegame.server.machine.adapters import Address


def tonight(server, **tokens):
    return server.fetch("/api/club", **tokens).json()


def keys(server, **tokens):
    return [table["links"]["key"] for table in tonight(server, **tokens)["tables"]]


def club_key(server):
    return tonight(server, homegame_owner=server.owner)["link"]["key"]


def end(server, key):
    server.context.rooms.as_owner(server.context.club.enter(key)[0], EndNight())


def replace(server, key):
    return server.fetch("/api/club/link", {"key": key}, homegame_owner=server.owner).json()["link"]["key"]


def test_the_clubs_link_outlives_the_night_and_the_server(data_dir):
    with running_server(data_dir) as server:
        key = club_key(server)
        assert keys(server, homegame_club=key) == [server.links.key]
        end(server, server.links.key)
        assert keys(server, homegame_club=key) == []
        assert server.fetch("/api/nights", homegame_club=key).status == 200
    with running_server(data_dir) as server:
        assert keys(server, homegame_club=key) == [server.links.key]


def test_a_stranger_a_tv_and_a_practice_learn_nothing_of_the_club(server):
    practice = server.context.club.create_table(practice=True)
    end(server, practice.link)
    end(server, server.links.key)
    server.open_table("Fridays")
    for tokens in (
        {},
        {"homegame_club": "x" * 22},
        {"homegame_club": "é"},
        {"homegame_club": server.links.key},
        {"homegame_table": server.table.tv_link},
        {"homegame_table": practice.link},
    ):
        nothing = {"owner": False, "member": False, "title": None, "tables": [], "link": None}
        assert tonight(server, **tokens) == nothing
        assert server.fetch("/api/nights", **tokens).status == 403


def test_a_tables_link_leads_on_once_its_night_is_over_and_never_gives_the_clubs(server):
    old, new = server.links.key, server.open_table().key
    assert keys(server, homegame_table=old) == [old]
    end(server, old)
    assert keys(server, homegame_table=old) == [new]
    assert tonight(server, homegame_table=old)["link"] is None


def test_replacing_the_link_cuts_off_every_earlier_link_but_from_its_own_night(server):
    past, old = server.links.key, club_key(server)
    end(server, past)
    present = server.open_table().key
    assert server.fetch("/api/club/link", {"key": old}, homegame_club=old).status == 403
    new = replace(server, old)
    assert replace(server, old) == new != old
    assert (keys(server, homegame_club=old), keys(server, homegame_club=new)) == ([], [present])
    assert server.fetch("/api/nights", homegame_table=present).status == 200
    end(server, present)
    later = server.open_table().key
    for key in (past, present):
        assert keys(server, homegame_table=key) == []
        assert server.fetch("/api/nights", homegame_table=key).status == 403
        assert server.fetch("/api/table/ledger", homegame_table=key).status == 200
    end(server, later)
    latest = server.open_table().key
    assert keys(server, homegame_table=later) == [latest]


def test_the_link_holds_the_name_while_there_is_one_and_else_the_numbers(server):
    site, page = server.context.site, f":{server.port}/club#c={club_key(server)}"
    site.follow([Address("192.0.2.20", "Wi-Fi")])
    name = f"homegame-12345.local:{server.port}"

    def link():
        found = tonight(server, homegame_owner=server.owner)["link"]
        return found["url"], found["fallback"], found["lasting"]

    assert link() == (f"http://192.0.2.20{page}", None, False)
    assert server.fetch("/healthz", host=name).status == 403
    site.name = "homegame-12345.local"
    assert link() == (f"http://{site.name}{page}", f"http://192.0.2.20{page}", True)
    assert server.fetch("/api/club/name", host=name, origin=site.shared).json() == {
        "origin": f"http://{name}"
    }
    for stays in (name, f"127.0.0.1:{server.port}"):
        assert server.fetch("/api/club/name", host=stays).json() == {"origin": None}
    assert server.fetch("/api/club/name", host=name, origin="http://example.org").status == 403
