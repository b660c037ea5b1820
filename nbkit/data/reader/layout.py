"""Find the table in a grid of cells. Every row that is left out gets a note."""

import re
from itertools import pairwise

import numpy as np
import pandas as pd

from nbkit.advice import Argument
from nbkit.data.reader.header import (
    SAMPLE_ROWS,
    find_header,
    has_subnames,
    is_more_header,
    next_header,
)
from nbkit.data.reader.names import column_names, with_subnames
from nbkit.data.reader.packed import Packed
from nbkit.data.reader.reading import Reading, ask, refusal
from nbkit.data.reader.totals import total_rows
from nbkit.data.reader.widths import check_widths
from nbkit.wording import listing

REMARK = re.compile(r"# |```|©|\(\d+ rows")
CREDIT = re.compile(r"(?i)\* |(source|notes?|exported|generated)\b.*[:\d]")
MOST_FOOTNOTES = 30


def find_table(grid: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Return the rows of data under their column names, still as text and indexed by line."""
    names, body = _split_off_header(_trim(grid, reading), reading)
    totals = total_rows(body, reading) if len(body) else []
    body = _drop(body, _footnotes(body, totals), "as a note under the table", reading)
    body = _drop(body, totals, "as totals", reading)
    if body.empty:
        raise refusal(
            f"There are no rows of data under the column names in {reading.at(names.name)}. "
            "Save the file again with its data, or pass ",
            Argument("header", 0),
            " if those are data.",
        )
    _check_split(names, body, reading)
    if reading.widths is not None:
        check_widths(names, body, reading.widths, reading)
    used = [i for i, name in names.items() if name or (body[i] != "").any()]
    if not any(names):  # Only their places can tell these columns apart in another file.
        reading.habits.update(places=used, width=grid.shape[1])
    return body[used].set_axis(column_names(names[used].tolist(), reading), axis="columns")


def _trim(written: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Take the spaces from round each cell, then drop the empty rows and columns."""
    grid = written.copy(deep=False)
    rows, columns = np.zeros(len(grid), bool), np.zeros(grid.shape[1], bool)
    for i, cells in written.items():
        if (packed := Packed.of(cells)).may_be_padded():
            grid[i] = cells.str.strip()
            packed = Packed.of(grid[i])
        rows |= packed.are_filled()
        columns[i] = packed.codes.size > 0
    if not grid.equals(written):
        reading.note("Removed spaces from the start and end of cells.")
    if not rows.any():
        raise ValueError("The file is empty. Save or export it again.")
    if not rows.all():
        reading.note(f"Skipped {reading.at(*grid.index[~rows])}, where every cell is empty.")
    if not columns.all():
        numbers = (grid.columns[~columns] + 1).tolist()
        reading.note(f"Skipped the empty column{'s' * (len(numbers) > 1)} {listing(numbers)}.")
    return grid.loc[rows, columns]


def _split_off_header(grid: pd.DataFrame, reading: Reading) -> tuple[pd.Series, pd.DataFrame]:
    """Return the row of names, which is blank if the file has none, and the rows under it."""
    header, start = _chosen_header(grid, reading)
    _note_left_out(grid.iloc[: start if header is None else header], "above the table", reading)
    body = grid.iloc[start:]
    if header is None:
        line = int(body.index[0])
        kept = f"Kept {reading.at(line)} as data. If it holds names, pass "
        reading.note(kept, Argument("header", line), ".")
        return pd.Series("", grid.columns, name=line), _first_table(body, 0, [], reading)
    names = grid.iloc[header]
    repeats = _repeats(names, body)
    body = _first_table(body, int(names.name), repeats, reading)
    body = _drop(
        body, [r for r in repeats if r in body.index], "as a repeat of the header", reading
    )
    for _ in range(2):
        rows = body.iloc[:SAMPLE_ROWS].to_numpy().tolist()
        if len(rows) > 1 and has_subnames(names.tolist(), rows):
            names = pd.Series(with_subnames(names.tolist(), rows[0]), names.index, name=names.name)
        elif not is_more_header(names.tolist(), rows):
            break
        reading.habits.setdefault("more_names", []).append(rows[0])
        body = _drop(body, [body.index[0]], "as units or more names", reading)
    return names, body


def _first_table(
    body: pd.DataFrame, header: int, repeats: list[int], reading: Reading
) -> pd.DataFrame:
    """Ask which of two tables is meant. Once the header is chosen, stop where the next begins."""
    second = next_header(body, repeats, reading)
    if second is None:
        return body
    if reading.header is None:
        names = listing(filter(None, body.loc[second]), limit=3)
        tables = {header: "the first table", second: f"the table of {names}"}
        raise ask(f"The file has a second table, from {reading.at(second)}.", "header", tables)
    end = body.index[(body.index < second) & ((body != "").sum(axis="columns") > 1)].max()
    while end + 1 in body.index:  # What stands between the gap and the names is a title.
        end += 1
    return _drop(body, list(body.index[body.index > end]), "as another table", reading)


def _chosen_header(grid: pd.DataFrame, reading: Reading) -> tuple[int | None, int]:
    if reading.header is None:
        return find_header(grid, reading)
    if reading.header == 0:
        return None, 0
    if reading.header not in grid.index:
        raise refusal(
            Argument("header", reading.header),
            " names no line that has cells. Count lines from 1, or pass ",
            Argument("header", 0),
            " if there are no column names.",
        )
    position = grid.index.get_loc(reading.header)
    return position, position + 1


def _repeats(names: pd.Series, body: pd.DataFrame) -> list[int]:
    """Find the header again further down, where two files were joined."""
    for i in sorted(names.index, key=lambda i: body[i].nbytes):  # The least text is the quickest.
        body = body[body[i].str.lower() == names[i].lower()]
        if body.empty:
            break
    return list(body.index) if len(names) > 1 else []


def _footnotes(body: pd.DataFrame, totals: list[int]) -> list[int]:
    """Find the lone cells at the bottom that come after the totals or a gap, or read as notes."""
    tail = body.tail(MOST_FOOTNOTES)
    full = tail.index[(tail.iloc[:, 1:] != "").any(axis="columns")]
    if full.empty:
        return []
    lone = tail.loc[full[-1] :].iloc[:, 0]
    wordy = body.shape[1] < 3 and " " in lone.iloc[0]  # Then a lone cell may be one more message.
    for above, line in pairwise(lone.index):
        set_apart = (line > above + 1 and " " in lone[line]) or CREDIT.match(lone[line])
        if above in totals or REMARK.match(lone[line]) or (set_apart and not wordy):
            return [below for below in lone.loc[line:].index if below not in totals]
    return []


def _check_split(names: pd.Series, body: pd.DataFrame, reading: Reading) -> None:
    """Refuse a CSV file that a spreadsheet opened in one column, and then saved."""
    found = re.search(r"([,;\t])\S", names.iloc[0])
    if found and len(names) == 1 and not reading.as_text:
        separator, cells = found[1], body.iloc[:, 0]
        if (cells.str.count(separator) >= names.iloc[0].count(separator)).all():
            raise ValueError(
                f"All the names in {reading.at(names.name)} are in one cell, joined by "
                f'{separator!r}. Read the original file, or use "Text to Columns" in a spreadsheet.'
            )


def _drop(body: pd.DataFrame, lines: list[int], why: str, reading: Reading) -> pd.DataFrame:
    if not lines:
        return body
    _note_left_out(body.loc[lines], why, reading)
    return body.drop(lines)


def _note_left_out(rows: pd.DataFrame, why: str, reading: Reading) -> None:
    if len(rows):
        texts = [" ".join(filter(None, row)) for row in rows.to_numpy()]
        reading.note(f"Left out {reading.at(*rows.index)} {why}: {listing(texts, limit=3)}.")
