"""What guests and the host meet when a file of the data folder is spoilt."""

import pytest

from homegame.errors import BadInput
from homegame.files import write_text
from homegame.night.storage import database
from homegame.server.houses import adopt_house
from homegame.server.refusals import refusal


def test_a_broken_house_blanks_no_page_and_stops_no_start(serve, seat, data_dir):
    write_text(path := data_dir / "houses/ours.toml", 'name = "Ours"\nextends = "home"')
    server = serve(house="ours")
    party = seat(server, "Ann", "Bob")
    path.write_text("name = ")
    server.call(lambda context: context.rooms.look_around())
    [warning] = party.host.until(lambda seen: seen["you"]["warnings"])["you"]["warnings"]
    assert "ours.toml, line 1" in warning
    for name in ("server", "house-rules", "catalogue", "catalogue/razz", "workshop", "houses", "table/games"):
        assert server.fetch(f"/api/{name}", homegame_table=party.key).status == 200, name
    assert adopt_house("ours", data_dir) == "ours"
    write_text(data_dir / "houses/never.toml", "name = ")
    with pytest.raises(BadInput, match="line 1"):
        adopt_house("never", data_dir)


def test_no_refusal_shows_a_path_of_the_host_s(server, seat, data_dir):
    write_text(data_dir / "games/mine.toml", "name = ")
    write_text(data_dir / "games/empty.toml", "")
    write_text(data_dir / "games/rotations/round.toml", 'name = "Round"\nseats = 3\ngames = ["mine"]')
    host = seat(server, "Ann").host
    told = [
        *(server.fetch(f"/api/catalogue/{game}").json()["error"] for game in ("mine", "empty")),
        host.attempt({"type": "configure", "rotation": "round"}),
        host.attempt({"type": "propose", "text": 'name = "Child"\nextends = "mine"'}),
    ]
    messages = [each["message"] for each in told]
    assert all(".toml" in message and data_dir.name not in message for message in messages), messages
    assert data_dir.name not in refusal(database.damaged(data_dir / database.FILE_NAME)).message


@pytest.mark.parametrize("name", ["mine.toml.txt", "mine.rtf"])
def test_check_names_a_file_that_an_editor_gave_another_ending(cli, data_dir, name):
    write_text(data_dir / "games" / name, 'name = "Mine"\nextends = "razz"')
    checked = cli("check")
    assert checked.code == 1 and name in checked.out and "named mine.toml" in checked.out
