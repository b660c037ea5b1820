"""Read numbers that need no decision, a whole column at a time."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from nbkit.data.reader.packed import Packed, are_digits
from nbkit.written.cells import ABSENT, NO_VALUE, matches
from nbkit.written.numbers import MARKS, marks_shown

PLAIN = re.compile(r"-?\d+\.?\d*(e[-+]?\d+)?")
NEEDS_POINT = re.compile(r"(?!-?[1-9]\d{0,2}\.\d{3}$).*\..*")
WHOLE = r"-?(?:0|[1-9]\d{0,14})"
SIMPLE = {"": WHOLE} | {m: rf"{WHOLE}(?:[{m}]\d{{1,25}})?(?:[eE][-+]?\d\d?)?" for m in MARKS}
SAMPLE_CELLS = 100


class Settled(NamedTuple):
    """A column's numbers, with NaN for each cell that is still to be read, and their mark."""

    numbers: NDArray[np.float64]
    mark: str  # Whole numbers have none.


def plain_numbers(cells: pd.Series) -> pd.Series | None:
    """Read a whole column at once if it needs no decision, as most do; otherwise return None."""
    sample = [cell for cell in cells.iloc[:SAMPLE_CELLS].tolist() if cell]
    if not sample or not all(map(PLAIN.fullmatch, sample)):
        return None
    packed = Packed.of(cells)
    numbers = _cast(packed, packed.are_filled())
    if numbers is None or not pc.all(pc.less(pc.abs(numbers), 1e15)).as_py():
        return None  # Long codes, "inf" and "nan".
    if not shows_point(cells) and (packed.holds_any(".eE") or _have_zero_in_front(packed).any()):
        return None  # 1.234, 41E2 and 007.
    return whole_if_possible(pd.Series(numbers.to_numpy(zero_copy_only=False)))


def settle(cells: pd.Series) -> Settled | None:
    """Read the numbers of a column that holds only simple ones, and gaps such as NA.

    >>> settle(pd.Series(["1.5", "NA", "2e3"])).numbers.tolist()
    [1.5, nan, 2000.0]
    """
    sample = [c for c in cells.iloc[:SAMPLE_CELLS].tolist() if c and not ABSENT.fullmatch(c)]
    if not sample or not all(PLAIN.fullmatch(cell.replace(",", ".")) for cell in sample):
        return None
    if (mark := "".join(marks_shown(pd.Series(sample)))) not in SIMPLE:
        return None
    packed = Packed.of(cells)
    are_simple = _are_simple(packed, mark)
    others = cells.iloc[places := np.flatnonzero(~are_simple)]
    are_simple[places] = matches(others, SIMPLE[mark])
    if not (are_simple[places] | matches(others, f"{NO_VALUE}|")).all():
        return None
    numbers = _cast(packed.replace(",", ".") if mark == "," else packed, are_simple)
    if numbers is None:
        return None
    return Settled(numbers.to_numpy(zero_copy_only=False, writable=True), mark)


def _are_simple(cells: Packed, mark: str) -> NDArray[np.bool_]:
    """Leave out the gaps, and what Arrow would read too readily: 007, 41E2, +4412 and 1.234."""
    foreign = cells.codes > ord("9")
    if mark != ".":
        foreign |= (cells.codes == ord(".")) | (cells.codes == ord("+"))
    are_short = cells.sizes() <= (40 if mark else 15)  # A long whole number may be a code.
    are_simple = are_digits(cells.byte(-1)) & cells.are_filled() & are_short
    are_simple[cells.cells_of(foreign)] = False
    return are_simple & ~_have_zero_in_front(cells)


def _have_zero_in_front(cells: Packed) -> NDArray[np.bool_]:
    """Mark the numbers that are written like 007."""
    return (cells.byte(0) == ord("0")) & are_digits(cells.byte(1)) & (cells.sizes() > 1)


def _cast(cells: Packed, which: NDArray[np.bool_]) -> pa.DoubleArray | None:
    """Let Arrow read some of the cells, or give None if one of them is no number."""
    try:
        return pc.cast(cells.where(which), pa.float64())
    except pa.ArrowInvalid:
        return None


def whole_if_possible(numbers: pd.Series) -> pd.Series:
    """Make 12.0 the same as 12, since a spreadsheet does not tell them apart."""
    array = numbers.to_numpy()
    whole = all((part == part.round()).all() for part in (array[:SAMPLE_CELLS], array))
    return numbers.astype("int64") if whole and len(array) and abs(array).max() < 1e15 else numbers


def shows_point(cells: pd.Series) -> bool:
    """Say whether a column of plain numbers shows that the decimal mark is a point."""
    return any(map(NEEDS_POINT.fullmatch, cells.iloc[:SAMPLE_CELLS].tolist()))
