from concurrent.futures import ThreadPoolExecutor

import pytest

from homegame import load_game
from homegame.errors import BadInput
from homegame.rules.catalogue import Catalogue
from homegame.rules.house import Banned
from homegame.rules.names import id_for
from homegame.rules.problems import BadFile


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("BASEBALL", "baseball"),
        (" black moriah ", "chicago"),
        ("Texas Hold’em", "holdem"),
        ("hold'em", "holdem"),
        ("Stud Hi-Lo", "stud-hilo"),
        ("7/27", "7-27"),
        ("criss cross", "fiery-cross"),
        ("Ánaconda", "anaconda"),
    ],
)
def test_a_game_answers_to_its_id_and_names_however_they_are_typed(typed, id):
    assert Catalogue().game(typed).id == load_game(typed).game.id == id


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("basebal", 'did you mean "baseball"'),
        ("holdum", 'did you mean "holdem"'),
        ("", "lists them"),
        ("q" * 5000, "lists them"),
    ],
    ids=["near", "near a nickname", "blank", "long"],
)
def test_an_unknown_game_is_refused_with_advice(typed, advice):
    with pytest.raises(BadInput, match=advice):
        load_game(typed)


def test_only_load_game_follows_a_path(tmp_path):
    path = write(tmp_path / "Mine.toml", 'name = "Mine"\nextends = "razz"')
    assert load_game(str(path)).game.id == "mine"
    with pytest.raises(BadInput, match="there is no game"):
        Catalogue().game(str(path))


def test_a_ban_quotes_the_house_rule_even_for_a_game_that_is_not_shipped():
    with pytest.raises(Banned, match=r'House rule: "4-14 is banned\."'):
        load_game("4-14")
    with pytest.raises(BadInput, match="there is no game"):
        load_game("4-14", "casino")


@pytest.mark.parametrize("typed", ["chicago", "CHICAGO", "Black Moriah"])
def test_a_game_banned_by_one_name_is_banned_by_all(typed):
    house = Catalogue().parse_house('name = "Ours"\nbans.games = ["black moriah"]')
    with pytest.raises(Banned, match="black moriah is banned"):
        Catalogue().game(typed, house)
    assert Catalogue().game("high-heart", house).id == "high-heart"


def test_only_a_listed_player_cannot_propose_a_game():
    house, game = Catalogue().house(), Catalogue().game("baseball")
    with pytest.raises(Banned, match="No new games from Tom"):
        house.require_allowed(game, proposed_by=" tOM ")
    assert house.ban_on_new_game_from("Tommy") is None


def test_a_hosts_files_are_picked_up_and_a_broken_one_is_reported_without_stopping_the_rest(data_dir):
    shipped = {each.id for each in (*Catalogue().games(), *Catalogue().houses(), *Catalogue().rotations())}
    write(data_dir / "games/mine.toml", 'name = "Mine"\nextends = "razz"\nante = "dues"')
    write(data_dir / "games/more.toml", 'name = "More"\nextends = "mine"')
    write(data_dir / "games/broken.toml", 'name = "Broken"\nextends = "razz"\nseets = 2')
    write(data_dir / "games/empty.toml", "")
    write(data_dir / "games/._mine.toml", "\0")
    write(data_dir / "games/rotations/two.toml", 'name = "Two"\ngames = ["mine", "razz"]\nseats = 8')
    write(data_dir / "houses/ours.toml", 'name = "Ours"\namounts.dues = "$1"\ngames.mine.raises = 1')
    catalogue = Catalogue(data_dir)
    found = [*catalogue.games(), *catalogue.houses(), *catalogue.rotations()]
    assert {each.id for each in found} - shipped == {"mine", "more", "two", "ours"}
    assert [problem.line for problem in catalogue.problems()] == [3, None]
    assert load_game("more", "Ours", data_dir=data_dir).stakes.ante == 100
    with pytest.raises(BadFile, match="seets"):
        catalogue.game("broken")
    with pytest.raises(BadInput, match='the house Home has no amount "dues"'):
        load_game("mine", data_dir=data_dir)


