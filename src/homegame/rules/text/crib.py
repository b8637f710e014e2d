"""How to deal a game with real cards: the dealer's crib."""

from collections.abc import Iterator

from homegame.money import format_money
from homegame.rules.resolved import Rules
from homegame.rules.text import deck


def by_hand(rules: Rules) -> Iterator[str]:
    game, outline = rules.game, rules.outline
    steps = game.every_step
    coins = ", and two coins for each player" if rules.declares else ""
    yield f"You need {deck.needed(game.pack)}{coins}. It seats up to {game.seats}."
    if rules.stakes.ante:
        yield f"Take an ante of {format_money(rules.stakes.ante, rules.currency)} from everyone."
    yield "Deal one card at a time, clockwise from your left, and skip anyone who has folded."
    yield f"In order: {', '.join(step.cue() for step in game.steps)}."
    if game.board:
        yield "Lay the board out as in its picture, and turn its cards by their numbers."
    if game.burn:
        yield "Burn a card before each deal to the board."
    if game.specials:
        yield "Stop for a special card as soon as it shows, and settle it before you go on."
    if any(step.effect.replaces for step in steps) and outline.up:
        yield "Replace an up card face up and a down card face down."
    if any(step.effect.bets and not step.effect.flips for step in steps):
        yield who_starts(rules)
    if outline.shared_last_card and game.seats * outline.least_cards + game.burn > len(rules.deck):
        yield "If the deck is too short for everyone's last card, turn one up in the middle for all to share."
    elif game.may_reshuffle:
        last = (
            " If it is too short for the last card, turn one up for all." if outline.shared_last_card else ""
        )
        yield f"Keep the discards together, to shuffle if the deck runs out.{last}"
    if rules.halves and not outline.settles and (outline.down or not outline.flips):
        yield "At the end, the last player to bet or raise shows first, and the rest follow clockwise."


def who_starts(rules: Rules) -> str:
    """Who speaks first in a betting round that does not say."""
    if (way := rules.game.pot.showing) and rules.outline.up:
        best = "lowest" if way.lowball else "best"
        return f"Unless a round says otherwise, the {best} hand showing bets first; ties go by seat order."
    return "Unless a round says otherwise, the first live player on the dealer's left bets first."
