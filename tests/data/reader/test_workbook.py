from datetime import datetime
from io import BytesIO

import pytest
import xlsxwriter

from nbkit.data.reader import AmbiguousFile, workbook

STAFF = [["job", "age"], ["barista", 31], ["dentist", 44]]
TABLE = {"job": ["barista", "dentist"], "age": [31, 44]}


def xlsx(edit=lambda book: None, **sheets):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yy", "in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for i, row in enumerate(rows):
                sheet.write_row(i, 0, row)
        edit(book)
    return file.getvalue()


def test_cells_keep_their_values(read):
    days = [datetime(2024, 2, 1), datetime(2024, 3, 4, 10, 30)]
    rows = [
        ["Survey"],
        [],
        [None, "Code", "kg", "day", "ok", "region"],
        [None, "007", 1.234, days[0], True, "NA"],
        [None, "012", "n/a", days[1], False, "EU "],
        [None, "Total", 1.234],
    ]
    assert read(xlsx(Data=rows)) == {
        "code": ["007", "012"],
        "kg": [1.234, None],
        "day": days,
        "ok": ["true", "false"],
        "region": ["NA", "EU"],
    }


@pytest.mark.parametrize("options", [{}, {"decimal": ","}])
def test_numbers_typed_as_text_leave_true_numbers_alone(read, options):
    rows = [["true", "typed"], [1.234, "2,5"], [2.345, "3,5"]]
    assert read(xlsx(Data=rows), **options) == {"true": [1.234, 2.345], "typed": [2.5, 3.5]}


def test_a_decimal_comma_never_makes_thousands_of_a_true_number(read):
    data = xlsx(Data=[["kg", "label"], [1.234, "a"], ["2,5", "b"]])
    with pytest.raises(ValueError, match=r"'2,5' in row 3.*decimal="):
        read(data)
    assert read(data, decimal=",") == {"kg": [1.234, 2.5], "label": ["a", "b"]}


def test_a_text_that_may_be_thousands_asks(read):
    data = xlsx(Data=[["g", "cm"], ["3.750", 1.5], [950, 2.125]])
    with pytest.raises(AmbiguousFile, match=r"'3\.750' in row 2"):
        read(data)
    assert read(data, decimal=",") == {"g": [3750, 950], "cm": [1.5, 2.125]}


def test_a_dirty_cell_is_named_by_its_row(read):
    with pytest.raises(ValueError, match="'ten' in row 5"):
        read(xlsx(Data=[[], *STAFF, ["actuary", "ten"]]))


def test_the_only_table_is_found(read, notes):
    data = xlsx(
        lambda book: book.get_worksheet_by_name("Old").hide(),
        About=[["Read me"], ["Made in March"]],
        Staff=STAFF,
        Old=STAFF,
        Empty=[],
    )
    assert read(data) == TABLE
    assert "Read the sheet 'Staff', and not 'About', 'Old' and 'Empty'" in notes(data)


def test_several_tables_ask_for_a_sheet(read):
    data = xlsx(Pets=[["pet", "legs"], ["cat", 4]], Staff=STAFF)
    with pytest.raises(AmbiguousFile, match="sheet='Pets'") as asked:
        read(data)
    assert asked.value.choices == ["Pets", "Staff"]
    assert read(data, sheet="staff") == read(data, sheet=1) == TABLE
    with pytest.raises(ValueError, match="Choose from 'Pets' and 'Staff'"):
        read(data, sheet="Stuff")


def test_a_merged_cell_covers_its_rows(read):
    data = xlsx(lambda book: book.worksheets()[0].merge_range("A2:A3", "barista"), Data=STAFF)
    assert read(data)["job"] == ["barista", "barista"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(Data=STAFF)[:900], "damaged"),
        (workbook.OLD_OFFICE + bytes(600), "damaged"),
        (xlsx(Data=[]), "empty"),
        (xlsx(lambda book: book.worksheets()[0].write("ALL1000000", 1), Data=STAFF), "cells"),
    ],
    ids=["cut short", "not a workbook", "empty", "a far corner"],
)
def test_refusals(read, data, cause):
    with pytest.raises(ValueError, match=cause):
        read(data)


def test_the_unpacked_size_is_limited(read, monkeypatch):
    data = xlsx(Data=STAFF)
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", len(data))
    with pytest.raises(ValueError, match="when unpacked"):
        read(data)


@pytest.mark.skipif(not workbook.WITH_ERRORS, reason="This python-calamine hides error cells.")
def test_error_cells_are_missing_and_noted(read, notes):
    def spoil(book):
        book.worksheets()[0].write_formula("A2", "=NA()", None, "#N/A")
        book.worksheets()[0].write_formula("B2", "=1/0", None, "#DIV/0!")

    data = xlsx(spoil, Data=STAFF)
    assert read(data) == {"job": [None, "dentist"], "age": [None, 44]}
    assert "Column 'age': read '#DIV/0!' as missing" in notes(data)


def test_a_long_sheet_of_one_column_is_not_passed_over(read):
    with pytest.raises(AmbiguousFile, match="'Messages' and 'Staff'"):
        read(xlsx(Messages=[["text"], *[["see you"]] * 9], Staff=STAFF))
