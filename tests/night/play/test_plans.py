import pytest
from evening import FIRST_SEAT_WINS, Evening

from homegame.cards import format_cards
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.errors import TooLate

FOURS = "Turn up my fours"


def offered(evening, name):
    return {plan.label: plan for plan in evening.see(name).you.plans}


def ticked(evening, name):
    return [label for label, plan in offered(evening, name).items() if plan.on]


def plan(evening, name, label, on=True):
    evening.do(name, c.Plan(evening.public.hand, offered(evening, name)[label].id, on))


def take_back(evening, name):
    evening.do(name, c.TakeBack(evening.public.hand, evening.see(name).you.take_back))


def raise_(evening):
    choice = evening.see(evening.awaited).view.decision.choices[-1]
    evening.act(choice.id, choice.amount.least)


def topics_asked(evening):
    """Play the hand out, and list who was asked what."""
    asked = []
    while evening.table.phase == "playing":
        asked.append((evening.awaited, evening.see(evening.awaited).view.decision.topic))
        evening.act()
    return asked


def baseball(bobs_hole):
    return Deck.arranged(f"{bobs_hole} 8s Js Qs Kh 2h", "7c 2d 8c Jc Qc Kc 5d", "7d 2c 8d Jd Qd Kd 5c")


def test_a_four_in_the_hole_is_turned_up_with_nobody_asked_not_even_a_bot(evening):
    evening.decks = [baseball("4s 4h")]
    evening.start("Ann", "Bob", bots=1)
    evening.deal("baseball")
    view = evening.see().view
    assert format_cards(view.seats[0].up) == "8s 4s 4h"
    assert {seat.awaited for seat in view.seats} == {"bet", None}


def test_a_four_that_was_kept_down_comes_up_before_the_next_bet_once_he_says_so(three):
    three.decks = [baseball("4s 6h")]
    three.do("Ann", c.Call(1, "baseball"))
    plan(three, "Bob", FOURS, False)
    three.restart()
    three.ready()
    assert format_cards(three.see().view.seats[0].up) == "8s"
    plan(three, "Bob", FOURS)
    for _ in range(3):
        three.act()
    assert format_cards(three.see().view.seats[0].up) == "8s Js 4s"


def test_with_other_hidden_cards_and_other_plans_a_viewer_is_sent_the_very_same_bytes(tmp_path):
    def sent(folder, bobs_hole, *his_plans):
        frames = []
        with Evening(tmp_path / folder) as evening:
            evening.decks = [baseball(bobs_hole)]
            evening.start("Ann", "Bob", "Cy")
            evening.do("Ann", c.Call(1, "baseball"))
            for label, on in his_plans:
                plan(evening, "Bob", label, on)
            evening.ready()
            while evening.table.phase == "playing" and not all(evening.see().view.seats[0].down):
                frames.append([evening.table.frame(evening.who(name)) for name in ("Ann", "Cy", "TV")])
                frames.append(evening.table.due_in())
                evening.act()
        return frames

    with_fours = sent("one", "4s 4h", (FOURS, False), ("Always muck", True))
    assert len(with_fours) == 2 * 15 and with_fours == sent("two", "6s 6h")


def test_a_call_in_advance_is_made_at_its_price_survives_a_restart_and_can_be_taken_back(three):
    three.deal()
    assert offered(three, "Bob")["Call"].price == 15
    plan(three, "Bob", "Call")
    three.restart()
    three.act("call")
    assert (three.awaited, three.see().lines[-1]) == ("Cy", "Bob calls 15c.")
    take_back(three, "Bob")
    assert (three.awaited, ticked(three, "Bob")) == ("Bob", [])


def test_a_call_in_advance_lapses_when_the_price_changes_and_one_that_comes_late_is_refused(three):
    three.deal()
    late = c.Plan(1, offered(three, "Bob")["Call"].id)
    three.do("Bob", late)
    raise_(three)
    assert (three.awaited, ticked(three, "Bob")) == ("Bob", [])
    with pytest.raises(TooLate):
        three.do("Bob", late)


