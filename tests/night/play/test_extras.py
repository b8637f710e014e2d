"""The cash-game extras at a table. Ann deals first, so Bob and Cy have the blinds and Di may straddle."""

from random import Random

import pytest
from contest import PLAN

from homegame import Deck, format_cards
from homegame.bots.policies import make_policy
from homegame.bots.simple import RandomPolicy
from homegame.night import commands as c
from homegame.night.errors import Refused, TooLate
from homegame.night.play.timers import TWICE_SECONDS

ALL = c.SetExtras(straddle=True, bomb_pot=True, run_it_twice=True, rabbit=True)
NAMES = ("Ann", "Bob", "Cy", "Di")


@pytest.fixture
def four(evening):
    evening.do("Ann", ALL)
    evening.start(*NAMES)
    return evening


@pytest.fixture
def asked(evening):
    """Bob's aces and Ann's kings are all in before the flop. A king comes only on the second run."""
    evening.do("Ann", ALL)
    evening.decks = [Deck.arranged("As Ad", "Ks Kd", middle="3h 8d 9c Jh 4s Kh 5c 2d 7s Tc")]
    evening.start("Ann", "Bob")
    evening.deal("nl-holdem")
    evening.act("raise", 2000)
    evening.act("call")
    return evening


def bets(evening):
    return {seat.name: seat.bet for seat in evening.see().view.seats if seat.bet}


def fold_round(evening):
    while evening.table.phase == "playing":
        evening.act("fold")


def say(evening, name, choice):
    evening.do(name, evening.command_for(name, choice))


def misdeal(evening):
    evening.do("Ann", c.Misdeal(evening.public.hand))
    for name in ("Bob", "Cy"):
        evening.do(name, c.Vote(evening.public.ballot.number, go_on=False))
    evening.ready()


def test_all_are_off_until_the_host_turns_them_on(three):
    for name, command in (("Ann", c.Straddle()), ("Ann", c.BombPot())):
        with pytest.raises(TooLate):
            three.do(name, command)
    three.deal("nl-holdem")
    fold_round(three)
    with pytest.raises(Refused, match="no rabbit"):
        three.do("Bob", c.Rabbit(1))
    three.do("Ann", c.SetExtras(rabbit=True, bomb_pot_every=5))
    assert "One hand in 5 is a bomb pot." in three.news
    assert not three.public.extras.rabbit


def test_a_table_starts_with_its_houses_and_follows_an_edit(evening):
    (path := evening.folder / "houses" / "ours.toml").parent.mkdir(exist_ok=True)
    path.write_text('name = "Ours"\n[extras]\nrabbit = true\n', encoding="utf-8")
    evening.do("Ann", c.Configure(house="ours"))
    evening.do("Ann", c.SetExtras(straddle=True))
    assert (evening.public.extras.allowed.rabbit, evening.public.extras.allowed.straddle) == (True, True)
    path.write_text('name = "Ours"\n[extras]\nrun_it_twice = true\n', encoding="utf-8")
    evening.start("Ann", "Bob")
    allowed = evening.public.extras.allowed
    assert (allowed.rabbit, allowed.straddle, allowed.run_it_twice) == (False, False, True)


def test_a_tournament_has_none_and_the_cash_game_after_it_has_them_again(four):
    four.do("Ann", c.BombPot())
    four.do("Di", c.Plan(1, "straddle"))
    four.do("Ann", c.PlanTournament(PLAN))
    four.do("Ann", c.Start())
    four.deal("nl-holdem")
    assert (four.public.extras, sorted(bets(four).values())) == (None, [10, 20])
    with pytest.raises(Refused, match="for cash games"):
        four.do("Ann", ALL)
    four.do("Ann", c.CallOff())
    assert four.public.extras.allowed.straddle


