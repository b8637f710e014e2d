"""What the engine does differently in a tournament, where nobody can buy his way out of trouble."""

from random import Random

import pytest
from engine.playing import act, check_until

from homegame import Deck, Hand, load_game
from homegame.engine import events as e
from homegame.engine.text.narration import narrate
from homegame.rules.catalogue import Catalogue
from homegame.tournament.knockouts import Knockout, knockouts
from homegame.tournament.levels import Level
from homegame.tournament.stakes import rules_at
from proofs.invariants import check_everything

LEVEL = Level(10, 10, 20)
ANTE = LEVEL.plain_ante


def deal(game, stacks, *hands, middle="", **options):
    rules = rules_at(load_game(game, "home", options), LEVEL)
    return Hand(rules, stacks, deck=Deck.arranged(*hands, middle=middle), names="ABC"[: len(stacks)])


def told(hand):
    return " ".join(filter(None, (narrate(event, hand.rules, "ABC") for event in hand.events)))


def order_of(hand, *kinds):
    return [type(event) for event in hand.events if isinstance(event, kinds)]


def test_all_in_hands_are_turned_up_before_the_board_and_only_once():
    hand = act(deal("nl-holdem", [500, 300]), "B raise 300, A call")
    assert order_of(hand, e.Revealed, e.Turned) == [e.Revealed] * 2 + [e.Turned] * 3


def test_they_stay_down_while_two_can_still_bet_and_then_nobody_may_muck():
    hand = deal("nl-holdem", [500, 500, 100], "As Ad", "7c 2d", "8c 2h", middle="Ah Kd 9s 4c Jh")
    act(hand, "C raise 100, A call, B call")
    assert not order_of(hand, e.Revealed)
    assert check_until(hand, "muck").over and len(order_of(hand, e.Revealed)) == 3


def test_with_nobody_all_in_a_beaten_hand_may_be_mucked():
    hand = deal("nl-holdem", [500, 500], "As Ad", "7c 2d", middle="Ah Kd 9s 4c Jh")
    assert not check_until(hand, "muck").over


def test_they_stay_down_until_the_last_choice_of_cards_has_been_made():
    hand = check_until(deal("five-card-draw", [500, ANTE]), "draw")
    assert not hand.over and not order_of(hand, e.Revealed)


def test_a_last_down_card_is_shown_too():
    hand = check_until(deal("razz", [500, 5]))
    assert hand.events.index(next(x for x in hand.events if isinstance(x, e.Revealed))) < max(
        index for index, event in enumerate(hand.events) if isinstance(event, e.Dealt)
    )
    assert [len(seat.down) for seat in hand.view(None).seats if None not in seat.down] == [3, 3]


def test_a_player_who_cannot_cover_a_match_goes_in_and_pays_what_he_has():
    hand = act(deal("guts", [500, 500, ANTE + 3], "As Ad", "7c 2d", "8c 2h"), "A in, B out, C in")
    assert hand.stacks == (520, 490, 0) and hand.view(None).pot == 3
    assert [decision.seat for decision in hand.decisions] == [0, 1]


def test_a_player_with_no_chips_is_in_and_is_out_if_he_loses():
    hand = act(deal("guts", [500, 500, ANTE], "As Ad", "7c 2d", "8c 2h"), "A in, B in")
    assert [seat.folded for seat in hand.view(None).seats] == [False, False, True]
    assert "C loses, and cannot pay." in told(hand)
    act(hand, "A in, B out")
    assert knockouts(hand, range(3)) == (Knockout(2, ANTE, (0,)),)


@pytest.mark.parametrize("game", ["guts", "three-five-seven"])
def test_when_the_antes_take_every_chip_the_best_hand_takes_them_all(game):
    assert deal(game, [ANTE, ANTE], "Ks Kd 5h", "Qs 8d 2c").stacks == (2 * ANTE, 0)


@pytest.mark.parametrize(("third", "survives"), [("8h", True), ("2d", False)])
def test_against_the_pot_a_player_with_no_chips_must_land_between(third, survives):
    hand = deal("match-the-pot", [ANTE, 500], f"3c Kc {third}", orbits=1)
    assert bool(check_until(hand).stacks[0]) == survives
    assert ("A misses with no chips left, and is out." in told(hand)) != survives


@pytest.mark.parametrize(
    "game",
    [
        game.id if rules.against_the_pot else pytest.param(game.id, marks=pytest.mark.long)
        for game in Catalogue().games()
        for rules in [load_game(game.id)]
    ],
)
def test_short_stacks_at_random_lose_no_chip_and_learn_no_secret(game):
    rules, chance = rules_at(load_game(game), LEVEL), Random(game)
    for seats in (2, 4):
        stacks = [chance.choice([1, ANTE, 25, 90]) for _ in range(min(seats, rules.game.seats))]
        assert sum(check_everything(rules, stacks, f"{game} {seats}", 0.1).stacks) == sum(stacks)
