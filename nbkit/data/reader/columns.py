"""Decide what each column holds, looking at each distinct value once."""

import re
from dataclasses import dataclass
from statistics import mode
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nbkit.advice import Argument
from nbkit.data.reader.dates import orders_shown, read_dates, with_serial_dates
from nbkit.data.reader.names import tidy_name
from nbkit.data.reader.numbers import read_numbers
from nbkit.data.reader.packed import cells_where, only
from nbkit.data.reader.plain import (
    SAMPLE_CELLS,
    Settled,
    plain_numbers,
    settle,
    shows_point,
    whole_if_possible,
)
from nbkit.data.reader.reading import Reading, refusal
from nbkit.data.reader.words import read_words
from nbkit.wording import listing
from nbkit.written.cells import NO_VALUE, SPREADSHEET_ERROR, in_one_piece, matches
from nbkit.written.dates import DATE, DURATION
from nbkit.written.numbers import CODE, NUMBER, bare, marks_shown

Content = Literal["number", "date", "duration", "word", "verbatim"]
TIMES: dict[Content, str] = {"date": DATE, "duration": DURATION}
# One look rules out most words, since E is the only letter in a number.
MAY_BE_FIGURE = rf"{DATE}|{DURATION}|[^a-df-zA-DF-Z]*[0-9０-９][^a-df-zA-DF-Z]*"
UNIT = r"[^\W\d_][^\d\s]{0,5}|°[CF]?"
CURRENCY = r"[A-Z]{1,2}\$|EUR|USD|GBP|CHF|INR|Rs\.?|kr\.?"  # Other letters in front make a code.
NAMED_AS_DATE = re.compile(r"(?<![^\W_])(?<!to.)(date|datum|fecha|dob|timestamp)(?![^\W_])")
WITH_UNIT = re.compile(rf"[-+]?\d[\d.,]* ?({UNIT})|({CURRENCY}) ?-?\d[\d.,']*")


@dataclass
class Column:
    """A column as its distinct values, each indexed by the line where it first stands."""

    name: str
    cells: pd.Series
    written: pd.Series  # Every distinct value.
    values: pd.Series  # Those that are still to be read.
    counts: pd.Series
    codes: NDArray[np.int32]  # For each row, the position of its value in `written`.
    settled: Settled | None  # The numbers that need no second look. Their rows are not in `cells`.

    @classmethod
    def of(cls, cells: pd.Series, settled: Settled | None) -> "Column":
        """Find the distinct values of a column of text, in the rows that are not settled."""
        if settled is not None:
            cells = cells.iloc[np.flatnonzero(np.isnan(settled.numbers))]
        encoded = in_one_piece(cells).dictionary_encode()
        codes = encoded.indices.to_numpy()
        # Codes are given out in order, so their running maximum rises at each new value.
        highest = np.maximum.accumulate(codes[: codes.argmax() + 1] if len(codes) else codes)
        lines = cells.index[np.flatnonzero(np.diff(highest, prepend=-1))]
        written = pd.Series(encoded.dictionary, lines, "str", cells.name)
        counts = pd.Series(np.bincount(codes), lines)
        values = only(written, written != "")
        return cls(cells.name, cells, written, values, counts, codes, settled)

    def rows(self, values: pd.Series) -> int:
        """Count the rows that hold one of these values."""
        return int(self.counts.reindex(values.index).sum())

    def marks(self) -> set[str]:
        """Find the decimal marks that a column of numbers shows."""
        return set(self.settled.mark) if self.settled else marks_shown(bare(self.values))

    def blank(self, which: pd.Series, reading: Reading) -> None:
        """Treat some of the values as missing."""
        if which.any():
            reading.note(f"Column {self.name!r}: read {listing(self.values[which])} as missing.")
            self.values = self.values[~which]

    def expand(self, typed: pd.Series) -> pd.Series:
        """Give every row the typed form of its value, or NaN."""
        if typed is self.written:
            return self.cells.reset_index(drop=True)
        rows = typed.reindex(self.written.index).array.take(self.codes)
        if self.settled is None:
            return pd.Series(rows)
        numbers = self.settled.numbers
        numbers[np.isnan(numbers)] = rows
        if (numbers[:SAMPLE_CELLS] % 1 > 0).any():  # Most columns show a fraction at once.
            return pd.Series(numbers, copy=False)
        return whole_if_possible(pd.Series(numbers).dropna()).reindex(range(len(numbers)))


