"""A measurement, weighted: narrow bins that lend their counts to their neighbours, and a trend."""

from typing import Any, Self

import numpy as np

from nbkit.bayes.arrays import Floats, Positions
from nbkit.bayes.counts import Counts
from nbkit.bayes.inputs.columns import Columns, Levels
from nbkit.bayes.likelihoods.binned import Binned, equal_bins, name_bins
from nbkit.bayes.likelihoods.parts import need
from nbkit.bayes.weighted.categories import WeightedCategorical
from nbkit.bayes.weighted.lifts import NOTHING, LeftOut, log_lift, stacked

BINS, SHOWN_BINS = 128, 7
MOST_BINS = 1024  # In a saved model. Each bin is compared with every other.
REACHES = stacked(0.375, 0.1, 0.025)  # How far a bin lends its counts, as a share of all the rows.
ALPHA = 2
CELLS = 4_096  # In the grid by which many values find their bins.
LEAST_VARIANCE = 0.05  # Within the classes, as a share of the column's variance.


class WeightedBinned(WeightedCategorical, Binned):
    """The lift around a value, at three widths, and bell curves that share one variance."""

    kind = "binned"
    n_views = len(REACHES) + 1
    centres: Floats = np.zeros(1)  # The mean of each bin, on a scale from 0 to 1.

    def __init__(self) -> None:
        super().__init__(BINS)

    def prepare(self, table: Columns, weights: Floats | None) -> Self:
        dated = self.but(epochs=table.epochs(self.columns))
        values, rows = _tally(dated.measure(table), weights)
        cut = dated.but(edges=equal_bins(values, rows, self.bins))
        if not len(cut.edges):
            return cut
        starts = np.append(0, values.searchsorted(cut.edges))
        values = values / max(-values[0], values[-1])  # So that their range cannot overflow.
        scaled = (values - values[0]) / (values[-1] - values[0])
        sums, sizes = np.add.reduceat([scaled * rows, rows], starts, axis=1)
        return cut.but(centres=sums / sizes)

    def read(self, table: Columns) -> Levels:
        if len(table) < CELLS or len(self.edges) < 2:
            return super().read(table)
        return Levels(_find_bins(self.measure(table), self.edges), np.arange(len(self.edges) + 1))

    def views(self, left_out: LeftOut) -> Floats:
        lifts = log_lift(left_out.seen(self._lent()), left_out.totals, ALPHA)
        return np.concatenate([lifts, self._trend()[None, :, left_out.levels]])

    def shown(self, table: Columns) -> Levels:
        """Name a clue by the measurement itself, because its bin is too narrow to matter."""
        return table.levels(self.column)

    def shown_levels(self) -> tuple[list[Any], Positions]:
        """Join the narrow bins into a few that are wide enough to read."""
        bins = np.arange(self.n_levels, dtype=float)
        cuts = equal_bins(bins, self.counts.table.sum(axis=0), SHOWN_BINS)
        names = name_bins(self.edges[cuts.astype(int)], self.epochs.get(self.column))
        return names, cuts.searchsorted(bins)

    def check_parts(self, sizes: Counts) -> None:
        super().check_parts(sizes)
        need(len(self.centres) == self.n_levels <= MOST_BINS, "the wrong number of bins")

    def _lent(self) -> Floats:
        """Add to each bin's counts what its neighbours lend it, at each reach."""
        sizes, lent = self.counts.table.sum(axis=0), self.table[None].repeat(len(REACHES), axis=0)
        ranks = (sizes.cumsum() - sizes / 2) / max(sizes.sum(), NOTHING)
        nearness = np.maximum(REACHES - abs(ranks - ranks[:, None]), 0)
        lent[:, :, :-1] = self.counts.table @ nearness / REACHES
        return lent

    def _trend(self) -> Floats:
        """Compare each class's bell curve with one around the overall mean: a straight line.

        One row hardly changes a line, and its weight sets its slope, so no row is left out of it.
        """
        counts, sizes = self.counts, self.counts.table.sum(axis=0)
        shares = sizes / max(sizes.sum(), NOTHING)
        x = self.centres - shares @ self.centres
        z = x / max(np.sqrt(shares @ x**2), NOTHING)
        means = (counts.table @ z)[:, None] / (counts.totals + 1)
        variance = 1 - (counts.totals * means**2).sum() / max(sizes.sum(), NOTHING)
        line = means * (z - means / 2) / max(variance, LEAST_VARIANCE)
        return np.column_stack([line, np.zeros(len(line))])  # It says nothing of an empty cell.


def _tally(values: Floats, weights: Floats | None) -> tuple[Floats, Floats]:
    """Give the distinct values in order, and the rows or the weight of each."""
    is_known = ~np.isnan(values)
    if weights is None:  # Sorting is several times quicker than finding where each value went.
        distinct, rows = np.unique(values[is_known], return_counts=True)
        return distinct, rows.astype(float)
    distinct, codes = np.unique(values[is_known], return_inverse=True)
    return distinct, np.bincount(codes, weights[is_known]).astype(float)


def _find_bins(values: Floats, edges: Floats) -> Positions:
    """Look each value up in an even grid. Only one that shares a cell with an edge needs a search.

    >>> _find_bins(np.array([-9, 1, 1.5, 2, np.nan]), edges=np.array([1.0, 2.0])).tolist()
    [0, 1, 1, 2, -1]
    """
    with np.errstate(all="ignore"):  # Whatever overflows, or is missing, goes to an end.
        scale = (CELLS - 2) / (edges[-1] - edges[0])
        places = (np.fmax((each - edges[0]) * scale + 1, 0) for each in (values, edges))
        cells, edge_cells = (np.fmin(each, CELLS).astype(np.intp) for each in places)
    edges_in = np.bincount(edge_cells, minlength=CELLS + 1)
    bins = np.where(edges_in, -1, edges_in.cumsum()).take(cells)
    unsure = np.flatnonzero(bins < 0)
    bins[unsure] = edges.searchsorted(values[unsure], "right")
    bins[np.isnan(values)] = -1
    return bins
