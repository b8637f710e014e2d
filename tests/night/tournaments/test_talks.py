import pytest
from contest import THREE

from homegame.errors import BadInput
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.tournaments.talks import TALK_SECONDS


def propose(evening, name, *terms):
    evening.do(name, c.ProposeDeal(evening.tournament.talks.number, *terms))


def agree(evening, *names):
    for name in names:
        evening.do(name, c.AnswerDeal(evening.tournament.talks.number, True))


@pytest.fixture
def talking(evening):
    evening.begin(*THREE)
    evening.hold(Ann=1500, Bob=1000, Cy=500)
    evening.do("Bob", c.AskForDeal())
    return evening


@pytest.mark.parametrize(
    ("terms", "prizes"),
    [
        (["icm"], [1365, 1060, 575]),
        (["chips"], [1500, 1000, 500]),
        (["own", (1000, 1200, 800)], [1000, 1200, 800]),
    ],
)
def test_a_deal_takes_everyones_consent_and_places_them_by_their_chips(talking, terms, prizes):
    propose(talking, "Bob", *terms)
    agree(talking, "Ann", "Ann")
    talking.restart()
    assert (talking.table.phase, talking.tournament.ending) == ("waiting", None)
    agree(talking, "Cy")
    (result,) = talking.table.ledger().tournaments
    assert result.ending == "deal"
    assert [(each.name, each.prize) for each in result.places] == list(zip(THREE, prizes, strict=True))


def test_nobody_agrees_to_terms_that_he_has_not_seen(talking):
    propose(talking, "Bob", "icm")
    seen = talking.tournament.talks.number
    agree(talking, "Ann")
    propose(talking, "Bob", "own", (0, 3000, 0))
    with pytest.raises(TooLate):
        talking.do("Cy", c.AnswerDeal(seen, True))
    assert talking.tournament.talks.offer.agreed == [1]


def test_amounts_that_do_not_come_to_the_prizes_are_refused(talking):
    with pytest.raises(BadInput, match=r"come to \$29, not to \$30"):
        propose(talking, "Bob", "own", (1000, 1000, 900))


@pytest.mark.parametrize("how", ["a no", "silence"])
def test_without_a_deal_play_goes_on(talking, how):
    propose(talking, "Bob", "chips")
    if how == "a no":
        talking.do("Cy", c.AnswerDeal(0, False))
    else:
        talking.jump(TALK_SECONDS)
    assert (talking.tournament.talks, talking.table.phase) == (None, "reading")


def test_talks_wait_for_the_hand_and_whoever_is_out_has_no_say(evening):
    evening.begin(*THREE)
    evening.deal()
    evening.do("Cy", c.AskForDeal())
    with pytest.raises(Refused, match="once this hand is over"):
        propose(evening, "Cy", "icm")
    evening.bust("Ann", "Cy")
    assert (evening.table.phase, evening.tournament.talks.players) == ("waiting", [0, 1])
    with pytest.raises(Forbidden):
        evening.do("Cy", c.AnswerDeal(0, False))


def test_a_bot_agrees_to_what_its_chips_are_worth_and_no_less(evening):
    evening.begin("Ann", "Bob", bots=1)
    evening.hold(Ann=1500, Bob=1000, Sprocket=500)
    evening.do("Ann", c.AskForDeal())
    with pytest.raises(Refused, match=r"Sprocket, a bot, will take no less than \$5.75"):
        propose(evening, "Ann", "chips")
    propose(evening, "Ann", "icm")
    agree(evening, "Bob")
    assert evening.tournament.ending == "deal"
