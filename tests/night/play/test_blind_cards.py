import re

import pytest

from homegame import wire
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.errors import NotFound, Refused
from homegame.night.play import runout

FOREHEADS = {"Bob": "Ks", "Cy": "As", "Ann": "2d"}


def cards_sent(evening, name):
    text = evening.table.frame(evening.who(name)).decode().translate(str.maketrans("♣♦♥♠", "cdhs"))
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text))


@pytest.fixture
def foreheads(three):
    three.decks = [Deck.arranged(*FOREHEADS.values())]
    three.deal("blind-mans-bluff")
    return three


def test_no_screen_is_sent_a_forehead_but_the_other_players_until_the_end(foreheads):
    every = set(FOREHEADS.values())
    for move in (("bet", 50), ("fold",), ("fold",)):
        for name in ("Ann", "Bob", "Cy", "Eve", "TV"):
            assert cards_sent(foreheads, name) == (every - {FOREHEADS[name]} if name in FOREHEADS else set())
        with pytest.raises(NotFound):
            foreheads.replay("Cy", 1)
        foreheads.restart()
        foreheads.act(*move)
    assert [cards_sent(foreheads, name) for name in ("Cy", "TV")] == [every, every]
    steps = foreheads.replay("Cy", 1).steps
    assert {(step.view.seats[2].folded, b'"As"' in wire.encode(step)) for step in steps} == {
        (False, False),
        (True, True),
    }
    assert foreheads.see("Cy").you.showable == ()


def test_a_shared_phone_is_sent_no_forehead_while_covered_and_never_its_holders(three):
    three.decks = [Deck.arranged("Ks", "As", "Qh", "2d")]
    three.do("Bob", c.Sit("Di", share=True))
    three.do("Ann", c.Call(1, "blind-mans-bluff"))
    three.do("Ann", c.MoveOn(1, "reading"))
    sent = []
    for player in (None, 1, None):
        three.do("Bob", c.Uncover(player))
        sent.append(cards_sent(three, "Bob"))
    assert sent == [set(), {"As", "Qh", "2d"}, set()]


@pytest.fixture
def flipping(three):
    three.decks = [Deck.arranged("Ks Th", "2c 7d 7h Qc", "5c Ah")]
    three.deal("night-baseball")
    three.wait(5)
    return three


def test_cards_are_flipped_with_no_tap_and_the_screens_follow_them_one_by_one(flipping):
    for _ in range(3):
        flipping.act("check")
    now = flipping.see("Ann")
    assert [len(beat.view.seats[1].up) for beat in now.runout] == [0, 1, 2]
    assert {beat.status for beat in now.runout} == {"Cy turns cards to beat king high."}
    assert now.runout[-1].until - now.now == pytest.approx(3 * runout.FLIP_SECONDS)
    assert flipping.awaited == "Cy"
    for name in ("Ann", "Bob", "Cy", "TV"):
        assert cards_sent(flipping, name) == {"Ks", "2c", "7d", "7h"}


def test_cards_that_were_never_turned_cannot_be_seen_or_shown_afterwards(flipping):
    for move in (("bet", 50), ("fold",), ("fold",)):
        flipping.act(*move)
    assert (cards_sent(flipping, "Bob"), flipping.see("Bob").you.showable) == ({"Ks"}, ())
    with pytest.raises(Refused):
        flipping.do("Bob", c.Show(1, Deck.arranged("Th").hands[0]))
