"""Our own rulings (★) that hold in every game, each shown wherever it can come up."""

from collections.abc import Iterator

from homegame.money import format_money
from homegame.rules import steps as verbs
from homegame.rules.game import BestHand, LowHand, Nearest, SuitCard, Wild
from homegame.rules.resolved import Rules, Stakes
from homegame.rules.resolver import all_steps
from homegame.rules.shape import shape

CLOCK = (
    "A hand goes on past the clock if at least half of the live players agree; silence is a vote to stop.",
    "When the clock stops a hand, the live players in each pot share it equally, bets on the table included.",
)
ODD_CENTS = "Odd cents go to the high half, and then one each to tied winners in seat order."
DECLARING = (
    "Everyone who went both is tested at once, and those who fail take no further part in that pot.",
    "A half that nobody claims goes to the other side.",
    "If no claim is left on either side, the players in that pot share it equally.",
)
SHORT_OF_A_MATCH = "A player who cannot cover a forced payment pays what they have, and is all in."
SHORT_DECK = (
    "If the deck runs out, folded and discarded cards are shuffled into a new one, but never those that "
    "a player is just replacing. When none are left, optional cards are no longer offered."
)


def general_rulings(rules: Rules) -> Iterator[str]:
    yield from _on_hands(rules)
    yield from _on_the_pot(rules)
    kinds = {type(step) for step in all_steps(rules.game)}
    if verbs.Bet in kinds:
        yield from on_betting(rules.stakes, rules.currency)
    if verbs.Pay in kinds:
        yield SHORT_OF_A_MATCH
    if "blue chip" in rules.amounts:
        yield f'"A blue chip" is taken to mean {format_money(rules.amounts["blue chip"], rules.currency)}.'
    if verbs.Auction in kinds:
        step = format_money(rules.stakes.step, rules.currency)
        yield "Bidding starts with whoever named the card, or else left of its owner."
        yield f"Bids rise by at least {step} and must leave the bidder a chip, and a pass is final."
        yield "The price goes to the card's owner, not the pot. All-in players neither buy nor sell."
        yield "Any talk is allowed unless the dealer says otherwise."
    if kinds & {verbs.Draw, verbs.Take, verbs.Offer, verbs.Auction, verbs.Wager} or rules.game.specials:
        yield SHORT_DECK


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
    game, outline = rules.game, shape(rules)
    wild = game.wild != Wild()
    if isinstance(game.pot.low, LowHand) and game.pot.low.kind == "ace-to-five":
        yield "A low ignores straights and flushes."
    if game.pot.judges(BestHand, LowHand) and (outline.up or outline.least_cards + outline.board < 5):
        yield "Fewer than five cards, in a hand or showing, make no straight or flush."
    if wild:
        yield "A wild card stands for any card, and may stand for different cards in the high and the low."
        yield "A flush needs five different ranks, and a hand with wild cards ties the same natural hand."
    if wild and (game.wild.hole or game.pot.judges(SuitCard)):
        yield "As the lowest card in the hole, or the best of a suit, a wild card is its printed self."
    if game.board and game.board.lines and game.pot.high and game.pot.low:
        yield "High and low may use different lines of the board."
    if game.pot.judges(Nearest):
        yield "Inside (over the low number, under the high) beats outside only at equal distance."


def _on_the_pot(rules: Rules) -> Iterator[str]:
    if rules.declares:
        yield from DECLARING
        if rules.game.takes_all:
            yield "A hand that takes the whole pot does so whatever was declared."
    elif rules.game.pot.high and rules.game.pot.low:
        yield "There is no declaring unless the dealer asks for it."
    yield ODD_CENTS
