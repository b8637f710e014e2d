"""What a view tells a player beyond his cards: the pots, the labels, the totals and the story."""

from engine.playing import act, check_until, deal

from homegame import format_cards
from homegame.engine.previews import previews
from homegame.engine.text.explanation import explain_view


def pots(hand):
    return [(pot.amount, "".join("ABCD"[seat] for seat in pot.seats)) for pot in hand.view(None).pots]


def labels(hand):
    return [seat.label for seat in hand.view(None).seats]


def story(hand, seat):
    return [line.text for pot in explain_view(hand.view(seat), hand.rules) for line in pot.lines + pot.losers]


def test_a_side_pot_is_shown_from_the_bet_that_opens_it_with_all_who_can_still_call():
    hand = act(deal("nl-holdem", [1000, 1000, 100]), "C raise 100")
    assert pots(hand) == []
    assert pots(act(hand, "A raise 300"))[1] == (200, "AB")
    assert pots(act(hand, "B call")) == [(300, "ABC"), (400, "AB")]
    assert pots(act(hand, "A bet 100")) == [(300, "ABC"), (500, "AB")]


def test_a_bet_that_nobody_can_call_is_no_side_pot():
    hand = act(deal("nl-holdem", [100, 100, 1000]), "C raise 300, A call")
    assert pots(hand) == []


def test_a_bid_or_a_pass_is_shown_only_while_its_lot_is_up():
    hand = check_until(deal("auction", [1000] * 4, "2c 3c As", "2d 3d Ks", "2h 3h Qs", "2s 3s Js"), "auction")
    act(hand, "A sell 2c 10, B pass, C bid 10")
    assert labels(hand) == ["", "Pass", "Bid", ""]
    assert labels(act(hand, "D pass")) == ["", "", "Bought", ""]
    assert labels(act(hand, "B sell 2d 10")) == ["", "", "", ""]


def test_letting_a_card_go_is_shown_only_while_that_card_is_on_offer():
    hand = check_until(deal("push-high", [1000] * 3), "buy")
    first = hand.decision.seat
    hand.answer(hand.decision.choose("decline"))
    assert labels(hand)[first] == "Lets it go"
    hand.answer(hand.decision.choose("buy"))
    assert sorted(labels(hand)) == ["", "", "Paid"]


def test_a_game_of_points_totals_only_the_cards_that_the_viewer_can_see():
    hand = deal("7-27", [1000] * 3, "9c Kd", "5c Ad", "2c 8d")
    assert [seat.points for seat in hand.view(0).seats] == [("9½",), ("1", "11"), ("8",)]
    assert [seat.points for seat in hand.view(1).seats] == [("½",), ("6", "16"), ("8",)]
    assert {seat.points for seat in deal("stud", [1000] * 2).view(0).seats} == {()}


def test_a_shown_hand_that_wins_nothing_is_named():
    hand = check_until(deal("7-27", [1000] * 3, "9c 9d", "5c 2d", "Tc Td"), "declare")
    act(hand, "A high, B low, C high")
    assert "A had 18 for 27." in story(hand, None)
    hand = check_until(deal("holdem", [1000] * 2, "7c 7d", "As Ad", middle="Ah Kd 9s 4c Jh"))
    assert story(hand, 0)[-1] == "You had a pair of sevens."


def test_only_he_who_goes_both_and_mucks_is_told_what_beat_him():
    hand = check_until(deal("7-27", [1000] * 3, "Tc Td", "5c 2d", "9c 3d"), "declare")
    act(hand, "A high, B low, C both, C muck")
    why = "You went both and lost 27 to A (20 against 12) and lost 7 to B (7 against 12), so you lose both."
    assert story(hand, 2)[-1] == why
    assert story(hand, None)[-1] == "C went both and mucked, and so wins neither side."
    assert [hand.view(seat).mucked for seat in (None, 0, 1)] == [None] * 3


def test_a_pass_names_its_receiver_who_is_shown_which_cards_came():
    hands = "As Ks Qs Js Ts 2c 3d", "2h 3h 4h 5h 6h 7h 8h", "2d 4d 5d 6d 7d 8d 9d"
    hand = deal("anaconda", [1000] * 3, *hands)
    check_until(act(hand, "A check, B fold"), "pass")
    assert [hand.view(seat).receiver for seat in (0, 1, 2)] == [2, None, 0]
    act(hand, "A pass As 2c 3d, C pass 7d 8d 9d")
    received = [format_cards(hand.view(seat).received) for seat in (0, 1, 2, None)]
    assert received == ["7d 8d 9d", "", "As 2c 3d", ""]
    assert check_until(hand, "stack").view(0).received == ()


def test_each_five_that_may_be_stacked_is_named_as_the_showdown_will_name_it():
    hand = check_until(deal("anaconda", [1000] * 2), "stack")
    offered = previews(hand.rules, hand.view(0))
    assert (len(offered), previews(hand.rules, hand.view(None))) == (21, ())
    act(hand, f"A stack {format_cards(offered[7].cards[::-1])}")
    hand.answer(hand.decision.harmless())
    assert (hand.view(0).high.name, hand.view(0).low.name) == (offered[7].high, offered[7].low)


def test_a_player_whose_seventh_card_is_a_four_does_not_say_that_he_has_none():
    hand = deal("baseball", [1000] * 2, "As Ks Qs Js 8d 7d 4c", "Ah Kh Qh Jh 8c 7c 2c")
    while len(hand.view(0).seats[0].down) < 3:
        hand.answer(hand.decision.harmless())
    offered = [[choice.label for choice in decision.choices] for decision in hand.decisions]
    assert offered == [["Mine may not be turned up"], ["I have none"]]
