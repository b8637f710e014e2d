import pytest
from evening import Evening

from homegame.errors import BadInput
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.rules.catalogue import load_game
from homegame.rules.house import Banned
from homegame.rules.listing import listing


def test_the_deal_moves_left_and_the_dealer_is_dealt_last(three):
    dealers = []
    for _ in range(4):
        three.deal()
        dealers.append((three.dealer, three.see().view.seats[-1].name))
        three.play_hand()
    assert dealers == [(name, name) for name in ("Ann", "Bob", "Cy", "Ann")]


def test_only_the_dealer_calls_and_only_once(three):
    with pytest.raises(Forbidden, match="Only the dealer"):
        three.do("Bob", c.Call(1, "razz"))
    three.do("Ann", c.Call(1, "razz"))
    with pytest.raises(TooLate):
        three.do("Ann", c.Call(1, "stud"))
    assert three.public.game.id == "razz"


def test_a_dealer_who_gets_up_passes_the_deal(three):
    three.do("Ann", c.SitOut())
    assert three.dealer == "Bob"


def test_the_dealers_options_are_played(three):
    three.deal("stud-hilo", wild="2")
    assert three.see().view.wild_ranks == (0,)


@pytest.mark.parametrize(
    "call", [c.Call(1, "hold up"), c.Call(1, "razz", {"wlid": "2"}), c.Call(1, "../x.toml")]
)
def test_an_unknown_game_or_option_is_refused(three, call):
    with pytest.raises(BadInput):
        three.do("Ann", call)
    assert three.table.phase == "calling"


def test_a_banned_game_is_refused_with_the_house_rule(three):
    with pytest.raises(Banned, match='House rule: "4-14 is banned'):
        three.do("Ann", c.Call(1, "4-14"))


def test_the_picker_says_why_a_game_cannot_be_called(evening, data_dir):
    (data_dir / "houses").mkdir()
    (data_dir / "houses/strict.toml").write_text('name = "Strict"\nbans.games = ["RAZZ"]')
    evening.do("Ann", c.Configure(house="strict"))
    evening.start("Ann", bots=7)
    refusals = {game.id: game.refusal for game in evening.table.picker().games}
    assert refusals["stud"] is refusals["baseball"] is None
    assert "House rule" in refusals["razz"]


def test_the_picker_lists_recent_games_latest_first(three):
    for game in ("razz", "holdem", "stud", "razz"):
        three.play_hand(game)
    assert three.table.picker().recent == ["razz", "stud", "holdem"]


def test_a_favourite_is_called_more_than_once_and_nights_count_before_hands(three):
    for game in ("razz", "stud", "holdem", "holdem", "holdem"):
        three.play_hand(game)
    three.do("Ann", c.EndNight(now=True))
    three.club.close()
    with Evening(three.folder) as next_week:
        next_week.start("Ann", "Bob")
        next_week.play_hand("razz")
        assert next_week.table.picker().favourites == ["razz", "holdem"]


def test_bots_and_surprises_call_games_that_fit_and_vary(evening):
    evening.start("Ann", bots=7)
    games = []
    for _ in range(5):
        evening.deal(None)
        games.append(evening.public.game.id)
        evening.play_hand()
    assert len(set(games)) == 5


def test_horse_plays_eight_hands_of_each_game_and_starts_again(evening):
    evening.do("Ann", c.Configure(rotation="HORSE"))
    evening.start("Ann", "Bob")
    games = []
    for _ in range(41):
        evening.deal()
        games.append(evening.public.game.id)
        evening.act("fold" if evening.see(evening.awaited).view.decision.find("fold") else None)
        evening.play_hand()
    assert games == [game for game in ("holdem", "omaha-8", "razz", "stud", "stud-8") for _ in range(8)] + [
        "holdem"
    ]


def test_a_table_for_one_game_keeps_its_options_across_a_restart(evening):
    rules = load_game("stud", options={"wild": "2"})
    evening.link = evening.club.create_table(evening.key("Ann"), practice=True, rules=rules).link
    evening.restart()
    evening.start("Ann", bots=1)
    evening.play_hand()
    assert (evening.table.phase, evening.see().view.wild_ranks) == ("playing", (0,))


def test_the_picker_lists_a_game_that_fits_as_the_rules_pages_do(three):
    catalogue = three.club.catalogue
    assert three.table.picker().games == [listing(game, catalogue.house()) for game in catalogue.games()]


def test_with_all_games_banned_a_surprise_is_refused_and_an_absent_dealer_pauses_play(evening, data_dir):
    every = [game.id for game in evening.club.catalogue.games()]
    (data_dir / "houses").mkdir()
    (data_dir / "houses/strict.toml").write_text(f'name = "Strict"\nbans.games = {every}')
    evening.do("Ann", c.Configure(house="strict"))
    evening.start("Ann", bots=1)
    with pytest.raises(Refused, match="none of the games"):
        evening.deal(None)
    evening.do("Ann", c.MoveOn(1, "calling"))
    assert evening.public.paused == "The house allows none of the games."
