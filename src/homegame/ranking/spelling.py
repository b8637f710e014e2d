"""From a score back to the cards: which five make the hand, and what each wild card stands for."""

from collections.abc import Sequence

from homegame.cards import ACE, RANKS, SUITS, Card, Cards
from homegame.ranking.high import high_score
from homegame.ranking.scores import LOW_CEILING, USUAL, Category, Order, rank_of, unpack

Spelling = tuple[Cards, tuple[tuple[Card, str], ...]]
"""The cards, most significant first; and each wild one with the rank (in a flush, the card) it plays as."""

_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH)


def spell_high(score: int, naturals: Sequence[Card], wilds: Sequence[Card], order: Order = USUAL) -> Spelling:
    """`score` must be the high score of these cards."""
    category, values = unpack(order.swapped(score))
    if category in _SUITED:
        for suit in reversed(range(4)):
            suited = [card for card in naturals if card.suit == suit or card.is_joker]
            if high_score(suited, len(wilds), order) == score:
                return _match(values, suited, wilds, SUITS[suit])
    return _match(values, naturals, wilds)


def spell_low(score: int, naturals: Sequence[Card], wilds: Sequence[Card]) -> Spelling:
    """`score` must be a low score of these cards. It avoids showing a flush where the hand need not."""
    _, values = unpack(LOW_CEILING - score)
    cards, played = _match(values, naturals, wilds)
    if len(cards) == 5 and len({card.suit for card in cards}) == 1:
        offsuit_first = sorted(naturals, key=lambda card: card.suit == cards[0].suit)
        return _match(values, offsuit_first, wilds)
    return cards, played


def _match(
    values: Sequence[int], naturals: Sequence[Card], wilds: Sequence[Card], suit: str = ""
) -> Spelling:
    spare, spare_wilds = list(naturals), list(wilds)
    bugs = [card for card in naturals if card.is_joker]
    cards, played = [], []
    for value in values:
        rank = rank_of(value)
        for card in spare:
            if card >> 2 == rank:
                spare.remove(card)
                break
        else:
            card = (bugs if bugs and (rank == ACE or not spare_wilds) else spare_wilds).pop(0)
            played.append((card, RANKS[rank] + suit))
        cards.append(card)
    return tuple(cards), tuple(played)
