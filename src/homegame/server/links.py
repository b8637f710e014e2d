"""The ways to a table. Every token is in a link's fragment, which browsers keep from servers and proxies."""

import re
from hashlib import sha256
from urllib.parse import urlencode

from msgspec import Struct

from homegame.night.people.tokens import digest
from homegame.night.storage.club_link import ClubLink
from homegame.night.table import Table
from homegame.server.addresses import Site

_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels, a code spells nothing, and nothing in it is taken for 0 or 1."""
_CODE_LENGTH = 6


class Links(Struct, frozen=True):
    key: str
    join: str
    tv: str
    code: str
    """For someone who cannot scan the link: short enough to say across a room."""


class WeeklyLink(Struct, frozen=True):
    key: str
    url: str
    fallback: str | None
    """The same by numbers, where `url` holds a `.local` name that a phone may not find."""
    lasting: bool
    """Whether `url` can be expected to hold next week."""


def weekly_link(link: ClubLink, site: Site) -> WeeklyLink:
    page = f"/club#c={link.key}"
    if site.named:
        return WeeklyLink(link.key, site.named + page, site.shared + page, lasting=True)
    return WeeklyLink(link.key, site.shared + page, None, lasting=bool(site.public) and not site.tunnelled)


def links_of(table: Table, origin: str) -> Links:
    tv = f"{origin}/tv#t={table.tv_link}"
    return Links(table.link, origin + table_page(table), tv, _in_halves(code_of(table)))


def kitchen_links(club: ClubLink, origin: str) -> Links:
    """For watching tournaments with real chips. They change with the club's link, and do not reveal it."""
    key = digest(f"kitchen {club.key}")
    join, tv = (f"{origin}/clock/{page}#t={key}" for page in ("tournament", "tv"))
    return Links(key, join, tv, _in_halves(_code(key)))


def table_page(table: Table, **tokens: str) -> str:
    """The path of the table's page, with any tokens that it should adopt."""
    return f"/table#{urlencode({'t': table.link, **tokens})}"


def code_of(table: Table) -> str:
    return _code(table.link)


def _code(key: str) -> str:
    number = int.from_bytes(sha256(f"code {key}".encode()).digest())
    base = len(_CODE_LETTERS)
    return "".join(_CODE_LETTERS[number // base**place % base] for place in range(_CODE_LENGTH))


def _in_halves(code: str) -> str:
    return f"{code[:3]}-{code[3:]}"


def read_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper()
