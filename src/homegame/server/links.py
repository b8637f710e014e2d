"""The ways to a table. Every token is in a link's fragment, which browsers keep from servers and proxies."""

import re
from hashlib import sha256
from urllib.parse import urlencode

from msgspec import Struct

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
    code = code_of(table)
    return Links(
        key=table.link,
        join=origin + table_page(table),
        tv=f"{origin}/tv#t={table.tv_link}",
        code=f"{code[:3]}-{code[3:]}",
    )


def table_page(table: Table, **tokens: str) -> str:
    """The path of the table's page, with any tokens that it should adopt."""
    return f"/table#{urlencode({'t': table.link, **tokens})}"


def code_of(table: Table) -> str:
    number = int.from_bytes(sha256(f"code {table.link}".encode()).digest())
    base = len(_CODE_LETTERS)
    return "".join(_CODE_LETTERS[number // base**place % base] for place in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper()
