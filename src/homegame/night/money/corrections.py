"""The host's corrections, which may concern anyone who has played tonight, at any time."""

from homegame.money import Cents
from homegame.night import capacity
from homegame.night.commands import Correct
from homegame.night.errors import Refused
from homegame.night.money import bank, purse
from homegame.night.money.ledger import Row, reckon
from homegame.night.night import Night
from homegame.night.people.typed import one_line
from homegame.night.storage.state import Player
from homegame.rules.names import listed


def correct(night: Night, command: Correct, for_money: bool) -> None:
    reason = one_line(command.reason, "reason", capacity.CHAT_LENGTH)
    giver, taker = (None if id is None else night.player(id) for id in (command.giver, command.taker))
    amount, sum_of = command.amount, night.money(command.amount)
    if giver and taker and giver is not taker:
        warning = _bots_warning(night, giver, taker, amount) if for_money else None
        bank.move(night, giver, taker, amount, reason)
        news = f"The host moved {sum_of} from {giver.name} to {taker.name}: {reason}"
        night.announce(f"{news.rstrip('.')}. {warning}" if warning else news)
    elif taker and not giver:
        bank.require_room(night, taker, amount)
        bank.buy(night, taker, amount, "buy-in", f"buy-in changed, {reason}")
        night.announce(f"The host added {sum_of} to {taker.name}'s buy-in: {reason}")
    elif giver and not taker:
        if amount > (most := min(_holding(giver), giver.bought_in)):
            raise Refused(f"At most {night.money(most)} of {giver.name}'s buy-in can be taken back.")
        bank.buy(night, giver, -amount, "buy-in", f"buy-in changed, {reason}")
        night.announce(f"The host took {sum_of} off {giver.name}'s buy-in: {reason}")
    else:
        raise Refused("A correction needs two different players, or one whose buy-in was wrong.")


def warnings(night: Night, giver: Player, taker: Player, amount: Cents, for_money: bool) -> list[str]:
    """What moving this amount would do besides the obvious, for the host to read first."""
    found = []
    if (short := amount - _holding(giver)) > 0:
        found.append(
            f"{giver.name} has {night.money(_holding(giver))}, "
            f"so the other {night.money(short)} is booked as a rebuy."
        )
    if for_money and (warning := _bots_warning(night, giver, taker, amount)):
        found.append(warning)
    return found


def _bots_warning(night: Night, giver: Player, taker: Player, amount: Cents) -> str | None:
    """What is won from bots or lost to them scales the debts, so real money may move by another amount."""
    moved = {giver.name: -amount, taker.name: amount}
    before, after = _dues(night, {}), _dues(night, moved)
    real = {name: after[name] - due for name, due in before.items() if after[name] != due}
    if real == moved:
        return None
    changes = [
        f"{name} is {night.money(abs(change))} {'better' if change > 0 else 'worse'} off"
        for name, change in real.items()
    ]
    outcome = f"in real money {listed(changes, 'and')}" if changes else "no real money moves"
    return f"Bots neither pay nor are paid, so as things stand {outcome}."


def _dues(night: Night, moved: dict[str, Cents]) -> dict[str, Cents]:
    rows = [
        Row(
            player.name,
            bool(player.bot),
            player.bought_in,
            player.cashed_out,
            player.chips + purse.in_the_pool(night.state, player.id) + moved.get(player.name, 0),
        )
        for player in night.state.players
    ]
    reckon(rows, for_money=True)
    return {row.name: row.due for row in rows}


def _holding(player: Player) -> Cents:
    return max(0, player.chips + player.left_with)
