"""The club's regulars. A person is a record, which outlives a spelling and can be merged with another."""

from collections.abc import Iterable

from msgspec import Struct

from homegame.night.errors import NotFound
from homegame.night.people.typed import likeness


class Person(Struct, kw_only=True, omit_defaults=True):
    """It is stored, so a change to it is a change to the stored format."""

    id: int
    name: str
    former: list[str] = []
    """Names that he had before, which still lead to him."""
    outside_ids: list[str] = []
    """What other programs know him by, each after the program's name: `pokernow:Ab3x`."""
    merged_into: int | None = None
    """Nights and payments stay with this record and count for that one, so that the two can be split."""


class Roster:
    def __init__(self, people: Iterable[Person]) -> None:
        self.records = {person.id: person for person in people}

    def record(self, id: int) -> Person:
        if id not in self.records:
            raise NotFound("That person is no longer among the regulars.")
        return self.records[id]

    def person(self, id: int) -> Person:
        """Whom a record counts for: itself, unless it has been merged."""
        record = self.record(id)
        return record if record.merged_into is None else self.person(record.merged_into)

    def parts(self, id: int) -> list[Person]:
        """A record, and all that have been merged into it."""
        merged = (record for record in self.records.values() if record.merged_into == id)
        return [self.record(id), *(part for record in merged for part in self.parts(record.id))]

    def names(self, id: int) -> list[str]:
        """Every name that leads to this person, the present one first."""
        return [name for part in self.parts(self.person(id).id) for name in (part.name, *part.former)]

    def called(self, name: str) -> Person | None:
        """The record that has this name, or else one that once had it. It may have been merged."""
        key, records = likeness(name), self.records.values()
        present = (record for record in records if likeness(record.name) == key)
        past = (record for record in records if key in map(likeness, record.former))
        return min(present, key=lambda record: record.merged_into or 0, default=None) or next(past, None)

    def known_outside_as(self, outside_id: str) -> Person | None:
        return next((record for record in self.records.values() if outside_id in record.outside_ids), None)

    def present_name(self, name: str) -> str:
        """What the person whom this name leads to is called now. A stranger's name stays as it is."""
        record = self.called(name)
        return self.person(record.id).name if record else name
