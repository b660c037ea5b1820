"""A large file takes short cuts, and none of them may change what is read or said."""

import unicodedata

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbkit import read_table
from nbkit.data.reader.grid import splitting, text
from nbkit.data.reader.numbers import MANY_VALUES
from nbkit.data.reader.packed import Packed


def ending_in(last, start="word,kg\n", line_end="\n", encoding="utf-8"):
    """Make a file whose last line lies well beyond its start."""
    filler = f"{'a' * 1000},1\n" * (text.START // 1000 + 1)
    return f"{start}{filler}{last}\n".replace("\n", line_end).encode(encoding)


@pytest.mark.parametrize(
    ("written", "meant", "is_noted"),
    [
        ("café", "café", False),
        (unicodedata.normalize("NFD", "café"), "café", True),
        ("a\xa0b", "a b", True),
        ("a\0b", "ab", True),
        ("a\x1ab", "ab", True),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_end_of_a_file_is_tidied_too(written, meant, is_noted, encoding):
    table = read_table(ending_in(f"{written},2", encoding=encoding))
    assert table["word"].iloc[-1] == meant
    assert ("Tidied" in " ".join(table.attrs["notes"])) == is_noted


def test_the_end_of_a_file_may_show_its_encoding():
    table = read_table(ending_in("こんにちは,2", encoding="iso2022_jp"))
    assert table["word"].iloc[-1] == "こんにちは"
    with pytest.raises(ValueError, match="cannot be read as utf-8"):
        read_table(ending_in("café,2", encoding="cp1252"), encoding="utf-8")


@pytest.mark.parametrize("other", ["\r\n", "\n", "\r", "\r\r\n"])
def test_line_ends_may_be_mixed(read, other):
    assert read(f"kg,cm\r\n1,2{other}3,4\r\n") == {"kg": [1, 3], "cm": [2, 4]}


def test_a_record_may_be_longer_than_a_block(read, monkeypatch):
    monkeypatch.setattr(splitting, "BLOCK", 1)
    long = "é\n" * 20 + "x"
    rows = f'kg,text\n1,a\n2,"{long}"\n' + "3,b\n" * 50 + "4\n"
    assert read(rows) == {"kg": [1, 2, *[3] * 50, 4], "text": ["a", long, *"b" * 50, None]}


@pytest.mark.parametrize("mark", ".,")
def test_the_last_of_many_numbers_counts_as_much_as_the_first(read, notes, mark):
    start = "kg;x\n" + "".join(f"{i}{mark}0;a\n" for i in range(MANY_VALUES + 1))
    assert read_table(start.encode() + b"7;a")["kg"].dtype == "int64"
    assert read(f"{start}NA;a\n-7{mark}25;a")["kg"] == [*range(MANY_VALUES + 1), None, -7.25]
    assert "read 'NA' as missing" in notes(f"{start}NA;a")
    with pytest.raises(ValueError, match=f"'many' in line {MANY_VALUES + 3}"):
        read(f"{start}many;a")


@given(st.lists(st.text(' \t"aé\u3000', max_size=3), min_size=2))
def test_the_bytes_of_a_column_tell_the_truth_about_its_cells(texts):
    packed, cells = Packed.of(pd.Series(texts, dtype="str").iloc[1:]), texts[1:]
    assert packed.are_filled().tolist() == [bool(cell) for cell in cells]
    assert packed.holding('"').tolist() == ['"' in cell for cell in cells]
    assert packed.holds_any('"a') == bool(set('"a') & set("".join(cells)))
    assert packed.may_be_padded() or cells == [cell.strip() for cell in cells]
