"""A value's lift: how many times as often a class has it as chance alone would give."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Floats, Positions
from nbkit.bayes.inputs.labels import Labels

NOTHING = 1e-9  # What rounding can leave of a count from which all was taken.


def stacked(*settings: float) -> Floats:
    """Give a setting for each view, so that one sum works out a table for each."""
    return np.array(settings)[:, None, None]


def log_lift(seen: Floats, totals: Floats, alpha: Floats | float) -> Floats:
    """Compare each count with what its class's size would lead you to expect. Classes run down.

    Adding alpha to both pulls a rare value, or a rare class, towards a lift of 1: no evidence.

    >>> seen, totals = np.array([[9.0], [1.0]]), np.array([[50], [50]])
    >>> np.exp(log_lift(seen, totals, alpha=1)).round(2).tolist()
    [[1.67], [0.33]]
    """
    expected = seen.sum(axis=-2, keepdims=True) * (totals / np.maximum(totals.sum(axis=0), NOTHING))
    return np.log((seen + alpha) / (expected + alpha))


def log_complement(seen: Floats, totals: Floats, alpha: float) -> Floats:
    """Give how many times rarer a value is in all the other classes than chance would make it."""
    overall = seen.sum(axis=0)
    expected = overall * (1 - totals / totals.sum(axis=0).clip(NOTHING))
    return np.log((expected + alpha) / (overall - seen + alpha))


class LeftOut(NamedTuple):
    """Cells of training rows, each to be judged by counts that its own row is taken out of.

    Cells of the same level, class and size are one case, which is worked out once.
    """

    cases: Positions  # Each cell's case.
    levels: Positions  # Each case's level.
    taken: Floats  # What each case takes from its level's count: classes down, cases across.
    totals: Floats  # Each class's total without the case's row.

    @classmethod
    def of(
        cls,
        levels: Positions,
        amounts: Floats | float,
        labels: Labels,
        totals: Floats,
        sizes: Floats,
    ) -> "LeftOut":
        """Group the cells. `totals` and `sizes` are each class's counts and its rows."""
        # A weight of 2 is the row twice, and only one of the two is left out.
        shares = np.ones(len(levels)) if labels.weights is None else labels.weights.clip(max=1)
        amounts, keys = shares * amounts, levels.astype(np.int64) * len(totals) + labels.codes
        if len(amounts) and np.ptp(amounts) > 0:
            kinds, distinct = pd.factorize(amounts)
            keys = keys * len(distinct) + kinds
        cases, distinct = pd.factorize(keys)
        example = np.empty(len(distinct), np.intp)
        example[cases] = np.arange(len(cases))
        is_own = labels.codes[example] == np.arange(len(totals))[:, None]
        # Each row is taken to hold an equal part of its class's total.
        left = totals * (1 - is_own * shares[example] / sizes).clip(0)
        return cls(cases, levels[example], is_own * amounts[example], left)

    @classmethod
    def nothing(cls, n_levels: int, totals: Floats) -> "LeftOut":
        """Make a case of each level, for a new row: there is nothing to take out."""
        return cls(np.arange(n_levels), np.arange(n_levels), np.zeros(1), totals)

    def seen(self, counts: Floats) -> Floats:
        """Give each case's counts, less its own row."""
        return np.maximum(counts.take(self.levels, axis=-1) - self.taken, 0)
