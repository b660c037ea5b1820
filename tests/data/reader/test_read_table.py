import csv
import json
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbkit import load, read_table, sample_file
from nbkit.data.datasets import dataset_names
from tools.messy import ENTERED_TWICE, SHEET, field_records, field_sheet

FILES = Path(__file__).parent / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_files_that_other_readers_get_wrong(read, name):
    assert read(FILES / name) == EXPECTED[name]


@pytest.mark.parametrize("name", dataset_names())
def test_bundled_datasets_read_as_they_load(name):
    table, loaded = read_table(SHEET.parents[1] / f"{name}.csv"), load(name)
    if name == "sms":
        assert table.attrs["notes"] == ["Removed spaces from the start and end of cells."]
        loaded["text"] = loaded["text"].str.strip()
    pd.testing.assert_frame_equal(table, loaded)


def test_the_field_sheet_is_fresh():
    assert SHEET.read_text(encoding="utf-8") == field_sheet(), "Run: python -m tools.messy"


def test_the_field_sheet_reads_as_the_records_it_was_typed_from():
    table = read_table(sample_file("penguins-field-sheet.csv"))
    records = field_records().reset_index(drop=True)
    records["date"] = pd.to_datetime(records["date"], format="%d.%m.%Y")
    pd.testing.assert_frame_equal(table, records)
    assert table.drop(columns="id").duplicated().sum() == ENTERED_TWICE
    assert table.groupby("tag")["species"].nunique().max() == 1


def test_an_unknown_sample_file_lists_the_known():
    with pytest.raises(ValueError, match="Choose from: penguins-field-sheet"):
        sample_file("../people.csv")


@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    rows=st.lists(
        st.tuples(
            st.text("ab ,;\t\"'\n|", max_size=12).map("so it is {} here".format),
            st.integers(-5000, 5000).map(lambda n: n + 0.25),
            st.sampled_from(["NA", "EU"]),
        ),
        min_size=1,
        max_size=8,
    ),
    separator=st.sampled_from(",;\t|"),
    decimal=st.sampled_from(".,"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    newline=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_well_formed_files_come_back_whole(rows, separator, decimal, quoting, newline, encoding):
    table = pd.DataFrame(rows, columns=["text", "size", "region"])
    table["text"] += [f" {i}" for i in table.index]
    written = table.assign(size=table["size"].astype(str).str.replace(".", decimal))
    text = written.to_csv(index=False, sep=separator, quoting=quoting, lineterminator=newline)
    pd.testing.assert_frame_equal(read_table(text.encode(encoding)), table)


PIECES = [*',,,;\t\n\n\n"  -.%()#', "a", "b", "1", "07", "2.5", "NA", "Total", "1/2/24", "é"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_table_or_one_line_of_advice(text):
    try:
        table = read_table(text.encode())
    except ValueError as error:
        assert "\n" not in str(error)
        assert str(error).startswith(("Column", "Line", "The", "Quotation"))
    else:
        assert len(table) > 0
        assert table.columns.is_unique
