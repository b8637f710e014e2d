"""Each player's odds from his own view, at a table whose host has turned them on."""

import asyncio

from homegame.engine.view import View
from homegame.server.compute import tasks
from homegame.server.compute.jobs import Jobs
from homegame.server.refusals import Busy, log
from homegame.server.table.messages import Odds
from homegame.server.table.scene import OddsQuestions
from homegame.server.table.screen import Screen


class LiveOdds:
    """A table asks one question at a time, and only when the side pots or the cards known have changed."""

    def __init__(self, screens: set[Screen], jobs: Jobs) -> None:
        self._questions: OddsQuestions = {}
        self._screens = screens
        self._jobs = jobs
        self._answered: dict[Screen, object] = {}
        """The cards for which each screen has its odds."""
        self._working: asyncio.Task[None] | None = None

    def refresh(self, questions: OddsQuestions) -> None:
        seats = {screen: self._seat(screen) for screen in self._answered}
        self._questions = questions
        for screen, seat in seats.items():
            if screen not in self._screens or self._seat(screen) != seat:
                del self._answered[screen]
                screen.show_odds(Odds(None))
        if (self._working is None or self._working.done()) and self._next_screen():
            self._working = asyncio.create_task(self._work())

    def close(self) -> None:
        if self._working:
            self._working.cancel()

    async def _work(self) -> None:
        while screen := self._next_screen():
            question = self._questions[screen.credential]
            cards = self._cards(screen)
            try:
                odds = await self._jobs.run(tasks.odds_now, *question)
            except Busy:
                await asyncio.sleep(1)
                continue
            except Exception as error:
                log.warning("Could not work out live odds: %s", error)
                odds = None
            if self._cards(screen) == cards:
                self._answered[screen] = cards
                screen.show_odds(Odds(odds))

    def _next_screen(self) -> Screen | None:
        return next((each for each in self._screens if self._cards(each) != self._answered.get(each)), None)

    def _seat(self, screen: Screen) -> int | None:
        """Whose odds it may have. On a shared phone that changes from turn to turn."""
        question = self._questions.get(screen.credential)
        return question[1].seat if question else None

    def _cards(self, screen: Screen) -> object:
        question = self._questions.get(screen.credential)
        return _known_cards(question[1]) if question else None


def _known_cards(view: View) -> object:
    hands = [(seat.down, seat.up, seat.folded, seat.claim, seat.went) for seat in view.seats]
    return view.board, view.wild_ranks, view.pots, view.for_low, hands