def type_columns(table: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Turn columns of text into numbers, dates and tidy categories."""
    if unknown := [name for name in reading.as_text if tidy_name(name) not in table]:
        raise refusal(
            Argument("as_text"), f" names {listing(unknown)}. Choose from {listing(table, 30)}."
        )
    typed = {name: _without_decisions(cells, reading) for name, cells in table.items()}
    plain = [name for name in table if typed[name] is not None]
    columns = [Column.of(table[n], _settled(table[n], reading)) for n in table if typed[n] is None]
    kinds = [(column, _kind(column, reading)) for column in columns]

    # One column can show how the whole file writes its decimals or its dates.
    marks = {"." for name in plain if shows_point(table[name])}
    marks |= {mark for column, kind in kinds if kind == "number" for mark in column.marks()}
    orders = {order for c, kind in kinds if kind == "date" for order in orders_shown(c.values)}
    for habit, shown in (("decimal", marks), ("dayfirst", orders)):
        if len(shown) == 1 and not reading.from_workbook:  # True numbers say nothing of texts.
            [reading.habits[habit]] = shown
    for column, kind in kinds:
        values = column.values
        if kind == "number":
            values = read_numbers(values, marks, reading)
        elif kind == "date":
            values = read_dates(values, orders, reading)
        elif kind == "duration":
            values = pd.to_timedelta(values).dt.as_unit("us")
        elif kind == "word":
            values = read_words(values, column.counts.reindex(values.index), reading)
        if kind not in ("number", "date"):
            reading.styles.pop(column.name, None)
        typed[column.name] = column.expand(values)
    result = pd.DataFrame(typed, copy=False)
    for name in filter(NAMED_AS_DATE.search, table):
        if result[name].dtype.kind in "if":
            result[name] = with_serial_dates(result[name], reading)
    return result


def _without_decisions(cells: pd.Series, reading: Reading) -> pd.Series | None:
    """Read a column of plain numbers at once, unless an option may bear on it."""
    kept = cells.name in map(tidy_name, reading.as_text)
    return None if kept or reading.missing or reading.decimal == "," else plain_numbers(cells)


def _settled(cells: pd.Series, reading: Reading) -> Settled | None:
    """Read the simple numbers of a column, but leave the cells that an option or a note needs."""
    if cells.name in map(tidy_name, reading.as_text):
        return None
    if reading.missing:
        missing = cells_where(cells, lambda texts: are_among(texts, reading.missing))
        cells = cells.mask(cells.index.isin(missing.index), "")
    if (settled := settle(cells)) and "," in (settled.mark, reading.decimal):
        settled.numbers[:SAMPLE_CELLS] = np.nan  # These show all that there is to say of commas.
    return settled


def are_among(values: pd.Series, missing: list[str]) -> pd.Series:
    """Mark the values that the user calls missing. -999 stands for -999.0 too."""
    return values.isin(missing) | values.str.replace(r"[.,]0{1,2}$", "", regex=True).isin(missing)


def _kind(column: Column, reading: Reading) -> Content:
    """Choose the kind that most cells have, and blank the values that mean "missing" in it."""
    if reading.missing:
        column.blank(are_among(column.values, reading.missing), reading)
    if column.name in map(tidy_name, reading.as_text):
        return "verbatim"
    if column.settled:
        column.blank(matches(column.values, NO_VALUE), reading)
        return "number"
    if column.values.empty:
        reading.note(f"Column {column.name!r} has no values.")
        return "number"
    absent = matches(column.values, NO_VALUE)
    _take_off_unit(column, absent, reading)
    present = only(column.values, ~absent)
    if kind := _kind_of_figures(column, present, reading):
        column.blank(absent, reading)
        return "verbatim" if kind == "number" and _are_codes(column, reading) else kind
    if absent.any():
        column.blank(matches(column.values, SPREADSHEET_ERROR), reading)
        if kept := column.values[absent].tolist():
            reading.note(
                f"Column {column.name!r}: kept {listing(kept)} as text. For missing values, pass ",
                Argument("missing", kept[:5]),
                ".",
            )
    return "word"


def _kind_of_figures(column: Column, present: pd.Series, reading: Reading) -> Content | None:
    """Say whether the values are dates, durations or numbers."""
    possible = only(present, matches(present, MAY_BE_FIGURE))
    if _are_few(column, present, possible):
        return None
    figures = only(present, matches(present, r".{0,21}[0-9０-９].{0,40}"))
    if 2 * column.rows(figures) < column.rows(present):
        return None
    for kind, pattern in TIMES.items():
        if _is_mostly(column, present, only(figures, matches(figures, pattern)), kind, reading):
            return kind
    numbers = only(figures, matches(bare(figures), NUMBER))
    return "number" if _is_mostly(column, present, numbers, "number", reading) else None


def _take_off_unit(column: Column, absent: pd.Series, reading: Reading) -> None:
    """Read "39.1 mm" or "EUR 5" as a number, where a column of many values has one unit."""
    present = only(column.values, ~absent)
    units = [m[1] or m[2] for m in map(WITH_UNIT.fullmatch, present.iloc[:11].tolist()) if m]
    if len(present) <= 10 or not units:
        return
    unit = mode(units)
    figures = present.str.removesuffix(unit).str.removeprefix(unit).str.strip()
    if ((figures != present) & matches(figures, NUMBER)).mean() > 0.9:
        reading.note(f"Column {column.name!r}: took the unit {unit!r} off its numbers.")
        reading.styles[column.name]["unit"] = unit
        column.values = column.values.where(absent, figures)  # Any slips are refused later.


def _is_mostly(
    column: Column, present: pd.Series, fitting: pd.Series, kind: Content, reading: Reading
) -> bool:
    """Say whether all values are of a kind. Stop at a few slips, and note a true mixture."""
    if len(fitting) == len(present):
        return True
    if _are_few(column, present, fitting):
        return False
    others = present.drop(fitting.index)
    share = column.rows(others) / column.rows(present)
    slips = column.rows(others) <= 2 or share <= 0.02
    measured = kind == "date" or len(fitting) > 10  # Unlike the categories 1, 2, 3 and "more".
    if slips or (measured and (share <= 0.1 or len(others) <= 3)):
        reading.refuse_any(
            others,
            f"among {kind}s. Correct it, or pass ",
            Argument("missing", others.iloc[:3].tolist()),
            " to leave it blank, or ",
            Argument("as_text", [column.name]),
            " to keep the column as text.",
        )
    reading.note(
        f"Column {column.name!r}: kept as text, as it mixes {kind}s with {listing(others, 3)}."
    )
    return False


def _are_few(column: Column, present: pd.Series, some: pd.Series) -> bool:
    """Say whether some of the values are too few, in rows and in variety, to set the kind."""
    if len(some) > max(10, len(present) / 2):
        return False
    return some.empty or 2 * column.rows(some) < column.rows(present)


def _are_codes(column: Column, reading: Reading) -> bool:
    """Say whether reading the values as numbers would lose zeros, last digits or a letter E."""
    values = column.values
    if not matches(values, r"[-+]?\d+(?:[eE]\d+)?").all():
        return False
    codes = values[matches(values, CODE)]
    lengths = values.str.len()
    # One 07 among 5, 31 and 104 is a slip of the finger; one 01234 among postcodes is not.
    slip = column.rows(codes) == 1 and len(values) > 10 and lengths.min() < lengths.max() < 16
    if codes.empty or slip:
        return False
    reading.note(f"Column {column.name!r}: kept as text, as {codes.iloc[0]!r} looks like a code.")
    return True
