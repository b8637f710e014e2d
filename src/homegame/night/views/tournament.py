"""A table's tournament as every screen sees it, and what it has to say to each viewer."""

from msgspec.structs import replace

from homegame.night.night import Night
from homegame.night.storage.contest import Contest, Talks
from homegame.night.storage.state import Player
from homegame.night.tournaments import results
from homegame.night.views.snapshot import DealOffer, DealTalks, TableTournament
from homegame.rules.names import listed
from homegame.rules.text.words import ordinal
from homegame.tournament.scoreboard import scoreboard


def public(night: Night) -> TableTournament | None:
    contest = night.state.tournament
    if contest is None:
        return None
    record = contest.record
    board = scoreboard(record, night.now, lambda id: night.player(id).name)
    if contest.deciding:
        entrants = [replace(e, may_rebuy=e.may_rebuy or e.player in contest.deciding) for e in board.entrants]
        board = replace(board, entrants=entrants)
    stacks = {part.player: part.chips for part in record.deal} or results.stacks(night, contest)
    if record.over and not record.deal:
        stacks = dict.fromkeys(record.left, record.chips_in_play)
    return TableTournament(
        plan=record.plan,
        board=board,
        stacks=[stacks.get(entrant.player, 0) for entrant in board.entrants],
        deciding=contest.deciding,
        decide_by=contest.decide_by if contest.deciding else None,
        talks=_talks(contest, contest.talks) if contest.talks else None,
        ending=night.state.outcomes[-1].ending if record.over else None,
    )


def status(night: Night, contest: Contest, player: Player | None, host: bool) -> str | None:
    """For a viewer who has no cards in front of him. None where a cash game's line will do."""
    record, phase = contest.record, night.state.phase
    if record.over:
        return _result(night, contest)
    if phase == "lobby":
        if player and player.standing == "out":
            return "You are sitting out, so the tournament will start without you."
        return None if host or (player and not player.seated) else "Waiting for the tournament to start."
    if phase == "waiting":
        return _why_waiting(night, contest, player)
    return _own_part(night, contest, player) if player else None


def _talks(contest: Contest, talks: Talks) -> DealTalks:
    fair, terms = talks.fair, talks.terms
    return DealTalks(
        number=talks.number,
        players=list(talks.stacks),
        prizes=sum(contest.record.prizes_left),
        icm=fair.icm if fair else [],
        chips=fair.chips if fair else [],
        until=talks.until if fair else None,
        offer=DealOffer(terms.split, terms.amounts, terms.agreed) if terms else None,
    )


def _result(night: Night, contest: Contest) -> str:
    match night.state.outcomes[-1].ending:
        case "won":
            return f"{night.player(contest.record.left[0]).name} has won the tournament."
        case "deal":
            return "The tournament has ended in a deal."
    return "The tournament is over."


def _why_waiting(night: Night, contest: Contest, player: Player | None) -> str:
    if player and player.id in contest.deciding:
        return "You are out of chips. Rebuy, or stay out?"
    if contest.deciding:
        return (
            f"Waiting to hear whether {listed(night.player(id).name for id in contest.deciding)} will rebuy."
        )
    return "The players are talking about a deal." if contest.talks else "It is time for a break."


def _own_part(night: Night, contest: Contest, player: Player) -> str | None:
    record = contest.record
    if player.standing == "removed":
        return None
    if player.chips:
        return None if player.standing == "in" else "You are away. You post, and your hands are folded."
    if player.id not in record.entries:
        return f"You are watching the tournament.{' You can still enter.' * record.takes_entries(night.now)}"
    if record.may_rebuy(player.id, night.now):
        return "You are out of chips. Rebuy to be dealt in."
    place = next(standing.place for standing in record.standings() if standing.player == player.id)
    return f"You are out in {ordinal(place)} place, and watching." if place else None
