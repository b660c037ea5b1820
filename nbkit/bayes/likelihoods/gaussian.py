"""A measurement: each class has a bell curve, and a value's factor is that curve's height."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Array, Floats, Matrix, dense
from nbkit.bayes.columns import INFINITY, Table
from nbkit.bayes.factors import Factor, Skipped
from nbkit.bayes.labels import Labels
from nbkit.bayes.likelihoods.base import Clues, Evidence, Likelihood, Settings, remembered
from nbkit.bayes.likelihoods.categorical import has_missing, never_varies
from nbkit.bayes.moments import Moments, blocks
from nbkit.bayes.wording import listing

NO_SPREAD_SHARE = 0.01
FARTHEST = 1e100  # In standard deviations. Any farther, and the square could overflow.


class Curves(NamedTuple):
    """A bell curve for each class (down) and column (across). Its mean is origin + shift."""

    origin: Floats
    shift: Floats
    variance: Floats
    is_used: Array  # For each column.

    def log_density(self, x: Floats, is_known: Array | None = None) -> Floats:
        """Add up −½ ((x − mean)² / variance + log(2π variance)) over the known columns.

        `x` has columns down and rows across. The result has classes down and rows across.
        """
        logs = np.empty((len(self.variance), x.shape[1]))
        for c, variance in enumerate(self.variance):
            squares = x - self.origin[c, :, None]
            squares -= self.shift[c, :, None]  # Now x − mean. Working in place is twice as fast.
            squares *= squares
            widths = np.log(2 * np.pi * variance)
            if is_known is None:
                logs[c] = (1 / variance) @ squares + widths.sum()
            else:
                logs[c] = (1 / variance) @ np.where(is_known, squares, 0) + widths @ is_known
        return -0.5 * logs

    def column(self, i: int) -> "Curves":
        """Keep one column's curves."""
        return Curves(*(table[..., [i]] for table in self))


