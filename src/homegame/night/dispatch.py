"""Who may give which command, and what carries it out."""

from typing import assert_never

from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.play import (
    chairs,
    chat,
    covers,
    dealers_choice,
    extras,
    hands,
    orbits,
    phones,
    plans,
    seats,
    settings,
    shows,
    slips,
    timers,
    top_ups,
    vote,
)
from homegame.night.tournaments import director, entries, schedule, talks


def carry_out(night: Night, credential: Credential, command: c.Command) -> None:
    """Change the night, or raise. What was changed before a refusal is the caller's to take back."""
    if credential.tv:
        raise Forbidden("This screen only shows the table. Join with the players' link to take part.")
    if isinstance(command, c.HostOrder) and not night.is_host(credential):
        raise Forbidden("Only the host can do that.")
    if isinstance(command, c.Uncover):  # it is only looking, so it is never too late and changes no hand
        covers.uncover(night, credential, command.player)
        return
    if night.state.phase == "ended" and not isinstance(
        command, c.Correct | c.EndLoan | c.Say | c.Ready | c.Linger
    ):
        raise Refused("This night is over.")
    if not isinstance(
        command, c.TakeBack | c.Plan | c.Straddle | c.BombPot | c.Say | c.Ready | c.Linger | c.Pause
    ):
        night.state.reopenable = False
    match command:
        case c.Sit():
            seats.sit(night, credential, command)
        case c.AskForSeat():
            phones.ask_for_seat(night, credential, command)
        case c.YieldSeat():
            phones.yield_seat(night, credential, command)
        case c.EndLoan():
            phones.end_loan(night, credential, night.player(command.player))
        case c.SitOut():
            seats.sit_out(night, night.sender(credential))
        case c.Leave():
            seats.leave(night, night.sender(credential))
        case c.ComeBack():
            seats.come_back(night, night.sender(credential))
        case c.Rebuy():
            top_ups.rebuy(night, night.sender(credential), command)
        case c.Call():
            dealers_choice.call(night, night.sender(credential), command)
        case c.EndOrbit():
            orbits.end(night, credential)
        case c.Ready():
            timers.ready(night, night.sender(credential), command.hand)
        case c.Linger():
            timers.linger(night, night.sender(credential), command.hand)
        case c.Act():
            hands.act(night, night.sender(credential), command)
        case c.Plan():
            plans.make(night, night.sender(credential), command)
        case c.TakeBack():
            slips.take_back(night, night.sender(credential), command)
        case c.Show():
            shows.show(night, night.sender(credential), command)
        case c.Straddle():
            extras.choose_straddle(night, night.sender(credential), command.on)
        case c.BombPot():
            extras.call_bomb_pot(night, night.sender(credential), command.on)
        case c.Rabbit():
            extras.hunt(night, night.sender(credential), command.hand)
        case c.SetExtras():
            extras.configure(night, command)
        case c.Vote():
            vote.vote(night, night.sender(credential), command)
        case c.Say():
            chat.say(night, credential, command.text)
        case c.Propose():
            chat.propose(night, credential, command.text)
        case c.Start():
            timers.start(night)
        case c.AddBot():
            seats.add_bot(night, command.strength)
        case c.SetStrength():
            seats.set_strength(night, command)
        case c.Remove():
            seats.remove(night, credential, night.player(command.player))
        case c.Arrange():
            chairs.arrange(night, command.players)
        case c.DrawSeats():
            chairs.draw(night)
        case c.HandOver():
            seats.hand_over(night, night.player(command.player))
        case c.GiveSeat():
            phones.give_seat(night, credential, command)
        case c.Skip():
            hands.skip(night, command)
        case c.PlayOn():
            hands.play_on(night, night.player(command.player))
        case c.MoveOn():
            timers.move_on(night, command)
        case c.WindBack():
            vote.put(night, credential, command.hand, "wind back")
        case c.Misdeal():
            vote.put(night, credential, command.hand, "misdeal")
        case c.Pause():
            timers.pause(night, command.paused)
        case c.Configure():
            settings.configure(night, command)
        case c.Correct():
            format_of(night).correct(night, command)
        case c.Judge():
            chat.judge(night, command)
        case c.EndNight():
            timers.end_night(night, command.now)
        case c.KeepPlaying():
            timers.keep_playing(night)
        case c.PlanTournament():
            director.set_plan(night, command.plan)
        case c.CallOff():
            director.call_off(night)
        case c.MoveClock():
            schedule.move(night, command)
        case c.Enter():
            entries.enter(night, night.sender(credential))
        case c.BuyBackIn():
            entries.buy_back_in(night, night.sender(credential), command)
        case c.StayOut():
            entries.stay_out(night, night.sender(credential))
        case c.AddOn():
            entries.buy_add_on(night, night.sender(credential), command)
        case c.AskForDeal():
            talks.ask(night, credential)
        case c.ProposeDeal():
            talks.propose(night, credential, command)
        case c.AnswerDeal():
            talks.answer(night, credential, command)
        case _:
            assert_never(command)
