import pytest
from games.stacked import Table

from homegame import BadInput, Deck, Hand, IllegalAnswer, load_game, parse_cards, wire
from homegame.bots.policies import make_policy
from homegame.engine import events as e
from homegame.engine.text.deals import deal_story
from homegame.engine.text.explanation import explain_view
from homegame.engine.watcher import Watcher
from homegame.odds.equity import odds
from homegame.odds.live import chances, live_odds
from homegame.referee.finished import FinishedHand, Player
from homegame.referee.verdict import settle

JUNK = ("2c 4d 6h 8s Tc", "2d 4h 6s 8c Qd", "2h 4s 6c 9d Kh")


def told(table, seat=None):
    """The story of the latest deal that was settled, as a seat was told it."""
    watcher, story = Watcher(table.hand.rules, seat), None
    for event in table.hand.events:
        watcher.see(event)
        if isinstance(event, e.Settled):
            story = deal_story(watcher.view(), table.hand.rules)
    return [line.text for line in story.lines]


def ending(table):
    return [line.text for line in explain_view(table.hand.view(None), table.hand.rules)[0].lines]


def series(table):
    return table.hand.view(None).series


def test_guts_is_won_by_a_player_who_is_in_alone_and_shows_nothing():
    table = Table("guts", "2c 3d", "As Ad", "Ks Kd").do("A in, B out, C out")
    assert table.net() == [20, -10, -10]
    assert table.events(e.Revealed) == []
    assert ending(table) == ["A is in alone.", "A takes 30c."]


def test_each_loser_matches_the_pot_and_everyone_is_dealt_again_with_no_ante():
    table = Table("guts", "As Ad", "Ks Qd", "9c 8c", "2c 3d").do("A in, B in, C in, D out")
    assert (table.hand.nets, table.pot) == ((30, -50, -50, -10), 80)
    assert (series(table).deal, series(table).match, len(table.hand.decisions)) == (2, 80, 4)
    assert told(table, 1) == [
        "A wins 40c with a pair of aces.",
        "You lose with king high, and pay 40c.",
        "C loses with nine high, and pays 40c.",
        "The pot is now 80c.",
    ]


def test_all_ante_again_when_nobody_is_in():
    assert Table("guts", "", "").do("A out, B out").pot == 40


def test_a_tie_with_no_loser_ends_the_game_and_one_with_a_loser_does_not():
    assert Table("guts", "As Kd", "Ah Kc", "").do("A in, B in, C out").net() == [5, 5, -10]
    assert Table("guts", "As Kd", "Ah Kc", "2c 3d").do("A in, B in, C in").hand.nets == (5, 5, -40)


def test_a_match_is_no_more_than_the_house_allows():
    table = Table("guts", "As Ad", "2c 3d", ante="$4").do("A in, B in")
    assert (table.hand.nets, table.pot) == ((400, -900), 500)


def test_a_house_file_that_names_no_largest_match_has_the_usual_one(tmp_path):
    path = tmp_path / "old.toml"
    path.write_text('extends = "home"\nname = "Old"\namounts."largest match" = "$1"', encoding="utf-8")
    assert load_game("guts", path).match(9000) == 100
    assert load_game("guts", "casino").match(9000) == 500


def test_whoever_cannot_cover_a_match_cannot_go_in_and_fewer_than_two_share_the_pot():
    table = Table("guts", "", "", "", stacks=[39, 40, 500])
    assert [decision.seat for decision in table.hand.decisions] == [1, 2]
    table.do("B out, C out")
    assert table.hand.over and table.net() == [0, 0, 0]
    assert ending(table)[0] == "Fewer than two players can cover a match, so the game ends."


@pytest.mark.parametrize(
    ("ghost", "nets"), [("Kh Qc", (10, -10)), ("Ah Qc", (-30, -10)), ("2h 2c", (-30, -10))]
)
def test_a_lone_player_must_beat_the_ghost_or_pay_a_match_into_the_pot(ghost, nets):
    table = Table("guts", "As Qd", "", middle=ghost, ghost=True).do("A in, B out")
    assert (table.hand.nets, table.pot) == (nets, -sum(nets))


def test_three_cards_make_no_straight_or_flush():
    assert Table("guts-3", "As Ks Qs", "2c 2d 3h").do("A in, B in").hand.nets == (-30, 10)


def test_the_fiftieth_deal_is_the_last():
    table = Table("guts", "", "", "")
    for _ in range(50):
        table.do("A out, B out, C out")
    assert table.hand.over and table.net() == [0, 0, 0]
    assert ending(table) == ["That was the last of 50 deals.", "A, B and C share $15 equally."]


