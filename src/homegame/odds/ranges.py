"""Ranges of two-card hands as players write them: `QQ+, AKs, 22-99, A2s-A5s, AhKd`."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product

from homegame.cards import ACE, DECK, RANKS, Card, parse_cards, require_distinct
from homegame.errors import BadInput
from homegame.rules.names import quoted
from homegame.rules.resolved import Rules

Range = tuple[tuple[Card, Card], ...]
"""The hands that a player may hold, each once."""

MOST_CHARACTERS = 10_000
"""Room to list every hand one by one."""

_RANK = f"[{RANKS}]"
_CARD = f"{_RANK}[CDHS♣♦♥♠]\ufe0f?"
_KIND = f"({_RANK})({_RANK})([SO]?)"
_TERM = re.compile(rf"{_CARD} ?{_CARD}(?![^ ,;])|[^ ,;]+")
_SPAN = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_SIGN_OF_A_RANGE = re.compile(
    rf"[-+%]|\b(?!JK\b|JK[^SO]){_RANK}{_RANK}|^{_CARD} ?{_CARD} ?, ?{_CARD} ?{_CARD}"
)
_EXAMPLES = (
    "write a pair (QQ), two ranks (AK, AKs suited, AKo offsuit), a run (QQ+, 22-99) or two cards (AhKd)"
)


def takes_ranges(rules: Rules) -> bool:
    """Whether every player has just two cards, both down, from first to last."""
    outline = rules.outline
    return outline.given_down == outline.down == outline.most_cards == 2 and not (
        outline.given_up or outline.shared_last_card
    )


def looks_like_a_range(text: str) -> bool:
    """Whether the writer meant a range, though he may have mistyped it. `Jk` is the joker."""
    return bool(_SIGN_OF_A_RANGE.search(_tidied(text[:MOST_CHARACTERS])))


def parse_range(text: str, rules: Rules) -> Range:
    """Those of the hands that the game's deck can make, in order."""
    if not takes_ranges(rules):
        raise BadInput(f"ranges are for games of two down cards, and {rules.game.name} is not one")
    if len(text) > MOST_CHARACTERS:
        raise BadInput(f"a range may have {MOST_CHARACTERS:,} characters at most")
    terms = dict.fromkeys(_TERM.findall(_tidied(text)))
    if not terms:
        raise BadInput(f"the range is empty: {_EXAMPLES}")
    deck = set(rules.deck)
    hands = {(max(hand), min(hand)) for term in terms for hand in _hands(term) if deck.issuperset(hand)}
    if not hands:
        raise BadInput(f"the deck of {rules.game.name} makes no hand of {quoted(text)}")
    return tuple(sorted(hands))


def _tidied(text: str) -> str:
    """In capitals, with T for ten, and with the dashes and spaces that a phone's keyboard adds put right."""
    text = " ".join(unicodedata.normalize("NFKC", text).upper().replace("10", "T").split())
    return re.sub(" ?[-\u2010-\u2014\u2212] ?", "-", text).replace(" +", "+")


def _hands(term: str) -> Iterator[tuple[Card, ...]]:
    if re.fullmatch(f"{_CARD} ?{_CARD}", term):
        require_distinct(cards := parse_cards(term))
        yield cards
        return
    said = quoted(re.sub(f"(?<={_RANK})[B-IL-PRSU-Z]+", lambda letters: letters[0].lower(), term))
    if not (span := _SPAN.fullmatch(term)):
        raise BadInput(f"{said} is not part of a range: {_EXAMPLES}")
    suits = span[3]
    for high, low in _ranks(span, said):
        if high == low and suits:
            raise BadInput(f"{said}: a pair is neither suited nor offsuit, so leave out the {suits.lower()}")
        for one, other in product(DECK[4 * high : 4 * high + 4], DECK[4 * low : 4 * low + 4]):
            if one != other and suits in ("", "S" if one.suit == other.suit else "O"):
                yield one, other


def _ranks(span: re.Match[str], said: str) -> list[tuple[int, int]]:
    """The higher and the lower rank of each kind of hand from one end of a run to the other."""
    low, high = sorted(map(RANKS.index, span.group(1, 2)))
    if span[4]:
        far_low, far_high = (ACE, ACE) if low == high else (high - 1, high)
    else:
        far_low, far_high = sorted(map(RANKS.index, span.group(5, 6))) if span[5] else (low, high)
    lows = range(min(low, far_low), max(low, far_low) + 1)
    if span[5] and span[3] != span[7]:
        raise BadInput(f"{said}: both ends of a run must be suited, or both offsuit, or both neither")
    if high - low == far_high - far_low:
        return [(rank + high - low, rank) for rank in lows]
    if high == far_high and high not in lows:
        return [(high, rank) for rank in lows]
    raise BadInput(f"{said} is not a run: keep the top card (A2s-A5s) or the gap (22-99, 65s-T9s)")
