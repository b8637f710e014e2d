"""Stakes and the rulings on betting, in sentences."""

from collections.abc import Iterator
from functools import partial

from homegame.money import format_money
from homegame.rules.names import listed
from homegame.rules.resolved import Stakes, StudRulings
from homegame.rules.text.words import capital, counted

_OPEN_PAIR = {
    "anyone": "With a pair showing on the fourth card, anyone may make the big bet.",
    "holder": "With a pair showing on the fourth card, only its holder may make the big bet.",
    "nobody": "A pair showing on the fourth card does not allow the big bet.",
}
_BRING_IN_TIE = {
    "suit": "A tie for the bring-in goes by suit: clubs are lowest, then diamonds, hearts and spades.",
    "seat order": "A tie for the bring-in goes by seat order.",
}


def forced_line(stakes: Stakes, currency: str) -> str:
    """The ante, blinds and bring-in that are not zero."""
    money = partial(format_money, currency=currency)
    parts = [
        f"ante {money(stakes.ante)}" if stakes.ante else "",
        f"blinds {listed(map(money, stakes.blinds))}" if stakes.blinds else "",
        f"bring-in {money(stakes.bring_in)}" if stakes.bring_in else "",
    ]
    return capital("; ".join(filter(None, parts)) or "no ante") + "."


def limit_lines(stakes: Stakes, currency: str) -> Iterator[str]:
    small, big, step = (format_money(cents, currency) for cents in (stakes.small, stakes.big, stakes.step))
    yield {
        "spread": f"Bet or raise from {small} to {big}, in steps of {step}.",
        "fixed": f"Fixed limit: the small bet is {small} and the big bet {big}.",
        "pot": f"Pot limit: bet from {small} up to the pot; a raise is at least the last full one.",
        "none": f"No limit: bet from {small} up to all your chips; a raise is at least the last full one.",
    }[stakes.limit]
    if stakes.raises is not None:
        yield f"One bet and {counted(stakes.raises, 'raise')} a round."
    if not stakes.check_raise:
        yield "A player who has checked may not raise in that round."


def big_bet_line(stud: StudRulings) -> str:
    return f"The big bet starts on the {stud.big_bet_from}."


def bring_in_line(stud: StudRulings) -> str:
    return _BRING_IN_TIE[stud.bring_in_tie]


def open_pair_line(stud: StudRulings) -> str:
    return _OPEN_PAIR[stud.open_pair]
