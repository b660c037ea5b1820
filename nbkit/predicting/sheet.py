"""A file of new rows, with every cell as it was written, and the model's columns found in it.

`read_table` judges a row by the rows around it. Here the model already knows what to look for, so
nothing is guessed from the rows, and none is left out.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import pandas as pd

from nbkit.data.reader.grid.delimited import NO_SEPARATOR, SEPARATORS, split_lines, text_lines
from nbkit.data.reader.grid.sheet_xml import Archive
from nbkit.data.reader.grid.workbook import is_workbook, sheet_cells, text_grid
from nbkit.data.reader.header import SAMPLE_ROWS
from nbkit.data.reader.reading import AmbiguousFile, Reading
from nbkit.predicting.header import Header, Wanted, match_header, named_header
from nbkit.wording import plural

Formats = Mapping[tuple[int, int], str | int]  # By row and column, counted from 0.


@dataclass(frozen=True, eq=False)
class Sheet:
    """A grid of text, indexed by line, and what is known about it."""

    grid: pd.DataFrame
    header: Header
    reading: Reading
    meant: pd.DataFrame  # The same grid, but blank wherever R wrote NA for a missing value.
    cells: Sequence[Sequence[Any]] = ()  # A workbook's cells, with their types.
    formats: Formats = field(default_factory=dict)

    @property
    def body(self) -> pd.DataFrame:
        """The rows under the header."""
        return self.grid.loc[self.header.end + 1 :]

    def typed(self, place: int) -> list[Any]:
        """Give the cells under one name: text, unless a workbook knows better."""
        if not self.cells:
            return self.body[place].tolist()
        return [row[place] for row in self.cells[self.header.end :]]

    @cached_property
    def are_data(self) -> pd.Series:
        """Mark the rows that hold something, other than the header again."""
        body = self.body
        is_filled = pd.DataFrame({i: body[i].str.strip() != "" for i in body}).any(axis="columns")
        if not self.header.lines or body.shape[1] == 1:
            return is_filled
        return is_filled & (body != self.grid.loc[self.header.lines[0]]).any(axis="columns")

    def spilt_rows(self) -> dict[int, str]:
        """Find the lines with too many cells, whose values may stand in the wrong columns."""
        if self.reading.widths is None:
            return {}
        body, width = self.body, self.header.width
        widths = self.reading.widths[body.index[(body.loc[:, width:] != "").any(axis="columns")]]
        return {
            line: f"It has {cells} cells where the table has {width}. Put double quotation marks "
            f"round any cell that holds {self.reading.separator!r}."
            for line, cells in widths.items()
        }


def open_sheet(data: bytes, wanted: Wanted, reading: Reading) -> Sheet:
    """Read a file with the options in `reading`, and otherwise as the training file was read."""
    sheet = (_from_workbook if is_workbook(data) else _from_text)(data, wanted, reading)
    reading = sheet.reading
    if not sheet.are_data.any():
        raise ValueError("The file has no rows under its column names. Save it with its data.")
    above = sheet.grid.loc[: min(sheet.header.lines, default=0) - 1]
    if len(titles := above.index[(above != "").any(axis="columns")]):
        reading.note(f"Left out {reading.at(*titles)}, above the column names.")
    if reading.widths is not None:
        widths, needed = reading.widths[sheet.body.index], max(sheet.header.places.values()) + 1
        if len(short := widths.index[widths < needed]):
            reading.note(
                f"{plural(len(short), 'row')} with too few cells, in {reading.at(*short)}: "
                "the last cells are taken as empty."
            )
    return sheet


def _from_workbook(data: bytes, wanted: Wanted, reading: Reading) -> Sheet:
    try:
        cells = sheet_cells(data, reading)
    except AmbiguousFile as doubt:
        if (earlier := wanted.earlier.get("sheet")) not in doubt.choices:
            raise
        reading.sheet = earlier
        reading.note(f"Read the sheet {earlier!r}, as in training.")
        cells = sheet_cells(data, reading)
    grid = text_grid(cells, Reading(as_written=True))
    formats = Archive(data).formats(reading.habits["sheet"])
    return Sheet(grid, match_header(grid, wanted, reading), reading, grid, cells, formats)


def _from_text(data: bytes, wanted: Wanted, reading: Reading) -> Sheet:
    earlier = wanted.earlier
    reading.encoding = reading.encoding or _encoding(data, earlier.get("encoding"))
    if reading.multiline is None:
        reading.multiline = earlier.get("multiline")
    lines = text_lines(data, reading)
    reading.separator = reading.separator or _separator(lines, wanted, reading.header)
    meant = grid = split_lines(lines.copy(), reading)
    if earlier.get("bare_na"):
        meant = split_lines(lines, replace(reading, as_written=False, notes=[]))
    return Sheet(grid, match_header(grid, wanted, reading), reading, meant)


def _encoding(data: bytes, earlier: str | None) -> str | None:
    """Take UTF-8 if it fits, since that is hardly ever by chance, and else the training file's."""
    if b"\0" in data[:1000]:  # UTF-16, which the reader knows at sight.
        return None
    if data.isascii() and b"\x1b$" in data:  # Japanese may be written in ASCII's bytes.
        return earlier
    for encoding in ("utf-8", earlier):
        with suppress(UnicodeError, LookupError):
            if encoding and "\n".encode(encoding) == b"\n" and data.decode(encoding):
                return encoding
    return None


def _separator(lines: pd.Series, wanted: Wanted, header: int | None) -> str | None:
    """Choose the separator under which the model's columns appear."""
    earlier = wanted.earlier.get("separator")
    top = lines.iloc[: SAMPLE_ROWS + (header or 0)]
    for separator, grid, reading in _splittings(top, [earlier, *SEPARATORS], header):
        if found := named_header(grid, wanted, reading):
            return separator if found.width > 1 else NO_SEPARATOR
    if "places" not in wanted.earlier:
        return None
    if wanted.earlier.get("width") == 2 and wanted.target is not None:  # One clue and the class.
        _, grid, _ = next(_splittings(top, [earlier], header), (None, pd.DataFrame(), None))
        if not wanted.has_classes(grid):
            return NO_SEPARATOR
    return earlier if earlier and top.str.contains(earlier, regex=False).any() else None


def _splittings(
    lines: pd.Series, separators: Sequence[Hashable], header: int | None
) -> Iterator[tuple[str, pd.DataFrame, Reading]]:
    for separator in map(str, dict.fromkeys(filter(None, separators))):
        reading = Reading(header=header, multiline=True)
        reading.separator = separator
        with suppress(ValueError):  # Under a wrong separator, a long line has too many cells.
            grid = split_lines(lines.copy(), reading)
            yield separator, grid, reading
