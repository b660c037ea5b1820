"""Read a column of numbers, and settle its decimal mark."""

import pandas as pd

from nbkit.advice import Advice, Argument
from nbkit.data.reader.plain import whole_if_possible
from nbkit.data.reader.reading import Reading, ask
from nbkit.written.cells import matches
from nbkit.written.numbers import (
    MARKS,
    OTHER_MARK,
    PATTERNS,
    UNIT,
    bare,
    marks_shown,
    to_floats,
)


def read_numbers(values: pd.Series, elsewhere: set[str], reading: Reading) -> pd.Series:
    """Read a column's numbers; `elsewhere` holds the decimal marks that other columns show."""
    if values.empty:
        return values.astype(float)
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
