"""The tournament set-ups that a club keeps for next time, by name."""

from msgspec import Struct

from homegame.night import capacity
from homegame.night.errors import Refused
from homegame.night.people.typed import likeness, one_line
from homegame.night.storage.seals import opened, sealed
from homegame.night.storage.store import Store
from homegame.tournament.sketch import Sketch, appraise


class KeptSetUp(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    sketch: Sketch


class SetUps:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[KeptSetUp]:
        with self._store.one_moment() as sql:
            rows = sql.execute("SELECT setup FROM setups ORDER BY likeness")
            return [opened(setup, KeptSetUp) for (setup,) in rows]

    def keep(self, name: str, sketch: Sketch) -> None:
        """It takes the place of any with a like name."""
        name = one_line(name, "name", capacity.TITLE_LENGTH)
        if flaws := appraise(sketch).flaws:
            raise Refused(f"This set-up cannot be kept: {flaws[0].cause}.")
        with self._store.transaction() as sql:
            (others,) = sql.execute(
                "SELECT count(*) FROM setups WHERE likeness != ?", (likeness(name),)
            ).fetchone()
            if others >= capacity.SETUPS:
                raise Refused(f"{capacity.SETUPS} set-ups are kept already. Delete one of them first.")
            sql.execute(
                "INSERT OR REPLACE INTO setups VALUES (?,?)",
                (likeness(name), sealed(KeptSetUp(name, sketch))),
            )

    def forget(self, name: str) -> None:
        with self._store.transaction() as sql:
            sql.execute("DELETE FROM setups WHERE likeness = ?", (likeness(name),))
