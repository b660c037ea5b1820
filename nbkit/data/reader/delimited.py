"""From the bytes of a CSV or TSV file to a grid of cells."""

import csv
import re
from collections import Counter

import chardet
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from nbkit.data.reader.cells import UNSEEN_NOTE, is_figure, visible
from nbkit.data.reader.reading import AmbiguousFile, Reading, listed
from nbkit.data.reader.source import MAX_BYTES, check_shape

# In order of preference: a comma is the likeliest of them to be part of a cell.
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
BREAK = "\0"  # Stands between the cells of a record. `visible` has removed any from the text.
SAMPLE_LINES = 200


def delimited_grid(data: bytes, reading: Reading) -> pd.DataFrame:
    """Split a text file into cells, indexed by line number; a short line ends in NaN."""
    if reading.sheet is not None:
        raise ValueError("The file is not a workbook, so it has no sheets. Leave out sheet=.")
    text = _decode(data, reading).replace("\r\n", "\n").replace("\r", "\n")
    if re.match(r'\s*(\[\s*[\[{]|\{\s*"|<[!?]|<html|<table|\{\\rtf|%PDF)', text):
        raise ValueError("The file is a document, JSON or a web page. Save it as CSV or xlsx.")
    check_shape(text.count("\n"), 1)
    lines = text.split("\n")
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0]):  # Excel's way to name the separator.
        lines[0], reading.separator = "", reading.separator or declared[1]
    separator = reading.separator = reading.separator or _find_separator(lines[:SAMPLE_LINES])
    if separator == BREAK:
        reading.note("Found no separator, so read the file as one column.")
    elif separator != ",":
        reading.note(f"Split the lines at {SEPARATORS.get(separator, repr(separator))}.")

    records, strays = _records(lines, separator, multiline=reading.multiline is not False)
    if strays:
        reading.note(f"Kept stray quotation marks as text in {reading.at(*strays)}.")
    if reading.multiline is None:
        _check_for_swallowed_rows(records, lines, separator)
    return _grid(records)


def _decode(data: bytes, reading: Reading) -> str:
    encoding = reading.encoding or chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise ValueError("The file is neither text nor a workbook. Save it as CSV or xlsx.")
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        raise ValueError(
            f'The file cannot be read as {encoding}. Save it as "CSV UTF-8", or pass encoding=.'
        ) from None
    if not reading.encoding and encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
        reading.note(f"Read the text as {encoding}. If letters look wrong, pass encoding=.")
    if (tidy := visible(text)) != text:
        reading.note(UNSEEN_NOTE)
    return tidy


def _find_separator(lines: list[str]) -> str:
    """Choose the separator that gives the most lines one width, or BREAK if none splits them."""

    def agreement(separator: str) -> int:
        records, _ = _records(lines, separator, multiline=True)
        rows = [record.split(BREAK) for record in records.values()]
        widths = [len(row) for row in rows]
        if separator == " ":  # Prose has spaces too, so ask for much more.
            numeric = len(set(widths)) == 1 and any(map(is_figure, rows[-1]))
            return int(numeric and widths[0] > 1)
        split = Counter(width for width in widths if width > 1)
        if not split:
            return 0
        width, count = split.most_common(1)[0]
        if widths[0] == 1:  # A title, or the name of a lone column whose cells hold separators.
            below = widths[widths.index(width) :]
            digits = all(re.fullmatch(r"[-\d., ]+", "".join(row)) for row in rows[1:])
            if count < max(2, 0.6 * len(below)) or (digits and separator == ","):
                return 0
        return count + 1

    scores = {separator: agreement(separator) for separator in SEPARATORS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else BREAK


def _records(lines: list[str], separator: str, multiline: bool) -> tuple[dict[int, str], list[int]]:
    """Return each record by its first line's number, and the lines that have stray quotes."""
    csv.field_size_limit(MAX_BYTES)  # The default is shorter than a long email.
    records, strays, end = {}, [], 0
    for start, line in enumerate(lines):
        if start < end or not line or line.isspace():
            continue
        if '"' not in line:
            spaced = separator == " "
            records[start + 1] = (
                BREAK.join(line.split()) if spaced else line.replace(separator, BREAK)
            )
            continue
        rest = (lines[i] + "\n" for i in range(start, len(lines) if multiline else start + 1))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            end = start + reader.line_num
        except csv.Error:
            cells = _split_loosely(line, separator)
            if any('"' in cell for cell in cells):
                strays.append(start + 1)
        records[start + 1] = BREAK.join(cells)
    return records, strays


def _split_loosely(line: str, separator: str) -> list[str]:
    """Split a line that breaks the rules of CSV: only quotes round a whole cell count.

    >>> _split_loosely('"a "big", red one,"b, c"', ";")
    ['a "big", red one,"b, c']
    """
    s = re.escape(separator)
    cells = re.findall(rf'{s} *"(.*?)(?<!\\)" *(?={s}|$)|{s}([^{s}]*)', separator + line)
    return [re.sub(r'["\\]"', '"', inside) or bare for inside, bare in cells]


def _check_for_swallowed_rows(records: dict[int, str], lines: list[str], separator: str) -> None:
    """Stop if two stray quotes may have paired up, and made one cell of the rows between them."""
    spanning = {start: record for start, record in records.items() if "\n" in record}
    if not spanning:
        return

    def shapes(record: str, separator: str) -> list[tuple[int, str]]:
        return list(
            enumerate(re.sub(r"\d+", "0", cell.strip()) for cell in record.split(separator))
        )

    sample = list(records.values())[:SAMPLE_LINES]
    usual = {shape for record in sample for shape in shapes(record, BREAK) if shape[1]}
    for start, record in spanning.items():
        end = start + record.count("\n")
        first, last = shapes(lines[start - 1], separator), shapes(lines[end - 1], separator)
        whole_rows = len(first) == len(last) > record.count(BREAK)
        if whole_rows and any({a, b} <= usual for a, b in zip(first, last, strict=True)):
            raise AmbiguousFile(
                f"Quotation marks in lines {listed([start, end])} join what look like separate "
                "rows. Pass multiline=False to keep the rows apart, or multiline=True to join them.",
                "multiline",
                [False, True],
            )


def _grid(records: dict[int, str]) -> pd.DataFrame:
    """Cut the records into columns, in Arrow, so that no cell becomes a Python object."""
    texts = pa.array(records.values(), pa.large_string())
    used = pc.max(pc.count_substring(pc.ascii_rtrim(texts, BREAK), BREAK)).as_py() or 0
    check_shape(len(records), used + 1)
    rows = pc.split_pattern(texts, BREAK, max_splits=used + 1)
    cells = pc.ascii_rtrim(rows.values, BREAK)
    starts, ends = rows.offsets.to_numpy()[:-1], rows.offsets.to_numpy()[1:]
    columns = {
        i: pd.array(cells.take(pa.array(starts + i, mask=starts + i >= ends)), dtype="str")
        for i in range(used + 2)
    }
    return pd.DataFrame(columns, index=np.fromiter(records, int))