def test_a_hosts_file_replaces_the_shipped_one_which_it_may_extend_but_not_that_ones_relatives(data_dir):
    write(data_dir / "games/stud.toml", 'name = "Our Stud"\nextends = "stud"\nseats = 5')
    write(data_dir / "houses/home.toml", 'name = "Ours"\nextends = "home"\nclock = false')
    catalogue = Catalogue(data_dir)
    assert (catalogue.game("stud").seats, catalogue.game("stud-8").seats) == (5, 8)
    assert (catalogue.house().clock, catalogue.house().bans.games) == (None, ("4-14",))
    assert not catalogue.is_shipped(catalogue.game("stud"))


def test_a_house_borrows_only_the_stakes_and_amounts_that_it_leaves_out():
    house = Catalogue().parse_house('name = "Ours"\ncurrency = "€"\nstakes.home.big = "1,50"')
    rules = load_game("murder", house)
    assert (rules.stakes.big, rules.stakes.ante, rules.amounts["pair price"]) == (150, 10, 300)
    assert (house.clock, house.bans.games, house.games) == (None, (), {})


def test_a_rotation_must_name_real_games_that_seat_its_players(data_dir):
    write(data_dir / "games/rotations/two.toml", 'name = "Two"\nseats = 8\ngames = ["anaconda", "raz"]')
    causes = [problem.cause for problem in Catalogue(data_dir).problems()]
    assert causes == ["Anaconda seats only 7", 'there is no game "raz"; did you mean "razz"?']


@pytest.mark.parametrize(
    ("game", "least", "most", "down", "board", "facing_matters"),
    [
        ("stud", 7, 7, 3, 0, False),
        ("chicago", 7, 7, 3, 0, True),
        ("own-hole-card", 5, 5, 1, 0, True),
        ("baseball", 7, 11, 3, 0, False),
        ("baseball-anaconda", 5, 9, 1, 0, False),
        ("auction", 5, 5, 1, 0, False),
        ("7-27", 2, 50, 1, 0, False),
        ("crazy-pineapple", 2, 2, 2, 5, False),
    ],
)
def test_the_shape_gives_the_cards_at_the_showdown(game, least, most, down, board, facing_matters):
    outline = load_game(game).outline
    assert (outline.least_cards, outline.most_cards, outline.down) == (least, most, down)
    assert (outline.board, outline.facing_matters) == (board, facing_matters)


@pytest.mark.parametrize(
    ("name", "id"),
    [("Dad's Stud", "dads-stud"), ("../../Zoë 7/27", "zoe-7-27"), ("CON", "con-1"), ("七", "七")],
)
def test_an_id_is_a_safe_file_name(name, id):
    assert id_for(name) == id


def test_a_house_that_banned_every_game_with_fixed_limit_blinds_is_not_spoilt_by_a_newer_one():
    bans = '["holdem", "omaha-8", "crazy-pineapple", "2-7-triple-draw"]'
    house = Catalogue().parse_house(f'name = "Stud"\nstakes.fixed-limit.blinds = []\nbans.games = {bans}')
    with pytest.raises(BadInput, match="it has blinds, and its stakes name none"):
        load_game("badugi", house)


def test_many_threads_that_want_the_hosts_games_read_each_file_once(data_dir, monkeypatch):
    (data_dir / "games").mkdir()
    for number in range(20):
        (data_dir / f"games/own-{number}.toml").write_text(f'name = "Own {number}"\nextends = "baseball"')
    catalogue, read, make = Catalogue(data_dir), [], Catalogue._make

    def counted(self, kind, source, id, *more):
        read.append(id)
        return make(self, kind, source, id, *more)

    monkeypatch.setattr(Catalogue, "_make", counted)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(map(len, pool.map(lambda _: catalogue.games(), range(8))))) == 1
    assert sorted(id for id in read if id.startswith("own-")) == sorted(f"own-{n}" for n in range(20))
