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
