"""A table in a CSV file, wherever a spreadsheet has put it, with every refusal naming its line."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from itertools import product
from typing import TypeVar

from msgspec import Struct

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night.money.imports.cells import read_amount
from homegame.night.money.imports.past import Unclear
from homegame.night.money.reports import unguarded
from homegame.night.people.typed import likeness

T = TypeVar("T")

MOST_ROWS = 2000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30
_LONGEST_CELL = 2000
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[?!]|#N/A|Err:[0-9]{3}|#{3,}")


class Line(Struct, frozen=True):
    number: int
    cells: dict[str, str]

    def read(self, column: str, reader: Callable[[str], T]) -> T:
        cell, place = self.cells[column], f"Line {self.number}, {column}"
        if not cell:
            raise BadInput(f"{place}: it is empty.")
        if len(cell) > _LONGEST_CELL:
            raise BadInput(f"{place}: it is far too long.")
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise BadInput(f"{place}: a spreadsheet has put {cell} in place of what was there.")
        try:
            return reader(cell)
        except Unclear as error:
            raise Unclear(f"{place}: {error}.", error.question) from None
        except BadInput as error:
            raise BadInput(f"{place}: {str(error).removesuffix('.')}.") from None

    def amount(self, column: str, currency: str = "$") -> Cents:
        """A blank is nothing, so the caller checks that the amounts of a line agree."""
        return self.read(column, lambda cell: read_amount(cell, currency)) if self.cells.get(column) else 0

    def refusal(self, cause: str) -> BadInput:
        return BadInput(f"Line {self.number}: {cause}")


class Sheet(Struct, frozen=True):
    """The text from a header on. Its names are in lower case, with a space between words."""

    header: list[str]
    header_line: int
    separator: str
    body: str

    def lines(self, columns: Collection[str], optional: Collection[str] = ()) -> list[Line]:
        """Those that are not empty, with their cells under the caller's spelling of these columns."""
        for column in columns:
            if (count := self.header.count(_plain(column))) != 1:
                fault = "is there twice" if count else "is missing"
                raise BadInput(f"Line {self.header_line}: the column {column!r} {fault}.")
        places = {c: self.header.index(_plain(c)) for c in (*columns, *optional) if _plain(c) in self.header}
        lines: list[Line] = []
        for number, cells in self._rows():
            if any(cells[len(self.header) :]):
                raise BadInput(
                    f"Line {number} has more cells than the header. "
                    f"A name or an amount with {self.separator!r} in it must be in quotes."
                )
            if len(lines) == MOST_ROWS:
                raise BadInput(f"There are too many rows: the limit is {MOST_ROWS:,}.")
            cells += [""] * (len(self.header) - len(cells))
            lines.append(Line(number, {column: unguarded(cells[at]) for column, at in places.items()}))
        if not lines:
            raise BadInput(f"There is nothing under the header on line {self.header_line}.")
        return lines

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(
            io.StringIO(self.body), delimiter=self.separator, skipinitialspace=True, strict=True
        )
        number = self.header_line + 1
        try:
            for row in reader:
                if any(cells := [cell.strip() for cell in row]):
                    yield number, cells
                number = self.header_line + reader.line_num + 1
        except csv.Error:
            raise BadInput(f"Line {number} has a quotation mark out of place, or a huge cell.") from None


def find_sheet(text: str, columns: Collection[str]) -> Sheet | None:
    """The table whose header has most of these columns."""
    lines, wanted = text.split("\n"), set(map(_plain, columns))
    for index, separator in product(range(min(len(lines), _HEADER_WITHIN)), _SEPARATORS):
        cells = next(
            csv.reader([lines[index][:_LONGEST_CELL]], delimiter=separator, skipinitialspace=True), []
        )
        header = [_plain(cell) for cell in cells]
        if 2 * len(wanted.intersection(header)) > len(wanted):
            return Sheet(header, index + 1, separator, "\n".join(lines[index + 1 :]))
    return None


def without_totals(lines: list[Line], identifying: Collection[str], summed: Collection[str]) -> list[Line]:
    """A last line of totals is known in any language: it is nobody's, and it adds up those above it."""
    *above, last = lines
    if not above or all(last.cells[column] for column in identifying):
        return lines
    given = [column for column in summed if last.cells[column]]
    adds_up = all(last.amount(column) == sum(line.amount(column) for line in above) for column in given)
    return above if given and adds_up else lines


def _plain(column: str) -> str:
    return likeness(re.sub("[_-]", " ", column))
