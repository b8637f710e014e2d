"""The live players' votes: on going on when the house's clock runs out, and on the host's motions.

Bots abstain, since it is not their evening. With no person left in the hand there is no vote.
"""

from homegame.night.commands import Vote
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.play import hands, settings, slips
from homegame.night.storage.state import Ballot, Motion, Player

MOTION_SECONDS = 30
_WORDING: dict[Motion, str] = {
    "wind back": "wind the hand back to the last card",
    "misdeal": "call a misdeal",
}


def time_is_up(night: Night) -> None:
    state = night.state
    if hands.is_showing_down(night):
        state.vote_at = None
    elif voters := [player.id for player in hands.people_in(night)]:
        state.ballot = Ballot(night.next_serial(), night.now + state.vote_seconds, voters)
    else:
        state.vote_at = night.now + state.overtime


def put(night: Night, host: Credential, hand: int, motion: Motion) -> None:
    """A host who is in the hand has voted by asking."""
    night.expect(hand, "playing")
    if objection := slips.objection(night, motion):
        raise Refused(objection)
    voters = hands.people_in(night)
    night.state.ballot = Ballot(
        night.next_serial(),
        night.now + MOTION_SECONDS,
        [player.id for player in voters],
        stop=[player.id for player in voters if player is night.holder(host)],
        motion=motion,
    )
    night.announce(f"The host asks to {_WORDING[motion]}.")


def vote(night: Night, player: Player, command: Vote) -> None:
    ballot = night.state.ballot
    if ballot is None or ballot.number != command.vote:
        raise TooLate("That vote is over.")
    night.expect(night.state.hand, "playing")
    if player.id not in ballot.voters:
        raise Forbidden("Only the players who are still in the hand may vote.")
    if player.id in ballot.go_on or player.id in ballot.stop:
        raise TooLate("You have voted already.")
    (ballot.go_on if command.go_on else ballot.stop).append(player.id)


def is_decided(ballot: Ballot) -> bool:
    """Whether the votes still to come can no longer change the outcome."""
    return _carries(ballot) or 2 * len(ballot.stop) > len(ballot.voters)


def count(night: Night, ballot: Ballot) -> None:
    night.state.ballot = None
    if ballot.motion:
        _count_motion(night, ballot, ballot.motion)
    else:
        _count_overtime(night, ballot)


def _count_motion(night: Night, ballot: Ballot, motion: Motion) -> None:
    """More than half must agree. Silence counts as no."""
    tally = f"{len(ballot.stop)} of {len(ballot.voters)} agreed to {_WORDING[motion]}"
    if 2 * len(ballot.stop) > len(ballot.voters):
        night.announce(f"{tally}, and it is done.")
        slips.carry(night, motion)
    else:
        night.announce(f"{tally}, which is too few. Play goes on.")
        settings.restart_turn_clocks(night)


def _count_overtime(night: Night, ballot: Ballot) -> None:
    """At least half must want to go on. Silence counts as stop."""
    state = night.state
    tally = f"{len(ballot.go_on)} of {len(ballot.voters)} voted to go on"
    if _carries(ballot):
        minutes = round(state.overtime / 60)
        state.vote_at = night.now + state.overtime
        settings.restart_turn_clocks(night)
        night.announce(f"{tally}, so the hand gets {minutes} more minute{'' if minutes == 1 else 's'}.")
    else:
        night.announce(f"{tally}, so the hand stops and the pot is shared equally.")
        hands.stop(night)


def _carries(ballot: Ballot) -> bool:
    return 2 * len(ballot.go_on) >= len(ballot.voters)
