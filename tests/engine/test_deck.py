from random import Random

import pytest

from homegame import BadInput, Deck, Hand, format_cards, load_game
from homegame.cards import DECK
from proofs.shuffle import LIMIT, z_scores


def test_the_shuffle_is_fair():
    scores = z_scores(Deck.seeded(seed).order() for seed in range(8000))
    assert max(map(abs, scores.values())) < LIMIT


def test_the_statistics_catch_the_classic_biased_shuffle():
    rng = Random(0)

    def swap_each_with_any():
        cards = list(range(52))
        for place in range(52):
            other = rng.randrange(52)
            cards[place], cards[other] = cards[other], cards[place]
        return cards

    assert z_scores(swap_each_with_any() for _ in range(8000))["every card in every place"] > LIMIT


def test_a_seed_gives_the_same_cards_in_every_release():
    """Stored hands are resumed from their deck's key."""
    assert format_cards(Deck.seeded(1).order()[:6]) == "As Kc 2s 2d Ac 7h"


def test_two_real_decks_differ():
    assert Deck.random().order() != Deck.random().order()


def test_a_stacked_deck_is_dealt_one_card_at_a_time_round_the_table():
    hand = Hand(load_game("holdem"), [500, 500], deck=Deck.stacked("As Kd Ah Kc"))
    assert [format_cards(hand.view(seat).seats[seat].down) for seat in (0, 1)] == ["As Ah", "Kd Kc"]


def test_stacked_and_arranged_decks_still_hold_every_card_once():
    assert sorted(Deck.stacked("As Kd").order()) == list(DECK)
    assert sorted(Deck.arranged("As", "Kd", middle="2c").order()) == list(DECK)


def test_a_card_cannot_be_stacked_twice():
    with pytest.raises(BadInput, match="As appears twice"):
        Deck.arranged("As Kd", middle="As")
