"""What keeps the TV working in Chromium 87. ESLint and tsc hold the scripts to it, and these the rest."""

import re

import pytest

from homegame.server.http.pages import WEB

TOO_NEW = re.compile(
    r":(is|where|has)\(|\d([dsl]v|cq)[a-z]+\b|@(layer|scope)|@media[^{]*[<>]|&|\b(aspect-ratio|subgrid)\b"
    r"|\b(color-mix|light-dark|oklch|oklab|round|sin|cos)\(|overflow[-xy]*: clip"
)
"""Chromium 87 drops the rule or the declaration. It also ignores `@container`, `translate`, `scale` and
`rotate`, which are left out because they may be used for polish."""

NOT_ON_THE_TV = {"chart.css", "sheet.css"}
CAN_DO_WITHOUT = (".seat:has(.bubble)", "input:where(", ".money-field:has(")


def sheets(path):
    """The style sheets that a page or a sheet brings in, and theirs."""
    text = path.read_text(encoding="utf-8")
    linked = [WEB / name for name in re.findall(r'href="/static/(\S+\.css)"', text)]
    for sheet in linked + [path.parent / name for name in re.findall(r'@import url\("(.+?)"\)', text)]:
        yield from (sheet, *sheets(sheet))


def too_new(css):
    """The lines that an old browser drops, but for a declaration that follows an older form of itself."""
    lines = [line.strip() for line in re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL).splitlines()]
    return [
        line
        for before, line in zip(["", *lines], lines, strict=False)
        if TOO_NEW.search(line)
        and not line.startswith(CAN_DO_WITHOUT)
        and not (line.endswith(";") and before.partition(":")[0] == line.partition(":")[0])
    ]


def test_the_search_finds_new_css_and_allows_a_fallback():
    css = "a :is(b, i) {\n height: 1vh;\n height: 1dvh;\n width: 2dvw;\n}"
    assert too_new(css) == ["a :is(b, i) {", "width: 2dvw;"]


@pytest.mark.parametrize("page", ["home", "tv"])
def test_the_pages_that_a_tv_opens_use_no_css_that_chromium_87_drops(page):
    used = [sheet for sheet in sheets(WEB / page / "index.html") if sheet.name not in NOT_ON_THE_TV]
    assert len(used) > 5
    assert [(sheet.name, line) for sheet in used for line in too_new(sheet.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("sheet", ["tournament/tournament.css", "clock/tournament/desk.css"])
def test_nor_do_the_sheets_that_come_to_the_tv_with_a_tournament(sheet):
    assert too_new((WEB / sheet).read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("index", sorted(WEB.glob("*/index.html")), ids=lambda index: index.parent.name)
def test_every_page_sees_to_old_browsers_first(index):
    first = re.search(r"<script.*?>", index.read_text(encoding="utf-8"))[0]
    assert first == '<script defer src="/static/shared/old-browsers.js">'
