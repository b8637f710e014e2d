"""Wild ranks that change with the cards, and board cards that each have an effect."""

import pytest
from games.stacked import Table

from homegame import BadInput, load_game
from homegame.cards import RANKS, format_cards
from homegame.engine.wilds import UnknownWild
from homegame.odds.equity import odds
from homegame.odds.live import live_odds
from homegame.referee import verdict
from homegame.referee.finished import from_typing
from homegame.rules.catalogue import Catalogue


def wild(table):
    view = table.hand.view(None)
    return "".join(RANKS[rank] for rank in view.wild_ranks), " ".join(view.wild_news).strip()


def settled(game, *lines, **more):
    rules = load_game(game)
    return verdict.settle(rules, from_typing(rules, lines, **more))


def shares(game, *hands, **more):
    return [hand.share.value for hand in odds(load_game(game), hands, seed=1, **more).hands]


def test_in_dirty_schultz_the_card_after_a_pair_is_wild_until_the_next_pair():
    table = Table("dirty-schultz", "2c 3d Kc Kd 9h 4s Jc", "7c 7d 5h 7h 5s Qd Ac")
    assert wild(table) == ("", "The up card after a pair goes wild")
    assert wild(table.until("bet", round=2)) == ("7", "Sevens are wild as the card after a pair")
    assert wild(table.until("bet", round=3)) == ("", "The next up card is wild as it follows a pair")
    assert (table.held("A"), wild(table)[0]) == ("three kings", "4")


def test_a_pair_on_the_last_up_card_leaves_nothing_wild():
    table = Table("dirty-schultz", "2c 3d Kc Kd 9h 4s Jc", "7c 8d 5h 7h 6s 5d Ac")
    assert wild(table.until())[0] == ""


def test_a_joker_after_a_pair_passes_the_turn_to_the_next_card():
    table = Table("dirty-schultz", "2c 3d Kc Kd 9h", "7c 8d 5h Jk 6s", jokers=1)
    assert wild(table.until("bet", round=3))[0] == "9"


def test_in_sequence_each_rank_takes_over_only_from_the_one_below():
    table = Table("sequence", "Kc Kd 3c 4d 3h 9s Jc", "7c 7d 2h 8h Qs 5d Ac")
    assert wild(table) == ("2", "Twos are wild until a three is dealt up")
    assert wild(table.until("bet", round=2))[0] == "2"
    assert (table.held("A"), wild(table)[0]) == ("four kings", "3")


def test_in_lame_brain_pete_a_lower_card_takes_over_and_the_ace_is_high():
    table = Table("lame-brain-pete", "9c 9d Kh", "4c Qd Qh", middle="Ac 9h Jk 4s", jokers=1)
    assert [wild(table.until("bet", round=n))[0] for n in range(1, 6)] == ["", "A", "9", "9", "4"]
    assert (table.held("A"), table.held("B")) == ("five nines", "five queens")


def test_the_good_is_wild_the_bad_is_dropped_whenever_it_comes_and_the_ugly_folds_whoever_shows_it():
    hands = "7c Kc Kd Qs Qd 2h Kh", "Jc Jd 3c 4d 8h 9s Ac", "As Ah Ad 5c 6c Js 2c"
    table = Table("good-bad-ugly", *hands, middle="7d Ks Jh").until("bet", round=4)
    assert [seat.folded for seat in table.hand.view(None).seats] == [False, False, True]
    assert (table.held("A"), table.held("B")) == ("three queens", "a pair of jacks")
    assert format_cards(table.hand.view(None).seats[0].dropped) == "Kd Kc Kh"


def test_a_rank_that_is_both_good_and_bad_is_dropped_and_starts_no_betting():
    table = Table("good-bad-ugly", "2c 4d 7c 7h 9s Jd Kc", "3c 3d Ac 5h 8s Td Qc", middle="7d 7s 6h")
    assert (table.until("bet", round=2).turn, table.until("bet", round=3).turn) == ("A", "B")
    assert table.winners() == {"high": "B"}


def test_nobody_folds_if_everyone_shows_the_ugly():
    table = Table("good-bad-ugly", "2c 4d Jc 7h 9s Qd Kc", "3c 3d Ac Jd 8s Td 5c", middle="6d 6s Jh")
    assert (table.winners(), table.hand.rounds) == ({"high": "B"}, 5)


