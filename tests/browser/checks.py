"""What must hold on every screen."""

from functools import cache
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@cache
def _axe_source():
    if not AXE.is_file():
        pytest.fail("axe-core is not installed; the test command in the README installs it")
    return AXE.read_text(encoding="utf-8")


def assert_accessible(page):
    """axe finds nothing serious or critical in the page as it now is."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    findings = page.evaluate(
        """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
            .filter(({impact}) => impact === "serious" || impact === "critical")
            .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
    )
    assert not findings, "\n".join(findings)


def assert_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_fits(page):
    """Everything is on the screen, no seat covers another or the board, and no card is too small to read."""
    faults = page.evaluate(
        """() => {
            const boxes = (selector) => [...document.querySelectorAll(selector)]
                .map((element) => ({ name: element.className, ...element.getBoundingClientRect().toJSON() }));
            const outside = boxes(".stage .card, .plaque, .buttons > *, .status")
                .filter((box) => Math.min(box.x, box.y) < 0
                    || box.right > innerWidth || box.bottom > innerHeight);
            const parts = boxes(".seat, .middle .board, .held-group");
            const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
            const covered = parts.filter((a, index) => parts.slice(0, index).some((b) => meet(a, b)));
            const tiny = boxes(".stage [data-card]").filter((box) => box.width < 20);
            return JSON.stringify([...outside, ...covered, ...tiny]);
        }"""
    )
    assert faults == "[]"
