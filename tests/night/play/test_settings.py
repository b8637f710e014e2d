import pytest

from homegame.night import commands as c
from homegame.night.errors import Refused


def test_live_odds_are_off_until_the_host_turns_them_on_for_all_to_see(three):
    three.deal()
    assert three.table.odds_question(three.who("Bob")) is None
    three.do("Ann", c.Configure(live_odds=True))
    assert three.public.settings.live_odds and "Live odds are on" in three.news
    assert three.table.odds_question(three.who("Bob"))[1].for_screens() == three.see("Bob").view
    assert three.table.odds_question(three.who("TV")) is None


def write_house(folder, text):
    (folder / "houses").mkdir(exist_ok=True)
    (folder / "houses/home.toml").write_text(f'name = "Ours"\nextends = "home"\n{text}', encoding="utf-8")


def test_a_house_change_is_announced_and_starts_with_the_next_hand(three, data_dir):
    three.deal("stud-hilo")
    write_house(data_dir, 'stakes.home.ante = "25c"')
    assert three.club.house_changed() == [three.table]
    assert "The house rules change from the next hand: the stakes." in three.news
    three.restart()
    assert three.see().view.pot == 30
    three.play_hand()
    three.deal("stud-hilo")
    assert (three.see().view.pot, three.club.house_changed()) == (75, [])


def test_a_house_file_that_breaks_leaves_the_table_playing_by_the_last_good_one(three, data_dir):
    write_house(data_dir, 'stakes.home.ante = "25c"')
    three.play_hand()
    write_house(data_dir, "stakes = oops")
    three.restart()
    three.deal("stud-hilo")
    assert three.see().view.pot == 75


def test_another_currency_can_be_chosen_only_until_there_is_play(evening, data_dir):
    (data_dir / "houses").mkdir(exist_ok=True)
    (data_dir / "houses/tokyo.toml").write_text('name = "Tokyo"\nextends = "home"\ncurrency = "¥"', "utf-8")
    evening.club.house_changed()
    evening.start("Ann", "Bob")
    evening.do("Ann", c.Configure(house="tokyo"))
    evening.play_hand()
    with pytest.raises(Refused, match="Tonight's money is in ¥"):
        evening.do("Ann", c.Configure(house="home"))
    assert evening.table.ledger().currency == "¥"


def test_a_house_whose_currency_is_edited_in_mid_night_is_not_taken_up_and_the_table_is_told_once(
    three, data_dir
):
    three.play_hand()
    write_house(data_dir, 'currency = "¥"\nstakes.home.ante = "100"')
    three.club.house_changed()
    three.play_hand()
    three.deal("stud-hilo")
    assert (three.table.ledger().currency, three.see().view.pot) == ("$", 30)
    assert three.news.count("To change the currency, end the night") == 1
