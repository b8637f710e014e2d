"""Moving the blinds: under a rotation or a fixed game the big blind goes on exactly one player a hand."""

from homegame.night.night import Night
from homegame.night.play.dealers_choice import clockwise
from homegame.night.storage.state import BigBlind, Player
from homegame.rules.verbs.bets import Bet


def counted_back(night: Night, lineup: list[Player]) -> list[Player]:
    """The lineup, turned so that the big blind falls on the next player whose due it is."""
    last = night.state.big_blind
    if last is None or not night.is_scheduled or not _has_blinds(night):
        return lineup
    due = clockwise(lineup, after=last.chair)
    first = int(due[0].id == last.player) - _big_blinds_seat(lineup)  # he may be back in another chair
    return due[first:] + due[:first]


def big_blind(night: Night, lineup: list[Player]) -> BigBlind | None:
    """Who posts it in the called game, if anyone does."""
    player = lineup[_big_blinds_seat(lineup)]
    return BigBlind(player.id, player.chair) if _has_blinds(night) else None


def _big_blinds_seat(lineup: list[Player]) -> int:
    """With two players the dealer, who sits last, has the small blind."""
    return 0 if len(lineup) == 2 else 1


def _has_blinds(night: Night) -> bool:
    assert night.rules is not None
    return any(isinstance(step, Bet) and step.forced == "blinds" for step in night.rules.plan)
