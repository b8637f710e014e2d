"""The forms are made from the schema and the words beside it, and nothing falls through without words."""

import re
from typing import Annotated, Literal, get_args

import pytest
from msgspec import Meta

from generate.forms import Unworded, kind_of
from generate.outputs import ROOT
from homegame.ranking.low import Kind
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.schema import Amount, Part
from homegame.rules.ways import Side

WEB = ROOT / "src/homegame/web"


def part(kind, **words):
    namespace = {"__annotations__": {"size": kind}, "menu": Menu("New"), **words}
    return type(Part)("New", (Part,), namespace, frozen=True)


def test_a_new_part_takes_its_limits_from_its_schema():
    kind = kind_of(part(Annotated[int, Meta(ge=2, le=4)], asks=Asks(size="Cards")))
    assert kind["fields"] == {"size": {"label": "Cards", "input": "count", "least": 2, "most": 4}}
    assert (kind["start"], kind["summary"]) == ({"size": 2}, ["New"])


@pytest.mark.parametrize(
    ("kind", "words", "lack"),
    [
        (bool, {}, "New.size: it has no label"),
        (bool, {"asks": Asks(size="Big", seize="Big")}, "asks for .*seize"),
        (bool, {"asks": Asks(size=Ask("Big", when="wide"))}, "depends on .*wide"),
        (bool, {"asks": Asks(size=Ask("Big", start=True)), "summary": "{wide}"}, "summary .*wide"),
        (str, {"asks": Asks(size="Size")}, "has no start"),
        (float, {"asks": Asks(size="Size")}, "no input suits"),
        (Amount | None, {"asks": Asks(size="Price")}, "no words for being left out"),
        (Literal["big", "small"], {"asks": Asks(size=Ask("Size", {"big": "Big"}))}, "differ in .*small"),
    ],
)
def test_a_field_without_its_words_is_refused(kind, words, lack):
    with pytest.raises(Unworded, match=lack):
        kind_of(part(kind, **words))


def test_a_part_cannot_go_by_the_name_of_the_one_that_it_extends():
    class Better(part(bool), frozen=True): ...

    with pytest.raises(Unworded, match="Better has no menu"):
        kind_of(Better)


def test_no_hand_written_script_names_a_way_to_win_a_low_or_the_wager():
    names = [*(way.__struct_config__.tag for way in get_args(Side)), *get_args(Kind), "wager"]
    named = re.compile("|".join(rf"(?<!block: )[\"']{name}[\"']|\b{name}:" for name in names))
    scripts = [path for path in WEB.rglob("*.js") if path.parent.name not in ("generated", "vendor")]
    assert len(scripts) > 50
    assert [path.name for path in scripts if named.search(path.read_text(encoding="utf-8"))] == []


def test_only_its_own_page_loads_a_form():
    def loaders(name):
        scripts = (
            path for path in WEB.rglob("*.js") if f"generated/{name}" in path.read_text(encoding="utf-8")
        )
        return {path.parent.name for path in scripts}

    assert (loaders("game-form.js"), loaders("house-form.js")) == ({"workshop"}, {"house"})