def test_a_straddle_is_chosen_ahead_for_one_hand_and_survives_restarts(four):
    with pytest.raises(TooLate):
        four.do("Cy", c.Straddle())
    four.do("Di", c.Straddle())
    four.restart()
    four.deal("nl-holdem")
    four.restart()
    assert (bets(four), four.awaited) == ({"Bob": 10, "Cy": 25, "Di": 50}, "Ann")
    assert four.see("Ann").view.decision.find("raise").amount.least == 100
    assert (four.public.extras.straddler, four.public.extras.straddling) == (four.id("Ann"), False)
    fold_round(four)
    assert "Di straddles for 50c." in four.replay("TV", 1).steps[1].lines
    four.ready()
    four.deal("nl-holdem")
    assert bets(four) == {"Cy": 10, "Di": 25}


def test_whoever_always_straddles_can_decline_one_hand(four):
    for name in ("Di", "Ann"):
        four.do(name, c.Plan(1, "straddle"))
    four.do("Di", c.Straddle(on=False))
    four.deal("nl-holdem")
    assert "Di" not in bets(four)
    fold_round(four)
    four.ready()
    four.deal("nl-holdem")
    assert bets(four)["Ann"] == 50


def test_a_straddle_lapses_if_its_seat_has_become_anothers(four):
    four.do("Di", c.Straddle())
    four.do("Bob", c.SitOut())
    four.deal("nl-holdem")
    assert bets(four) == {"Cy": 10, "Di": 25}


def test_the_dealers_bomb_pot_is_an_extra_hand_and_survives_restarts(four):
    with pytest.raises(TooLate):
        four.do("Bob", c.BombPot())
    four.do("Ann", c.BombPot())
    four.restart()
    four.deal("nl-holdem")
    four.restart()
    view = four.see().view
    assert (view.bomb_pot, view.pot, sum(map(bool, view.board)), bets(four)) == (True, 200, 3, {})
    four.play_out()
    assert four.replay("TV", 1).steps[0].lines[0].startswith("Bomb pot: everyone antes 50c")
    four.ready()
    assert (four.dealer, four.public.extras.bomb_caller) == ("Ann", None)
    four.deal("nl-holdem")
    assert bets(four) == {"Bob": 10, "Cy": 25}


def test_regular_bomb_pots_cost_nobody_a_turn_in_the_blinds(evening):
    evening.do("Ann", c.SetExtras(bomb_pot_every=3))
    evening.do("Ann", c.Configure(game="nl-holdem"))
    evening.start(*NAMES)
    big_blinds = []
    for _ in range(7):
        evening.deal()
        big_blinds.append(max(bets(evening), key=bets(evening).get, default=None))
        fold_round(evening)
        evening.ready()
    assert big_blinds == ["Cy", "Di", None, "Ann", "Bob", None, "Cy"]


def test_a_bomb_pot_that_is_due_waits_for_blinds_and_one_that_was_called_lapses(four):
    four.do("Ann", c.SetExtras(bomb_pot_every=2))
    four.do("Ann", c.BombPot())
    for _ in range(2):
        four.play_hand("stud")
    assert four.news.count("cannot be played as a bomb pot") == 1
    four.deal("holdem")
    assert four.see().view.bomb_pot


@pytest.mark.parametrize(("name", "command", "pot"), [("Di", c.Straddle(), 85), ("Ann", c.BombPot(), 200)])
def test_after_a_misdeal_the_hand_begins_as_it_did(four, name, command, pot):
    four.do(name, command)
    four.deal("nl-holdem")
    misdeal(four)
    four.deal("nl-holdem")
    assert (four.dealer, four.see().view.pot) == ("Ann", pot)


def test_two_runs_are_agreed_across_a_restart_and_told_one_after_the_other(asked):
    say(asked, "Ann", "agree")
    asked.restart()
    say(asked, "Bob", "agree")
    asked.restart()
    seen = asked.see()
    cards = [sum(map(bool, beat.view.board + beat.view.second_run.board)) for beat in seen.runout]
    assert sorted(set(cards)) == [0, 3, 4, 5, 8, 9, 10]
    assert [(story.title, story.lines[0].text[:12]) for story in seen.showdown] == [
        ("First run", "Bob wins $20"),
        ("Second run", "Ann wins $20"),
    ]
    replay = asked.replay("TV", 1)
    assert (replay.steps[-1].view, replay.showdown) == (seen.view, seen.showdown)
    assert asked.table.past_hands()[0].winners == ["Bob", "Ann"]


