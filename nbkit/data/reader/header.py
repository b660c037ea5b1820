"""Which row holds the column names, and what the columns are to be called."""

import re
from collections import Counter
from statistics import median_low

import pandas as pd

from nbkit.data.reader.cells import NO_VALUE, is_figure
from nbkit.data.reader.reading import Reading, listed

SAMPLE_ROWS = 200
MOST_TITLE_ROWS = 30
REMARK = re.compile(r"# |```|//|.*:$")
YEAR = re.compile(r"(19|20)\d\d")

Row = list[str]


def find_header(grid: pd.DataFrame) -> tuple[int | None, int]:
    """Return the position of the header, or None, and of the first row of data."""
    sample = grid.iloc[:SAMPLE_ROWS]
    rows: list[Row] = sample.to_numpy().tolist()
    filled = [sum(map(bool, row)) for row in rows]
    usual = max(median_low(filled[len(rows) // 2 :]), min(2, grid.shape[1]))

    def is_data(i: int) -> bool:
        return _likeness(rows[i], [row for row in rows[i + 1 :] if row != rows[i]]) > 0

    full = [i for i, count in enumerate(filled[:MOST_TITLE_ROWS]) if count >= usual]
    first = next(
        (i for i in full if not REMARK.match(rows[i][0]) or i + 1 < len(rows) and is_data(i + 1)), 0
    )
    # Export details may be as wide as the table, but then an empty line sets them apart.
    gaps = (i for i in full if i > first and sample.index[i] > sample.index[i - 1] + 1)
    if (gap := next(gaps, 0)) and _likeness(rows[gap], rows[gap + 1 :]) <= -min(2, usual):
        if not any(map(is_data, range(first, gap))):
            first = gap
    # A header that leaves some columns unnamed is narrower than the data below it.
    for i in range(first, -1, -1):
        if not is_data(i):
            is_title = i < first and filled[i] == 1 and rows[i][0]
            return (None if is_title else i), i + 1
    return None, 0


def _likeness(row: Row, below: list[Row]) -> int:
    """Count the cells that are like the column under them, less those that are unlike it."""
    if row == [str(i) for i in range(len(row))]:  # The names that pandas gives by default.
        return -len(row)
    return sum(_vote(cell, column) for cell, *column in zip(row, *below, strict=True) if cell)


def _vote(cell: str, column: list[str]) -> int:
    values = [value for value in column if value]
    if not values:
        return 0
    if _mostly_figures(values):
        if YEAR.fullmatch(cell) and not any(map(YEAR.fullmatch, values)):
            return -1
        return 1 if is_figure(cell) else 0 if re.fullmatch(NO_VALUE, cell) else -3
    if cell in values:
        return 1
    categories = 2 * len(set(values)) <= len(values)
    messages = 2 * sum(" " in value for value in values) > len(values)
    return -1 if categories or (messages and " " not in cell) else 0


def _mostly_figures(values: list[str]) -> bool:
    return 2 * sum(map(is_figure, values)) > len(values)


def is_units(body: pd.DataFrame) -> bool:
    """Say whether the first row holds only units, such as "mm" over numbers, or a ruled line."""
    columns: list[Row] = body.iloc[:SAMPLE_ROWS].to_numpy().T.tolist()

    def is_unit(cell: str, *below: str) -> bool:
        if re.fullmatch(r"[-:=]+|\(\D*\)|\[\D*\]", cell):
            return cell not in below
        short_word = re.fullmatch(r"\D{1,12}[23]?", cell) and not re.fullmatch(NO_VALUE, cell)
        return bool(short_word) and _mostly_figures([value for value in below if value])

    return len(body) > 1 and len(columns) > 1 and all(is_unit(*c) for c in columns if c[0])


def tidy_name(name: str) -> str:
    """Write a column's name in lower case with single spaces, however it was typed."""
    return " ".join(name.lower().split())


def column_names(header: Row, reading: Reading) -> list[str]:
    """Give every column a tidy name of its own."""
    names = [tidy_name(cell) or f"column_{i}" for i, cell in enumerate(header, start=1)]
    if changed := [cell for cell in header if cell != tidy_name(cell)]:
        reading.note(f"Put column names in lower case, with single spaces: {listed(changed)}.")
    if unnamed := [name for name, cell in zip(names, header, strict=True) if not cell]:
        reading.note(f"Named the columns that had no name: {listed(unnamed)}.")
    seen: Counter[str] = Counter()
    for i, name in enumerate(names):
        seen[name] += 1
        if seen[name] > 1:
            while f"{name}_{seen[name]}" in names:
                seen[name] += 1
            names[i] = f"{name}_{seen[name]}"
            reading.note(f"Another column is also called {name!r}, so named it {names[i]!r}.")
    return names
