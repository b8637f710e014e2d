"""What all the routes share."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from starlette.requests import HTTPConnection

from homegame.night.club import Club
from homegame.rules.catalogue import Catalogue
from homegame.rules.house import House
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve
from homegame.server.addresses import Site
from homegame.server.compute.jobs import Jobs
from homegame.server.compute.teacher import Teacher
from homegame.server.quotas import Limits, Ration
from homegame.server.table.bots import Bots
from homegame.server.table.rooms import Rooms


@dataclass(kw_only=True)
class Context:
    club: Club
    data: Path
    site: Site
    house_id: str = "home"
    """The house of new tables, and of the pages that need no table."""
    house_is_fixed: bool = True
    """If not, a new table takes the last night's house."""
    limits: Limits = field(default_factory=Limits)
    bots: Bots = field(default_factory=Bots)

    def __post_init__(self) -> None:
        self.jobs = Jobs(self.limits)
        self.teacher = Teacher(self.limits)
        self.rooms = Rooms(self.club, self.house_id, self.bots, self.jobs, self.limits)
        self.wrong_codes = Ration(self.limits.wrong_codes)
        self.saving = threading.Lock()
        """Held by a route from its look at what is stored until it has written, so two taps take turns."""

    @property
    def catalogue(self) -> Catalogue:
        return self.club.catalogue

    @property
    def house(self) -> House:
        return self.club.library.in_use(House, self.house_id)

    def rules(self, game: str, options: Mapping[str, object] | None = None) -> Rules:
        """A game of the catalogue under the server's house, unless that house bans it."""
        house = self.house
        return resolve(self.catalogue.game(game, house), house, options)

    def is_owner(self, token: str | None) -> bool:
        return token is not None and self.club.is_host_token(token)

    async def close(self) -> None:
        self.rooms.close()
        await self.bots.close()
        await self.jobs.close()
        await self.teacher.close()


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context
