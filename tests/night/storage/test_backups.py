from pathlib import Path
from threading import Event, Thread

from evening import Evening


def test_a_backup_is_a_data_folder_that_plays_on_in_mid_hand(three, cli):
    three.club.library.add_game('name = "Ours"\nextends = "razz"', three.club.catalogue.house())
    three.deal("ours")
    three.act()
    copy = Path(cli("backup").out.strip())
    assert sorted(path.name for path in copy.iterdir()) == ["games", "homegame.db"]
    with Evening(copy, link=three.link) as restored:
        assert restored.see("Bob").view == three.see("Bob").view
        restored.play_out()
        assert restored.club.catalogue.game("ours").name == "Ours"


def test_backups_taken_during_play_are_whole(three, cli, tmp_path):
    done = Event()

    def play():
        while not done.is_set():
            three.play_hand()

    player = Thread(target=play)
    player.start()
    try:
        copies = [Path(cli("backup", tmp_path).out.strip()) for _ in range(5)]
    finally:
        done.set()
        player.join()
    for copy in copies:
        with Evening(copy, link=three.link) as restored:
            assert sum(row.net for row in restored.table.ledger().rows) == 0 and "void" not in restored.news


def test_a_backup_never_overwrites_and_a_failed_one_leaves_nothing(three, cli, tmp_path, data_dir):
    target = tmp_path / "night #1 100%.db"
    assert cli("backup", target).code == 0
    before = target.read_bytes()
    three.play_hand()
    assert "exists already" in cli("backup", target).err and target.read_bytes() == before
    assert "among the files" in cli("backup", data_dir / "games/copy").err
    three.club.close()
    (data_dir / "homegame.db").write_text("noise")
    assert "damaged" in cli("backup", tmp_path).err and list(tmp_path.iterdir()) == [target]
