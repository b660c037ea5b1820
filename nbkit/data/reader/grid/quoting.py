"""From the lines of a text file to records of well-formed CSV, whatever its quotation marks do."""

import re

import pandas as pd

from nbkit.data.reader.packed import Packed, only
from nbkit.data.reader.reading import ask
from nbkit.data.reader.source import check_shape
from nbkit.written.cells import matches

SAMPLE_RECORDS = 200
QUOTED = r'"(?:[^"]++|"")*+"'


def to_records(
    lines: pd.Series, separator: str, multiline: bool
) -> tuple[pd.Series, set[int], list[int]]:
    """Return the records, the lines that continue one, and the lines with stray quotes."""
    s = f"\\x{ord(separator):02x}"
    if separator == " ":
        lines = lines.str.strip().str.replace(r'("[^"]*")|( ) +', r"\1\2", regex=True)
    mended, continued, strays = {}, set[int](), []
    if irregular := _irregular(lines, s):
        codes, ends = Packed.of(lines + "\n")
        text = codes.tobytes()
        cell = rf'(?: *{QUOTED}|(?! *")[^{s}\n]*+)'
        record = re.compile(rf"{cell}(?:{s}{cell})*+(?=\n|\Z)".encode())
        for line in (line for line in irregular if line not in continued):
            start, end = ends[line - 1], ends[line] - 1
            if found := record.match(text, start, len(text) if multiline else end):
                mended[line] = re.sub(rf"(^|{s}) *({QUOTED})", r"\1\2", found[0].decode())
                continued.update(range(line + 1, line + 1 + found[0].count(b"\n")))
            else:
                mended[line], has_strays = _requote(text[start:end].decode(), s)
                strays += [line] * has_strays
        lines = lines.copy()
        lines.loc[[*mended, *continued]] = [*mended.values(), *[""] * len(continued)]
    return only(lines, (lines != "") & ~lines.str.isspace()), continued, strays


def _irregular(lines: pd.Series, s: str) -> list[int]:
    """Find the lines whose quotation marks do not simply enclose whole cells."""
    cell = rf'(?:"(?:[^"]|"")*"|[^{s}" ][^{s}]*|[^{s}"]*)'
    packed = Packed.of(lines)
    if not packed.holds_any('"'):
        return []
    quoting = lines[packed.holding('"')]
    return quoting.index[~matches(quoting, f"{cell}(?:{s}{cell})*")].tolist()


def _requote(line: str, s: str) -> tuple[str, bool]:
    """Mend a line that breaks the rules of CSV, and say whether it keeps any quotes as text.

    >>> _requote('"a "big" one";"see you', ";")
    ('"a ""big"" one";\"""see you"', True)
    """

    def enclose(cell: re.Match[str]) -> str:
        text = re.sub(r'["\\]"', '"', cell[2]) if cell[2] else cell[3] or ""
        return cell[1] + '"' + text.replace('"', '""') + '"'

    check_shape(1, len(re.findall(f'{s} *"', line)))  # Each opening quote costs a search.
    enclosed = r'(?:[^"]|"[^"]*")*?|.*?'  # Inner quotes come in pairs, or else anyhow.
    mended, cells = re.subn(rf'(^|{s})(?: *"({enclosed})" *(?={s}|$)|([^{s}]*))', enclose, line)
    return mended, mended.count('"') > 2 * cells


def check_for_swallowed_rows(
    joined: pd.Series, grid: pd.DataFrame, widths: pd.Series, separator: str
) -> None:
    """Stop if two stray quotes may have paired up, and made one cell of the rows between them."""
    sample = grid.iloc[:SAMPLE_RECORDS].to_numpy().tolist()
    usual = {shape for cells in sample for shape in _shapes(cells) if shape[1]}
    for start, record in joined.items():
        lines = record.split("\n")
        first, last = (_shapes(lines[i].split(separator)) for i in (0, -1))
        whole_rows = len(first) == len(last) >= widths[start]
        if whole_rows and any({a, b} <= usual for a, b in zip(first, last, strict=True)):
            raise ask(
                f"Quotation marks in lines {start} and {start + len(lines) - 1} join what look "
                "like separate rows.",
                "multiline",
                {False: "separate rows", True: "one cell"},
            )


def _shapes(cells: list[str]) -> list[tuple[int, str]]:
    """Pair each cell with its position, and make all numbers look alike."""
    return [(i, re.sub(r"\d+", "0", cell.strip())) for i, cell in enumerate(cells)]
