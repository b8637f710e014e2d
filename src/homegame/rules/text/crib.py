"""How to deal a game with real cards: the dealer's crib."""

from collections.abc import Iterable, Iterator

from homegame.cards import DECK
from homegame.money import format_money
from homegame.rules import steps as verbs
from homegame.rules.game import BestHand, LowHand
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.resolver import all_steps
from homegame.rules.shape import shape
from homegame.rules.steps import Step
from homegame.rules.text.words import places, times


def by_hand(rules: Rules) -> Iterator[str]:
    game, outline = rules.game, shape(rules)
    kinds = {type(step) for step in all_steps(game)}
    coins = ", and two coins for each player" if rules.declares else ""
    yield f"You need one deck with no jokers{coins}. It seats up to {game.seats}."
    if rules.stakes.ante:
        yield f"Take an ante of {format_money(rules.stakes.ante, rules.currency)} from everyone."
    yield "Deal one card at a time, clockwise from your left, and skip anyone who has folded."
    yield f"In order: {_crib(game.steps)}."
    if game.board:
        yield "Lay the board out as in its picture, and turn its cards by their numbers."
    if game.burn:
        yield "Burn a card before each deal to the board."
    if game.specials:
        yield "Stop for a special card as soon as it shows, and settle it before you go on."
    if verbs.Draw in kinds and outline.up:
        yield "Replace an up card face up and a down card face down."
    if verbs.Bet in kinds:
        yield who_starts(rules)
    if outline.shared_last_card and game.seats * outline.least_cards + game.burn > len(DECK):
        yield "If the deck is too short for everyone's last card, turn one up in the middle for all to share."
    elif kinds & {verbs.Draw, verbs.Take, verbs.Offer, verbs.Auction, verbs.Wager} or game.specials:
        last = (
            " If it is too short for the last card, turn one up for all." if outline.shared_last_card else ""
        )
        yield f"Keep the discards together, to shuffle if the deck runs out.{last}"
    if game.pot.high or game.pot.low:
        yield "At the end, the last player to bet or raise shows first, and the rest follow clockwise."


def who_starts(rules: Rules) -> str:
    """Who speaks first in a betting round that does not say."""
    if rules.game.pot.judges(BestHand, LowHand) and shape(rules).up:
        best = "best" if rules.game.pot.judges(BestHand) else "lowest"
        return f"Unless a round says otherwise, the {best} hand showing bets first; ties go by seat order."
    return "Unless a round says otherwise, the first live player on the dealer's left bets first."


def _crib(steps: Iterable[Step]) -> str:
    return ", ".join(map(_cue, steps))


def _cue(step: Step) -> str:
    match step:
        case verbs.Deal(deal=facings):
            words = facings.split()
            if len(words) > 2 and len(set(words)) == 1:
                return f"{len(words)} {words[0]}"
            return facings if "or" in words else "-".join(words)
        case verbs.Turn():
            return f"turn {places(step.turn).replace(', ', ' ').replace(' and', '')}"
        case verbs.Repeat(repeat=count):
            return f"({_crib(step.steps)}) {times(count) if isinstance(count, int) else count}"
        case verbs.Lay():
            return "lay the board"
        case verbs.Offer():
            return f"offer cards {step.offer}"
        case verbs.Take():
            return listed([f"offer a card {step.take}", *map(_cue, step.then)])
        case (
            verbs.Show(show=count)
            | verbs.Stack(stack=count)
            | verbs.Discard(discard=count)
            | verbs.Pass(count=count)
        ):
            return f"{step.verb} {count}"
    return step.verb
