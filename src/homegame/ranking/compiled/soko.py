"""Soko's order from the usual one: four to a straight or a flush lies between one pair and two."""

from homegame.ranking.compiled.jit import inline, kernel
from homegame.ranking.compiled.masks import ALL_RANKS, ANY_JOKER, Masks, Scores
from homegame.ranking.compiled.poker import repeats_of, size_of, top_value
from homegame.ranking.compiled.tables import COUNT, TOP_FIVE

_FOUR_STRAIGHT, _FOUR_FLUSH = 2 << 20, 3 << 20
_ACE = 1 << 12


@inline
def _best_four(naturals: int, wilds: int) -> int:
    """In a hand below two pair, which has one wild card at most if it has four cards; 0 if there is none."""
    bugs = size_of(naturals & ANY_JOKER)
    best = 0
    for shift in range(0, 64, 16):
        suited = naturals >> shift & ALL_RANKS
        if COUNT[suited] + wilds == 4:
            fifth = top_value(repeats_of(naturals ^ suited << shift)[0] | _ACE * (bugs > 0))
            suited |= wilds << top_value(~suited) >> 2
            best = max(best, _FOUR_FLUSH | TOP_FIVE[suited] | fifth)
    ones, twos, _, _ = repeats_of(naturals)
    for _ in range(bugs):
        ones, twos = ones | _ACE, twos | ones & _ACE
    for top in range(14, 3, -1):
        run = 0b1111 << top >> 5 | _ACE * (top == 4)
        if COUNT[ones & run] + wilds == 4:
            return max(best, _FOUR_STRAIGHT | top * 0x11110 - 0x01230 | top_value(ones & ~run | twos))
    return best


@kernel("void(i8[:, ::1], i8[:, ::1], i4[:, ::1], i4[:, ::1])")
def best_soko(cards: Masks, wild: Masks, usual: Scores, best: Scores) -> None:
    """Raise `best` to the score of each set of cards, whose `usual` high score is given."""
    for hand in range(cards.shape[0]):
        for deal in range(cards.shape[1]):
            held, score = cards[hand, deal], usual[hand, deal]
            if score >= _FOUR_STRAIGHT:
                score += _FOUR_STRAIGHT
            else:
                wilds = held & wild[min(hand, len(wild) - 1), deal] if len(wild) else 0
                score = max(score, _best_four(held ^ wilds, size_of(wilds)))
            best[hand, deal] = max(best[hand, deal], score)
