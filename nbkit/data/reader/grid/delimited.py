"""From the bytes of a CSV or TSV file to a grid of cells."""

import re
from statistics import mode

import pandas as pd

from nbkit.advice import Argument
from nbkit.data.reader.grid.from_r import has_row_numbers, with_r_conventions
from nbkit.data.reader.grid.quoting import SAMPLE_RECORDS, check_for_swallowed_rows, to_records
from nbkit.data.reader.grid.splitting import count_cells, split
from nbkit.data.reader.grid.text import read_lines
from nbkit.data.reader.reading import Reading, refusal
from nbkit.written.cells import is_figure

# In order of preference: a comma or a space is the likeliest to be part of a cell.
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
NO_SEPARATOR = "\x1f"


def delimited_grid(data: bytes, reading: Reading) -> pd.DataFrame:
    """Split a text file into cells, indexed by line number."""
    return split_lines(text_lines(data, reading), reading)


def text_lines(data: bytes, reading: Reading) -> pd.Series:
    """Give a file's lines, and take note of a separator that it declares."""
    if reading.sheet is not None:
        raise refusal("The file is not a workbook, so leave out ", Argument("sheet"), ".")
    lines = read_lines(data, reading)
    if declared := re.fullmatch(r'"?sep=([\t -~])"?', lines[1]):  # Excel's way to name it.
        lines[1], reading.separator = "", reading.separator or declared[1]
    return lines


def split_lines(lines: pd.Series, reading: Reading) -> pd.DataFrame:
    """Split lines into cells."""
    separator = reading.separator = reading.separator or _find_separator(lines)
    if separator == NO_SEPARATOR:
        reading.note(
            "Read the file as one column. If it has more, pass ", Argument("separator"), "."
        )
    elif separator != ",":
        reading.note(f"Split the lines at {SEPARATORS.get(separator, repr(separator))}.")

    lines = with_r_conventions(lines, separator, reading)
    records, reading.continued, strays = to_records(
        lines, separator, reading.multiline is not False
    )
    if strays:
        reading.note(f"Kept stray quotation marks as text in {reading.at(*strays)}.")
    if records.empty:
        return pd.DataFrame()
    grid, reading.widths = split(records, separator)
    if reading.multiline is None and reading.continued:
        starts = sorted({line - 1 for line in reading.continued} - reading.continued)
        check_for_swallowed_rows(records.loc[starts], grid, reading.widths, separator)
    return grid


def _find_separator(lines: pd.Series) -> str:
    """Choose the separator that gives the most lines one width."""
    sample = lines.iloc[:SAMPLE_RECORDS]
    text = "".join(sample.tolist())
    scores = {s: _agreement(sample, s) for s in SEPARATORS if s in text and s != " "}
    if " " in text and not any(scores.values()):
        scores[" "] = _agreement(sample, " ")
    return max(scores, key=scores.__getitem__) if any(scores.values()) else NO_SEPARATOR


def _agreement(lines: pd.Series, separator: str) -> int:
    """Count the rows of the commonest width, or give 0 if this is unlikely to be the separator."""
    records, *_ = to_records(lines, separator, multiline=True)
    widths = count_cells(records, separator)
    if max(widths, default=0) < 2:
        return 0
    if separator == " ":  # Prose has spaces too, so ask for much more.
        widths[0] += has_row_numbers(lines, separator)
        return int(len(set(widths)) == 1 and any(map(is_figure, records.iloc[-1].split())))
    width = mode(width for width in widths if width > 1)
    if widths[0] == 1:  # A title, or the name of a lone column whose cells hold the separator.
        rare = widths.count(width) < max(2, 0.6 * len(widths[widths.index(width) :]))
        if rare or (separator == "," and _is_one_column(records.iloc[1:])):
            return 0
    return widths.count(width)


def _is_one_column(records: pd.Series) -> bool:
    """Say whether the commas are decimal commas, or punctuate sentences."""
    if all(map(is_figure, records)):
        return True
    spaced = 2 * sum(", " in record for record in records) > len(records)
    grid, widths = split(records, ",")
    rows = zip(grid.to_numpy(), widths, strict=True)
    ends = [cell.strip() for row, width in rows for cell in {row[0], row[width - 1]}]
    return spaced and not any(map(is_figure, ends)) and 10 * len(set(ends)) > 9 * len(ends)
