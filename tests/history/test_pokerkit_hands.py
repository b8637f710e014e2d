"""Hands that PokerKit deals, plays and writes, in the variants that no real record at hand has."""

from random import Random

import pytest
from pokerkit import Automation, FixedLimitBadugi, HandHistory, Mode, NoLimitShortDeckHoldem

from homegame.history.record import read_record, split_hands
from homegame.history.replay import replay

BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(each for each in Automation if each not in BY_HAND)
CHIP = 2520
"""Any number of players can share it, so that odd chips, on which the two differ, never come up."""


def badugi(seats):
    return FixedLimitBadugi(AUTOMATIONS, True, 0, (CHIP, 2 * CHIP), 2 * CHIP, 4 * CHIP, mode=Mode.TOURNAMENT)


def short_deck(seats):
    """Everyone antes, and the dealer alone posts a blind."""
    return NoLimitShortDeckHoldem(AUTOMATIONS, True, CHIP, {seats - 1: CHIP}, CHIP, mode=Mode.TOURNAMENT)


def played(make, random):
    seats = random.randint(2, 6)
    game = make(seats)
    state = game([CHIP * random.randint(70, 120) for _ in range(seats)], seats)
    cards = random.sample(sorted(state.deck_cards, key=repr), len(state.deck_cards))
    while state.status:
        if state.can_burn_card():
            state.burn_card("??")
        elif state.can_deal_hole():
            state.deal_hole([cards.pop() for _ in state.hole_dealing_statuses[state.hole_dealee_index]])
        elif state.can_deal_board():
            state.deal_board([cards.pop() for _ in range(state.board_dealing_count)])
        elif state.can_stand_pat_or_discard():
            held = state.hole_cards[state.stand_patter_or_discarder_index]
            state.stand_pat_or_discard(random.sample(held, random.randint(0, min(8 // seats, 4))))
        elif random.random() < 0.2 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        elif random.random() < 0.1 and state.can_fold():
            state.fold()
        else:
            state.check_or_call()
    return HandHistory.from_game_state(game, state).dumps(), state.stacks


@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")
@pytest.mark.parametrize(("make", "code"), [(badugi, "FB"), (short_deck, "NS")])
def test_a_hand_that_pokerkit_wrote_replays_to_its_stacks(make, code):
    random = Random(code)
    for _ in range(20):
        text, stacks = played(make, random)
        ((_, fields),) = split_hands(text)
        outcome = replay(read_record(fields))
        assert (fields["variant"], outcome.finished, list(outcome.stacks)) == (code, True, stacks), text
