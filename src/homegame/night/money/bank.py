"""Chips coming and going. A player's totals change only here and when a hand ends, always with an entry."""

from homegame.money import Cents
from homegame.night import capacity
from homegame.night.commands import Correct
from homegame.night.errors import Refused
from homegame.night.money.ledger import EntryKind
from homegame.night.night import Night
from homegame.night.people.typed import one_line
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


def correct(night: Night, command: Correct) -> None:
    reason = one_line(command.reason, "reason", capacity.CHAT_LENGTH)
    giver, taker = (None if id is None else night.player(id) for id in (command.giver, command.taker))
    amount, sum_of = command.amount, night.money(command.amount)
    if giver and taker and giver is not taker:
        for player, change, other in (
            (giver, -amount, f"to {taker.name}"),
            (taker, amount, f"from {giver.name}"),
        ):
            _record(night, "correction", player, change, f"{other}, {reason}")
            player.chips += change
        night.announce(f"The host moved {sum_of} from {giver.name} to {taker.name}: {reason}")
    elif taker and not giver:
        require_room(night, taker, amount)
        buy(night, taker, amount, "buy-in", f"buy-in changed, {reason}")
        night.announce(f"The host added {sum_of} to {taker.name}'s buy-in: {reason}")
    elif giver and not taker:
        if amount > (most := max(0, min(giver.chips, giver.bought_in))):
            raise Refused(f"At most {night.money(most)} of {giver.name}'s buy-in can be taken back.")
        buy(night, giver, -amount, "buy-in", f"buy-in changed, {reason}")
        night.announce(f"The host took {sum_of} off {giver.name}'s buy-in: {reason}")
    else:
        raise Refused("A correction needs two different players, or one whose buy-in was wrong.")


def require_room(night: Night, player: Player, amount: Cents) -> None:
    if player.bought_in - player.cashed_out + amount > capacity.AMOUNT:
        raise Refused(f"Nobody can be in for more than {night.money(capacity.AMOUNT)}.")


def _record(night: Night, kind: EntryKind, player: Player, amount: Cents, note: str = "") -> None:
    night.change.entries.append(StoredEntry(night.around.clock.date(), kind, player.id, amount, note))
