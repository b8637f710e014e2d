import pytest

from homegame.engine.deck import Deck
from homegame.errors import BadInput
from homegame.night import capacity
from homegame.night import commands as c
from homegame.night.errors import Forbidden, NameTaken, Refused


def test_a_player_gives_a_name_and_sits_with_the_houses_buy_in(evening):
    assert evening.see("Bob").you.role == "spectator"
    evening.sit("Bob")
    assert (evening.see("Bob").you.role, evening.seat("Bob").chips) == ("player", 2000)


def test_sitting_twice_gives_one_seat(evening):
    evening.sit("Bob", "Bob")
    assert [(seat.name, seat.bought_in) for seat in evening.public.seats] == [("Bob", 2000)]
    with pytest.raises(Refused, match="already at this table as Bob"):
        evening.do("Bob", c.Sit("Robert"))


@pytest.mark.parametrize("name", ["bob", " BOB ", "Ｂｏｂ", "B\u200bob", "Bo\u200db", "\u202eBob"])
def test_a_name_that_looks_like_anothers_is_taken(evening, name):
    evening.sit("Bob")
    with pytest.raises(NameTaken):
        evening.do("Cy", c.Sit(name))


@pytest.mark.parametrize("name", ["", "  ", "\u200d", "\u3164", "\x00\x07", "x" * 21])
def test_a_blank_or_long_name_is_refused(evening, name):
    with pytest.raises(BadInput, match="The name is"):
        evening.do("Cy", c.Sit(name))


def test_a_name_keeps_its_accents_and_loses_its_control_codes(evening):
    evening.do("Zoe", c.Sit("Zoe\u0308\n\x1b 🃏"))
    assert evening.see("Zoe").you.name == "Zoë 🃏"


def test_a_full_table_turns_the_next_player_away(evening):
    evening.sit(*(f"Player {number}" for number in range(capacity.SEATS)))
    with pytest.raises(Refused, match="full"):
        evening.sit("Ann")
    assert len(evening.table.ledger().rows) == capacity.SEATS


def test_a_night_takes_only_so_many_players(evening, monkeypatch):
    monkeypatch.setattr(capacity, "PLAYERS", 2)
    evening.sit("Ann", "Bob")
    with pytest.raises(Refused, match="limit"):
        evening.sit("Cy")


def test_bots_do_not_play_by_themselves(evening):
    evening.do("Ann", c.AddBot())
    evening.do("Ann", c.AddBot("hard"))
    with pytest.raises(Refused, match="must be a person"):
        evening.do("Ann", c.Start())


def test_a_bot_thinks_at_the_strength_that_the_host_set(evening):
    evening.start("Ann", bots=1)
    evening.do("Ann", c.SetStrength(1, "easy"))
    evening.deal()
    evening.act()
    assert [turn.strength for turn in evening.table.bot_turns()] == ["easy"]


def test_a_late_arrival_is_dealt_into_the_next_hand(three):
    three.deal()
    three.sit("Di")
    assert three.see("Di").view.seat is None
    assert three.see("Di").status.endswith("You are in from the next hand.")
    three.play_hand()
    three.deal()
    assert three.see("Di").view.seat is not None


