"""The club's one link, which leads to whatever table is open."""

import secrets

from msgspec import Struct

from homegame.night.people.tokens import digest, new_token
from homegame.night.storage.seals import opened, sealed
from homegame.night.storage.store import Store


class ClubLink(Struct, frozen=True, kw_only=True):
    key: str
    label: str
    """The club's name on a home network. It is no secret, and outlives the key, as phones' memories must."""
    after_night: int = 0
    """The newest night when the link was replaced. Its own link, and older ones, lead no further."""

    def has_key(self, key: str) -> bool:
        return digest(key) == digest(self.key)


def load(store: Store) -> ClubLink:
    """It is made when it is first wanted."""
    with store.one_moment() as sql:
        for (stored,) in sql.execute("SELECT link FROM club").fetchall():
            return opened(stored, ClubLink)
    link = ClubLink(key=new_token(), label=f"homegame-{secrets.randbelow(90_000) + 10_000}")
    with store.transaction() as sql:
        sql.execute("INSERT INTO club VALUES (?)", (sealed(link),))
    return link


def replace(store: Store, old: ClubLink) -> ClubLink:
    with store.transaction() as sql:
        (latest,) = sql.execute("SELECT coalesce(max(id), 0) FROM nights").fetchone()
        link = ClubLink(key=new_token(), label=old.label, after_night=latest)
        sql.execute("UPDATE club SET link = ?", (sealed(link),))
    return link
