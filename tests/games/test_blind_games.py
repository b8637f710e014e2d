import numpy as np
import pytest
from games.stacked import Table

from homegame import Deck, Hand, parse_cards
from homegame.bots.outlook import Outlook
from homegame.bots.temper import TEMPERS
from homegame.bots.worlds import Setting
from homegame.cards import format_cards
from homegame.engine import events as e
from homegame.engine.text import narration
from homegame.odds.live import live_odds
from homegame.rules.catalogue import Catalogue
from homegame.rules.problems import BadFile
from homegame.rules.resolver import resolve

NOTHING = "2c 5d 6h 7s Tc Jd Qh"


def down(table, viewer):
    return [format_cards(seat.down) for seat in table.hand.view(viewer).seats]


def ups(table):
    return [len(seat.up) for seat in table.hand.view(None).seats]


def test_a_card_on_the_forehead_is_seen_by_every_player_but_its_owner_and_not_by_the_tv():
    table = Table("blind-mans-bluff", "Ks", "As", "2d")
    assert [down(table, viewer) for viewer in (0, 1, None)] == [
        ["??", "As", "2d"],
        ["Ks", "??", "2d"],
        ["??", "??", "??"],
    ]
    assert table.hand.view(1).high is None
    assert table.winners() == {"high": "B"}


def test_at_the_end_everyone_sees_every_forehead_though_it_was_folded_or_never_called():
    table = Table("blind-mans-bluff", "Ks", "As", "2d").do("A bet 50, B fold")
    assert down(table, 1) == ["Ks", "", "2d"] and "As" not in format_cards(table.hand.view(1).gone)
    table.do("C fold")
    assert [down(table, viewer) for viewer in (0, 1, None)] == [["Ks", "As", "2d"]] * 3
    assert table.hand.retractable(2) is None


def test_the_odds_of_a_forehead_come_from_the_other_cards_alone():
    for own in ("As", "2d"):
        hand = Table("blind-mans-bluff", own, "Ks").hand
        assert live_odds(hand.rules, hand.view(0)).share.value == pytest.approx((4 + 3 / 2) / 51)


def test_the_first_seat_turns_one_and_each_then_turns_until_ahead_and_opens_the_betting():
    table = Table("night-baseball", "Ks 2s 2h", "5c Kc 7h", "6d Qc 6s 8h")
    assert (ups(table), table.turn) == ([1, 0, 0], "A")
    assert all(card is None for seat in table.hand.view(0).seats for card in seat.down)
    table.do("A check, B check, C check")
    assert (ups(table), table.turn) == ([1, 2, 0], "B")
    table.do("B check, C check, A check")
    assert (ups(table), table.turn) == ([1, 2, 3], "C")
    chase = table.hand.view(None).chase
    assert (chase.leader, chase.best.name, chase.next) == (2, "a pair of sixes", 0)


def test_a_tie_is_not_ahead():
    assert ups(Table("night-baseball", "Ks", "Kc 2d").do("A check, B check")) == [1, 2]


def test_when_the_leader_folds_the_best_hand_left_leads_and_is_skipped():
    table = Table("night-baseball", "5s 5d", "Qs", "As")
    table.do("A check, B check, C check, B check, C check, A check, C check, A bet 5, B call, C fold")
    assert (ups(table), table.turn) == ([2, 1, 0], "A")
    table = Table("night-baseball", "Ks", "As", "2c 5d 5h")
    table.do("A check, B check, C check, B check, C bet 5, A call, B fold")
    assert (ups(table), table.turn) == ([1, 0, 3], "C")


def test_a_turned_three_pays_the_pot_or_folds_and_then_the_next_seat_turns_the_first_card():
    table = Table("night-baseball", "3s", "2c", "Kd")
    assert table.choices == {"fold": 0, "pay": 30}
    table.do("A fold")
    assert (ups(table), table.turn) == ([0, 1, 0], "B")


def test_a_turned_four_brings_another_unseen_card_only_while_the_deck_lasts():
    table = Table("night-baseball", "4s", "4h 2c", "4d 5c", "4c 6c", "", "", "").until("bet", round=4)
    seats = table.hand.view(3).seats
    assert [len(seat.down + seat.up) for seat in seats[:4]] == [8, 8, 8, 7]
    assert not any(card for seat in seats for card in seat.down) and not table.events(e.Reshuffled)


def test_the_leaders_last_cards_set_nothing_off():
    table = Table("night-baseball", "As 3d 4c 5s 8h Kh Ks", NOTHING).do("A check, B check")
    assert table.hand.over and ups(table) == [7, 7]
    assert (table.held("A"), table.net()) == ("three kings", [10, -10])