def test_the_referee_takes_dropped_cards_given_or_left_out_and_folds_who_shows_the_ugly():
    bob, cy = "Bob: Jc Jd Ac / 3c 4d 8h 9s", "Cy: As Ah Ad / 5c 6c Js 2c"
    for ann in ("Ann: 7c Kc Kh / Kd Qs Qd 2h", "Ann: 7c / Qs Qd 2h"):
        found = settled("good-bad-ugly", ann, bob, cy, board="7d Ks Jh")
        assert found.payouts == {"Ann": 300, "Bob": 0, "Cy": 0}
        assert found.notes == ("Cy shows the rank that folds, and so is out.",)


def test_the_odds_know_that_the_ugly_can_fold_the_best_hand():
    aces, junk = "As Ah Ad / Ac 5c 6d 9h", "2c 3d 8s / Jc Jd Jh 5h"
    # Of the 36 cards left, the three sixes and three nines fold the aces, and the last jack folds the junk.
    assert shares("good-bad-ugly", aces, junk, board="Kd Qs") == pytest.approx([30 / 36, 6 / 36])


def test_a_dropped_hole_card_does_not_pass_for_the_last_up_card_in_live_odds():
    table = Table("good-bad-ugly", "Kc As Ah Ad Ac", "2c 3d 8s 8d 8h", middle="7d Ks").until("bet", round=3)
    given = shares("good-bad-ugly", "Kc As / Ah Ad Ac", "?? ?? / 8s 8d 8h", board="7d Ks", trials=20_000)
    assert live_odds(table.hand.rules, table.hand.view(0), seconds=60).share.value == pytest.approx(
        given[0], abs=0.015
    )


@pytest.mark.parametrize(
    ("game", "ann", "bob", "rank"),
    [
        ("dirty-schultz", "As Ah Ad / Kc Kd 9h 4s", "7c 7d 2c / 5h 7h 8s Qd", "7"),
        ("sequence", "As Ah Ad / Kc 2d 9h Js", "3c 3d 7c / 5h 8h 3s Qd", "3"),
    ],
)
def test_the_up_cards_tell_the_wild_rank_unless_some_are_missing(game, ann, bob, rank):
    assert shares(game, ann, bob) == [0, 1]
    assert settled(game, ann, bob).settlement.payouts == (0, 200)
    with pytest.raises(UnknownWild):
        shares(game, ann, bob, dead="6c")
    with pytest.raises(UnknownWild):
        settled(game, ann, bob, "folded")
    assert settled(game, ann, bob, "folded", wild=rank).settlement.payouts == (0, 200, 0)
    assert settled(game, ann, bob, "folded", wild="none").settlement.payouts == (200, 0, 0)


def test_where_no_wild_rank_could_reorder_the_hands_the_pot_is_divided_once(monkeypatch):
    calls, divide = [], verdict.divide
    monkeypatch.setattr(verdict, "divide", lambda *args: calls.append(args) or divide(*args))
    found = settled("sequence", "As Ah Ad / Ac 5d 9h Js", "3c 4d 7c / 8s Th Qs Kd", "folded")
    assert (found.settlement.payouts, len(calls)) == ((200, 0, 0), 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('extends = "sequence"\nwild.after = "a pair"', "cannot both climb and follow"),
        ('extends = "sequence"\ndeck.lowest = "6"\nseats = 4', "has no twos"),
        ('extends = "holdem"\nwild.after = "a pair"', "no step deals a card up"),
        ('extends = "stud"\nwild.turned = "lowest"', "there is no board"),
        ('extends = "lame-brain-pete"\nboard.matches = "drop"', "both wild and dropped"),
        ('extends = "good-bad-ugly"\nwild.board = 2', "both wild and dropped"),
        (
            'extends = "lame-brain-pete"\n'
            'steps = [{ deal = "down" }, { turn = [1, 2, 3, 4], matches = "fold" }]',
            "no player has had an up card",
        ),
    ],
)
def test_wild_ranks_and_effects_that_cannot_work_are_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        Catalogue().parse_game(f'name = "Ours"\n{text}')
