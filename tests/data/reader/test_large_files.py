"""A large file takes short cuts, and none of them may change what is read or said."""

import re
import unicodedata
from itertools import product

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbkit import read_table
from nbkit.data.reader import words
from nbkit.data.reader.grid import splitting, text
from nbkit.data.reader.packed import Packed
from nbkit.data.reader.plain import SAMPLE_CELLS
from nbkit.written.cells import fold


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
        ("a\u200b\u202fb", "a b", True),
        ("cafe\u200b\u0301", "café", True),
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
    start = "kg;x\n" + "".join(f"{i}{mark}0;a\n" for i in range(SAMPLE_CELLS + 1))
    assert read_table(start.encode() + b"7;a")["kg"].dtype == "int64"
    assert read(f"{start}NA;a\n-7{mark}25;a")["kg"] == [*range(SAMPLE_CELLS + 1), None, -7.25]
    assert "read 'NA' as missing" in notes(f"{start}NA;a")
    with pytest.raises(ValueError, match=f"'many' in line {SAMPLE_CELLS + 3}"):
        read(f"{start}many;a")


@pytest.mark.parametrize("code", ["007", "41E2", "+15551234567", "1234567890123456"])
def test_a_late_code_among_whole_numbers_and_gaps_is_kept_as_written(read, code):
    assert read("part,x\nNA,a\n" + "5,a\n" * SAMPLE_CELLS + f"{code},a")["part"][-1] == code


def test_a_late_point_among_decimal_commas_is_refused(read):
    with pytest.raises(ValueError, match=r"'2\.5' in line .* its decimal mark is a comma"):
        read("kg;x\n" + "1,5;a\n" * SAMPLE_CELLS + "2.5;a")


def test_a_column_with_gaps_shows_the_decimal_mark_to_the_others(read):
    assert read("kg\tcm\n1.5\t1,234\nNA\t2,345\n") == {"kg": [1.5, None], "cm": [1234, 2345]}


def test_each_of_many_names_gets_one_spelling(read):
    names = [f"n{i}" for i in range(words.SAMPLE_VALUES)] + ["Zoë", "Ann Li", "true"]
    written = [*names, *names, "ZOË", "ann  li.", "N7", "TRUE"]
    table = read("name,kg\n" + "".join(f"{name},1\n" for name in written))
    assert table["name"] == [*names, *names, "Zoë", "Ann Li", "n7", "true"]


def test_a_long_run_of_one_letter_is_no_genotype(read):
    scream = "a" * 200 + "h"
    assert read(f"cry,kg\n{scream},1\nOh,2\nOh,3\noh,4\n")["cry"] == [scream, "Oh", "Oh", "Oh"]


def test_plain_words_fold_to_their_lower_case():
    cells = map("".join, product("Aa1 .'’\tß", repeat=4))
    plain = [cell for cell in cells if re.fullmatch(words.PLAIN_WORDS, cell)]
    assert "A. a" in plain
    assert list(map(fold, plain)) == list(map(str.lower, plain))


@given(st.lists(st.text(' \t"aé\u3000', max_size=3), min_size=2))
def test_the_bytes_of_a_column_tell_the_truth_about_its_cells(texts):
    packed, cells = Packed.of(pd.Series(texts, dtype="str").iloc[1:]), texts[1:]
    assert packed.are_filled().tolist() == [bool(cell) for cell in cells]
    assert packed.holding('"').tolist() == ['"' in cell for cell in cells]
    assert set(packed.cells_of(packed.codes == ord("a"))) == {
        i for i, c in enumerate(cells) if "a" in c
    }
    assert packed.holds_any('"a') == bool(set('"a') & set("".join(cells)))
    assert packed.may_be_padded() or cells == [cell.strip() for cell in cells]
