"""Moving a seat to another phone, without showing its cards to someone who only asked for it.

| the old phone | the seat moves       | the new phone sees      |
|---------------|----------------------|-------------------------|
| agrees        | at once              | all that the seat saw   |
| is away       | when the host says   | the hand in play and on |
| is here       | only between hands   | the next hand and on    |
"""

from homegame.night import capacity
from homegame.night.commands import GiveSeat, YieldSeat
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.people.typed import player_name
from homegame.night.play import seats
from homegame.night.storage.state import Asking, Player


def ask_for_seat(night: Night, credential: Credential, name: str) -> None:
    key, player = seats.key_of(credential), seats.named(night, player_name(name))
    if player is None or player.bot:
        raise Refused(f"Nobody called {player_name(name)} has played here tonight.")
    holder = night.holder(credential)
    if holder is player and player.standing != "removed":
        raise Refused("That seat is yours already.")
    if holder is not None and holder is not player:
        seats.require_gone(night, holder)
    if not any(asking.key == key and asking.player == player.id for asking in night.state.askings):
        seats.forget_asking(night, key)
        night.state.askings.append(Asking(night.next_serial(), player.id, key))
        del night.state.askings[: -capacity.SEAT_REQUESTS]


def give_seat(night: Night, host: Credential, command: GiveSeat) -> None:
    asking, player = _take_up(night, command.request)
    if not command.allow:
        _notify(night, asking.key, f"The host turned down your request for {player.name}'s seat.")
        return
    if player.key not in (asking.key, host.key):
        if night.is_connected(player) and night.is_playing(player):
            raise Refused(
                f"{player.name}'s phone is here, and in this hand. "
                "It can agree to the move, or you can give the seat when the hand is over."
            )
        player.first_hand = night.state.hand + (night.state.phase == "showdown")
    if player.key != asking.key:
        _move(night, player, asking.key, f"The host gave {player.name}'s seat to a new phone.")
    seats.come_back(night, player)


def yield_seat(night: Night, sender: Player, command: YieldSeat) -> None:
    asking, player = _take_up(night, command.request)
    if player is not sender:
        raise Forbidden(f"That request is for {player.name}'s seat, not yours.")
    if command.allow:
        _move(night, player, asking.key, f"{player.name} moved to a new phone.")
        seats.come_back(night, player)
    else:
        _notify(night, asking.key, f"The phone that has {player.name}'s seat turned down your request.")


def _take_up(night: Night, number: int) -> tuple[Asking, Player]:
    asking = next((asking for asking in night.state.askings if asking.number == number), None)
    if asking is None:
        raise TooLate("That request is no longer open.")
    seats.forget_asking(night, asking.key)
    return asking, night.player(asking.player)


def _move(night: Night, player: Player, key: str, news: str) -> None:
    if holder := night.holder(Credential(key)):
        seats.release(night, holder)
    if player.key is not None:
        _notify(night, player.key, f"{news} If that was not you, join as {player.name} and ask for it back.")
        if player.key == night.state.host:
            night.state.host = key
    player.key = key
    night.announce(news)


def _notify(night: Night, key: str, text: str) -> None:
    notices = [*night.state.notices.items(), (key, text)]
    night.state.notices = dict(notices[-capacity.SEAT_REQUESTS :])
