"""Which rows hold column names, and which hold data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from statistics import median_low

import numpy as np
import pandas as pd

from nbkit.advice import Argument
from nbkit.data.reader.reading import Reading, ask
from nbkit.wording import quoted
from nbkit.written.cells import ABSENT, is_figure

SAMPLE_ROWS = 200
MOST_TITLE_ROWS = 30
MOST_GAPS = 50
WORD_AMONG_FIGURES = -3
LONGEST_NAME = 60  # Unless it is a survey's question.
REMARK = re.compile(r"# |```|//|[^\t]*:\t[^\t]*[^:\t]\t*$")  # The last is "Exported:, Monday".
USUAL_NAME = re.compile(
    r"(?i)(\w+[ _])?(id|name|text|message|sms|comments?|review|label|class|category|target)"
)
NUMBERED = re.compile(r"[A-Z]+\d")  # Names such as V1 and Q2, which the next row may spell out.
ONE_PART = {"Response", "Open-Ended Response"}
YEAR = re.compile(r"(19|20)\d\d")

GridRow = list[str]


def find_header(grid: pd.DataFrame, reading: Reading) -> tuple[int | None, int]:
    """Return the position of the header, or None, and of the first row of data."""
    rows: list[GridRow] = grid.iloc[:SAMPLE_ROWS].to_numpy().tolist()
    first = _first_full_row(rows, grid.index)
    # A header that leaves some columns unnamed is narrower than the data, so look upwards too.
    for i in range(first, -1, -1):
        if i and has_subnames(rows[i - 1], rows[i:]):
            return i - 1, i
        likeness = _likeness(rows, i)
        if likeness > 0:
            continue
        if i < first and rows[i][0] and not any(rows[i][1:]):  # A title, straight over the data.
            return None, i + 1
        line = int(grid.index[i])
        if likeness >= -1 and (cell := _doubtful_name(rows[i], rows[i + 1 :], likeness)):
            problem = f"The first row has {quoted(cell)} in {reading.at(line)}, like a row of data."
            raise ask(problem, "header", {line: "column names", 0: "a row of data"})
        if likeness == 0:
            took = f"Took {reading.at(line)} as names. If it is data, pass "
            reading.note(took, Argument("header", 0), ".")
        return i, i + 1
    return None, 0


def _first_full_row(rows: list[GridRow], lines: pd.Index) -> int:
    """Go past the titles and remarks at the top, to a row as full as most of the others."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = max(median_low(filled[len(rows) // 2 :]), min(2, len(rows[0])))
    full = [i for i, count in enumerate(filled[:MOST_TITLE_ROWS]) if count >= usual]
    first = next((i for i in full if not REMARK.match("\t".join(rows[i]))), 0)
    # A title may be as wide as the table, but then an empty line sets it apart.
    gap = next((i for i in full if i > first and lines[i] > lines[i - 1] + 1), None)
    if gap is None or _likeness(rows, gap) > -min(2, usual):
        return first
    return first if any(_likeness(rows, i) > 0 for i in range(first, gap)) else gap


def _likeness(rows: list[GridRow], i: int) -> int:
    """Weigh row `i` against the rows under it: data scores above zero, and names below."""
    row = rows[i]
    if i == 0 and row == [str(n) for n in range(len(row))]:  # The names that pandas makes up.
        return -len(row)
    return sum(_votes(row, [other for other in rows[i + 1 :] if other != row]))


def _votes(row: GridRow, others: list[GridRow]) -> Iterator[int]:
    return (belonging(cell, column) for cell, *column in zip(row, *others, strict=True) if cell)


def belonging(cell: str, column: list[str]) -> int:
    """Score how well a cell fits among a column's values. A word among numbers fits worst."""
    values = [value for value in column if value]
    if not values:
        return 0
    if _mostly_figures(values):
        if YEAR.fullmatch(cell) and not any(map(YEAR.fullmatch, values)):
            return -1
        return 1 if is_figure(cell) or ABSENT.fullmatch(cell) else WORD_AMONG_FIGURES
    if cell in values:
        return 1
    messages = 2 * sum(" " in value for value in values) > len(values)
    if messages and len(cell) > LONGEST_NAME and not cell.endswith("?"):
        return 1
    codes = all(re.fullmatch(r"\S*\d\S*", value) for value in values)
    if USUAL_NAME.fullmatch(cell) or (codes and not re.search(r"\d", cell)):
        return -2
    categories = 2 * len(set(values)) <= len(values)
    return -1 if categories or (messages and " " not in cell) else 0


