"""What a hint or a review may be worked out from, for whom, and when."""

from msgspec import Struct

from homegame.engine.events import Event
from homegame.engine.view import View
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.views.presenter import view_of
from homegame.night.views.replays import hand_record
from homegame.rules.resolved import Rules

_NOT_HIS = "A review is only for whoever played the hand, on the phone that showed him his cards."


class OwnHand(Struct, frozen=True):
    player: int
    rules: Rules
    events: list[Event]
    """Only those that the seat may know."""
    seat: int
    untapped: list[int]


def own_hand(night: Night, credential: Credential, number: int) -> OwnHand:
    player, record = night.holder(credential), hand_record(night, credential, number)
    if player is None or record.seat is None:
        raise Forbidden(_NOT_HIS)
    require_leisure(night, credential, player.id)
    return OwnHand(player.id, record.rules, record.events, record.seat, record.untapped)


def require_leisure(night: Night, credential: Credential, id: int) -> None:
    """No review runs during a hand for money, even for someone who has folded or sits out."""
    player = night.holder(credential)
    if player is None or player.id != id:
        raise Forbidden(_NOT_HIS)
    if format_of(night).for_money and night.state.phase == "playing":
        raise Refused("Reviews wait while a hand is being played. This one will come when it is over.")


def own_turn(night: Night, credential: Credential, hand: int, decision: int) -> tuple[Rules, View]:
    if format_of(night).for_money:
        raise Forbidden("Hints are only for practice tables.")
    view = view_of(night, credential) if hand == night.state.hand else None
    if not (night.rules and view and view.decision and view.decision.number == decision):
        raise TooLate("That is no longer yours to decide.")
    return night.rules, view