def test_silence_runs_it_once_and_is_no_lapse(asked):
    say(asked, "Ann", "agree")
    asked.disconnect("Bob")
    asked.wait(TWICE_SECONDS)
    assert asked.see().view.second_run is None
    assert all(asked.see().view.board)
    assert "ran out of time" not in asked.news


def test_it_is_run_once_for_a_player_whom_the_table_plays_on_without(asked):
    asked.disconnect("Bob")
    asked.do("Ann", c.PlayOn(asked.id("Bob")))
    say(asked, "Ann", "agree")
    assert asked.see().view.second_run is None
    assert all(asked.see().view.board)


def test_a_bot_agrees_to_run_it_twice(evening):
    evening.do("Ann", ALL)
    evening.start("Ann", bots=1)
    evening.deal("nl-holdem")
    evening.act("raise", 2000)
    evening.act()
    (turn,) = evening.table.bot_turns()
    evening.table.answer_for_bot(turn, make_policy("steady").decide(turn.rules, turn.view))
    say(evening, "Ann", "agree")
    assert evening.see().view.settlement.runs


def test_anyone_turns_up_the_rabbit_once_and_it_shows_nothing_else(four):
    four.decks = [Deck.arranged("As Ad", "Ks Kd", "Qs Qd", "Js Jd", middle="2c 3c 4c 5c 6c")]
    four.deal("nl-holdem")
    with pytest.raises(TooLate):
        four.do("Di", c.Rabbit(1))
    fold_round(four)
    chips = [seat.chips for seat in four.public.seats]
    assert four.public.extras.rabbit and four.see("Bob").you.take_back
    assert b'"2c"' not in four.table.frame(four.who("Di"))
    four.restart()
    four.do("Di", c.Rabbit(1))
    four.do("Bob", c.Rabbit(1))
    four.restart()
    view = four.see().view
    assert format_cards(view.rabbit) == "2c 3c 4c 5c 6c"
    assert not any(card for seat in view.seats for card in seat.down)
    assert four.news.count("turns up the rabbit") == 1
    assert not (four.public.extras.rabbit or four.see("Bob").you.take_back)
    assert [seat.chips for seat in four.public.seats] == chips
    four.do("Cy", c.Show(1, four.see("Cy").you.showable))
    four.ready()
    assert [story.title for story in four.replay("TV", 1).showdown][-2:] == ["The rabbit", "Shown afterwards"]


@pytest.mark.parametrize("hands", [8, pytest.param(150, marks=pytest.mark.long)])
def test_a_random_night_of_extras_loses_no_cent_and_every_hand_replays(evening, hands):
    rng, policy = Random(hands), RandomPolicy(hands)
    evening.do("Ann", ALL)
    evening.do("Ann", c.SetExtras(bomb_pot_every=5))
    evening.sit(*NAMES, buy_in=200)
    evening.start()
    for number in range(1, hands + 1):
        names = {seat.player: seat.name for seat in evening.public.seats}
        if (offer := evening.public.extras).straddler is not None:
            evening.do(names[offer.straddler], c.Straddle(rng.random() < 0.7))
        if offer.bomb_caller is not None:
            evening.do(names[offer.bomb_caller], c.BombPot(rng.random() < 0.2))
        evening.deal(
            rng.choice(["nl-holdem", "pl-omaha-8", "double-board-omaha", "crazy-pineapple", "badugi"])
        )
        while evening.table.phase == "playing":
            snapshot = evening.see(evening.awaited)
            evening.act("agree" if snapshot.view.decision.topic == "twice" else None, policy=policy)
        if evening.public.extras.rabbit:
            evening.do("Ann", c.Rabbit(number))
        assert evening.replay("TV", number).steps[-1].view == evening.see().view
        assert sum(seat.net for seat in evening.public.seats) == 0
        for seat in evening.public.seats:
            if not seat.chips:
                evening.do(seat.name, c.Rebuy(200, seat.bought_in))
        evening.ready()
    evening.do("Ann", c.EndNight(now=True))
    assert evening.club.recaps.of(evening.table.night)
