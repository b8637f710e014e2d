"""What a rules card says of a short deck, of jokers and of the bug."""

from collections.abc import Iterator

from msgspec.structs import replace

from homegame.cards import plural_rank
from homegame.rules.game import Game
from homegame.rules.pack import Pack
from homegame.rules.text.words import counted
from homegame.rules.verbs.bets import Bet
from homegame.rules.ways.suit_card import SuitCard
from homegame.rules.ways.way import Ranked


def needed(pack: Pack) -> str:
    """What a dealer with real cards must have."""
    stripped = f" without its cards below the {pack.lowest}, and" if pack.short else ""
    return f"one deck{stripped} with {counted(pack.jokers, 'joker')}"


def short_lines(pack: Pack) -> Iterator[str]:
    if pack.short:
        count = len(replace(pack, jokers=0).cards)
        yield f"The deck is short: {count} cards, from {plural_rank(pack.ranks.start)} to aces."


def joker_lines(pack: Pack) -> Iterator[str]:
    if not pack.jokers:
        return
    there = "The deck has one joker, which is" if pack.jokers == 1 else "The deck has two jokers, and each is"
    yield f"{there} {'the bug' if pack.bug else 'wild'}."
    if pack.bug:
        yield "The bug is an ace, or any card that completes a straight or a flush. In a low it is any card."


def rulings(game: Game) -> Iterator[str]:
    low = any(isinstance(way, Ranked) and way.lowball for way in game.pot.ways)
    if low and game.pack.short and game.has_wild_cards:
        yield "In a low, a wild card may stand for a card that this deck lacks."
    if not game.pack.jokers:
        return
    if game.pot.judges(SuitCard):
        yield "A joker is of no suit."
    if any(isinstance(step, Bet) and step.forced == "bring-in" for step in game.every_step):
        yield "For the bring-in a joker counts as an ace. Where suits break a tie, a real ace brings in."
    if game.wild.hole:
        yield "For the lowest card in the hole, a joker counts as an ace."
    if game.wild.follows or game.wild.after:
        yield "A joker dealt up makes no rank wild: the card after it does."
    matching = (game.board and game.board.matches) or any(
        s.effect.drops or s.effect.folds for s in game.steps
    )
    if game.wild.board or game.wild.turned or game.specials or game.takes_all or matching:
        yield "Where a card's printed rank matters, a joker has none."
