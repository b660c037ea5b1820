"""Find the table in a grid of cells. Every row that is left out gets a note."""

import re

import pandas as pd

from nbkit.data.reader.header import column_names, find_header, is_units
from nbkit.data.reader.reading import Reading, listed, quoted
from nbkit.data.reader.totals import total_rows

FOOTNOTE = re.compile(r"(?i)# |```|\* |©|\(\d+ rows|(source|notes?|exported|generated)\b.*[:\d]")


def find_table(grid: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Return the rows of data under their column names, still as text and indexed by line."""
    widths = grid.notna().sum(axis="columns")
    grid = _trim(grid, reading)
    header, start = _chosen_header(grid, reading)
    _note_left_out(grid.iloc[: start if header is None else header], "above the table", reading)
    body = grid.iloc[start:]
    if header is None:
        reading.note(
            f"Found no column names, so kept {reading.at(body.index[0])} as data. "
            f"If it holds the names, pass header={body.index[0]}."
        )
        names = pd.Series("", index=grid.columns, name=body.index[0])
    else:
        names = grid.iloc[header]
        body = _drop(body, _repeats(names, body), "as a repeat of the header", reading)
        if is_units(body):
            body = _drop(body, [body.index[0]], "as units", reading)
    if body.empty:
        raise ValueError(
            f"There are no rows under the column names in {reading.at(names.name)}. "
            "Save the file again with its data."
        )
    totals = total_rows(body)
    body = _drop(body, _footnotes(body, totals), "as a note under the table", reading)
    body = _drop(body, totals, "as totals", reading)
    _check_widths(names, body, widths, reading)
    used = (names != "") | (body != "").any()
    return body.loc[:, used].set_axis(column_names(names[used].tolist(), reading), axis="columns")


def _trim(grid: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Take the spaces from round each cell, then drop the empty rows and columns."""
    written = grid.fillna("")
    grid = pd.DataFrame({name: cells.str.strip() for name, cells in written.items()})
    if not grid.equals(written):
        reading.note("Removed spaces from the start and end of cells.")
    filled = grid != ""
    rows, columns = filled.any(axis="columns"), filled.any()
    if not rows.any():
        raise ValueError("The file is empty. Save or export it again.")
    if not rows.all():
        reading.note(f"Skipped empty cells that fill {reading.at(*grid.index[~rows])}.")
    if empty := [
        i + 1 for i in grid.columns[~columns] if written[i].size and i < columns[::-1].idxmax()
    ]:
        reading.note(f"Skipped empty columns: number {listed(map(int, empty))}.")
    return grid.loc[rows, columns]


def _chosen_header(grid: pd.DataFrame, reading: Reading) -> tuple[int | None, int]:
    if reading.header is None:
        return find_header(grid)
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
    alike = body[body.iloc[:, 0] == names.iloc[0]]
    return list(alike.index[(alike == names).all(axis="columns")]) if len(names) > 1 else []


def _footnotes(body: pd.DataFrame, totals: list[int]) -> list[int]:
    """Find the lone cells at the bottom that come after the totals or a gap, or read as notes."""
    start = len(body)
    while start > 1 and body.iat[start - 1, 0] and not any(body.iloc[start - 1, 1:]):
        start -= 1
        if len(body) - start > 30:  # So many are data with one column filled in.
            return []
    for i in range(start, len(body)):
        line, above, text = body.index[i], body.index[i - 1], body.iat[i, 0]
        set_apart = line > above + 1 and " " in text and body.shape[1] > 2
        if above in totals or set_apart or (FOOTNOTE.match(text) and body.shape[1] > 1):
            return [line for line in body.index[i:] if line not in totals]
    return []


def _check_widths(
    names: pd.Series, body: pd.DataFrame, widths: pd.Series, reading: Reading
) -> None:
    """Refuse a line whose cells spill past the header, and note one that stops short."""
    expected, last = (
        widths[names.name],
        names.index[names != ""].max() if any(names) else names.index[-1],
    )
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
