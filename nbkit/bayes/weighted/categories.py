"""A column of categories, weighted. An empty cell is counted too, because it often tells."""

from collections.abc import Iterator
from typing import Any, Self

import numpy as np

from nbkit.bayes.arrays import Floats, Positions
from nbkit.bayes.counts import Counts, with_no_evidence
from nbkit.bayes.factors import EMPTY, Factor, Skipped
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.inputs.meanings import says_nothing
from nbkit.bayes.likelihoods.base import Clues, Evidence, Settings, remembered
from nbkit.bayes.likelihoods.categorical import Categorical, never_varies
from nbkit.bayes.likelihoods.parts import need_sizes
from nbkit.bayes.likelihoods.tickbox import Tickbox
from nbkit.bayes.weighted.lifts import NOTHING, LeftOut, log_lift, stacked
from nbkit.bayes.weighted.views import Weighted, blend
from nbkit.wording import plural

ALPHAS = stacked(0.5, 5)


class WeightedCategorical(Weighted, Categorical):
    """Each value's lift, lightly smoothed and heavily smoothed."""

    kind = "categorical"
    n_views = len(ALPHAS)
    sizes: Counts  # The rows of each class, with or without a value.

    def fit(self, table: Columns, labels: Labels) -> Self:
        sizes = Counts.of_rows(labels)
        return super().fit(table, labels).but(sizes=sizes)

    def merge(self, other: Self) -> Self:
        return super().merge(other).but(sizes=self.sizes + other.sizes)

    @property
    def table(self) -> Floats:
        """The counts, with the empty cells as one more level."""
        empty = (self.sizes.table - self.counts.totals).clip(0) * bool(self.missing)
        return np.column_stack([self.counts.table, empty])

    def views(self, left_out: LeftOut) -> Floats:
        """Give the logs by view, class and case."""
        return log_lift(left_out.seen(self.table), left_out.totals, ALPHAS)

    def places(self, table: Columns) -> Positions:
        """Give each row's level, or -1 if no class has seen its value."""
        codes, values = self.read(table)
        positions = self.find(values.tolist(), table)
        if positions.max(initial=-1) < 0 and self.n_levels > 1:
            table.knew_nothing(self.column)
        if self.missing and len(unseen := np.flatnonzero(positions < 0)):
            positions[unseen[says_nothing(values[unseen])]] = self.n_levels  # Such as "" or "NA".
        return np.append(positions, self.n_levels)[codes]  # A missing cell's code is -1.

    def held_out(self, table: Columns, labels: Labels, settings: Settings) -> Floats:
        left_out = LeftOut.of(self.places(table), 1, labels, self.sizes.table, self.sizes.table)
        return self.views(left_out).take(left_out.cases, axis=2)

    @remembered
    def log_lifts(self, _: None) -> Floats:
        """Blend the views of every level: classes down, levels across."""
        everything = LeftOut.nothing(self.n_levels + 1, self.sizes.table)
        return with_no_evidence(blend(self.views(everything), self.weights))

    def score(self, table: Columns, settings: Settings) -> Floats:
        return (self.weight * self.log_lifts(None)).take(self.places(table), axis=1)

    def clues(self, row: Columns, settings: Settings) -> Clues:
        [place] = self.places(row)
        is_empty = place == self.n_levels
        if is_empty and not self.missing:
            return [Skipped(self.column, None, "missing")]
        value: Any = EMPTY if is_empty else self.shown_value(row)
        if not self.varies:
            return [Skipped(self.column, value, "left out")]
        if place < 0:
            return [Skipped(self.column, value, "unseen")]
        logs = self.weight * self.log_lifts(None)[:, place]
        by_class = dict(zip(self.counts.classes, logs.tolist(), strict=True))
        return [Factor(self.column, value, by_class, weight=self.weight)]

    def shown_value(self, row: Columns) -> Any:
        """Give the value that names a row's clue."""
        codes, values = self.read(row)
        return row.cell(self.column) if self.is_measurement else values[codes].tolist()[0]

    @property
    def varies(self) -> bool:
        return bool(np.count_nonzero(self.table.any(axis=0)) > 1)

    def shown_levels(self) -> tuple[list[Any], Positions]:
        """Give the values to offer as evidence, and which of them each level belongs to."""
        return list(self.counts.levels), np.arange(self.n_levels)

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        if self.varies:
            (values, groups), logs = self.shown_levels(), self.log_lifts(None)
            sizes = self.counts.table.sum(axis=0)
            means = [np.bincount(groups, row * sizes) for row in logs[:, :-2]]
            shown = means / np.bincount(groups, sizes).clip(NOTHING)
            if self.missing:
                values, shown = [*values, EMPTY], np.column_stack([shown, logs[:, -2]])
            yield Evidence(self.column, values, shown, weight=self.weight)

    def notes(self, settings: Settings) -> Iterator[str]:
        if not self.varies:
            yield never_varies(self.column)
        elif self.missing:
            cells = plural(self.missing, "empty cell")
            yield f"Column {self.column!r} has {cells}, and being empty counts as a value."

    def check_parts(self, sizes: Counts) -> None:
        super().check_parts(sizes)
        need_sizes(self.sizes, sizes)


class WeightedTickbox(WeightedCategorical, Tickbox):
    """A box on a form, where a blank is the same answer as an empty cell."""

    kind = "tickbox"
