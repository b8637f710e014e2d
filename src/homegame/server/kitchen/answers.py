"""The two answers that the referee's page can get."""

from msgspec import Struct
from msgspec.structs import replace

from homegame.cards import Cards, format_cards, parse_cards_or_unknown
from homegame.engine.settlement import Settlement
from homegame.engine.text.explanation import PotStory, headline
from homegame.engine.wilds import Following, UnknownWild
from homegame.errors import BadInput
from homegame.money import format_money
from homegame.odds.ranges import looks_like_a_range, parse_range
from homegame.odds.results import Odds
from homegame.referee.finished import USUAL_STAKE, FinishedHand, Player
from homegame.referee.verdict import following, settle
from homegame.rules.resolved import Rules

_ODDS_SECONDS = 1


class Showdown(Struct, frozen=True, tag="showdown"):
    headline: str
    settlement: Settlement
    explanation: tuple[PotStory, ...]
    notes: tuple[str, ...]


class Chances(Struct, frozen=True, tag="odds"):
    seats: tuple[int, ...]
    """The live players, in the order of `odds.hands`."""
    odds: Odds


def showdown(rules: Rules, hand: FinishedHand) -> Showdown:
    """Most arguments are about who won and not how much, so the money may be left out."""
    notes = []
    if not hand.dead and not any(player.paid for player in hand.players):
        players = tuple(p if p.folded else replace(p, paid=USUAL_STAKE) for p in hand.players)
        hand = replace(hand, players=players)
        notes.append(f"No pot was given, so it counts as {format_money(USUAL_STAKE, rules.currency)} each.")
    verdict = settle(rules, hand)
    said = headline(verdict.settlement, rules, verdict.names)
    return Showdown(said, verdict.settlement, verdict.explanation, (*verdict.notes, *notes))


def chances(rules: Rules, hand: FinishedHand) -> Chances:
    """For the worker process. The seed is fixed so that everyone who opens a link sees the same figures."""
    from homegame.odds.equity import odds

    live = {seat: player for seat, player in enumerate(hand.players) if not player.folded}
    hands = [_held(rules, player) for player in live.values()]
    dead = [card for player in hand.players if player.folded for card in _known(player)]
    wild: str | Following | None = hand.wild
    if wild is None and rules.game.wild.by_up_cards and len(live) < len(hand.players):
        # The odds know nothing of folded seats, whose up cards came between the others'.
        wild = following(rules, hand, max(len(parse_cards_or_unknown(each.up)) for each in live.values()))
        if wild is None:
            raise UnknownWild(rules)
    found = odds(
        rules, hands, board=hand.board, dead=dead, wild=wild, threads=1, seed=0, seconds=_ODDS_SECONDS
    )
    return Chances(tuple(live), found)


def _held(rules: Rules, player: Player) -> str | tuple[str, str]:
    """His cards, or his range once it is known to be one, so that a refusal can name him."""
    if not player.range:
        return player.down, player.up
    if _known(player):
        raise BadInput(f"{player.name} has both cards and a range: give one or the other")
    try:
        hands = parse_range(player.range, rules)
    except BadInput as error:
        raise BadInput(f"{player.name}: {error}") from None
    return player.range if looks_like_a_range(player.range) else ", ".join(map(format_cards, hands))


def _known(player: Player) -> Cards:
    return tuple(filter(None, parse_cards_or_unknown(f"{player.down} {player.up}")))