def _mostly_figures(values: Iterable[str]) -> bool:
    present = {
        value: n for value, n in Counter(values).items() if value and not ABSENT.fullmatch(value)
    }
    return 2 * sum(n for value, n in present.items() if is_figure(value)) > sum(present.values())


def _doubtful_name(row: GridRow, below: list[GridRow], likeness: int) -> str | None:
    """Find a cell of a weak header that may well be data: a class, or a message over messages."""
    for cell, *column in zip(row, *below, strict=True):
        sentences = 2 * sum(value.count(" ") > 1 for value in column) > len(column)
        is_message = sentences and " " in cell and not USUAL_NAME.fullmatch(cell)
        if is_message and (likeness == 0 or (cell.count(" ") > 1 and cell[-1] not in "?:")):
            return cell
        if likeness == 0 and cell and cell in column:
            return cell
    return None


def next_header(body: pd.DataFrame, repeats: list[int], reading: Reading) -> int | None:
    """Find the line that names a second table: after a gap, with no cell that looks like data."""
    lines = body.index
    gaps = np.diff(lines, prepend=lines[:1] - 1) - 1
    after_gaps = np.flatnonzero(gaps)
    starts = after_gaps[~(lines[after_gaps] - 1).isin(reading.continued)].tolist()
    blocks = [(start, end) for start, end in pairwise([*starts, len(body)]) if end - start > 1]
    for start, end in blocks[:MOST_GAPS]:
        above = body.iloc[max(start - SAMPLE_ROWS, 0) : start].to_numpy().tolist()
        rows = body.iloc[start : start + SAMPLE_ROWS].to_numpy().tolist()
        full = (i for i, row in enumerate(rows[: end - start - 1]) if sum(map(bool, row)) > 1)
        if (i := next(full, None)) is None or lines[start + i] in repeats:
            continue
        sides = (above, rows[i + 1 :])
        if any(vote > 0 for side in sides for vote in _votes(rows[i], side)):
            continue
        wide_gap = gaps[start] > 1 and lines[start] - 2 not in reading.continued
        score = sum(sum(_votes(rows[i], side)) for side in sides)
        all_new = set(chain(*above)) & set(chain(*rows[: end - start])) <= {""}
        if score < -1 or (all_new and (score < 0 or wide_gap)):
            return int(lines[start + i])
    return None


def has_subnames(names: GridRow, rows: list[GridRow]) -> bool:
    """Say whether the first row names the parts of the questions above, as in SurveyMonkey."""
    row, *below = rows
    if row[0] or not names[0] or not any(names[1:]) or REMARK.match("\t".join(names)):
        return False
    parts = [part for name, part in zip(names, row, strict=True) if not name]
    all_named = parts and all(parts) and not any(map(is_figure, row))
    return bool(ONE_PART & set(row) or (all_named and all(other[0] for other in below)))


def is_more_header(names: GridRow, rows: list[GridRow]) -> bool:
    """Say whether the first row goes on describing the columns, with units or questions."""
    if len(rows) < 2 or len(names) < 2:
        return False
    if any(row[0].startswith('{"ImportId"') for row in rows[:2]):  # Qualtrics.
        return True
    if 2 * sum(map(bool, map(NUMBERED.match, names))) > len(names):
        votes = list(_votes(rows[0], rows[1:]))
        if max(votes) <= 0 and votes.count(WORD_AMONG_FIGURES) > 1:
            return True
    return _are_units([list(column) for column in zip(*rows, strict=True)])


def _are_units(columns: list[GridRow]) -> bool:
    """Say whether the first row holds only units, such as "mm" over numbers, or a ruled line."""

    def is_unit(cell: str, *below: str) -> bool:
        if re.fullmatch(r"[-:=]+|\(\D*\)|\[\D*\]", cell):
            return cell not in below
        short_word = re.fullmatch(r"\D{1,12}[23]?", cell) and not ABSENT.fullmatch(cell)
        return bool(short_word) and _mostly_figures(below)

    return all(is_unit(*column) for column in columns if column[0])
