"""A table brought to life: its screens, its clock and its bots. Everything here runs on the event loop."""

import asyncio

from homegame.night.commands import Request
from homegame.night.errors import CannotSave
from homegame.night.table import BotTurn, Credential, Table
from homegame.server.compute.jobs import Jobs
from homegame.server.refusals import log
from homegame.server.table.bots import Bots
from homegame.server.table.live_odds import LiveOdds
from homegame.server.table.screen import Screen

_SOONEST_TICK = 0.01
"""A clock that is due but cannot act must not spin."""


class Room:
    def __init__(self, table: Table, bots: Bots, jobs: Jobs) -> None:
        self.table = table
        self.screens: set[Screen] = set()
        self._bots = bots
        self._odds = LiveOdds(table, self.screens, jobs)
        self._alarm: asyncio.TimerHandle | None = None
        self._thinking: dict[tuple[int, int], asyncio.Task[None]] = {}

    def enter(self, screen: Screen) -> None:
        self.screens.add(screen)
        self.table.connect(screen.credential)
        self.changed()

    def leave(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self.table.disconnect(screen.credential)
        self.changed()

    def apply(self, credential: Credential, request: Request) -> None:
        """When this returns the request is stored, now or earlier. If it raises, play is as it was."""
        try:
            if self.table.apply(credential, request):
                self.changed()
        except CannotSave:
            self.changed()  # everyone is shown why play has paused
            raise

    def changed(self) -> None:
        """Tell the screens, and set going whatever the table now waits for."""
        for screen in self.screens:
            screen.refresh()
        self._set_alarm()
        self._ask_bots()
        self._odds.refresh()

    def tick(self) -> None:
        try:
            changed = self.table.tick()
        except Exception:
            log.exception("A table's clock failed, and will be tried again at its next change")
            return
        if changed:
            self.changed()
        else:
            self._set_alarm()

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for task in self._thinking.values():
            task.cancel()
        self._odds.close()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if (seconds := self.table.due_in()) is not None:
            self._alarm = asyncio.get_running_loop().call_later(max(seconds, _SOONEST_TICK), self.tick)

    def _ask_bots(self) -> None:
        for turn in self.table.bot_turns():
            if (turn.hand, turn.decision) not in self._thinking:
                self._thinking[turn.hand, turn.decision] = asyncio.create_task(self._play(turn))

    async def _play(self, turn: BotTurn) -> None:
        try:
            answer = await self._bots.answer(turn, hurry=self._only_bots_are_left())
            self.table.answer_for_bot(turn, answer)
        except CannotSave:
            pass  # play is paused, and the bot is asked again when it goes on
        except Exception:
            log.exception("A bot's answer failed, and will be tried again at the table's next change")
            return
        finally:
            del self._thinking[turn.hand, turn.decision]
        self.changed()

    def _only_bots_are_left(self) -> bool:
        """Once every person has folded, nobody wants to watch the bots ponder."""
        public = self.table.snapshot(Credential(tv=True))
        bots = {seat.player for seat in public.table.seats if seat.bot}
        in_hand = zip(public.table.lineup, public.view.seats if public.view else (), strict=False)
        return all(player in bots or seat.folded for player, seat in in_hand)
