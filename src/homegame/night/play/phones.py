"""Moving a seat to another phone, or lending it, without showing its cards to someone who only asked for it.

| the old phone | the seat moves       | the new phone sees      |
|---------------|----------------------|-------------------------|
| agrees        | at once              | all that the seat saw   |
| is away       | when the host says   | the hand in play and on |
| is here       | only between hands   | the next hand and on    |

A seat that is lent still belongs to its own phone, which can take it back at any time. The borrower sees the
hand in play and on, and while the seat's own phone is here, only that phone can lend it.
"""

from homegame.night import capacity
from homegame.night.commands import AskForSeat, GiveSeat, Sit, YieldSeat
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.night import Night
from homegame.night.people import seat_names
from homegame.night.people.tokens import Credential
from homegame.night.play import covers, seats
from homegame.night.storage.state import Asking, Loan, Player


def ask_for_seat(night: Night, credential: Credential, command: AskForSeat) -> None:
    key, name = seats.key_of(credential), seat_names.meant_by(night, command.name)
    player, own = seats.named(night, name), night.owner_of(key)
    if player is None or player.bot:
        raise Refused(f"Nobody called {name} has played here tonight.")
    if key in (player.key, player.phone) and player.standing != "removed":
        if player.seated or not command.share:
            raise Refused("That seat is yours already.")
        seats.sit(night, credential, Sit(name, share=True))
        return
    if own is not None and own is not player:
        if command.share:
            night.require_welcome(own)
        else:
            seats.require_gone(night, own)
    wish = (key, player.id, command.share)
    if not any((asking.key, asking.player, asking.share) == wish for asking in night.state.askings):
        seats.forget_asking(night, key)
        night.state.askings.append(Asking(night.next_serial(), player.id, key, command.share))
        del night.state.askings[: -capacity.SEAT_REQUESTS]


def give_seat(night: Night, host: Credential, command: GiveSeat) -> None:
    asking, player = _take_up(night, command.request)
    if not command.allow:
        _notify(night, asking.key, f"The host turned down your request for {player.name}'s seat.")
        return
    if player.keeper not in (asking.key, host.key):
        _require_unguarded(night, player, asking)
        if not asking.share:
            player.first_hand = _hand_in_play_or_next(night)
    _grant(night, player, asking, f"The host gave {player.name}'s seat to a new phone.")


def yield_seat(night: Night, credential: Credential, command: YieldSeat) -> None:
    if not (night.owner_of(credential.key) or night.seats_on(credential.key)):
        raise Forbidden("You have no seat at this table.")
    asking, player = _take_up(night, command.request)
    if not may_yield(player, credential):
        raise Forbidden(f"That request is for {player.name}'s seat, not yours.")
    if command.allow:
        _grant(night, player, asking, f"{player.name} moved to a new phone.")
    else:
        _notify(night, asking.key, f"The phone that has {player.name}'s seat turned down your request.")


def may_yield(player: Player, credential: Credential) -> bool:
    """A phone that has only borrowed a seat cannot give it away."""
    return credential.key is not None and player.keeper == credential.key and player.standing != "removed"


def end_loan(night: Night, credential: Credential, player: Player) -> None:
    if player.key is None or seats.key_of(credential) not in (player.key, player.phone):
        raise Forbidden(f"{player.name}'s seat was not lent by this phone, or to it.")
    seats.go_home(night, player)


def phone_name(night: Night, key: str) -> str:
    owner = night.owner_of(key)
    return f"{owner.name}'s phone" if owner else "a shared phone"


def _require_unguarded(night: Night, player: Player, asking: Asking) -> None:
    """What the host may not do without the consent of a phone that is here."""
    kept = player.keeper in night.connections
    if asking.share and kept:
        raise Refused(f"{player.name}'s phone is here, so only that phone can lend the seat.")
    if (kept or night.is_connected(player)) and night.is_playing(player):
        raise Refused(
            f"{player.name}'s phone is here, and in this hand. "
            "It can agree to the move, or you can give the seat when the hand is over."
        )


def _hand_in_play_or_next(night: Night) -> int:
    return night.state.hand + (night.state.phase == "showdown")


def _take_up(night: Night, number: int) -> tuple[Asking, Player]:
    asking = next((asking for asking in night.state.askings if asking.number == number), None)
    if asking is None:
        raise TooLate("That request is no longer open.")
    seats.forget_asking(night, asking.key)
    return asking, night.player(asking.player)


def _grant(night: Night, player: Player, asking: Asking, news: str) -> None:
    if asking.key == player.key:
        seats.go_home(night, player)
    elif asking.share:
        player.loan = Loan(asking.key, _hand_in_play_or_next(night))
        covers.take_in(night, player)
        night.announce(f"{player.name} is playing on {phone_name(night, asking.key)}.")
    else:
        _move(night, player, asking.key, news)
    seats.come_back(night, player)


def _move(night: Night, player: Player, key: str, news: str) -> None:
    if own := night.owner_of(key):
        seats.release(night, own)
    if player.key is not None:
        _notify(night, player.key, f"{news} If that was not you, join as {player.name} and ask for it back.")
        if player.key == night.state.host:
            night.state.host = key
    player.key, player.loan = key, None
    covers.take_in(night, player)
    night.announce(news)


def _notify(night: Night, key: str, text: str) -> None:
    notices = [*night.state.notices.items(), (key, text)]
    night.state.notices = dict(notices[-capacity.SEAT_REQUESTS :])
