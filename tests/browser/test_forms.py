"""The forms for games and houses can say everything that the files can, and change nothing by themselves."""

import re
from typing import get_args

import pytest
from msgspec import NODEFAULT, to_builtins
from msgspec import inspect as schema
from msgspec.structs import replace
from serving import running_server

from browser.variety import few_or_all, keys
from homegame.rules.catalogue import Catalogue
from homegame.rules.game import Game
from homegame.rules.house import House, Rotation
from homegame.rules.ways import Side

NOT_IN_FORMS = {"id", "format"}

DESCRIBE = """async (module) => {
  const { SECTIONS } = await import(module);
  const each = (table, convert) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value)]));
  const describe = (spec, within) => {
    const fields = (specs, inside = within) => each(specs, (one) => describe(one, inside));
    const kinds = spec.kinds;
    const again = within.includes(kinds);
    const choices = spec.choices ?? [];
    const range = Array.from({ length: spec.most - spec.least + 1 }, (_, index) => spec.least + index);
    return {
      otherwise: spec.otherwise,
      offers: [...choices.map(([value]) => value), spec.on, ...range],
      fields: spec.fields && fields(spec.fields),
      entry: spec.entry && describe(spec.entry, within),
      again,
      kinds: kinds && !again && each(kinds, (kind) => fields(kind.fields, [...within, kinds])),
    };
  };
  return describe({ fields: Object.assign({}, ...SECTIONS.map(({ fields }) => fields)) }, []);
}"""

# Opens every part of the form, and gives each control the value that it shows: by choosing or typing it
# again, or by changing it and changing it back. A control that shows the wrong value changes the file.
# A step that is the same in several games is worked in the first of them only.
WORK_EVERY_CONTROL = """async () => {
  const drawn = () => new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
  const press = (control) => (control.click(), drawn());
  const send = (control, type) => (control.dispatchEvent(new Event(type, { bubbles: true })), drawn());
  const wasWorked = (row) => {
    const { table } = JSON.parse(localStorage["homegame.workshop.draft.1"]);
    const list = row.closest("[data-path]").dataset.path.split(".").reduce((part, key) => part[key], table);
    const item = list[[...row.parentElement.children].indexOf(row)];
    const key = JSON.stringify([item, item.turn && table.board.layout]);
    return (window.rows ??= new Set()).has(key) || !rows.add(key);
  };
  let worked = 0;
  async function work(root) {
    const own = (selector) =>
      [...root.querySelectorAll(selector)].filter((one) => one.closest(".fold-body, .file-form") === root);
    for (const more of own(".more[aria-expanded=false]")) await press(more);
    for (const control of own("input:not([type]), textarea, select, :checked[type=radio]")) {
      if (control.closest(".adder")) continue;
      await send(control, control.matches("select, [type=radio]") ? "change" : "input");
      worked++;
    }
    for (const stepper of own(".stepper")) {
      const [fewer, more] = stepper.querySelectorAll("button");
      for (const button of more.disabled ? [fewer, more] : [more, fewer]) await press(button);
      worked++;
    }
    // A switch may redraw other controls, so switches come last, and the outermost last of all.
    for (const control of [...own("[aria-pressed=true]"), ...own("[role=switch]").reverse()]) {
      await press(control);
      await press(control);
      worked++;
    }
    for (const head of own(".fold-head")) {
      if (head.matches("ol > li > *") && wasWorked(head.parentElement)) continue;
      await press(head);
      await work(head.closest("li, section").querySelector(".fold-body"));
      await press(head);
    }
  }
  await work(document.querySelector(".file-form"));
  return worked;
}"""


@pytest.fixture
def server(data_dir):
    with running_server(data_dir) as server:
        yield server


def members(kind):
    """The types that a value, or each item of it, can have."""
    if isinstance(kind, schema.UnionType):
        return [member for one in kind.types for member in members(one)]
    return members(kind.item_type) if isinstance(kind, schema.VarTupleType) else [kind]


