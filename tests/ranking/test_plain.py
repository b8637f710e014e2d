"""The plain ranking, against the rulebook's examples and against trying every possibility."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest

from homegame import format_cards, parse_cards
from homegame.cards import DECK, JOKERS, parse_rank
from homegame.ranking import points
from homegame.ranking.high import high_score
from homegame.ranking.low import low_score, qualifies
from homegame.ranking.scores import LOW_CEILING, Category, Order, pack
from homegame.ranking.spelling import spell_high, spell_low
from homegame.ranking.words import name_high, name_low

PATTERNS = {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (3, 2): 6, (4,): 7, (5,): 9}


def by_the_book(values, suited, *, runs=True, wheel=True, lowest_run=1):
    """The score of exactly these card values."""
    counts = Counter(values)
    ordered = sorted(values, key=lambda value: (counts[value], value), reverse=True)
    category = PATTERNS[tuple(count for _, count in counts.most_common() if count > 1)]
    if runs and len(counts) == 5:
        if wheel and ordered == [14, 5, 4, 3, 2]:
            ordered = [5, 4, 3, 2, 1]
        straight = ordered[0] - ordered[4] == 4 and ordered[4] >= lowest_run
        category = 8 if straight and suited else 5 if suited else 4 if straight else 0
    return pack(Category(category), ordered)


def every_hand(naturals, wilds):
    """The ranks of every hand that can be made, and whether its natural cards share a suit."""
    size = min(5, len(naturals) + wilds)
    for used in range(min(wilds, size) + 1):
        for chosen in combinations(naturals, size - used):
            for fill in combinations_with_replacement(range(13), used):
                yield [card.rank for card in chosen] + list(fill), len({c.suit for c in chosen}) <= 1, used


def samples(count):
    rng = Random(count)
    for _ in range(count):
        # Narrow decks make the rare hands common.
        deck = rng.choice([DECK, DECK[:20] + DECK[48:], DECK[::2], DECK[32:], DECK[::4] + DECK[1:12:4]])
        wilds = rng.choice([0, 0, 0, 1, 1, 2, 3])
        yield rng.sample(deck, rng.randint(0 if wilds else 1, 8 - 2 * wilds)), wilds


def test_the_high_is_the_best_of_every_possible_hand():
    for naturals, wilds in samples(900):
        best = max(
            by_the_book([r + 2 for r in ranks], suited) for ranks, suited, _ in every_hand(naturals, wilds)
        )
        assert high_score(naturals, wilds) == best, (naturals, wilds)


def with_bugs(naturals, wilds, bugs, order):
    """The score of every hand that can be made. A bug is an ace, unless it is in a straight or a flush."""
    wheel = {14, *range(order.lowest, order.lowest + 4)}
    for used in range(bugs + 1):
        aces = [DECK[-1]] * (bugs - used)
        for ranks, suited, _ in every_hand(naturals + aces, wilds + used):
            values = [rank + 2 for rank in ranks]
            score = by_the_book(values, suited and not aces)
            if set(values) == wheel:
                category = Category.STRAIGHT_FLUSH if suited and not aces else Category.STRAIGHT
                score = pack(category, [*sorted(wheel - {14}, reverse=True), 1])
            if not used or score >> 20 in (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH):
                yield order.swapped(score)


@pytest.mark.parametrize("order", [Order(), Order(6, flush_first=True)])
def test_the_high_with_the_bug_or_a_short_deck_is_the_best_of_every_possible_hand(order):
    rng, full = Random(1), DECK[4 * (order.lowest - 2) :]
    for _ in range(250):
        deck = rng.choice([full, full[:16] + full[-4:], full[::2], full[-8:], full[::4] + full[1:8:4]])
        wilds, bugs = rng.choice([(0, 0), (0, 1), (0, 1), (0, 2), (1, 0), (1, 1)])
        naturals = rng.sample(deck, rng.randint(2, 7 - wilds - bugs))
        held, wild = [*naturals, *JOKERS[:bugs]], JOKERS[2 - wilds :]
        score = high_score(held, wilds, order)
        assert score == max(with_bugs(naturals, wilds, bugs, order)), (held, wilds)
        cards, _ = spell_high(score, held, wild, order)
        assert high_score([c for c in cards if c not in wild], len({*cards} & {*wild}), order) == score


@pytest.mark.parametrize("kind", ["ace-to-five", "ace-to-six", "deuce-to-seven", "reversed"])
def test_the_low_is_the_worst_of_every_possible_hand(kind):
    ace = 14 if kind == "deuce-to-seven" else 1
    for naturals, wilds in samples(400):
        worst = min(
            by_the_book(
                [ace if rank == 12 else rank + 2 for rank in ranks],
                suited and not used,
                runs=kind != "ace-to-five",
                wheel=False,
                lowest_run=2 if kind == "reversed" else 1,
            )
            for ranks, suited, used in every_hand(naturals, wilds)
        )
        assert low_score(naturals, wilds, kind) == LOW_CEILING - worst, (naturals, wilds)


@pytest.mark.parametrize("kind", ["ace-to-six", "deuce-to-seven", "reversed"])
def test_the_low_of_many_cards_is_that_of_their_best_five(kind):
    rng = Random(kind)
    for deck in [DECK, DECK[::4] + DECK[1:9:4], DECK[:20], DECK[::4][:7] + DECK[1::4][7:]] * 5:
        cards = rng.sample(deck, 11)
        assert low_score(cards, 0, kind) == max(low_score(five, 0, kind) for five in combinations(cards, 5))


def test_high_hands_rank_in_the_rulebook_order_and_have_their_names():
    hands = {
        "five sevens": high_score(parse_cards("7c 7d 7h"), 2),
        "a royal flush": high_score(parse_cards("As Ks Qs Js Ts")),
        "a five-high straight flush": high_score(parse_cards("As 2s 3s 4s 5s")),
        "four sixes": high_score(parse_cards("6c 6d 6h 6s 2c")),
        "a full house, twos over aces": high_score(parse_cards("2c 2d 2h As Ac")),
        "an eight-high flush": high_score(parse_cards("8c 6c 4c 3c 2c")),
        "a five-high straight": high_score(parse_cards("As 2c 3s 4s 5s")),
        "three aces": high_score(parse_cards("As Ac Ad")),
        "two pair, threes and twos": high_score(parse_cards("3s 3c 2d 2h")),
        "a pair of kings": high_score(parse_cards("Ks"), 1),
        "ace high": high_score(parse_cards("Kc As 2c 3s 4s")),
    }
    assert all(better > worse for better, worse in pairwise(hands.values()))
    assert [name_high(score) for score in hands.values()] == list(hands)


def test_five_or_more_wild_cards_make_the_best_hand_on_each_side():
    assert name_high(high_score(parse_cards("2c 2d"), 6)) == "five aces"
    assert name_low(low_score(parse_cards("Kc"), 6)) == "5-4-3-2-A"
    assert name_low(low_score([], 5, "ace-to-six")) == "6-4-3-2-A"
    assert name_low(low_score([], 5, "deuce-to-seven")) == "7-5-4-3-2"


@pytest.mark.parametrize(
    ("cards", "makes_it"),
    [("8c 7d 6h 5s 4c", True), ("9c 4d 3h 2s Ac", False), ("Ac Ad 2h 3s 4c", False), ("Ac 2d 3h 4s", False)],
)
def test_eight_or_better_needs_five_different_ranks(cards, makes_it):
    assert qualifies(low_score(parse_cards(cards)), parse_rank("8")) is makes_it


def test_a_wild_card_in_a_flush_is_the_highest_missing_card():
    naturals, wild = parse_cards("Ah 9h 7h 4h Kc"), parse_cards("2c")
    cards, played = spell_high(high_score(naturals, 1), naturals, wild)
    assert (format_cards(cards), played) == ("Ah 2c 9h 7h 4h", ((wild[0], "Kh"),))


def test_the_cards_that_spell_a_hand_make_that_hand():
    for cards, wilds in samples(2000):
        naturals, wild = cards, [card for card in DECK if card not in cards][:wilds]
        spelt, played = spell_high(score := high_score(naturals, wilds), naturals, wild)
        assert high_score([card for card in spelt if card not in wild], len(played)) == score
        for kind in ("ace-to-five", "deuce-to-seven"):
            spelt, played = spell_low(score := low_score(naturals, wilds, kind), naturals, wild)
            assert low_score([card for card in spelt if card not in wild], len(played), kind) == score


def test_a_single_card_overrides_its_rank_in_points():
    table = points.point_table({"Js": [-1, -11], "J": 0.5})
    totals = points.totals(parse_cards("Js Jd Ac"), table)
    assert [points.format_points(total) for total in sorted(totals)] == ["-9½", "½", "10½"]