def test_three_five_seven_has_one_wild_rank_at_a_time_and_losers_pay_the_winner():
    table = Table("three-five-seven", "3c Kd 9h 2s 4d", "Qs Qd 8h 5c Jd", "")
    table.do("A in, B in, C out")
    assert (table.hand.nets, table.pot) == ((20, -40, -10), 30)
    assert table.hand.view(None).wild_ranks == (3,)
    table.do("A in, B in, C out")
    assert told(table, 0)[0] == "B wins 30c with three queens."
    assert table.do("A out, B out, C out").pot == 60


def test_legs_are_earned_by_going_in_alone_and_enough_of_them_take_the_pot():
    table = Table("three-five-seven", "", "", legs=2).do("A in, B out, A out, B in")
    assert series(table).legs == (1, 1)
    assert table.do("A out, B in").net() == [-10, 10]
    assert ending(table) == ["B is in alone.", "B earns a leg: that is 2 of 2.", "B takes 20c."]


@pytest.mark.parametrize("seat", [2, None])
def test_hands_shown_to_those_who_were_in_change_nothing_for_anyone_else(seat):
    def sent(*hands):
        table = Table("three-five-seven", *hands, "Jc Jd 2h 4h 6h").do("A in, B in, C out")
        assert told(table, seat)[0] == "A wins 30c."
        assert table.hand.view(0).seats[1].down[:3] == parse_cards(hands[1])[:3]
        hand, view = table.hand, table.hand.view(seat)
        guesses = live_odds(hand.rules, view), chances(hand.rules, hand.events, seat)
        return wire.encode([hand.events_for(seat), view, guesses, told(table, seat)])

    assert sent("As Ad 8c 9c Tc", "Ks Qd 8d 9d Td") == sent("3s 3d Kc 9c Tc", "2s 2d Ac 9d Td")


def test_a_swap_cannot_be_refused_but_by_a_king_and_the_last_swaps_with_the_deck():
    table = Table("screw-your-neighbor", "As", "9d", "Kh", "5c 2c")
    assert table.pot == 120
    table.do("A swap")
    assert (table.cards("A"), table.cards("B")) == ("9d /", "As /")
    table.do("B swap")
    assert table.hand.view(None).seats[2].down == parse_cards("Kh")
    table.do("D swap")
    assert table.events(e.Revealed)[-1].down == parse_cards("2c")
    assert told(table) == ["B loses a life with an ace, the lowest card.", "B has two left."]
    assert (series(table).lives, table.turn, table.pot) == ((3, 2, 3, 3), "B", 120)


def test_every_lowest_card_loses_a_life_unless_that_would_put_everyone_out():
    table = Table("screw-your-neighbor", "2s 7c 8c", "2d 7d 9c", "2h", lives=1).do("A keep, B keep, C keep")
    assert series(table).lives == (1, 1, 1)
    table = Table("screw-your-neighbor", "2s", "2d", "3h", lives=1).do("A keep, B keep, C keep")
    assert table.net() == [-10, -10, 20]
    assert ending(table)[-1] == "C takes 30c, as the last one alive."


def test_a_player_who_is_out_of_lives_gets_no_card_and_no_share_when_the_clock_stops_the_game():
    table = Table("screw-your-neighbor", "5s", "2d", "9h", stacks=[500, 15, 500]).do("A keep, B keep, C keep")
    assert (series(table).lives, table.cards("B"), table.turn) == ((3, 0, 3), "/", "C")
    table.hand.stop()
    assert table.net() == [5, -10, 5]


def test_jacks_or_better_is_dealt_again_until_somebody_opens():
    table = Table("jacks-or-better", f"{JUNK[0]} Js Jh", JUNK[1]).do("A check, B check")
    assert (table.pot, "bet" in table.choices) == (40, True)


def test_jacks_back_plays_the_same_cards_for_low_when_nobody_opens():
    table = Table("jacks-back", *JUNK).do("A check, B check, C check, A bet 10")
    assert table.hand.view(0).low.name == "10-8-6-4-2"
    assert (table.winners(), table.events(e.Redealt)) == ({"low": "A"}, [])
    assert ending(table)[0].startswith("A wins 60c with 10-8-6-4-2")
    assert Table("jacks-back", JUNK[0], "Js Jh 3c 5d 7h").winners() == {"high": "B"}


def test_trips_to_win_deals_again_to_those_who_stayed_until_somebody_has_them():
    table = Table("trips-to-win", "As Ad Ks Kd 3c Js Jh Jd 5c 7c", JUNK[1], JUNK[2])
    table.do("A bet 10, B call, C fold, A stand, B stand, A check, B check")
    assert told(table) == ["No hand qualifies, so the pot stays."]
    assert (table.pot, table.cards("C")) == (70, "/")
    assert table.do("A bet 10, B fold").net() == [40, -30, -10]