def lacks(spec, kind, where):
    """What the schema allows and the form does not offer, or the other way about."""
    structs = [one for one in members(kind) if isinstance(one, schema.StructType)]
    if spec["again"]:
        return
    if structs and structs[0].tag_field:
        for struct in structs:
            if struct.tag in spec["kinds"]:
                yield from struct_lacks(spec["kinds"][struct.tag], struct, f"{where}.{struct.tag}")
            else:
                yield f"{where}.{struct.tag}"
    elif structs:
        fields = spec["fields"] or {key: one for each in spec["kinds"].values() for key, one in each.items()}
        yield from struct_lacks(fields, structs[0], where)
    for member in members(kind):
        if isinstance(member, schema.DictType):
            yield from lacks(spec["entry"], member.value_type, f"{where}.*")
        elif isinstance(member, schema.LiteralType):
            yield from (f"{where} = {value}" for value in member.values if value not in spec["offers"])
        elif isinstance(member, schema.IntType) and member.le:
            numbers = [value for value in spec["offers"] if type(value) is int]
            if numbers != list(range(member.ge, member.le + 1)):
                yield f"{where} from {member.ge} to {member.le}"


def struct_lacks(specs, struct, where):
    fields = {field.encode_name: field for field in struct.fields if field.encode_name not in NOT_IN_FORMS}
    yield from (f"{where}.{key} is no key" for key in specs.keys() - fields.keys())
    for key, field in fields.items():
        if key not in specs:
            has_one_value = field.required and len(getattr(field.type, "values", ())) == 1
            yield from () if has_one_value else [f"{where}.{key}"]
            continue
        yield from lacks(specs[key], field.type, f"{where}.{key}")
        otherwise = specs[key]["otherwise"]
        if otherwise not in (None, {}, []) and (
            field.default is NODEFAULT or otherwise != to_builtins(field.default)
        ):
            yield f"{where}.{key} has the wrong default"


def test_the_forms_offer_every_key_and_value_of_the_schema(server, phone):
    page = phone(f"{server.url}/workshop")

    def form_lacks(module, kind):
        return sorted(lacks(page.evaluate(DESCRIBE, module), schema.type_info(kind), kind.__name__))

    assert form_lacks("/static/house/house-form.js", House) == []
    assert form_lacks("/static/house/rotation-form.js", Rotation) == []
    assert form_lacks("/static/workshop/game-form.js", Game) == sorted(  # `check` refuses these on that side
        f"Game.pot.{side}.{way.__struct_config__.tag}"
        for way in get_args(Side)
        for side in {"high", "low"} - {*way.sides}
    )


def meaning(game):
    """Without its names, and with no order where order means nothing."""
    board = game.board and replace(game.board, layout=game.board.rows, lines=[*map(sorted, game.board.lines)])
    wild = replace(game.wild, ranks=sorted(game.wild.ranks), hole_except=sorted(game.wild.hole_except))
    return replace(game, id="", name="", also_called=(), family="", board=board, wild=wild)


@few_or_all(keys, most=6)
def test_every_shipped_game_goes_through_the_form_and_back_unchanged(server, phone, games):
    catalogue, page = Catalogue(), phone(f"{server.url}/workshop")
    controls = 0
    for game in map(catalogue.game, games):
        page.locator(f'[data-game="{game.id}"]').dispatch_event("click")
        page.wait_for_selector(".file-form:enabled")
        controls += page.evaluate(WORK_EVERY_CONTROL)
        assert page.evaluate("JSON.parse(localStorage['homegame.workshop.draft.1']).table.name")
        text = page.wait_for_selector(".file textarea:not([readonly])", state="attached").input_value()
        assert meaning(catalogue.parse_game(text)) == meaning(game), game.id
        page.locator(".desk-back button").dispatch_event("click")
    assert controls > 20 * len(games)


@pytest.mark.long
def test_every_shipped_house_goes_through_the_form_and_back_unchanged(server, phone, data_dir):
    page = phone(f"{server.url}/house#owner={server.owner}")
    for index, house in enumerate(Catalogue().houses()):
        page.get_by_label("House or rotation").select_option(index=index)
        page.get_by_role("button", name=f"The house {house.name},").wait_for()
        assert page.evaluate(WORK_EVERY_CONTROL) > 50
        page.get_by_role("button", name="Save").tap()
        page.get_by_text("No changes").wait_for()
        saved = Catalogue(data_dir)
        assert not saved.is_shipped(saved.house(house.id))
        assert in_cents(saved.house(house.id)) == in_cents(house)


def in_cents(house):
    """The form writes "50c" as "0.50"."""

    def read(value):
        if isinstance(value, dict):
            return {key: read(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [read(item) for item in value]
        is_money = isinstance(value, str) and re.fullmatch(r"\$?[\d.]+c?", value)
        return house.cents(value) if is_money else value

    return read(to_builtins(house)) | {"stud": house.stud}
