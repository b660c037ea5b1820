"""One value from a fixed set: P(value | class) is that value's share of the class's rows."""

from collections.abc import Hashable, Iterator
from typing import Any, Self

import numpy as np

from nbkit.bayes.arrays import Floats, Positions
from nbkit.bayes.counts import Counts, estimates, probabilities, with_no_evidence
from nbkit.bayes.factors import Factor, Skipped
from nbkit.bayes.inputs.columns import Columns, Levels
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.inputs.meanings import Spellings, Style
from nbkit.bayes.likelihoods.base import Clues, Evidence, Likelihood, Settings, remembered
from nbkit.bayes.likelihoods.parts import need_at_most
from nbkit.bayes.likelihoods.reasons import Reasons, Rivals, one_a_row
from nbkit.bayes.posterior import log
from nbkit.wording import listing, plural


class Categorical(Likelihood):
    """A column of categories. The levels are the values that were seen."""

    kind = "categorical"
    has_formula = False
    counts: Counts
    missing: int

    @property
    def column(self) -> Hashable:
        return self.columns[0]

    @property
    def frequencies(self) -> Counts:
        """The counts that the probabilities come from."""
        return self.counts

    @property
    def n_levels(self) -> int:
        return len(self.frequencies.levels)

    @property
    def is_blank(self) -> bool:
        return not self.counts.width

    @property
    def empty_cells(self) -> int:
        return self.missing

    def read(self, table: Columns) -> Levels:
        """Give the column's distinct values, and which of them each row has."""
        return table.levels(self.column)

    def fit(self, table: Columns, labels: Labels) -> Self:
        codes, values = self.read(table)
        counts = Counts(labels.classes, values.tolist(), labels.crosstab(codes, len(values)))
        return self.but(counts=counts, missing=int(np.count_nonzero(codes < 0)))

    def merge(self, other: Self) -> Self:
        return self.but(counts=self.counts + other.counts, missing=self.missing + other.missing)

    def take_over(self, other: Likelihood, sizes: Counts) -> Self:
        return super().take_over(other, sizes).but(missing=other.empty_cells)

    @remembered
    def log_probabilities(self, alpha: float) -> Floats:
        """Give log P(level | class): classes down, levels across."""
        counts = self.frequencies
        logs = log(probabilities(counts.table, counts.totals, self.n_levels, alpha))
        return with_no_evidence(logs)

    def score(self, table: Columns, settings: Settings) -> Floats:
        codes, values = self.read(table)
        positions = np.append(self.find(values.tolist(), table), -1)  # A missing cell's code is -1.
        if positions.max() < 0 and self.n_levels > 1:
            table.knew_nothing(self.column)
        return self.log_probabilities(settings.alpha)[:, positions].take(codes, axis=1)

    def find(self, values: list[Any], table: Columns) -> Positions:
        """Give each value's position among the levels, or -1 if no class has seen it."""
        positions = self.frequencies.find(values)
        if len(unmatched := np.flatnonzero(positions < 0)):
            spellings = self._spellings(table.styles.get(self.column, {}))
            positions[unmatched] = spellings.find([values[i] for i in unmatched])
        return positions

    @remembered
    def _spellings(self, style: Style) -> Spellings:
        return Spellings(self.frequencies.levels, style)

    def clues(self, row: Columns, settings: Settings) -> Clues:
        counts, (codes, levels) = self.frequencies, self.read(row)
        values = levels[codes[codes >= 0]].tolist()
        if not values:
            return [Skipped(self.column, None, "missing")]
        if self.n_levels < 2:
            return [Skipped(self.column, values[0], "left out")]
        [position] = self.find(values, row)
        if position < 0:
            return [Skipped(self.column, values[0], "unseen")]
        seen = counts.table[:, position]
        by_class = estimates(counts.classes, seen, counts.totals, self.n_levels, settings.alpha)
        return [Factor.counted(self.column, values[0], by_class)]

    def reasons(self, table: Columns, settings: Settings, rivals: Rivals) -> Iterator[Reasons]:
        yield one_a_row(self.column, self.shown(table), self.score(table, settings), rivals)

    def shown(self, table: Columns) -> Levels:
        """Give the values that name the rows' clues."""
        return self.read(table)

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        if self.n_levels >= 2:
            logs = self.log_probabilities(settings.alpha)[:, :-1]
            yield Evidence(self.column, self.frequencies.levels, logs)

    def notes(self, settings: Settings) -> Iterator[str]:
        if self.n_levels < 2:  # With one level, P(level | class) is 1 in every class.
            yield never_varies(self.column)
            return
        if self.missing:
            yield has_missing(self.column, self.missing)
        if lacking := self.counts.empty_classes:
            yield (
                f"Column {self.column!r} has no values in class {listing(lacking)}, "
                "so there all its values are taken as equally likely."
            )

    def check_parts(self, sizes: Counts) -> None:
        super().check_parts(sizes)
        need_at_most(self.counts.totals, sizes)


def never_varies(column: Hashable) -> str:
    """Write the note for a constant column."""
    return f"Column {column!r} never varies, so it is left out."


def has_missing(column: Hashable, cells: int) -> str:
    """Write the note for a column with gaps."""
    return f"Column {column!r} has {plural(cells, 'missing cell')}, left out of its counts."


def lacks_class(column: Hashable, classes: list[Any], is_used: bool) -> str:
    """Write the note for a measurement that some classes never have."""
    so = "there the values of all the classes stand in" if is_used else "it is left out"
    return f"Column {column!r} has no values in class {listing(classes)}, so {so}."
