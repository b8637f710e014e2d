"""Chips coming and going. A player's totals change only here and when a hand ends, always with an entry."""

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night import capacity
from homegame.night.errors import Refused
from homegame.night.money.ledger import TOURNAMENT_KINDS, EntryKind
from homegame.night.night import Night
from homegame.night.storage.state import Player
from homegame.night.storage.store import StoredEntry


def buy(night: Night, player: Player, amount: Cents, kind: EntryKind | None = None, note: str = "") -> None:
    _record(night, kind or ("rebuy" if player.bought_in else "buy-in"), player, amount, note)
    player.bought_in += amount
    player.chips += amount


def cash_out(night: Night, player: Player) -> None:
    _record(night, "cash-out", player, player.chips)
    player.cashed_out += player.chips
    player.left_with += player.chips
    player.chips = 0


def undo_cash_out(night: Night, player: Player, amount: Cents) -> None:
    """Put back on the table some of the chips that he left with. He has bought nothing."""
    if amount:
        _record(night, "cash-out", player, -amount)
        player.cashed_out -= amount
        player.left_with -= amount
        player.chips += amount


def cover_shortfall(night: Night, player: Player) -> None:
    """A correction took more than he had: first from what he left with, and the rest as a rebuy."""
    undo_cash_out(night, player, min(player.left_with, -player.chips))
    if player.chips < 0:
        buy(night, player, -player.chips)


def move(night: Night, giver: Player, taker: Player, amount: Cents, reason: str) -> None:
    require_within_limit(night, amount)
    for player, change, other in (
        (giver, -amount, f"to {taker.name}"),
        (taker, amount, f"from {giver.name}"),
    ):
        _record(night, "correction", player, change, f"{other}, {reason}")
        player.chips += change


def book(night: Night, kind: EntryKind, player: Player, amount: Cents) -> None:
    """Money that goes into a tournament or comes out of it."""
    if amount:
        _record(night, kind, player, amount)
        paid, won = TOURNAMENT_KINDS[kind]
        player.bought_in += paid * amount
        player.cashed_out += won * amount


def require_within_limit(night: Night, amount: Cents) -> None:
    if amount > capacity.AMOUNT:
        raise BadInput(f"That amount is too large: the most is {night.money(capacity.AMOUNT)}.")


def require_room(night: Night, player: Player, amount: Cents) -> None:
    require_within_limit(night, amount)
    if player.bought_in - player.cashed_out + amount > capacity.AMOUNT:
        raise Refused(f"Nobody can be in for more than {night.money(capacity.AMOUNT)}.")


def _record(night: Night, kind: EntryKind, player: Player, amount: Cents, note: str = "") -> None:
    night.change.entries.append(StoredEntry(night.around.clock.date(), kind, player.id, amount, note))
