"""Writing on the sheet what happened at the table. The rules are the record's."""

from datetime import date

from homegame.errors import BadInput
from homegame.night.commands import MoveClock
from homegame.night.errors import Refused
from homegame.night.kitchen import commands
from homegame.night.people.typed import likeness, player_name
from homegame.night.storage.kitchen import Sheet
from homegame.night.tournaments import schedule
from homegame.rules.names import listed
from homegame.tournament.knockouts import Knockout
from homegame.tournament.tournament import Part


def write(sheet: Sheet, command: commands.Play | commands.SetUp, now: float, today: date) -> str:
    """Returns the news. After a refusal the sheet is not to be kept."""
    record = sheet.record
    match command:
        case commands.SetUp(plan):
            record.revise(plan, now)
            return "The set-up has changed."
        case commands.Enter(name):
            sheet.names.append(_free_name(sheet, name))
            record.enter(len(sheet.names) - 1, now)
            return f"{sheet.names[-1]} enters."
        case commands.Rename(player, name):
            return _rename(sheet, player, name)
        case commands.Withdraw(player):
            name = _name(sheet, player)
            record.withdraw(player)
            return f"{name} withdraws."
        case commands.Start():
            record.start(now)
            sheet.day = today
            return "The tournament begins."
        case MoveClock():
            return schedule.move_record(record, command, now)
        case commands.Rebuy(player):
            record.rebuy(player, now)
            return f"{_name(sheet, player)} rebuys."
        case commands.AddOn(player):
            record.add_on(player, now)
            return f"{_name(sheet, player)} takes the add-on."
        case commands.KnockOut(knockouts):
            return _knock_out(sheet, knockouts, now)
        case commands.Finish():
            return _finish(sheet)
        case commands.Deal(parts):
            return _deal(sheet, parts)


def _name(sheet: Sheet, player: int) -> str:
    if player not in sheet.record.entries:
        raise Refused("That player is not in this tournament.")
    return sheet.names[player]


def _free_name(sheet: Sheet, typed: str, player: int | None = None) -> str:
    """The books tell people apart by name, so no other than `player` may have a like one."""
    name = player_name(typed)
    for other in sheet.record.entries:
        if other != player and likeness(sheet.names[other]) == likeness(name):
            raise Refused(f"{sheet.names[other]} has entered already. Give a namesake an initial.")
    return name


def _rename(sheet: Sheet, player: int, typed: str) -> str:
    if sheet.record.over:
        raise Refused("The tournament is over. Mend the name among the regulars, in Nights.")
    old = _name(sheet, player)
    sheet.names[player] = _free_name(sheet, typed, player)
    return f"{old} is now {sheet.names[player]}."


def _knock_out(sheet: Sheet, knockouts: tuple[Knockout, ...], now: float) -> str:
    record = sheet.record
    record.knock_out(knockouts)
    news = [
        f"{listed([sheet.names[victor] for victor in each.by])} knocked {sheet.names[each.player]} out."
        if each.by
        else f"{sheet.names[each.player]} is out."
        for each in knockouts
    ]
    if len(record.left) == 1 and not any(record.may_rebuy(player, now) for player in record.entries):
        news.append(_finish(sheet))
    return " ".join(news)


def _finish(sheet: Sheet) -> str:
    sheet.record.finish()
    return f"{sheet.names[sheet.record.left[0]]} wins."


def _deal(sheet: Sheet, parts: tuple[Part, ...]) -> str:
    record = sheet.record
    stacks, amounts = {part.player: part.chips for part in parts}, {part.player: part.prize for part in parts}
    if len(amounts) < len(parts):
        raise BadInput("A deal names each player once.")
    record.check_deal(amounts)
    record.chop(stacks)  # it refuses stacks that no deal can be made on
    record.agree(stacks, amounts)
    return f"{listed([sheet.names[player] for player in record.left])} agree a deal."
