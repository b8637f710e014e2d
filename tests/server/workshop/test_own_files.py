"""The host makes, edits and removes houses and rotations."""

import pytest

from homegame.rules.catalogue import Catalogue
from homegame.rules.house import House, Rotation

WILD_NIGHT = {"name": "Wild Night", "games": ["baseball", "holdem"], "hands": 2, "seats": 5}
KINDS = pytest.mark.parametrize("kind", ["houses", "rotations"])


def saved(server, kind, id):
    return next(one for one in server.fetch("/api/houses").json()[kind] if one["id"] == id)


def fresh(server, kind, **changes):
    return ({"name": "Wild Night"} if kind == "houses" else WILD_NIGHT) | changes


def create(server, kind, **changes):
    body = {"table": fresh(server, kind, **changes)}
    return server.fetch(f"/api/{kind}", body, homegame_owner=server.owner)


def edit(server, kind, file, **changes):
    body = {"table": file["table"] | changes, "version": file["version"]}
    return server.fetch(f"/api/{kind}/{file['id']}", body, method="PUT", homegame_owner=server.owner)


def remove(server, kind, file):
    body = {"version": file["version"]}
    return server.fetch(f"/api/{kind}/{file['id']}", body, method="DELETE", homegame_owner=server.owner)


def refusal(reply):
    return reply.json()["error"]["message"]


def offered(server, kind):
    return [one.id for one in getattr(server.call(lambda _: server.table.picker()), kind)]


@KINDS
def test_a_new_file_is_saved_once_however_often_it_is_sent_and_tables_offer_it(server, data_dir, kind):
    assert [create(server, kind).json() for _ in range(2)] == [{"id": "wild-night"}] * 2
    assert [path.name for path in data_dir.rglob("*.toml")] == ["wild-night.toml"]
    assert saved(server, kind, "wild-night")["origin"] == "own"
    assert "wild-night" in offered(server, kind)


@KINDS
def test_only_the_owner_makes_changes_or_removes(server, kind):
    create(server, kind)
    file, url = saved(server, kind, "wild-night"), f"/api/{kind}"
    table, version = {"table": file["table"]}, {"version": file["version"]}
    assert server.fetch(url, table).status == 403
    assert server.fetch(f"{url}/wild-night", table | version, method="PUT").status == 403
    assert server.fetch(f"{url}/wild-night", version, method="DELETE").status == 403


def test_a_name_that_is_taken_or_is_no_name_is_refused_at_its_field(server):
    create(server, "rotations")
    before = saved(server, "rotations", "wild-night")
    for name, words in [
        ("wild  night!", "already"),
        ("h.o.r.s.e.", "already"),
        ("?!", "letter"),
        ("", "name"),
    ]:
        assert words in refusal(create(server, "rotations", name=name))
        draft = {"table": WILD_NIGHT | {"name": name}, "new": True}
        assert server.fetch("/api/rotations/draft", draft).json()["problems"][0]["path"] == ["name"]
    assert "already" in refusal(edit(server, "rotations", before, name="Horse"))
    assert saved(server, "rotations", "wild-night") == before
    assert "already a house called Casino" in refusal(create(server, "houses", name="CASINO"))


def test_a_broken_file_keeps_its_name(server, data_dir):
    (data_dir / "houses").mkdir(exist_ok=True)
    (data_dir / "houses/wild-night.toml").write_text("half written")
    assert "already" in refusal(create(server, "houses"))


@pytest.mark.parametrize(
    ("changes", "path", "words"),
    [
        ({"seats": 10}, ["seats"], "Baseball seats only"),
        ({"games": ["holdem", "razz"]}, ["games", 1], 'House rule: "Razz is banned."'),
        ({"games": ["holdem", ""]}, ["games", 1], "choose a game"),
        ({"games": []}, ["games"], "at least one game"),
        ({"hands": 0}, ["hands"], "1"),
    ],
)
def test_a_rotation_that_cannot_be_played_is_not_saved(server, data_dir, changes, path, words):
    (data_dir / "houses").mkdir(exist_ok=True)
    (data_dir / "houses/home.toml").write_text('name = "Home"\nbans.games = ["Razz"]')
    [flaw] = server.fetch("/api/rotations/draft", {"table": WILD_NIGHT | changes}).json()["problems"]
    assert flaw["path"] == path
    assert words in (flaw["in_form"] or flaw["cause"])
    assert create(server, "rotations", **changes).status in (400, 409, 422)
    assert not (data_dir / "games/rotations").exists()


@pytest.mark.parametrize(
    ("kind", "key", "other"), [("houses", "house", "home"), ("rotations", "rotation", None)]
)
def test_what_a_table_uses_is_removed_only_once_it_has_chosen_another(
    server, seat, data_dir, kind, key, other
):
    host = seat(server, "Ann", "Bob").host
    create(server, kind)
    host.do("configure", **{key: "wild-night"})
    stale = saved(server, kind, "wild-night")
    assert edit(server, kind, stale, about="Ours").json() == {"tables": ["Poker night"]}
    file = saved(server, kind, "wild-night")
    assert "The table Poker night is using Wild Night" in refusal(remove(server, kind, file))
    host.do("configure", **{key: other})
    assert "nothing was removed" in refusal(remove(server, kind, stale))
    assert remove(server, kind, file).status == 200
    assert "gone already" in refusal(remove(server, kind, file))
    assert "wild-night" not in offered(server, kind)
    assert "Ours" in next(data_dir.rglob("previous/wild-night-2.toml")).read_text("utf-8")
    assert "wild-night" not in (data_dir / "last-good.json").read_text("utf-8")


@pytest.mark.parametrize(("kind", "of", "id"), [("houses", House, "home"), ("rotations", Rotation, "horse")])
def test_removing_a_changed_copy_brings_back_the_shipped_file(server, data_dir, kind, of, id):
    original = saved(server, kind, id)
    assert "comes with homegame" in refusal(remove(server, kind, original))
    edit(server, kind, original, about="Ours")
    assert Catalogue(data_dir).find(of, id).about == "Ours"
    assert saved(server, kind, id)["origin"] == "changed"
    remove(server, kind, saved(server, kind, id))
    assert saved(server, kind, id) == original


def test_a_house_that_another_extends_is_not_removed(server, data_dir):
    create(server, "houses")
    (data_dir / "houses/late.toml").write_text('name = "Late"\nextends = "wild-night"')
    reply = remove(server, "houses", saved(server, "houses", "wild-night"))
    assert "Removing this would break late.toml" in refusal(reply)