def test_a_latecomer_who_would_overfill_the_called_game_takes_the_dealers_place(evening):
    evening.start("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
    evening.do("Ann", c.Call(1, "five-card-draw"))
    evening.sit("Gus")
    evening.ready()
    assert [seat.name for seat in evening.see().view.seats] == ["Bob", "Cy", "Di", "Ed", "Flo", "Gus"]


def test_a_player_who_sits_out_finishes_the_hand_and_misses_the_next(three):
    three.deal()
    three.do("Cy", c.SitOut())
    three.play_out()
    assert not three.see().view.seats[1].folded
    three.ready()
    three.deal()
    assert three.id("Cy") not in three.public.lineup
    assert three.see("Cy").status == "You are sitting out."


def test_leaving_in_mid_hand_folds_and_cashes_out_when_the_hand_ends(three):
    three.deal()
    three.do("Cy", c.Leave())
    assert three.row("Cy").cashed_out == 0
    three.play_out()
    assert three.see().view.seats[1].folded
    assert (three.row("Cy").cashed_out, three.row("Cy").net) == (1975, -25)


def test_one_tap_brings_a_player_back_with_the_chips_that_he_left_with(three):
    three.deal()
    three.do("Cy", c.Leave())
    three.play_hand()
    three.do("Cy", c.ComeBack())
    three.do("Cy", c.ComeBack())
    assert (three.seat("Cy").chips, three.seat("Cy").net, three.seat("Cy").chair) == (1975, -25, 2)


def test_a_player_who_is_all_in_when_he_leaves_can_still_win(evening):
    evening.decks = [Deck.arranged("As Ad", "7c 2d", middle="Ah Kd 9s 4c 3h")]
    evening.sit("Ann")
    evening.sit("Bob", buy_in=20)
    evening.do("Ann", c.Start())
    evening.deal()
    evening.do("Bob", c.Leave())
    evening.play_out()
    assert evening.row("Bob").cashed_out == 40


def test_the_table_waits_when_one_player_is_left_and_goes_on_when_another_comes(three):
    three.do("Bob", c.Leave())
    three.do("Cy", c.SitOut())
    assert three.table.phase == "waiting"
    three.do("Cy", c.ComeBack())
    assert three.table.phase == "calling"


def test_a_removed_player_needs_the_hosts_consent_to_come_back(three):
    three.do("Ann", c.Remove(three.id("Bob")))
    for command in (c.ComeBack(), c.Sit("Bob"), c.Sit("Robert"), c.Say("hello")):
        with pytest.raises(Forbidden):
            three.do("Bob", command)
    three.do("Bob", c.AskForSeat("Bob"))
    three.do("Ann", c.GiveSeat(three.see("Ann").you.requests[0].number))
    assert (three.seat("Bob").standing, three.seat("Bob").chips) == ("in", 2000)


def test_a_removed_bot_is_folded_without_being_asked(evening):
    evening.start("Ann", "Bob", bots=1)
    evening.deal()
    evening.do("Ann", c.Remove(2))
    evening.act()
    evening.act()
    assert evening.see().view.seats[1].folded


def test_leaving_and_returning_buys_nothing(three):
    three.do("Cy", c.Rebuy(750, 2000))
    three.do("Cy", c.Leave())
    three.do("Cy", c.ComeBack())
    row = three.row("Cy")
    assert (row.bought_in, row.cashed_out, row.chips) == (2750, 0, 2750)
    assert [entry.amount for entry in three.table.ledger().entries if entry.kind == "rebuy"] == [750]


def test_a_busted_player_comes_back_with_no_chips_and_is_sold_none(three):
    three.do("Ann", c.Correct(three.id("Cy"), three.id("Bob"), 2000, "a side bet"))
    three.do("Cy", c.Leave())
    three.do("Cy", c.ComeBack())
    assert (three.seat("Cy").chips, three.seat("Cy").bought_in) == (0, 2000)
    assert three.see("Cy").status == "You are out of chips. Rebuy to be dealt in."


def test_a_bot_that_is_added_again_buys_nothing(evening):
    for command in (c.AddBot(), c.Remove(0), c.AddBot()):
        evening.do("Ann", command)
    assert (evening.seat("Sprocket").chips, evening.seat("Sprocket").bought_in) == (2000, 2000)


def test_a_host_who_is_removed_loses_his_powers_and_does_not_get_them_back_with_his_seat(three):
    _, owner = three.club.enter(three.link, three.key("Bob"), owner=True)
    three.table.apply(owner, c.Request("out", c.Remove(three.id("Ann"))))
    for command in (c.Correct(1, 0, 100_000, "mine"), c.Remove(1), c.EndNight(), c.Say("hello")):
        with pytest.raises(Forbidden):
            three.do("Ann", command)
    three.do("Ann", c.AskForSeat("Ann"))
    three.do("Bob", c.GiveSeat(three.see("Bob").you.requests[0].number))
    assert [seat.name for seat in three.public.seats if seat.host] == ["Bob"]


def test_a_host_cannot_remove_himself_and_leave_the_table_with_none(three):
    with pytest.raises(Refused, match="host cannot be removed"):
        three.do("Ann", c.Remove(three.id("Ann")))


def test_handing_the_table_over_moves_the_hosts_powers(three):
    three.do("Ann", c.HandOver(three.id("Bob")))
    with pytest.raises(Forbidden):
        three.do("Ann", c.AddBot())
    three.do("Bob", c.AddBot())
    assert [seat.name for seat in three.public.seats if seat.host] == ["Bob"]


def test_every_game_comes_to_an_end_when_all_its_players_are_away(three):
    for game in three.club.catalogue.games():
        three.deal(game.id)
        for name in ("Ann", "Bob", "Cy"):
            three.disconnect(name)
            three.do("Ann", c.PlayOn(three.id(name)))
        assert three.table.phase == "showdown", game.id
        three.sit("Ann", "Bob", "Cy")
        three.ready()