def test_the_last_deal_with_no_winner_shares_every_pot_and_tells_of_each():
    table = Table("trips-to-win", *JUNK, stacks=[5, 10_000, 10_000])
    table.hand._state.deal = 50
    table.until()
    stories = explain_view(table.hand.view(None), table.hand.rules)
    assert (table.hand.settlement.ending, [story.title for story in stories]) == (
        "too many deals",
        ["Main pot", "Side pot 1"],
    )


def test_the_queen_of_spades_dealt_up_brings_a_new_deal_with_no_ante():
    table = Table("chicago", "2c 3c 4d Qs", "5c 6c 7d", "8c 9c Td", queen_redeals=True)
    table.do("C bet 10, A call, B fold")
    assert [event.why for event in table.events(e.Redealt)][:1] == ["card"]
    assert (table.pot, table.cards("B"), len(table.cards("A").split())) == (50, "/", 4)


def test_win_both_deals_again_unless_one_player_takes_both_halves():
    high, spade = "Ah Ad Ac 2d 4h 7c 9d", "3c 5d 8h Tc Qd 2h 6s"
    split = Table("chicago", high.replace("9d", "2s"), spade, win_both=True).until("bet", 5)
    split.do("A check, B check")
    assert (split.hand.over, split.pot) == (False, 40)
    assert told(split)[0] == "Nobody wins it all, so the pot stays."
    assert Table("chicago", high.replace("9d", "9s"), spade, win_both=True).net() == [10, -10]


def test_a_game_that_extends_chicago_has_neither_of_its_redeals():
    assert {"queen_redeals", "win_both"}.isdisjoint(load_game("high-heart").options)
    assert not load_game("high-heart").outline.deals_again


def test_the_referee_refuses_what_is_not_one_showdown_and_odds_what_has_none():
    players = (Player("A", 10, JUNK[0]), Player("B", 10, JUNK[1]))
    for game, cause in (("guts", "deal by deal"), ("trips-to-win", "the pot stays")):
        with pytest.raises(BadInput, match=cause):
            settle(load_game(game), FinishedHand(game, players))
    low = load_game("jacks-back", options={"low_only": True})
    assert settle(low, FinishedHand("jacks-back", players)).payouts == {"A": 20, "B": 0}
    assert odds(load_game("guts"), ["As Ad", "Ks Kd"]).hands[0].share.value == 1
    for game in ("three-five-seven", "screw-your-neighbor"):
        with pytest.raises(BadInput, match="no odds"):
            odds(load_game(game), ["As", "Ks"])


@pytest.mark.parametrize("policy", ["bot", "steady"])
@pytest.mark.parametrize(
    ("game", "cards", "choice"),
    [
        ("guts", "Ks Kd", "in"),
        ("guts", "9s 4d", "out"),
        ("three-five-seven", "3s 3d Kc", "in"),
        ("screw-your-neighbor", "As", "swap"),
        ("screw-your-neighbor", "Qs", "keep"),
    ],
)
def test_a_thinking_player_goes_by_how_his_cards_rank(policy, game, cards, choice):
    hand = Table(game, cards, "", "", "").hand
    assert make_policy(policy).decide(hand.rules, hand.view(0)).choice == choice


def selling(*stacks):
    deck = Deck.arranged("As Ad", "2c 3d", "2d 4h")
    return Hand(load_game("guts"), stacks, deck=deck, sells_chips=True)


def answer_all(hand, choice):
    for decision in hand.decisions:
        hand.answer(decision.choose(choice))


def test_chips_that_are_bought_arrive_before_the_next_deal_and_are_not_winnings():
    hand = selling(500, 500, 500)
    hand.buy(1, 700)
    assert hand.stacks[1] == 490
    answer_all(hand, "in")
    assert (hand.stacks[1], hand.nets[1]) == (1160, -40)
    assert Hand.from_events(hand.rules, hand.events).events == hand.events
    hand.misdeal()
    assert (hand.stacks, hand.nets) == ((500, 1200, 500), (0, 0, 0))
    with pytest.raises(IllegalAnswer):
        hand.buy(1, 700)


def test_chips_are_offered_once_to_a_short_player_and_again_only_when_the_game_depends_on_it():
    hand, asked = selling(500, 55, 20), []
    while not hand.over:
        asked.append((hand.decision.topic, [decision.seat for decision in hand.decisions]))
        answer_all(hand, hand.decision.choices[-1].id)
    assert asked == [("chips", [2]), ("guts", [0, 1]), ("chips", [1, 2])]


def test_an_answer_can_be_taken_back_while_it_is_sealed_but_never_from_an_earlier_deal():
    hand = selling(500, 500, 500)
    answer_all(hand, "in")
    assert (hand.undoable, hand.retractable(2)) == ((), None)
    hand.answer(hand.decision.choose("in"))
    hand.buy(0, 100)
    earlier = hand.taken_back(0)
    assert (len(earlier.decisions), earlier.stacks, earlier.expects_chips(0)) == (3, hand.stacks, True)
