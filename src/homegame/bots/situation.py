"""Plain facts that every thinking policy reads off a view."""

from collections.abc import Iterable

from homegame.cards import Card, Cards, parse_rank
from homegame.engine.decisions import Range
from homegame.engine.valuer import Middle
from homegame.engine.view import SeatView, View
from homegame.rules.resolved import Rules


def known(cards: Iterable[Card | None]) -> Cards:
    return tuple(card for card in cards if card is not None)


def rivals(view: View) -> list[SeatView]:
    """The other players who are still in the hand."""
    return [each for seat, each in enumerate(view.seats) if seat != view.seat and not each.folded]


def seen(view: View) -> set[Card]:
    """Every card whose place the viewer knows."""
    cards = {*view.gone, *known(view.board), *known([view.offer])}
    for each in view.seats:
        cards.update(each.up, known(each.down))
    return cards


def middle_of(rules: Rules, view: View) -> Middle:
    """The board, and the rank that is wild by following the game's trigger card."""
    wild = rules.game.wild
    if wild.follows is None:
        return Middle(view.board)
    explained = set(map(parse_rank, wild.ranks))
    if wild.board and wild.board <= len(view.board) and (card := view.board[wild.board - 1]):
        explained.add(card.rank)
    return Middle(view.board, next((rank for rank in view.wild_ranks if rank not in explained), None))


def amount_near(amounts: Range, wanted: float) -> int:
    """The legal amount nearest to the one wanted."""
    return amounts.nth(max(0, round((wanted - amounts.least) / amounts.step)))
