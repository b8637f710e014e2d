"""The cash-game extras in sentences, for a rules card and for the house's page."""

from collections.abc import Iterator

from homegame.money import format_money
from homegame.rules.extras import Extras
from homegame.rules.resolved import Rules


def extras_lines(extras: Extras) -> Iterator[str]:
    if extras.straddle:
        yield (
            "Straddle: the player after the big blind may post twice the big blind before the deal, "
            "and then acts last in the first round."
        )
    if extras.has_bomb_pots:
        called = "when the dealer calls one" if extras.bomb_pot else ""
        regular = f"one hand in {extras.bomb_pot_every}" if extras.bomb_pot_every else ""
        when = " and ".join(filter(None, (regular, called)))
        yield f"Bomb pot, {when}: all ante two big blinds, and there are no blinds and no first bet."
    if extras.run_it_twice:
        yield (
            "Run it twice: once nobody can bet, and if everyone in the hand agrees, the rest of the board "
            "is dealt twice, each time for half of every pot."
        )
    if extras.rabbit:
        yield "Rabbit: after a hand that ended early, anyone may turn up the board that would have come."


def extras_rulings(extras: Extras) -> Iterator[str]:
    if extras.straddle:
        yield (
            "A straddle counts as the first raise. The next is to at least twice the straddle, as far as a "
            "spread limit allows; in fixed limit it adds one small bet."
        )
        yield (
            "A straddle takes three players, and more chips than the big blind. "
            "One that is posted short is still owed in full by the others."
        )
    if extras.has_bomb_pots:
        yield "A bomb pot is an extra hand: the same player deals again, and that is never another."
    if extras.run_it_twice:
        yield (
            "It is run twice only when nothing but the board is left to come, and the deck has the cards. "
            "Silence is a no, all hands are shown, and the odd cent goes to the first run."
        )
    if extras.rabbit:
        yield "The rabbit comes as if no player took another card, and never from a reshuffled deck."


def opening_line(rules: Rules) -> str | None:
    """How this one hand began, if not as its game usually does."""
    if rules.begins_with == "bomb pot":
        ante = format_money(rules.stakes.ante, rules.currency)
        return f"Bomb pot: everyone antes {ante}, with no blinds and no first bet."
    if rules.begins_with == "straddle":
        return f"This hand is straddled for {format_money(rules.stakes.blinds[-1], rules.currency)}."
    return None
