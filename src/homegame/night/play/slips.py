"""Mending slips: a player takes back his own answer, or the table votes to wind back or void a hand."""

from homegame.engine.decisions import Answer
from homegame.engine.hand import Hand
from homegame.engine.text.narration import narrate
from homegame.night.commands import TakeBack
from homegame.night.errors import Refused, TooLate
from homegame.night.night import Night
from homegame.night.play import hands, plans
from homegame.night.storage.state import Motion, Player

TAKE_BACKS_A_HAND = 3
"""For each player. Every one starts his turn clock again, so without a bound he could stall the table."""
GRACE_SECONDS = 2.5
"""How long a bot holds back an answer that would end a person's chance to take his back."""


def retractable(night: Night, player: Player) -> Answer | None:
    """What he may take back now. An answer that a clock or the host gave for him stands."""
    state = night.state
    in_play = state.phase == "playing" or (state.phase == "showdown" and state.reopenable)
    if night.hand is None or not in_play or state.ballot or state.paused:
        return None
    if player.unattended or player.id not in state.lineup:
        return None
    answer = night.hand.retractable(state.lineup.index(player.id))
    if answer is None or answer.number not in state.own_answers or not _take_backs_left(night, player):
        return None
    return answer


def bots_wait(night: Night) -> float:
    return GRACE_SECONDS if any(retractable(night, player) for player in night.lineup()) else 0.0


def take_back(night: Night, player: Player, command: TakeBack) -> None:
    night.expect(command.hand, "playing", "showdown")
    if player.id not in night.state.lineup:
        raise Refused("You are not in this hand.")
    if not _take_backs_left(night, player):
        raise Refused(f"You have taken back {TAKE_BACKS_A_HAND} moves in this hand, which is the most.")
    answer = retractable(night, player)
    if answer is None or answer.number != command.decision:
        raise TooLate("It is too late to take that back.")
    assert night.hand is not None
    _go_back(night, night.hand.taken_back(answer.seat))


def objection(night: Night, motion: Motion) -> str | None:
    """Why this cannot be put to the players now; None if it can."""
    if night.hand is None or night.state.phase != "playing":
        return "No hand is being played."
    if night.state.ballot:
        return "The players are voting already."
    if hands.is_showing_down(night):
        return "The showdown has begun, so the hand stands."
    if any(player.bot for player in night.lineup()) and not hands.people_in(night):
        return "Only bots are left in the hand, so there is nobody to agree."
    if motion == "wind back" and not night.hand.undoable:
        return "Nobody has moved since the last card."
    return None


def carry(night: Night, motion: Motion) -> None:
    assert night.hand is not None
    if motion == "wind back":
        _go_back(night, night.hand.wound_back())
    else:
        hands.misdeal(night)


def _take_backs_left(night: Night, player: Player) -> int:
    seat = night.state.lineup.index(player.id)
    return TAKE_BACKS_A_HAND - sum(rewind.seat == seat for rewind in hands.rewinds(night))


def _go_back(night: Night, earlier: Hand) -> None:
    hands.replace(night, earlier)
    rewind = hands.rewinds(night)[-1]
    plans.start_over(night, rewind.seat)
    if rewind.seat is not None:
        night.announce(narrate(rewind, earlier.rules, [player.name for player in night.lineup()]) or "")
