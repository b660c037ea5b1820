"""Two habits of R's `write.csv` and `write.table`: a bare NA, and row numbers with no name."""

import re

from nbkit.data.reader.reading import Reading
from nbkit.data.reader.records import cells_of


def with_r_conventions(lines: list[str], separator: str, reading: Reading) -> list[str]:
    """Rewrite a file from R as any other program would have written it."""
    if not re.fullmatch(f'"[^"]*"({re.escape(separator)}"[^"]*")+', lines[0]):
        return lines  # R puts every name in quotation marks.
    if has_row_numbers(lines, separator):
        reading.note("Took the first column as R's row numbers, which have no name.")
        lines = [f'""{separator}{lines[0]}', *lines[1:]]
    pieces = "\n".join(lines[1:]).split('"')
    unquoted = "".join(pieces[::2])
    if len(pieces) > 1 and "NA" in unquoted and not _has_words(unquoted):
        reading.note("Read NA without quotation marks as missing, since all text has them.")
        pieces[::2] = [piece.replace("NA", '""') for piece in pieces[::2]]
        return [lines[0], *'"'.join(pieces).split("\n")]
    return lines


def has_row_numbers(lines: list[str], separator: str) -> bool:
    """Say whether the first row is a quoted number, and then a cell for each name.

    >>> has_row_numbers(['"kg" "fruit"', '"1" 1.5 "pear"'], " ")
    True
    """
    if len(lines) < 2 or not re.match(r'"\d+"', lines[1]):
        return False
    names, first = (cells_of(line, separator) for line in lines[:2])
    return len(first) == len(names) + 1 and first[-1] != ""


def _has_words(unquoted: str) -> bool:
    for word in ("NA", "TRUE", "FALSE", "NaN", "Inf", "e+", "e-"):
        unquoted = unquoted.replace(word, "")
    return any(map(str.isalpha, set(unquoted)))
