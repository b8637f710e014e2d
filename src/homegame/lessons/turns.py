"""The decisions that one player made in a finished hand, each with what he knew then."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from homegame.engine.decisions import Answer
from homegame.engine.events import Answered, Event
from homegame.engine.view import View
from homegame.engine.watcher import Watcher
from homegame.rules.resolved import Rules


class Turn(NamedTuple):
    view: View
    answer: Answer


def turns_of(rules: Rules, events: Iterable[Event], seat: int, skipped: Collection[int]) -> Iterator[Turn]:
    """All but the decisions of these numbers. An answer that was taken back is not among the events."""
    watcher = Watcher(rules, seat)
    for event in events:
        if isinstance(event, Answered) and event.answer.seat == seat and event.answer.number not in skipped:
            yield Turn(watcher.view(), event.answer)
        watcher.see(event)
