from typing import Literal

import pytest
from msgspec import Raw, Struct, defstruct

from generate.outputs import OUTPUTS, ROOT
from generate.typescript import Declarations


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_generated_file_says_what_python_says_now(name):
    if (ROOT / name).read_text(encoding="utf-8") != OUTPUTS[name]():
        pytest.fail(f"{name} is stale. Run `python -m generate`, and commit what it writes.", pytrace=False)


def test_nothing_else_lies_among_the_generated_files():
    generated = {ROOT / name for name in OUTPUTS if "/generated/" in name}
    assert {path for file in generated for path in file.parent.iterdir()} == generated


def declared(*kinds, read=False):
    declarations = Declarations({}, {})
    declarations.add(kinds, read=read)
    return " ".join(" ".join(declarations.statements()).split())


class Full(Struct, tag="full"):
    cards: tuple[str | None, ...]
    side: Literal["high"] | None = None


class Sparse(Struct, omit_defaults=True):
    bid: tuple[int, int] | None = None


def test_a_field_with_a_default_is_always_sent_but_need_not_be_sent_back():
    start = 'export interface Full { type: "full"; cards: (string | null)[];'
    assert declared(Full) == f'{start} side: "high" | null; }}'
    assert declared(Full, read=True) == f'{start} side?: "high" | null; }}'


def test_a_default_that_is_left_out_is_missing_and_never_null():
    assert declared(Sparse) == "export interface Sparse { bid?: [number, number]; }"


def test_two_structs_cannot_share_a_name():
    with pytest.raises(TypeError, match="both Full"):
        declared(Full, defstruct("Full", []))


def test_a_type_that_has_no_form_is_refused():
    with pytest.raises(TypeError, match="no TypeScript form"):
        declared(defstruct("Sealed", [("inside", Raw)]))
