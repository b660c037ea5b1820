"""Write the user's own rows, and the new columns after them, as CSV or xlsx.

No text may become a formula. In a workbook a cell says that it is text. CSV has no way to say so,
and there such text gets an apostrophe in front.
"""

import csv
import io
import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import chain
from typing import Any

import pandas as pd
import xlsxwriter

from nbkit.data.reader.grid.delimited import NO_SEPARATOR
from nbkit.predicting.sheet import Sheet
from nbkit.wording import ShowProgress
from nbkit.written.cells import matches
from nbkit.written.numbers import CODE, NUMBER, bare

LIKE_A_FORMULA = r"[\s\pZ\pC]*[-+=@＝＋－＠].*"
HARMLESS = rf"(?:{NUMBER})(?: ?[\pL°]{{1,6}})?|[-+]+"  # -5, -5 °C, and a dash for "none".
MOST_ROWS, LONGEST_TEXT = 1_048_576, 32_767  # Excel's limits.
TIMES = {
    datetime: "yyyy-mm-dd hh:mm:ss",
    date: "yyyy-mm-dd",
    time: "hh:mm:ss",
    timedelta: "[h]:mm:ss",
}
PLACES = 6
Formatted = tuple[Any, str | int | None]  # A value, and its number format.


def as_csv(sheet: Sheet, added: pd.DataFrame, separator: str, mark: str, original: bytes) -> bytes:
    """Write UTF-8, with the line ends of the original file."""
    prediction, probability, why = (column for _, column in added.items())
    figures = _rounded(probability).map(f"{{:.{PLACES}f}}".format, na_action="ignore")
    figures = figures.astype("str").str.replace(".", "." if separator == "," else mark)
    new = [prediction.map(str, na_action="ignore"), figures, why]
    columns = [*(column for _, column in sheet.body.items()), *new]
    top = (defused(pd.Series(row)) for row in _header_rows(sheet, added))
    text = io.StringIO()
    # With \r\n as its line end, the writer quotes a cell that holds either character.
    writer = csv.writer(text, delimiter=separator, lineterminator="\r\n")
    writer.writerows(chain(top, zip(*map(defused, columns), strict=True)))
    written = text.getvalue()
    if not sheet.cells and b"\r" not in original:
        written = written.replace("\r\n", "\n")
    was_plain = sheet.reading.encoding == "utf-8" and not original.startswith(b"\xef\xbb\xbf")
    # Excel needs the mark at the start to read anything but ASCII.
    needs_mark = not was_plain and not (written.isascii() and sheet.cells)
    return written.encode("utf-8-sig" if needs_mark else "utf-8", errors="replace")


def own_separator(sheet: Sheet) -> str:
    """Give the file's separator, or a comma if it has none."""
    return "," if sheet.reading.separator in (None, NO_SEPARATOR) else str(sheet.reading.separator)


def as_xlsx(sheet: Sheet, added: pd.DataFrame, mark: str, progress: ShowProgress) -> bytes:
    """Write a workbook. Numbers and dates look as they did, and anything else is text."""
    top = _header_rows(sheet, added)
    if len(top) + len(added) > MOST_ROWS:
        raise ValueError(f"A workbook holds only {MOST_ROWS:,} rows. Save the predictions as CSV.")
    prediction, probability, why = (column for _, column in added.items())
    columns = [_cells(sheet, place, mark) for place in sheet.grid]
    columns += [((label, None) for label in prediction.tolist())]
    columns += [((number, "0.0000") for number in _rounded(probability).tolist())]
    columns += [((text, None) for text in why.tolist())]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True, "remove_timezone": True}) as book:
        page, bold = book.add_worksheet("Predictions"), book.add_format({"bold": True})
        look = cache(lambda shown: book.add_format({"num_format": shown}) if shown else None)
        page.freeze_panes(len(top), 0)
        page.set_column(0, len(columns) - 2, 14)
        page.set_column(len(columns) - 1, len(columns) - 1, 70)
        for r, names in enumerate(top):
            for c, name in enumerate(names):
                _write(page, r, c, name, bold)
        for r, row in enumerate(zip(*columns, strict=True), start=len(top)):
            if r % 2000 == 1:
                progress(f"Writing row {r:,} of {len(added):,}")
            for c, (value, shown) in enumerate(row):
                _write(page, r, c, value, look(shown or TIMES.get(type(value))))
    return file.getvalue()


def _header_rows(sheet: Sheet, added: pd.DataFrame) -> list[list[str]]:
    """Give the file's own rows of names, if it has any, with the new names in the first."""
    rows = sheet.grid.loc[sheet.header.lines].to_numpy().tolist()
    return [[*row, *("" if i else name for name in added)] for i, row in enumerate(rows)]


def _rounded(probability: pd.Series) -> pd.Series:
    """Round, but never up to a certainty."""
    return probability.round(PLACES).clip(upper=1 - 10**-PLACES)


def defused(cells: pd.Series) -> list[str]:
    """Put an apostrophe before what a spreadsheet would run.

    >>> defused(pd.Series(["=1+1", "-$5.00", "-2+3", "@home", "-"]))
    ["'=1+1", '-$5.00', "'-2+3", "'@home", '-']
    """
    cells = cells.astype("str").fillna("")
    suspects = cells[matches(cells, LIKE_A_FORMULA)]
    if suspects.empty:
        return cells.tolist()
    formulas = suspects.index[~matches(bare(suspects.str.strip()), HARMLESS)]
    return cells.mask(cells.index.isin(formulas), "'" + cells).tolist()


def _cells(sheet: Sheet, place: int, mark: str) -> Iterator[Formatted]:
    """Give a column's cells. Text becomes a number only if the number shows just the same."""
    if sheet.cells:
        for row, cell in enumerate(sheet.typed(place), start=sheet.header.end):
            yield cell, sheet.formats.get((row, place))
        return
    texts = sheet.body[place]
    is_number = matches(texts, rf"-?(?:0|[1-9]\d*)(?:[{mark}]\d+)?") & (texts.str.len() <= 15)
    is_number &= ~matches(texts, r"-[0.,]*") & (not matches(texts, CODE).any())
    for text, is_plain in zip(texts.tolist(), is_number.tolist(), strict=True):
        if is_plain:
            decimals = len(text.partition(mark)[2])
            yield float(text.replace(",", ".")), f"0.{'0' * decimals}".rstrip(".")
        else:
            yield text, None


def _write(page: Any, row: int, column: int, value: Any, look: Any) -> None:
    if isinstance(value, bool):
        page.write_boolean(row, column, value, look)
    elif type(value) in TIMES:
        page.write_datetime(row, column, value, look)
    elif isinstance(value, int | float) and not (isinstance(value, int) and abs(value) >= 1e15):
        if value == value:  # A missing value is NaN, which equals nothing.
            page.write_number(row, column, value, look)
    elif value is not None and (text := str(value)):
        if len(text) > LONGEST_TEXT:
            raise ValueError(
                f"Row {row + 1} has a cell of {len(text):,} characters, and a workbook's cell "
                f"holds only {LONGEST_TEXT:,}. Save the predictions as CSV."
            )
        if re.match("<r>", text):  # XlsxWriter would take this for XML of its own.
            page.write_rich_string(row, column, text[0], text[1], text[2:])
        else:
            page.write_string(row, column, text, look)
