"""Read a column of numbers, and settle its decimal mark."""

import re

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from nbkit.advice import Advice, Argument
from nbkit.data.reader.packed import Packed
from nbkit.data.reader.reading import Reading, ask
from nbkit.written.cells import NO_VALUE, matches
from nbkit.written.numbers import (
    MARKS,
    NUMBER,
    OTHER_MARK,
    PATTERNS,
    UNIT,
    bare,
    marks_shown,
    to_floats,
)

PLAIN = re.compile(r"-?\d+\.?\d*(e[-+]?\d+)?")
NEEDS_POINT = re.compile(r"(?!-?[1-9]\d{0,2}\.\d{3}$).*\..*")
SIMPLE = {m: rf"-?(?:0|[1-9]\d{{0,14}})(?:[{m}]\d{{1,25}})?(?:[eE][-+]?\d\d?)?" for m in MARKS}
SAMPLE_CELLS, MANY_VALUES = 100, 1000


def plain_numbers(cells: pd.Series) -> pd.Series | None:
    """Read a whole column at once if it needs no decision, as most do; otherwise return None."""
    sample = [cell for cell in cells.iloc[:SAMPLE_CELLS].tolist() if cell]
    if not sample or not all(map(PLAIN.fullmatch, sample)):
        return None
    written, packed = pa.array(cells), Packed.of(cells)
    if not (are_filled := packed.are_filled()).all():
        written = pc.if_else(are_filled, written, None)
    try:
        numbers = pc.cast(written, pa.float64())
    except pa.ArrowInvalid:
        return None
    if not pc.all(pc.less(pc.abs(numbers), 1e15)).as_py():  # Long codes, "inf" and "nan".
        return None
    if not shows_point(cells) and (packed.holds_any(".eE") or _has_zero_in_front(packed)):
        return None  # 1.234, 41E2 and 007.
    return whole_if_possible(pd.Series(numbers.to_numpy(zero_copy_only=False)))


def _has_zero_in_front(cells: Packed) -> bool:
    """Say whether any of some whole numbers is written like 007."""
    first = cells.codes.take(cells.bounds[:-1], mode="clip")
    return bool(((first == ord("0")) & (cells.sizes() > 1)).any())


def settle_the_rest(values: pd.Series) -> tuple[pd.Series, pd.Series | None]:
    """Give the values that need a decision, and the numbers that can add nothing to it.

    If a long column holds only gaps and simple numbers, its first few show all there is to see.
    """
    if len(values) > MANY_VALUES:
        first = values.iloc[:SAMPLE_CELLS]
        for mark in marks_shown(first[matches(first, NUMBER)]):
            is_simple = matches(values, SIMPLE[mark])
            if matches(values[~is_simple], NO_VALUE).all():
                is_simple.iloc[:SAMPLE_CELLS] = False
                rest = values[is_simple].str.replace(mark, ".")
                numbers = pc.cast(pa.array(rest), pa.float64())
                return values[~is_simple], pd.Series(numbers, rest.index, float)
    return values, None


def whole_if_possible(numbers: pd.Series) -> pd.Series:
    """Make 12.0 the same as 12, since a spreadsheet does not tell them apart."""
    array = numbers.to_numpy()
    whole = all((part == part.round()).all() for part in (array[:SAMPLE_CELLS], array))
    return numbers.astype("int64") if whole and len(array) and abs(array).max() < 1e15 else numbers


def shows_point(cells: pd.Series) -> bool:
    """Say whether a column of plain numbers shows that the decimal mark is a point."""
    return any(map(NEEDS_POINT.fullmatch, cells.iloc[:SAMPLE_CELLS].tolist()))


def read_numbers(values: pd.Series, elsewhere: set[str], reading: Reading) -> pd.Series:
    """Read a column's numbers; `elsewhere` holds the decimal marks that other columns show."""
    plain = bare(values)
    decimal = reading.decimal or _decimal_mark(plain, elsewhere, reading)
    numbers = to_floats(plain, decimal)
    reading.refuse_any(
        values[numbers.isna()],
        f"but its decimal mark is a {MARKS[decimal]}. Write all its numbers in one way",
        Advice(", or pass ", Argument("decimal", OTHER_MARK[decimal]))
        if reading.from_workbook
        else "",
        ".",
    )
    _check_units(values, reading)
    reading.refuse_any(
        values[numbers.abs() == float("inf")],
        "which is too large for a number. If it is a code, pass ",
        Argument("as_text", [values.name]),
        ".",
    )
    restyled = ~matches(values, r"[-+\d.eE]*" if decimal == "." else r"[-+\deE]*")
    restyled |= matches(values, r"0\d+|.*-")
    if (restyled.any() or values.name in reading.styles) and plain.str.contains("[.,]").any():
        reading.styles[values.name]["decimal"] = decimal
    if restyled.any():
        line = restyled.idxmax()
        reading.note(
            f"Column {values.name!r}: read numbers like {values[line]!r} as {numbers[line]:.15g}."
        )
    return whole_if_possible(numbers)


def _decimal_mark(plain: pd.Series, elsewhere: set[str], reading: Reading) -> str:
    """Go by the column, the other columns and the separator, in that order."""
    if (
        reading.from_workbook
        and (matches(plain, r"-?\d+\.\d+") & ~plain.isin(reading.doubtful)).any()
    ):
        return "."  # These are true numbers, which `workbook` writes with a point.
    if shown := marks_shown(plain):
        return max(sorted(shown), key=lambda mark: matches(plain, PATTERNS[mark]).sum())
    marked = plain[plain.str.contains("[.,]")]
    if marked.empty:
        return "."
    line, value = marked.index[0], marked.iloc[0]
    mark = "." if "." in value else ","
    if len(elsewhere) == 1 and not reading.from_workbook:  # True numbers say nothing of texts.
        return min(elsewhere)
    if reading.separator == ",":
        return "."
    if reading.separator == ";" and mark == "," and not elsewhere:
        return ","
    raise ask(
        f"{reading.cell(plain.name, line, value)}, where the {MARKS[mark]} may mark decimals or "
        "thousands.",
        "decimal",
        {each: "decimals" if each == mark else "thousands" for each in MARKS},
    )


def _check_units(values: pd.Series, reading: Reading) -> None:
    """Refuse dollars among euros, and 50% beside 0.5: their numbers cannot be compared."""
    signed = values.str.contains(UNIT)
    if not signed.any():
        return
    units = values.str.replace("[^" + UNIT[1:], "", regex=True)
    if "%" not in set(units):
        units = units[signed]
    usual = units == units.mode()[0]
    reading.refuse_any(
        values[units.index[~usual]],
        f"but also {values[usual.idxmax()]!r}. Write all its numbers in one unit.",
    )
    reading.styles[values.name]["unit"] = units.mode()[0]
