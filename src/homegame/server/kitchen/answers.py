"""The two answers that the referee's page can get."""

from msgspec import Struct
from msgspec.structs import replace

from homegame.cards import Cards, parse_cards_or_unknown
from homegame.engine.settlement import Settlement
from homegame.engine.text.explanation import PotStory, headline
from homegame.engine.valuer import Middle, Valuer
from homegame.money import format_money
from homegame.odds.results import Odds
from homegame.referee.finished import USUAL_STAKE, FinishedHand, Player
from homegame.referee.verdict import settle
from homegame.rules.resolved import Rules
from homegame.rules.shape import shape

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


def is_over(rules: Rules, hand: FinishedHand) -> bool:
    """Whether nothing that could change the result is still to come: no card, and no declaration."""
    live = [player for player in hand.players if not player.folded]
    if len(live) < 2:
        return True
    outline, valuer = shape(rules), Valuer.of(rules)
    board = parse_cards_or_unknown(hand.board)
    shared = 0 if outline.board else len(board)
    held = [_known(player) for player in live]
    if any(len(cards) + shared < outline.least_cards for cards in held):
        return False
    takes_all = any(valuer.takes_all(cards, Middle(board)) for cards in held)
    if None in board or len(board) < outline.board:
        return takes_all and outline.may_end_early
    return takes_all or not rules.declares or all(player.declare for player in live)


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
    hands = [(player.down, player.up) for player in live.values()]
    dead = [card for player in hand.players if player.folded for card in _known(player)]
    found = odds(rules, hands, board=hand.board, dead=dead, threads=1, seed=0, seconds=_ODDS_SECONDS)
    return Chances(tuple(live), found)


def _known(player: Player) -> Cards:
    return tuple(filter(None, parse_cards_or_unknown(f"{player.down} {player.up}")))
