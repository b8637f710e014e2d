"""Hands as they are said at the table."""

from functools import cache

from homegame.cards import RANK_NAMES, RANKS, SUIT_NAMES, Card, plural_rank, rank_with_article
from homegame.ranking.scores import LOW_CEILING, Category, rank_of, unpack

_PHRASES = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "a pair of {tops}",
    Category.TWO_PAIR: "two pair, {tops} and {seconds}",
    Category.THREE_OF_A_KIND: "three {tops}",
    Category.STRAIGHT: "{a_top}-high straight",
    Category.FLUSH: "{a_top}-high flush",
    Category.FULL_HOUSE: "a full house, {tops} over {seconds}",
    Category.FOUR_OF_A_KIND: "four {tops}",
    Category.STRAIGHT_FLUSH: "{a_top}-high straight flush",
    Category.FIVE_OF_A_KIND: "five {tops}",
}


@cache
def name_high(score: int) -> str:
    """`a pair of kings`, `an ace-high flush`."""
    category, values = unpack(score)
    if not values:
        return "no cards"
    if category is Category.STRAIGHT_FLUSH and values[0] == 14:
        return "a royal flush"
    ranks = [rank_of(value) for value in dict.fromkeys(values)]
    return _PHRASES[category].format(
        a_top=rank_with_article(ranks[0]),
        top=RANK_NAMES[ranks[0]],
        tops=plural_rank(ranks[0]),
        seconds=plural_rank(ranks[1]) if len(ranks) > 1 else "",
    )


@cache
def name_low(score: int) -> str:
    """`7-5-4-3-2`, or for a spoilt low what spoils it: `a pair of fours`."""
    category, values = unpack(LOW_CEILING - score)
    if category is Category.HIGH_CARD and values:
        return "-".join(RANKS[rank_of(value)].replace("T", "10") for value in values)
    return name_high(LOW_CEILING - score)


def name_card(card: Card) -> str:
    """`the queen of spades`."""
    return f"the {RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
