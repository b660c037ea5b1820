"""A table of counts by class and value. Two tables add up, which is why models can be merged."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from operator import attrgetter
from typing import Any, Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nbkit.bayes.arrays import Floats, Positions, Strings
from nbkit.bayes.factors import Estimate
from nbkit.bayes.inputs.labels import Labels, sorted_classes
from nbkit.bayes.smoothing import smooth

FEW_LEVELS = 200


@dataclass(frozen=True, eq=False)
class Counts:
    """A number for each class (down) and each level (across).

    >>> monday = Counts(("ham",), ["hi"], np.array([[2.0]]))
    >>> tuesday = Counts(("ham", "spam"), ["win", "hi"], np.array([[0.0, 1], [3, 0]]))
    >>> both = monday + tuesday
    >>> both.levels, both.table.tolist()
    (['hi', 'win'], [[3.0, 0.0], [0.0, 3.0]])
    """

    classes: tuple[Any, ...]
    levels: Sequence[Any]
    table: Floats

    def __post_init__(self) -> None:
        # A sum's last digit depends on the layout in memory, and a loaded model must not differ.
        object.__setattr__(self, "table", np.ascontiguousarray(self.table))

    @staticmethod
    def of_rows(labels: Labels) -> "Counts":
        """Count the rows of each class, as a table of one level."""
        return Counts(labels.classes, ["rows"], labels.sizes()[:, None])

    @cached_property
    def totals(self) -> Floats:
        """Each class's count over all the levels, as a column."""
        return self.table.sum(axis=1, keepdims=True)

    @property
    def empty_classes(self) -> list[Any]:
        """The classes in which nothing was counted."""
        return [self.classes[i] for i in np.flatnonzero(self.totals == 0)]

    @cached_property
    def position(self) -> dict[Any, int]:
        """Where each level is."""
        return dict(zip(self.levels, range(len(self.levels)), strict=True))

    def find(self, values: Sequence[Any]) -> Positions:
        """Give each value's position among the levels, or -1 if it is not one of them."""
        if values == self.levels:
            return np.arange(len(values))
        return np.fromiter(map(self.position.get, values, repeat(-1)), np.intp, len(values))

    def find_words(self, words: Strings) -> Positions:
        """Do the same for words. Arrow is quicker for many, but it reads all the levels first."""
        if 4 * len(words) < len(self.levels):
            return self.find(words.to_pylist())
        return np.asarray(pc.index_in(words, self._words).fill_null(-1))

    @cached_property
    def _words(self) -> Strings:
        return pa.array(self.levels, pa.large_string())

    @property
    def width(self) -> int:
        """The number of levels. A pending sum counts only those of its large table."""
        return len(self.levels)

    def __add__(self, other: "Counts") -> "Counts":
        is_lopsided = self.width > max(4 * other.width, FEW_LEVELS)
        return PendingSum(self, other) if is_lopsided else self._plus(other)

    def _plus(self, other: "Counts") -> "Counts":
        classes = sorted_classes(self.classes + other.classes)
        places = self.find(other.levels)
        new = np.flatnonzero(places < 0)
        places[new] = len(self.levels) + np.arange(len(new))
        levels = (
            [*self.levels, *(other.levels[i] for i in new.tolist())] if len(new) else self.levels
        )
        table = np.zeros((len(classes), len(levels)))
        table[:, : len(self.levels)] = widen(self.table, self.classes, classes)
        table[:, places] += widen(other.table, other.classes, classes)
        return Counts(classes, levels, table)


class PendingSum(Counts):
    """A large table plus a small one, which are not added until the sum is needed.

    Adding copies the large one, which is too dear to do for each new message. So new counts gather
    in the small one, until that is worth adding.
    """

    large: Counts
    small: Counts

    def __init__(self, large: Counts, small: Counts) -> None:
        classes = sorted_classes(large.classes + small.classes)
        vars(self).update(classes=classes, large=large, small=small)

    @cached_property
    def whole(self) -> Counts:
        return self.large._plus(self.small)

    levels = property(attrgetter("whole.levels"))
    table = property(attrgetter("whole.table"))
    position = property(attrgetter("whole.position"))
    width = property(attrgetter("large.width"))

    def __add__(self, other: Counts) -> Counts:
        return self.whole + other if "whole" in vars(self) else self.large + (self.small + other)


def widen(table: Floats, classes: Sequence[Any], more: Sequence[Any], fill: float = 0) -> Floats:
    """Give a table that has a row for each of `classes` a row for each of `more`."""
    position = {label: i for i, label in enumerate(more)}
    wider = np.full((len(more), *table.shape[1:]), float(fill))
    wider[[position[label] for label in classes]] = table
    return wider


def probabilities(counts: Floats, totals: Floats, levels: int, alpha: float) -> Floats:
    """Smooth a table of counts. With nothing counted, any alpha makes the levels equally likely."""
    return smooth(counts, totals, levels, alpha or np.where(totals == 0, 1, 0))


def with_no_evidence(logs: Floats, order: Literal["C", "F"] = "C") -> Floats:
    """Add a last column of zeros, so that position -1, an unseen value, adds nothing to a score."""
    wider = np.zeros((len(logs), logs.shape[1] + 1), order=order)
    wider[:, :-1] = logs
    return wider


def estimates(
    classes: Sequence[Any], counts: Floats, totals: Floats, levels: int, alpha: float
) -> dict[Any, Estimate]:
    """Keep one value's counts by class, for an explanation."""
    rows = zip(classes, counts.tolist(), totals.ravel().tolist(), strict=True)
    return {c: Estimate(_whole(count), _whole(total), alpha, levels) for c, count, total in rows}


def _whole(number: float) -> float:
    return int(number) if number.is_integer() else number
