"""The text of a TOML file: its values, read within limits, and the line on which each stands."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from homegame.rules.problems import BadFile, Fault, KeyPath, Problem

Table = dict[str, Any]

MOST_BYTES = 64 * 2**10
MOST_DEPTH = 16
"""Of brackets within brackets, and of the parts of a dotted key."""
MOST_PROBLEMS = 20

# An unclosed string runs to the end of its line or the file, so that scanning never backtracks.
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\"]|"(?!""))*+(?:"{3,5})?|"(?:\\.|[^\\"\n])*+"?'''
    r"""|'''(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?"""
    r"""|\#[^\n]*|[\[\]{}=,.\n]|[^\s\[\]{}=,."'\#]+""",
    re.DOTALL,
)
_SYNTAX = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_SYNTAX_ADVICE = {
    "Invalid value": 'words and money go in quotes, such as "up" or "50c"',
    "Unclosed array": "look for a missing comma or ] on this line or the one before",
    "Unclosed inline table": "look for a missing comma or }; what is inside { } stays on one line",
    "Cannot overwrite": "a key may be given only once",
    "Cannot declare": "a [heading] may be given only once",
    "Duplicate inline": "a key may be given only once",
    "Illegal character": "look for a missing closing quote",
    "Expected '='": "write key = value, with quotes round a key that has spaces",
    "Expected newline": 'words and money go in quotes, such as "50c", and each key has its own line',
}
_TELLTALES = {
    "[“”‘’]": 'use straight quotes ("), not the curly ones of a word processor',
    r"[^\S \t]|\u200b": "retype the spaces on this line, for one is a special space such as web pages use",
    "^```": "delete the ``` lines that came with the text",
    r"=\s*(?!true|false)(?i:true|false|yes|no|on|off)\s*([,}#]|$)": "write true or false, in small letters",
}
"""What on the line gives the cause away, with better advice than the parser's message allows."""


class _Token(NamedTuple):
    text: str
    line: int


class Source:
    """One file's text. Making it reads the TOML, or raises `BadFile`."""

    def __init__(self, text: str, file: str) -> None:
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        self.file = file
        if len(self.text) > MOST_BYTES:
            raise self._unreadable(1, f"the file is too large: the limit is {MOST_BYTES // 2**10} KB")
        self._limit_depth()
        try:
            self.table: Table = tomllib.loads(self.text)
        except ValueError as error:
            raise self._syntax_error(str(error)) from None
        if not self.table:
            raise self._unreadable(1, "the file is empty")

    def line_of(self, path: KeyPath) -> int:
        """Where a value is written; failing that its table, or the `extends` that brought it in."""
        for length in range(len(path), 0, -1):
            if path[:length] in self._lines:
                return self._lines[path[:length]]
        return self._lines.get(("extends",), 1)

    def error(self, *faults: Fault) -> BadFile:
        """The faults as an error, each with its line, in the order of the file."""
        problems = [Problem(self.file, self.line_of(fault.path), *fault) for fault in dict.fromkeys(faults)]
        return BadFile(sorted(problems, key=lambda problem: problem.line or 0)[:MOST_PROBLEMS])

    def refuse(self, faults: Iterable[Fault]) -> None:
        """Raise `BadFile` if there are any faults."""
        if found := list(faults):
            raise self.error(*found)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return _Locator(self._tokens()).lines

    def _tokens(self) -> Iterator[_Token]:
        line = 1
        for match in _TOKEN.finditer(self.text):
            if not match[0].startswith("#"):
                yield _Token(match[0], line)
            line += match[0].count("\n")

    def _limit_depth(self) -> None:
        """Refuse deep nesting before `tomllib` meets it, which recurses on brackets and is slow on dots."""
        brackets = dots = 0
        for text, line in self._tokens():
            brackets = max(0, brackets + (text in "[{") - (text in "]}"))
            dots = 0 if text in "=,\n" else dots + (text == ".")
            if max(brackets, dots) > MOST_DEPTH:
                raise self._unreadable(line, f"this is nested too deeply: the limit is {MOST_DEPTH} levels")

    def _syntax_error(self, message: str) -> BadFile:
        match = _SYNTAX.fullmatch(message)
        if match is None:
            digits = re.search(r"[0-9_]{100}", self.text)
            line = self.text.count("\n", 0, digits.start() if digits else 0) + 1
            return self._unreadable(line, "this number is too long")
        lines = self.text.rstrip().split("\n")
        line = min(int(match[2] or len(lines)), len(lines))
        advice = next((text for start, text in _SYNTAX_ADVICE.items() if match[1].startswith(start)), "")
        advice = next((text for sign, text in _TELLTALES.items() if re.search(sign, lines[line - 1])), advice)
        return self._unreadable(line, f"this is not valid TOML ({match[1][:100]})", advice)

    def _unreadable(self, line: int, cause: str, suggestion: str = "") -> BadFile:
        return BadFile([Problem(self.file, line, (), cause, suggestion)])


class _Locator:
    """Finds the line of every key and list item in valid TOML, which `tomllib` does not report."""

    def __init__(self, tokens: Iterable[_Token]) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._ahead = [_Token("\n", 0), *reversed(list(tokens))]
        self._latest: dict[KeyPath, int] = {}  # the index of the latest table of each [[list]]
        table: KeyPath = ()
        while self._ahead:
            if self._skip("\n"):
                continue
            if self._skip("["):
                table = self._heading()
            else:
                self._pair(table)

    def _skip(self, text: str) -> bool:
        found = self._ahead[-1].text == text
        if found:
            self._ahead.pop()
        return found

    def _key(self, path: KeyPath) -> KeyPath:
        while True:
            text, line = self._ahead.pop()
            path = (*path, tomllib.loads(f"key = {text}")["key"] if text[0] in "\"'" else text)
            self.lines.setdefault(path, line)
            if not self._skip("."):
                return path
            if path in self._latest:
                path = (*path, self._latest[path])

    def _heading(self) -> KeyPath:
        is_list = self._skip("[")
        path = self._key(())
        if is_list:
            self._latest[path] = self._latest.get(path, -1) + 1
            path = (*path, self._latest[path])
            self.lines[path] = self._ahead.pop().line
        self._skip("]")
        return path

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table)
        self._skip("=")
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self._ahead[-1].line)
        if self._skip("["):
            index = 0
            while not self._skip("]"):
                if not (self._skip("\n") or self._skip(",")):
                    self._value((*path, index))
                    index += 1
        elif self._skip("{"):
            while not self._skip("}"):
                if not (self._skip("\n") or self._skip(",")):
                    self._pair(path)
        else:
            while self._ahead[-1].text not in ("\n", ",", "]", "}"):
                self._ahead.pop()
