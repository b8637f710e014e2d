import codecs
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from homegame.errors import BadInput
from homegame.files import data_folder, decode_text, read_text

TEXT = 'name = "Zoë\'s ♠"\n\nseats = 6\n'
WINDOWS = TEXT.replace("\n", "\r\n")


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        WINDOWS.encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + WINDOWS.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + WINDOWS.encode("utf-16-be"),
        WINDOWS.encode("utf-16-le"),
        WINDOWS.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        WINDOWS.encode() + b"\x1a",
    ],
)
def test_every_way_that_editors_save_text_reads_the_same(data):
    assert decode_text(data) == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "is binary"),
        (b"PK\x03\x04\x14\x00", "is binary"),
        ('seats = 6\nname = "Zoë"'.encode("cp1252"), r"not UTF-8 or UTF-16 text \(see line 2\)"),
        (TEXT.encode("utf-16")[:-1], "not UTF-8 or UTF-16"),
        (b"a" * 1025, "the limit is 1 KB"),
    ],
)
def test_what_is_not_text_is_refused_by_name(data, cause):
    with pytest.raises(BadInput, match=f"mine.toml .*{cause}"):
        decode_text(data, "mine.toml", most_bytes=1024)


@given(st.binary(max_size=40))
def test_any_bytes_give_clean_text_or_a_refusal(data):
    try:
        text = decode_text(data)
    except BadInput:
        return
    assert text.strip() and "\r" not in text and "\x00" not in text


def test_a_path_that_cannot_be_read_says_why(tmp_path):
    for path, cause in (
        (tmp_path, "is a folder"),
        (tmp_path / "no", "does not exist"),
        ("a\0b", "cannot be"),
    ):
        with pytest.raises(BadInput, match=cause):
            read_text(path)


def test_the_data_folder_is_the_one_given_or_the_environments_or_the_systems(data_dir, monkeypatch):
    assert (data_folder("elsewhere"), data_folder()) == (Path("elsewhere"), data_dir)
    monkeypatch.delenv("HOMEGAME_DATA")
    assert data_folder().name == "homegame"