class Gaussian(Likelihood):
    """A block of measurements, each with its own curves."""

    kind = "gaussian"
    moments: Moments
    missing: Array

    def fit(self, table: Table, labels: Labels) -> Self:
        values = dense(table.numbers(self.columns))
        with np.errstate(over="ignore", invalid="ignore"):
            moments = Moments.of(values, labels)
        self._check_squares(moments, values, table)
        has_gaps = labels.weights is not None or (moments.n.sum(axis=0) < len(values)).any()
        missing = np.isnan(values).sum(axis=0) if has_gaps else np.zeros(values.shape[1], int)
        return self.but(moments=moments, missing=missing)

    def merge(self, other: Self) -> Self:
        position = {column: i for i, column in enumerate(other.columns)}
        order = [position[column] for column in self.columns]
        moments = self.moments + other.moments.select(order)
        return self.but(moments=moments, missing=self.missing + other.missing[order])

    @remembered
    def curves(self, ddof: float) -> Curves:
        """Estimate each mean and variance."""
        moments, overall = self.moments, self.moments.overall_variance()
        is_used = (moments.n > 0).all(axis=0) & (overall > 0)
        has_spread = (moments.scatter > 0) & is_used
        self._check_ddof(has_spread & (moments.n <= ddof), ddof)
        variance = np.tile(np.where(is_used, NO_SPREAD_SHARE * overall, 1), (len(moments.n), 1))
        np.divide(moments.scatter, moments.n - ddof, out=variance, where=has_spread)
        return Curves(moments.origin, moments.shift, variance, is_used)

    def score(self, table: Table, settings: Settings) -> Floats:
        values, curves = dense(table.numbers(self.columns)), self.curves(settings.ddof)
        scores = np.empty((len(self.moments.classes), len(values)))
        for rows in blocks(values):
            scores[:, rows] = curves.log_density(*self._readable(values[rows], curves, table))
        return scores

    def clues(self, row: Table, settings: Settings) -> Clues:
        curves, classes = self.curves(settings.ddof), self.moments.classes
        x, _ = self._readable(dense(row.numbers(self.columns)), curves, row)
        for i, column in enumerate(self.columns):
            if np.isnan(x[i, 0]):
                yield Skipped(column, None, "missing")
            elif not curves.is_used[i]:
                yield Skipped(column, row.cell(column), "left out")
            else:
                logs = curves.column(i).log_density(x[[i]])
                by_class = dict(zip(classes, logs[:, 0].tolist(), strict=True))
                yield Factor(column, row.cell(column), by_class, "density")

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        """Offer each class's mean as its typical value."""
        curves = self.curves(settings.ddof)
        for i in np.flatnonzero(curves.is_used).tolist():
            means = np.unique(curves.origin[:, i] + curves.shift[:, i])
            logs = curves.column(i).log_density(means[None])
            yield Evidence(self.columns[i], means.tolist(), logs, "density")

    def notes(self, settings: Settings) -> Iterator[str]:
        classes, is_used = self.moments.classes, self.curves(settings.ddof).is_used
        is_empty, is_flat = self.moments.n == 0, self.moments.scatter == 0
        for i, column in enumerate(self.columns):
            if is_empty[:, i].any():
                lacking = listing(classes[c] for c in np.flatnonzero(is_empty[:, i]))
                yield f"Column {column!r} has no values in class {lacking}, so it is left out."
            elif not is_used[i]:
                yield never_varies(column)
            elif is_flat[:, i].any():
                flat = listing(classes[c] for c in np.flatnonzero(is_flat[:, i]))
                yield (
                    f"Column {column!r} has no spread in class {flat}, so its variance there is "
                    f"taken as {NO_SPREAD_SHARE:.0%} of the column's variance."
                )
            if is_used[i] and self.missing[i]:
                yield has_missing(column, int(self.missing[i]))

    def summary(self, ddof: float) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Tabulate the means and standard deviations of the columns in use."""
        curves, classes = self.curves(ddof), list(self.moments.classes)
        means, deviations = (
            pd.DataFrame(table, index=classes, columns=self.columns).loc[:, curves.is_used]
            for table in (curves.origin + curves.shift, np.sqrt(curves.variance))
        )
        return means, deviations

    def _readable(
        self, values: Matrix, curves: Curves, table: Table
    ) -> tuple[Floats, Array | None]:
        """Transpose rows and rein in wild values. Mark the usable cells, unless all are."""
        x = np.array(values.T, dtype=float, order="C")
        reach = FARTHEST * np.sqrt(np.minimum(curves.variance.min(axis=0), 1e100))
        if curves.is_used.all() and max(x.max(), -x.min()) < reach.min():  # NaN fails this.
            return x, None
        if np.isinf(x).any():
            table.refuse_any(self.columns, np.isinf(dense(table.numbers(self.columns))), INFINITY)
        x = x.clip((curves.origin[0] - reach)[:, None], (curves.origin[0] + reach)[:, None])
        return x, ~np.isnan(x) & curves.is_used[:, None]

    def _check_squares(self, moments: Moments, values: Matrix, table: Table) -> None:
        too_large = ~(np.isfinite(moments.squares) & np.isfinite(moments.origin))
        too_small = (moments.sums != 0) & (moments.squares < 1e-290)
        for i in np.flatnonzero((too_large | too_small).any(axis=0)).tolist():
            table.refuse_any(self.columns, np.isinf(values), INFINITY)
            raise ValueError(
                f"Column {self.columns[i]!r} is too large or too small to square. Change its units."
            )

    def _check_ddof(self, is_too_few: Array, ddof: float) -> None:
        for c, i in np.argwhere(is_too_few):
            raise ValueError(
                f"Column {self.columns[i]!r} has a total weight of {self.moments.n[c, i]:g} in "
                f"class {self.moments.classes[c]!r}, too little for ddof={ddof:g}. Use ddof=0."
            )
