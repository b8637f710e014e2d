import pytest

from homegame import Deck, wire
from homegame.night import commands as c
from homegame.night.play import runout, timers
from homegame.night.views.shown_hands import showdowns

BOB_WINS = Deck.arranged("As Ad", "Kc Qd", "9c 8h")


def choose(evening, **choices):
    for name, choice in choices.items():
        evening.do(name, evening.command_for(name, choice))


def rebuy(evening, name, amount):
    evening.do(name, c.Rebuy(amount, evening.seat(name).bought_in))


def stack(evening, name):
    view = evening.see(name).view
    return view.seats[view.seat].stack


@pytest.fixture
def second_deal(three):
    """Bob has taken the first pot, and Cy has matched it."""
    three.decks = [BOB_WINS]
    three.deal("guts")
    choose(three, Bob="in", Cy="in", Ann="out")
    return three


@pytest.fixture
def short(evening):
    """Cy cannot cover the first match."""
    evening.sit("Ann", "Bob")
    evening.sit("Cy", buy_in=25)
    evening.start()
    evening.deal("guts")
    return evening


def test_a_result_stays_on_every_screen_with_its_story_while_the_next_deal_waits_behind_it(second_deal):
    (beat,) = second_deal.see("Cy").runout
    assert [line.text for line in beat.story.lines][1] == "You lose with king high, and pay 30c."
    assert (beat.view.series.deal, beat.view.decision, second_deal.see("Cy").view.series.deal) == (1, None, 2)
    assert second_deal.see().runout[0].story.lines[0].text == "Bob wins 30c with a pair of aces."
    second_deal.wait(runout.MOST_RESULT_SECONDS)
    assert second_deal.see().runout == ()


def test_bots_wait_for_a_result_to_be_read(evening):
    evening.start("Ann", bots=1)
    evening.deal("three-five-seven")
    evening.act()
    evening.act("in")
    assert evening.table.bot_turns()[0].wait >= runout.RESULT_SECONDS


def test_the_whole_game_is_one_hand_in_the_history_and_its_replay_tells_each_deal(second_deal):
    choose(second_deal, Bob="out", Cy="out", Ann="in")
    (past,) = second_deal.table.past_hands()
    assert (past.results, past.winners) == ([("Bob", 20), ("Cy", -40), ("Ann", 20)], ["Bob", "Ann"])
    assert [step.story.title for step in second_deal.replay("Cy", 1).steps if step.story] == [
        "Deal 1",
        "Deal 2",
    ]


def test_a_restart_resumes_between_deals_and_within_one(second_deal):
    for move in (lambda: None, lambda: choose(second_deal, Cy="in"), lambda: rebuy(second_deal, "Cy", 500)):
        move()
        before = second_deal.see("Cy")
        second_deal.restart()
        after = second_deal.see("Cy")
        assert (after.view, after.runout) == (before.view, before.runout)
    choose(second_deal, Bob="in", Ann="in")
    assert stack(second_deal, "Cy") > 2400


def test_the_deal_waits_for_someone_who_cannot_cover_a_match_and_goes_on_when_he_buys(short):
    assert (short.awaited, short.see("Cy").view.decision.topic) == ("Cy", "chips")
    short.restart()
    rebuy(short, "Cy", 500)
    assert (stack(short, "Cy"), short.see("Cy").view.decision.topic) == (515, "guts")
    choose(short, Bob="out", Cy="in", Ann="out")
    assert (short.seat("Cy").chips, short.seat("Cy").net) == (545, 20)


def test_an_offer_of_chips_lapses_by_itself_and_is_not_held_against_the_player(short):
    short.wait(timers.CHIPS_SECONDS)
    assert [seat.name for seat in short.public.seats if seat.turn] == ["Ann", "Bob"]
    assert "ran out of time" not in short.news


def test_chips_that_never_reached_the_game_are_there_after_it(second_deal):
    rebuy(second_deal, "Cy", 500)
    assert "before the next deal" in second_deal.news
    choose(second_deal, Bob="out", Cy="out", Ann="in")
    assert second_deal.seat("Cy").chips == 2460


def test_a_misdeal_undoes_every_deal_and_leaves_the_chips_that_were_bought(second_deal):
    rebuy(second_deal, "Cy", 500)
    choose(second_deal, Bob="out", Cy="out", Ann="out")
    second_deal.do("Ann", c.Misdeal(1))
    second_deal.do("Bob", c.Vote(second_deal.public.ballot.number, False))
    assert [seat.chips for seat in second_deal.public.seats] == [2000, 2000, 2500]


def test_the_clock_stops_the_game_and_those_in_it_share_the_pot(second_deal):
    second_deal.wait(15 * 60 + 30)
    assert [seat.net for seat in second_deal.public.seats] == [0, 30, -30]


@pytest.mark.parametrize("viewer", ["Ann", "TV"])
def test_no_snapshot_or_replay_shows_an_outsider_the_hands_of_those_who_were_in(three, viewer):
    hands = ("As Ad 8c 9c Tc", "Ks Qd 8d 9d Td")
    three.decks = [Deck.arranged(*hands)]
    three.deal("three-five-seven", legs=1)
    choose(three, Bob="in", Cy="in", Ann="out")
    assert b'"Ks"' in wire.encode(three.see("Bob").runout)
    sent = three.table.frame(three.who(viewer))
    choose(three, Bob="in", Cy="out", Ann="out")
    sent += three.table.frame(three.who(viewer)) + wire.encode(three.replay(viewer, 1))
    secrets = [*(f'"{card}"' for card in " ".join(hands).split()), "aces", "king high", "K♠"]
    assert [secret for secret in secrets if secret.encode() in sent] == []


def test_the_recap_names_a_hand_that_was_played_for_low_as_a_low(evening):
    evening.start("Ann", "Bob")
    evening.decks = [Deck.arranged("2c 4d 6h 8s Tc", "2d 4h 6s 8c Qd")]
    evening.deal("jacks-back")
    evening.play_out()
    (showdown,) = showdowns(evening.table.hand_record(evening.who("TV"), 1))
    assert [seen.holding.name for seen in showdown.hands] == ["10-8-6-4-2", "Q-8-6-4-2"]
