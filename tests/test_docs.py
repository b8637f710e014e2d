"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```pycon" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_examples_print_what_the_page_says(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0)
    )
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    text = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
