import pytest
from evening import FIRST_SEAT_WINS

from homegame import wire
from homegame.cards import format_cards, parse_cards
from homegame.night import commands as c
from homegame.night.errors import Refused, TooLate
from homegame.night.play import shows, timers


@pytest.fixture
def folded(three):
    """Ann and then Bob, who has the aces, have folded to Cy's seven and two."""
    three.decks = [FIRST_SEAT_WINS]
    three.deal()
    three.act("fold")
    three.act("fold")
    return three


def show(evening, name, cards):
    evening.do(name, c.Show(1, parse_cards(cards)))


def down_cards(view):
    return [format_cards(seat.down) for seat in view.seats]


def test_a_winner_and_a_folder_show_one_card_or_all_to_every_screen(folded):
    show(folded, "Cy", "2d")
    show(folded, "Bob", "As Ad")
    for name in ("Ann", "Bob", "TV"):
        assert down_cards(folded.see(name).view) == ["As Ad", "2d ??", ""]
        assert b"7c" not in folded.table.frame(folded.who(name))
    assert down_cards(folded.see("Cy").view) == ["As Ad", "7c 2d", ""]
    assert [line.text for line in folded.see().showdown[-1].lines] == [
        "Cy shows: 2♦.",
        "Bob shows from a folded hand: A♠ A♦.",
    ]
    showable = [format_cards(folded.see(name).you.showable) for name in ("Ann", "Bob", "Cy", "TV")]
    assert showable == ["8c 2h", "", "7c", ""]


def test_what_was_shown_outlives_a_restart_and_stays_in_past_hands_and_the_replay(folded):
    show(folded, "Cy", "2d")
    folded.restart()
    show(folded, "Cy", "7c")
    ending = folded.see("Ann")
    folded.ready()
    folded.play_hand()
    replay = folded.replay("Ann", 1)
    assert (replay.steps[-1].view, replay.showdown) == (ending.view, ending.showdown)
    assert b"7c" not in wire.encode(replay.steps[:-1])
    assert [hand.shown for hand in folded.table.past_hands()] == [[], [("Cy", parse_cards("2d 7c"))]]
    assert folded.row("Cy").net == sum(dict(hand.results)["Cy"] for hand in folded.table.past_hands())


@pytest.mark.parametrize("cards", ["As", "7c As", "2d", "Kh", ""])
def test_a_card_is_shown_once_and_only_by_its_holder(folded, cards):
    show(folded, "Cy", "2d")
    with pytest.raises(Refused, match="only your own cards"):
        show(folded, "Cy", cards)


def test_a_fold_is_not_taken_back_once_a_card_has_been_shown(folded):
    take_back = c.TakeBack(1, folded.see("Bob").you.take_back)
    with pytest.raises(Refused):
        show(folded, "Cy", "As")
    assert folded.see("Bob").you.take_back == take_back.decision
    show(folded, "Cy", "7c")
    with pytest.raises(TooLate):
        folded.do("Bob", take_back)


def test_no_card_is_shown_in_a_hand_that_a_take_back_has_reopened(folded):
    folded.do("Bob", c.TakeBack(1, folded.see("Bob").you.take_back))
    assert folded.see("Cy").you.showable == folded.see("Ann").you.showable == ()
    with pytest.raises(TooLate):
        show(folded, "Cy", "7c")


def test_the_table_waits_for_the_choice_and_then_for_a_look_at_the_cards(folded):
    folded.do("Cy", c.Linger(1))
    folded.wait(3 * timers.UNCONTESTED_SECONDS)
    show(folded, "Cy", "7c")
    assert folded.public.deadline == folded.see().now + shows.LOOK_SECONDS


def test_after_a_showdown_only_a_mucked_hand_is_left_to_show(three):
    three.decks = [FIRST_SEAT_WINS]
    three.deal()
    while three.see(three.awaited).view.decision.topic != "muck":
        three.act()
    three.act("muck")
    three.act("show")
    assert [format_cards(three.see(name).you.showable) for name in ("Bob", "Cy", "Ann")] == ["", "7c 2d", ""]


def test_folded_cards_that_were_shuffled_back_into_the_deck_are_not_shown(evening):
    names = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
    evening.start(*names)
    evening.deal("2-7-triple-draw")
    folder = evening.awaited
    evening.act("fold")
    while name := evening.awaited:
        decision = evening.see(name).view.decision
        if decision.topic == "draw":
            draw = next(choice for choice in decision.choices if choice.cards)
            evening.do(name, c.Act(1, decision.number, draw.id, cards=draw.cards.among[: draw.cards.most]))
        else:
            evening.act()
    assert any("reshuffled" in line for step in evening.replay("TV", 1).steps for line in step.lines)
    assert evening.see(folder).you.showable == ()
