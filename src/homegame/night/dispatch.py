"""Who may give which command, and what carries it out."""

from typing import assert_never

from homegame.night import banking, calling, flow, hosting, playing, seating, talking, voting
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused
from homegame.night.night import Night
from homegame.night.tokens import Credential


def carry_out(night: Night, credential: Credential, command: c.Command) -> None:
    """Change the night, or raise. What was changed before a refusal is the caller's to take back."""
    if credential.tv:
        raise Forbidden("This screen only shows the table. Join with the players' link to take part.")
    if isinstance(command, c.HostOrder) and not night.is_host(credential):
        raise Forbidden("Only the host can do that.")
    if night.state.phase == "ended" and not isinstance(command, c.Correct | c.Say | c.Ready):
        raise Refused("This night is over.")
    match command:
        case c.Sit():
            seating.sit(night, credential, command)
        case c.AskForSeat():
            seating.ask_for_seat(night, credential, command.name)
        case c.SitOut():
            seating.sit_out(night, night.sender(credential))
        case c.Leave():
            seating.leave(night, night.sender(credential))
        case c.ComeBack():
            seating.come_back(night, night.sender(credential))
        case c.Rebuy():
            banking.rebuy(night, night.sender(credential), command)
        case c.Call():
            calling.call(night, night.sender(credential), command)
        case c.Ready():
            flow.ready(night, night.sender(credential), command.hand)
        case c.Act():
            playing.act(night, night.sender(credential), command)
        case c.Vote():
            voting.vote(night, night.sender(credential), command)
        case c.Say():
            talking.say(night, credential, command.text)
        case c.Propose():
            talking.propose(night, credential, command.text)
        case c.Start():
            flow.start(night)
        case c.AddBot():
            seating.add_bot(night, command.strength)
        case c.SetStrength():
            seating.set_strength(night, command)
        case c.Remove():
            seating.remove(night, night.player(command.player))
        case c.HandOver():
            seating.hand_over(night, night.player(command.player))
        case c.GiveSeat():
            seating.give_seat(night, command)
        case c.Skip():
            playing.skip(night, command)
        case c.PlayOn():
            playing.play_on(night, night.player(command.player))
        case c.MoveOn():
            flow.move_on(night, command)
        case c.Pause():
            flow.pause(night, command.paused)
        case c.Configure():
            hosting.configure(night, command)
        case c.Correct():
            banking.correct(night, command)
        case c.Judge():
            talking.judge(night, command)
        case c.EndNight():
            flow.end_night(night, command.now)
        case _:
            assert_never(command)
