"""Quick ways to look through a long column of text, most of them in Arrow's own bytes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from nbkit.written.cells import in_one_piece

FIRST_CELLS = 1000


class Packed(NamedTuple):
    """The UTF-8 of all the cells, end to end, and the places where one gives way to the next.

    >>> Packed.of(pd.Series(["pear", "", "fig"])).bounds.tolist()
    [0, 4, 4, 7]
    """

    codes: NDArray[np.int8]  # A byte that is not ASCII is negative.
    bounds: NDArray[np.int64]

    @classmethod
    def of(cls, cells: pd.Series) -> "Packed":
        """Look at a column's own memory."""
        array = in_one_piece(cells)
        _, offsets, data = array.buffers()
        bounds = np.frombuffer(offsets, np.int64)[array.offset : array.offset + len(array) + 1]
        codes = np.frombuffer(data, np.int8)[bounds[0] : bounds[-1]]
        return cls(codes, bounds - bounds[0] if bounds[0] else bounds)

    def sizes(self) -> NDArray[np.int64]:
        """Count each cell's bytes."""
        return np.diff(self.bounds)

    def byte(self, place: int) -> NDArray[np.int8]:
        """Give one byte of each cell, such as the last for -1. A short cell gives another's."""
        edges = self.bounds[1:] if place < 0 else self.bounds[:-1]
        return self.codes.take(edges + place, mode="clip")

    def holding(self, sign: str) -> NDArray[np.bool_]:
        """Mark the cells that hold an ASCII sign."""
        marked = self.are_filled()
        marked[marked] = np.logical_or.reduceat(self.codes == ord(sign), self.bounds[:-1][marked])
        return marked

    def cells_of(self, which: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Say in which cell each of the marked bytes lies."""
        return self.bounds.searchsorted(np.flatnonzero(which), side="right") - 1

    def are_filled(self) -> NDArray[np.bool_]:
        """Mark the cells that are not empty."""
        return self.bounds[1:] > self.bounds[:-1]

    def holds_any(self, signs: str) -> bool:
        """Say whether some cell holds one of these ASCII signs."""
        return any((self.codes == ord(sign)).any() for sign in signs)

    def may_be_padded(self) -> bool:
        """Say whether some cell begins or ends with a space, or with anything but ASCII."""
        if self.codes.min(initial=127) > ord(" "):
            return False
        return any(self.byte(place).min() <= ord(" ") for place in (0, -1))

    def replace(self, old: str, new: str) -> "Packed":
        """Put one ASCII sign in the place of another."""
        step = np.int8(ord(new) - ord(old))
        return Packed(self.codes + step * (self.codes == ord(old)), self.bounds)

    def where(self, which: NDArray[np.bool_]) -> pa.LargeStringArray:
        """Give the cells back to Arrow without a copy, with only the marked ones present."""
        buffers = (self.bounds, self.codes, np.packbits(which, bitorder="little"))
        return pa.LargeStringArray.from_buffers(len(which), *map(pa.py_buffer, buffers))


def are_digits(codes: NDArray[np.int8]) -> NDArray[np.bool_]:
    """Mark the bytes from 0 to 9."""
    return (codes >= ord("0")) & (codes <= ord("9"))


def cells_where(cells: pd.Series, test: Callable[[pd.Series], pd.Series]) -> pd.Series:
    """Select the cells that pass a slow test, which each different text takes only once."""
    if cells.iloc[:FIRST_CELLS].nunique() > 0.9 * FIRST_CELLS:  # Too few repeat to save time.
        return only(cells, test(cells))
    distinct = pd.Series(cells.unique())
    passed = only(distinct, test(distinct))
    return cells[cells.isin(passed)] if len(passed) else cells.iloc[:0]


def only(cells: pd.Series, are_kept: pd.Series) -> pd.Series:
    """Select cells, at once if that is all of them or none."""
    kept = np.count_nonzero(are_kept.to_numpy())
    return cells if kept == len(cells) else cells[are_kept] if kept else cells.iloc[:0]
