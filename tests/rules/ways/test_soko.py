"""Soko's order, against a slow twin that tries every five cards and every stand-in for a wild one."""

from itertools import combinations
from random import Random

from homegame.cards import DECK, parse_cards
from homegame.ranking.high import high_score
from homegame.ranking.scores import Category, unpack
from homegame.rules.ways.soko import Soko

SOKO = Soko()
RUNS = [[top - step for step in range(4)] for top in range(4, 15)]


def slowly(five):
    category, values = unpack(high_score(five))
    found = [(category + 2 * (category > Category.PAIR), *values)]
    for fifth in five:
        four = [card for card in five if card != fifth]
        held = sorted((card.rank + 2 for card in four), reverse=True)
        if len({card.suit for card in four}) == 1:
            found.append((3, *held, fifth.rank + 2))
        found += [(2, *run, fifth.rank + 2) for run in RUNS if held == (run if run[3] > 1 else [14, 4, 3, 2])]
    return max(found)


def spelt(score):
    return (score >> 20, *SOKO.values(score))


def test_the_two_new_hands_lie_between_one_pair_and_two():
    worst_first = [
        "Ac Ad Kh Qs 9c", "Ac 2d 3h 4s 9c", "Ac 2d 3h 4s Kc", "2c 3d 4h 5s 5c", "Ac Kd Qh Js 2c",
        "2c 3c 4c 7c 9d", "2c 3c 4c 7c Td", "2c 3c 4c 8c 2d", "2c 2d 3h 3s 4c", "Ac 2d 3h 4s 5c",
    ]  # fmt: skip
    scores = [SOKO.strength(parse_cards(hand), 0) for hand in worst_first]
    assert scores == sorted(set(scores))


def test_any_hand_scores_as_its_best_five_and_is_spelt_with_cards_that_make_it():
    random = Random(0)
    for _ in range(1500):
        cards = tuple(random.sample(DECK, random.choice([5, 5, 6, 7])))
        score = SOKO.strength(cards, 0)
        assert spelt(score) == max(map(slowly, combinations(cards, 5))), cards
        assert SOKO.strength(SOKO.holding(score, cards, frozenset(), None).cards, 0) == score


def test_a_wild_card_makes_the_best_four_that_it_can():
    random = Random(0)
    for _ in range(150):
        wild, *four = cards = tuple(random.sample(DECK, 5))
        score = SOKO.strength(four, 1)
        if score >> 20 < 4:
            assert spelt(score) == max(slowly((*four, card)) for card in DECK if card not in four), four
        assert sorted(SOKO.holding(score, cards, frozenset([wild]), None).cards) == sorted(cards)
