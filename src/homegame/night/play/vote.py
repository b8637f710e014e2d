"""The house's clock: when a hand has run too long, the live players vote on going on.

Bots abstain, since it is not their evening. With no person left in the hand there is no vote.
"""

from homegame.night.commands import Vote
from homegame.night.errors import Forbidden, TooLate
from homegame.night.night import Night
from homegame.night.play import hands, settings
from homegame.night.storage.state import Ballot, Player


def time_is_up(night: Night) -> None:
    state, hand = night.state, night.hand
    assert hand is not None
    if any(decision.topic == "muck" for decision in hand.decisions):
        state.vote_at = None  # the showdown has begun, and whoever sees that he has lost would vote to stop
        return
    seats = zip(night.lineup(), hand.view(None).seats, strict=True)
    voters = [player.id for player, seat in seats if not seat.folded and not player.bot]
    if voters:
        state.ballot = Ballot(night.next_serial(), night.now + state.vote_seconds, voters)
    else:
        state.vote_at = night.now + state.overtime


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
    """At least half must want to go on. Silence counts as stop."""
    state = night.state
    state.ballot = None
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