def test_nobody_goes_all_in_in_advance(evening):
    evening.sit("Ann")
    evening.sit("Bob", buy_in=20)
    evening.start("Cy")
    evening.deal()
    assert list(offered(evening, "Bob")) == ["Fold", "Always muck"]


@pytest.mark.parametrize(("label", "outcome"), [("Check or fold", "Cy folds."), ("Check", "Bob calls 40c.")])
def test_a_bet_folds_a_check_or_fold_and_ends_a_check(three, label, outcome):
    three.deal()
    plan(three, "Cy", label)
    raise_(three)
    three.act("call")
    assert outcome in three.see().lines[-2:] and (three.awaited == "Cy") == (label == "Check")


def test_a_move_in_advance_ends_with_its_betting_round(three):
    three.deal()
    three.act("call")
    plan(three, "Ann", "Check or fold")
    for _ in range(4):
        three.act()
    assert (three.awaited, ticked(three, "Ann")) == ("Ann", [])


@pytest.mark.parametrize(
    ("game", "label", "topic"),
    [
        ("7-27", "No more cards", "take"),
        ("2-7-triple-draw", "No more cards", "draw"),
        ("auction", "No auctions this hand", "auction"),
    ],
)
def test_a_refusal_answers_for_the_rest_of_one_hand(three, game, label, topic):
    three.deal(game)
    plan(three, "Bob", label)
    asked = topics_asked(three)
    assert ("Cy", topic) in asked and ("Bob", topic) not in asked
    three.ready()
    three.deal(game)
    assert ticked(three, "Bob") == []


def test_no_auctions_also_passes_on_the_lots_of_others(three):
    three.deal("auction")
    seller = three.awaited
    for name in {"Ann", "Bob", "Cy"} - {seller}:
        plan(three, name, "No auctions this hand")
    decision = three.see(seller).view.decision
    sell = decision.find("sell")
    three.do(seller, c.Act(1, decision.number, "sell", sell.amount.least, sell.cards.among[:1]))
    assert "Nobody bids." in three.see().lines


def test_a_refusal_answers_the_open_decision_and_is_dropped_when_that_is_taken_back(three):
    three.deal("7-27")
    while three.see(name := three.awaited).view.decision.topic != "take":
        three.act()
    plan(three, name, "No more cards")
    assert three.awaited != name
    take_back(three, name)
    assert (three.awaited, ticked(three, name)) == (name, [])


def test_a_game_with_one_draw_offers_no_refusal(three):
    three.deal("five-card-draw")
    assert "No more cards" not in offered(three, "Bob")


def test_always_muck_holds_for_one_player_in_every_hand(three):
    plan(three, "Ann", "Always muck")
    three.play_hand("razz")
    three.decks = [FIRST_SEAT_WINS]
    three.deal()
    assert [name for name, topic in topics_asked(three) if topic == "muck"] == ["Bob"]
    assert [seat.mucked for seat in three.see().view.seats] == [False, True, False]


def test_a_plan_waits_out_a_pause(three):
    three.deal()
    three.do("Ann", c.Pause())
    plan(three, "Ann", "Call")
    assert three.awaited == "Ann"
    three.do("Ann", c.Pause(False))
    assert three.awaited == "Bob"


def test_a_shared_phone_is_covered_again_once_the_table_has_answered_for_its_player(evening):
    evening.sit("Ann", "Bob")
    evening.do("Bob", c.Sit("Cy", share=True))
    evening.do("Ann", c.Start())
    evening.do("Ann", c.Call(1, "holdem"))
    evening.do("Ann", c.MoveOn(1, "reading"))
    evening.act("call")
    evening.do("Bob", c.Uncover(evening.seat("Bob").player))
    plan(evening, "Bob", "Call")
    assert (evening.awaited, evening.see("Bob").view.seat) == ("Cy", None)
