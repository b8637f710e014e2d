"""Our own rulings (★) that hold in every game, each shown wherever it can come up."""

from collections.abc import Iterator

from homegame.money import format_money
from homegame.rules.game import Wild
from homegame.rules.resolved import Rules, Stakes
from homegame.rules.text import deck
from homegame.rules.text.extras import extras_rulings
from homegame.rules.ways.suit_card import SuitCard

CLOCK = (
    "A hand goes on past the clock if at least half of the live players agree; silence is a vote to stop.",
    "When the clock stops a hand, the live players in each pot share it equally, bets on the table included.",
)
_ODD_CENTS = "Odd {}s go to the {} half, and then one each to tied winners in seat order."
ODD_CENTS = _ODD_CENTS.format("cent", "high")
DECLARING = (
    "Everyone who went both is tested at once, and those who fail take no further part in that pot.",
    "A half that nobody claims goes to the other side.",
    "If no claim is left on either side, the players in that pot share it equally.",
)
SHORT_DECK = (
    "If the deck runs out, folded and discarded cards are shuffled into a new one, but never those that "
    "a player is just replacing. When none are left, optional cards are no longer offered."
)


def general_rulings(rules: Rules) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*_on_hands(rules), *_on_the_pot(rules), *_on_the_play(rules))))


def _on_the_play(rules: Rules) -> Iterator[str]:
    steps = rules.game.every_step
    if any(step.effect.bets for step in steps):
        yield from on_betting(rules.stakes, rules.currency)
    for step in steps:
        yield from step.rulings(rules)
    if "blue chip" in rules.amounts:
        yield f'"A blue chip" is taken to mean {format_money(rules.amounts["blue chip"], rules.currency)}.'
    if rules.game.may_reshuffle:
        yield SHORT_DECK
    if rules.extras:
        yield from extras_rulings(rules.extras)


def on_betting(stakes: Stakes, currency: str) -> Iterator[str]:
    if stakes.limit == "spread":
        small, step = format_money(stakes.small, currency), format_money(stakes.step, currency)
        yield f"The least bet is {small}, and bets go up in steps of {step}."
        yield "A raise is at least the last bet or raise, or the raiser's own maximum if that is less."
        yield "An all-in short of a full raise does not reopen the betting or count towards the cap."
    elif stakes.limit == "fixed":
        yield "An all-in of less than half a bet may be completed by a player who has yet to act."
    if stakes.check_raise:
        yield "Check-raising is allowed."


def _on_hands(rules: Rules) -> Iterator[str]:
    game, wild = rules.game, rules.game.wild != Wild()
    for way in reversed(game.pot.ways):
        yield from way.rulings(rules)
    if wild or (game.pack.jokers and not game.pack.bug):
        yield "A wild card stands for any card, and may stand for different cards in the high and the low."
    if game.has_wild_cards:
        yield "A flush needs five different ranks, and a hand with wild cards ties the same natural hand."
    if wild and (game.wild.hole or game.pot.judges(SuitCard)):
        yield "As the lowest card in the hole, or the best of a suit, a wild card is its printed self."
    if game.wild.after:
        yield "A pair cancels the last wild rank at once, so with no next up card nothing goes wild."
        yield "A third of a kind pairs too, and a card that pairs starts afresh even if it was the next card."
    yield from deck.rulings(game)
    if game.board and game.board.lines and game.pot.high and game.pot.low:
        yield "High and low may use different lines of the board."


def _on_the_pot(rules: Rules) -> Iterator[str]:
    if rules.declares:
        yield from DECLARING
        if rules.game.takes_all:
            yield "A hand that takes the whole pot does so whatever was declared."
    elif rules.game.pot.split and not rules.outline.settles:
        yield "There is no declaring unless the dealer asks for it."
    pot = rules.game.pot
    divided = pot.ways and not (rules.declares or rules.outline.deals_again)
    if divided and all(way.has_qualifier for way in pot.ways):
        yield "If nobody qualifies at all, the players in that pot share it equally."
    yield _ODD_CENTS.format(rules.coin, pot.label("high") if pot.first else "high")
