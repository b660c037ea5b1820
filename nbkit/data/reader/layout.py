"""Find the table in a grid of cells. Every row that is left out gets a note."""

import re
from itertools import pairwise

import pandas as pd

from nbkit.data.reader.header import column_names, find_header, is_more_header
from nbkit.data.reader.reading import Reading, listed, quoted
from nbkit.data.reader.totals import total_rows

REMARK = re.compile(r"# |```|©|\(\d+ rows")
CREDIT = re.compile(r"(?i)\* |(source|notes?|exported|generated)\b.*[:\d]")
MOST_FOOTNOTES = 30


def find_table(grid: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Return the rows of data under their column names, still as text and indexed by line."""
    widths = grid.notna().sum(axis="columns")
    names, body = _split_off_header(_trim(grid, reading), reading)
    totals = total_rows(body, reading) if len(body) else []
    body = _drop(body, _footnotes(body, totals), "as a note under the table", reading)
    body = _drop(body, totals, "as totals", reading)
    if body.empty:
        raise ValueError(
            f"There are no rows of data under the column names in {reading.at(names.name)}. "
            "Save the file again with its data, or pass header=0 if those are data."
        )
    _check_split(names, body, reading)
    _check_widths(names, body, widths, reading)
    used = [i for i, name in names.items() if name or (body[i] != "").any()]
    return body[used].set_axis(column_names(names[used].tolist(), reading), axis="columns")


def _trim(grid: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Take the spaces from round each cell, then drop the empty rows and columns."""
    written = grid.fillna("")
    grid = pd.DataFrame({i: cells.str.strip() for i, cells in written.items()})
    if not grid.equals(written):
        reading.note("Removed spaces from the start and end of cells.")
    filled = grid != ""
    rows, columns = filled.any(axis="columns"), filled.any()
    if not rows.any():
        raise ValueError("The file is empty. Save or export it again.")
    if not rows.all():
        reading.note(f"Skipped {reading.at(*grid.index[~rows])}, where every cell is empty.")
    if not columns.all():
        numbers = (grid.columns[~columns] + 1).tolist()
        reading.note(f"Skipped the empty column{'s' * (len(numbers) > 1)} {listed(numbers)}.")
    return grid.loc[rows, columns]


def _split_off_header(grid: pd.DataFrame, reading: Reading) -> tuple[pd.Series, pd.DataFrame]:
    """Return the row of names, which is blank if the file has none, and the rows under it."""
    header, start = _chosen_header(grid, reading)
    _note_left_out(grid.iloc[: start if header is None else header], "above the table", reading)
    body = grid.iloc[start:]
    if header is None:
        line = body.index[0]
        reading.note(f"Kept {reading.at(line)} as data. If it holds names, pass header={line}.")
        return pd.Series("", grid.columns, name=line), body
    names = grid.iloc[header]
    body = _drop(body, _repeats(names, body), "as a repeat of the header", reading)
    for _ in range(2):
        if not is_more_header(body):
            break
        body = _drop(body, [body.index[0]], "as units or more names", reading)
    return names, body


def _chosen_header(grid: pd.DataFrame, reading: Reading) -> tuple[int | None, int]:
    if reading.header is None:
        return find_header(grid, reading)
    if reading.header == 0:
        return None, 0
    if reading.header not in grid.index:
        raise ValueError(
            f"header={reading.header!r} names no line that has cells. "
            "Count lines from 1, or pass header=0 if there are no column names."
        )
    position = grid.index.get_loc(reading.header)
    return position, position + 1


def _repeats(names: pd.Series, body: pd.DataFrame) -> list[int]:
    """Find the header again further down, where two files were joined."""
    for i, name in names.items():
        body = body[body[i].str.lower() == name.lower()]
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


def _check_widths(
    names: pd.Series, body: pd.DataFrame, widths: pd.Series, reading: Reading
) -> None:
    """Refuse a line whose cells spill past the header, and note one that stops short."""
    last = max(names.index[names != ""], default=names.index[-1])
    expected = widths[names.name]
    widths = widths[body.index]
    beyond = (body.loc[:, body.columns > last] != "").any(axis="columns")
    if (spilt := beyond & (widths > expected)).any():
        line = spilt.idxmax()
        raise ValueError(
            f"Line {line} has more cells than the {last + 1} that line {names.name} names, and "
            f"ends in {quoted([cell for cell in body.loc[line] if cell][-1])}. Put quotation marks "
            f"round any cell that holds {reading.separator!r}, or add the missing column name."
        )
    if (short := widths <= last).any():
        reading.note(f"Too few cells in {reading.at(*body.index[short])}: the last are missing.")


def _drop(body: pd.DataFrame, lines: list[int], why: str, reading: Reading) -> pd.DataFrame:
    if not lines:
        return body
    _note_left_out(body.loc[lines], why, reading)
    return body.drop(lines)


def _note_left_out(rows: pd.DataFrame, why: str, reading: Reading) -> None:
    if len(rows):
        texts = [" ".join(filter(None, row)) for row in rows.to_numpy()]
        reading.note(f"Left out {reading.at(*rows.index)} {why}: {listed(texts, most=3)}.")
