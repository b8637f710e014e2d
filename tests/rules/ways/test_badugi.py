"""The badugi ranking against every possible hand, and against PokerKit's."""

from itertools import combinations, product
from random import Random

import pytest
from pokerkit import BadugiHand

from homegame import load_game, parse_cards
from homegame.cards import DECK, RANKS, format_cards
from homegame.rules.ways.badugi import Badugi

HALF = load_game("badugi").halves[0]


def by_the_book(cards, ace):
    """The most cards with no rank or suit twice, and then the lowest from the top."""
    return max(
        (
            size,
            [-value for value in sorted((ace if c.rank == 12 else c.rank + 2 for c in hand), reverse=True)],
        )
        for size in range(5)
        for hand in combinations(cards, size)
        if len({card.rank for card in hand}) == len({card.suit for card in hand}) == size
    )


def in_order(hands, key):
    """Each hand's place among the others, where equal hands share one."""
    keys = list(map(key, hands))
    return [sum(other < own for other in keys) for own in keys]


@pytest.mark.parametrize(("ace", "value"), [("low", 1), ("high", 14)])
def test_more_cards_win_and_then_the_lower_from_the_top(ace, value):
    rng, way = Random(ace), Badugi(ace)
    hands = [rng.sample(rng.choice([DECK, DECK[:16] + DECK[48:]]), rng.randint(1, 7)) for _ in range(400)]
    assert in_order(hands, lambda h: way.strength(h, 0)) == in_order(hands, lambda h: by_the_book(h, value))


def test_a_wild_card_is_whichever_card_is_best():
    rng, way = Random(0), Badugi()
    for wilds in [1] * 40 + [2] * 10:
        cards = rng.sample(DECK[:24] + DECK[48:], rng.randint(1, 5))
        stand_ins = product(DECK[:16] + DECK[48:], repeat=wilds)
        assert way.strength(cards, wilds) == max(way.strength([*cards, *more], 0) for more in stand_ins)


def test_pokerkit_puts_hands_in_the_same_order():
    rng = Random(1)
    hands = [rng.sample(DECK, 4) for _ in range(200)]
    theirs = in_order(hands, lambda hand: BadugiHand.from_game(format_cards(hand).replace(" ", "")))
    assert in_order(hands, lambda hand: Badugi().strength(hand, 0)) == theirs


@pytest.mark.parametrize(
    ("cards", "name", "counted", "wilds"),
    [
        ("As 2d 3c Th", "a badugi, 10-3-2-A", "Th 3c 2d As", []),
        ("As 2d 3c 2h", "three cards, 3-2-A", "3c 2h As", []),
        ("5s 9s Js 7s", "one card, 5", "5s", []),
        ("Kd As 7c 7h", "three cards, 7-2-A", "7h Kd As", ["2c"]),
        ("Kd Ks Kc Kh", "a badugi, 4-3-2-A", "Kd Ks Kc Kh", ["4c", "3d", "2h", "As"]),
    ],
)
def test_a_hand_is_named_by_the_cards_that_count(cards, name, counted, wilds):
    kings, held = frozenset(card for card in DECK if card.rank == RANKS.index("K")), parse_cards(cards)
    holding = HALF.way.holding(HALF.way.score(held, kings, HALF), held, kings, HALF)
    assert (holding.name, format_cards(holding.cards)) == (name, counted)
    assert [stands_for for _, stands_for in holding.wilds] == wilds