def test_one_who_runs_out_bets_no_more_and_can_win_only_what_he_matched():
    table = Table("night-baseball", "As Ad", "Kc Qh Jd 8s 7s 5d 2c", "Ac 6c 6d")
    table.do("A bet 10, B call, C call")
    assert table.hand.view(None).seats[1].spent and ups(table) == [1, 7, 2]
    table.do("C bet 50, A call")
    assert [(pot.amount, pot.seats) for pot in table.hand.view(1).pots] == [(60, (0, 1, 2)), (100, (0, 2))]
    assert [pot.seats for pot in table.until().hand.settlement.pots] == [(0, 1, 2), (0, 2)]


def test_one_who_ran_out_leads_once_the_better_hands_fold():
    table = Table("night-baseball", "As", "Kc Qh Jd 8s 7s 5d 2c", "Ac 6c", "2h 5h 6d 7h Tc Js Qs")
    table.do("A check, B check, C check, D check, C check, D bet 50, A fold, C fold")
    assert (table.winners(), table.net()) == ({"high": "B"}, [-10, 30, -10, -10])


def test_the_status_says_who_is_turning_and_what_he_must_beat():
    hand = Table("night-baseball", "Ks", "2c 3c").do("A check, B check").hand
    hand_view = hand.view(0)
    assert (hand_view.chase.flipper, hand_view.chase.leader, hand_view.chase.best.name) == (1, 0, "king high")
    hand_view.seats[1].awaited = None
    assert narration.status(hand_view, hand.rules) == "B turns cards to beat king high."


def test_the_bot_takes_a_raise_to_mean_that_its_own_card_is_low():
    table = Table("blind-mans-bluff", "As", "8s")

    def hope():
        hand = table.hand
        outlook = Outlook(Setting(hand.rules, hand.view(0), 0, np.random.default_rng(0)), TEMPERS["hard"])
        return outlook.mean_shares([outlook.hand])[0]

    before = hope()
    table.do("A bet 5, B raise 55")
    assert hope() < before - 0.05


def own_game(steps, more=""):
    text = f'name = "Own"\nseats = 4\n{more}\nsteps = [{steps}]\n'
    catalogue = Catalogue()
    game = catalogue.parse_game(text + ("" if "pot." in more else 'pot.high.by = "best hand"'))
    return resolve(game, catalogue.house())


def test_in_a_mixed_hand_a_player_picks_only_among_the_cards_that_he_can_see():
    rules = own_game(
        '{ deal = "down down" }, { deal = "down", seen_by = "nobody" }, '
        '{ deal = "down", seen_by = "the others" }, { draw = 2 }'
    )
    hand = Hand(rules, [100, 100], deck=Deck.arranged("2c 7d As Ad", "Kc Kd 5s 6s"))
    assert hand.decision.find("draw").cards.among == parse_cards("2c 7d")
    assert [format_cards(seat.down) for seat in hand.view(0).seats] == ["2c 7d ?? ??", "?? ?? 6s ??"]
    while not hand.over:
        hand.answer(hand.decision.harmless())
    assert hand.nets == (10, -10) and hand.view(0).high.name == "a pair of aces"


BLIND = '{ deal = "down down", seen_by = "nobody" }'
FLIP = '{ flip = "until ahead" }'


@pytest.mark.parametrize(
    ("steps", "more", "cause"),
    [
        (f'{{ deal = "down" }}, {FLIP}', "", "nobody has an unseen card to flip"),
        ('{ deal = "up", seen_by = "nobody" }', "", "cards that are dealt down"),
        (f"{BLIND}, {{ discard = 1 }}", "", "no down cards that he can see"),
        (f"{BLIND}, {{ draw = 1 }}", "", "no cards that he can see"),
        (f"{BLIND}, {{ stack = 1 }}", "", "must be able to see them all"),
        (f'{BLIND}, {{ bet = "small", needs_pair = "J" }}', "", "nobody can have a pair"),
        (BLIND, 'wild.hole = "lowest"', "could not tell which"),
        (f"{BLIND}, {FLIP}", 'pot.low.by = "low hand"', "must be a high"),
        ('{ deal = "down", reshuffle = false }', "", "a special card earns"),
        (BLIND, 'specials = [{ when = "flipped", then = [{ pay = "pot" }] }]', "can never happen"),
        (
            f"{BLIND}, {FLIP}",
            f'specials = [{{ when = "flipped", rank = "4", then = [{BLIND}] }}]',
            "never end",
        ),
    ],
)
def test_what_cannot_be_played_blind_is_refused(steps, more, cause):
    with pytest.raises(BadFile, match=cause):
        own_game(steps, more)
