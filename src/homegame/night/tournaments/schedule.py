"""A tournament's clock at a table. It runs on the table's own, so a pause or a stopped server stops it."""

from homegame.money import CHIPS, format_money
from homegame.night.commands import MoveClock
from homegame.night.errors import TooLate
from homegame.night.night import Night
from homegame.night.storage.contest import Contest
from homegame.night.tournaments import entries
from homegame.rules.text.words import counted
from homegame.tournament.tournament import Tournament

_LAST_MOMENTS = 30
"""Seconds of a break. A hand that goes on into them would soon leave none of it, so it begins again."""


def next_news(night: Night, contest: Contest) -> float:
    """When the table is next to be told of a level or a break."""
    record = contest.record
    moment = record.moment(night.now)
    to_go = moment.ends - record.elapsed(night.now) if moment[:2] == contest.told else 0.0
    return night.now + to_go


def tell(night: Night, contest: Contest) -> None:
    moment, level = contest.record.moment(night.now), contest.record.level(night.now)
    contest.told, in_a_hand = moment[:2], night.state.phase == "playing"
    if moment.on_break:
        when = " after this hand" if in_a_hand else ""
        night.announce(f"There is a break of {counted(level.break_minutes, 'minute')}{when}.")
        return
    small, big, ante = (format_money(n, CHIPS) for n in (level.small_blind, level.big_blind, level.ante))
    stakes = f"blinds {small} and {big}" + (f", ante {ante}" if level.ante else "")
    night.announce(f"Level {moment.level}{' from the next hand' if in_a_hand else ''}: {stakes}.")


def move(night: Night, command: MoveClock) -> None:
    night.announce(move_record(entries.running(night).record, command, night.now))


def move_record(record: Tournament, command: MoveClock, now: float) -> str:
    """Returns the news."""
    if record.moment(now)[:2] != (command.level, command.on_break):
        raise TooLate("The clock has moved on since then.")
    (record.move_back if command.back else record.move_on)(now)
    return f"The host moved the clock {'back' if command.back else 'on'}."


def break_overrun(night: Night, contest: Contest) -> float | None:
    """When the hand in play will have used up the break that was to follow it."""
    record = contest.record
    moment = record.moment(night.now)
    if not moment.on_break or night.state.phase != "playing":
        return None
    return night.now + moment.ends - record.elapsed(night.now) - _LAST_MOMENTS


def give_whole_break(night: Night, contest: Contest) -> None:
    """A hand that ran into a break takes nothing from it."""
    record = contest.record
    if (moment := record.moment(night.now)).on_break:
        record.origin = night.now - moment.began
