"""All that the event loop needs to know of a table after a change, so that it never has to ask."""

from collections.abc import Collection

from msgspec import Struct

from homegame.engine.view import View
from homegame.night.table import BotTurn, Credential, Table
from homegame.rules.resolved import Rules

OddsQuestions = dict[Credential, tuple[Rules, View]]


class Scene(Struct, frozen=True):
    frames: dict[Credential, bytes] = {}
    odds_questions: OddsQuestions = {}
    due_in: float | None = None
    bot_turns: list[BotTurn] = []
    only_bots_are_left: bool = False
    """Once every person has folded, nobody wants to watch the bots ponder."""


def scene_of(table: Table, viewers: Collection[Credential], confidant: str | None) -> Scene:
    """With a `confidant`, only his screens get a frame: even one with nothing new in it would tell."""
    turns = table.bot_turns()
    return Scene(
        frames={viewer: table.frame(viewer) for viewer in viewers if confidant in (None, viewer.key)},
        odds_questions={viewer: asked for viewer in viewers if (asked := table.odds_question(viewer))},
        due_in=table.due_in(),
        bot_turns=turns,
        only_bots_are_left=bool(turns) and table.only_bots_are_left(),
    )
