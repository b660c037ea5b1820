"""The short way to write your own likelihood: say what to add up, and give the formula."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, Self

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Array, Floats
from nbkit.bayes.counts import Counts
from nbkit.bayes.factors import Factor, Skipped
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.likelihoods.base import Clues, Evidence, Likelihood, Settings
from nbkit.bayes.likelihoods.categorical import has_missing, lacks_class
from nbkit.bayes.likelihoods.reasons import Reasons, Rivals, one_a_row
from nbkit.wording import listing

EXAMPLES = 20  # How many of the values seen are kept for `top_evidence`.


class SimpleLikelihood(Likelihood):
    """A likelihood for one column that needs only sums. Write `count` and `log_probability`.

    Classes, weights, missing cells, batches and explanations are handled for you. For a
    measurement, set `is_density = True`.

    >>> class Exponential(SimpleLikelihood):
    ...     def count(self, values):
    ...         return {"rows": 1, "minutes": values}
    ...
    ...     def log_probability(self, values, sums):
    ...         rate = sums["rows"] / sums["minutes"]
    ...         return np.log(rate) - rate * values
    >>> from nbkit import NaiveBayes
    >>> waits = pd.DataFrame({"wait": [1, 2, 20, 40]})
    >>> model = NaiveBayes(kind=Exponential()).fit(waits, ["bus", "bus", "train", "train"])
    >>> model.explain({"wait": 3}).verdict
    'Prediction: bus, with probability 0.7495'
    """

    _sums: Counts
    _seen: Counts
    _examples: Array = np.array([], dtype=object)
    _missing: int

    @abstractmethod
    def count(self, values: Array) -> Mapping[str, Any]:
        """Say what each row adds to its class's sums: by name, an array or one number for all."""

    @abstractmethod
    def log_probability(self, values: Array, sums: Mapping[str, float]) -> Any:
        """Give log P(value | class) for each of `values`, from one class's sums."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    @property
    def sums(self) -> pd.DataFrame:
        """What has been added up, with a row for each class."""
        return pd.DataFrame(self._sums.table, list(self._sums.classes), self._sums.levels)

    def fit(self, table: Columns, labels: Labels) -> Self:
        values, is_known = self._read(table)
        labels = labels[is_known]
        added = self._added(values) if len(values) else {}
        sums = labels.add_up(np.reshape(list(added.values()), (len(added), len(values))).T)
        return self.but(
            _sums=Counts(labels.classes, list(added), sums),
            _seen=Counts.of_rows(labels),
            _examples=_sample(values),
            _missing=len(table) - len(values),
        )

    def merge(self, other: Self) -> Self:
        ours, theirs = set(self._sums.levels), set(other._sums.levels)
        if ours and theirs and ours != theirs:
            raise ValueError(
                f"Column {self.columns[0]!r} adds up {listing(sorted(ours))} in one model and "
                f"{listing(sorted(theirs))} in the other. Fit both with the same likelihood."
            )
        examples = [side._examples for side in (self, other) if len(side._examples)]
        return self.but(
            _sums=self._sums + other._sums,
            _seen=self._seen + other._seen,
            _examples=_sample(np.concatenate(examples or [self._examples])),
            _missing=self._missing + other._missing,
        )

    def take_over(self, other: Likelihood, sizes: Counts) -> Self:
        return super().take_over(other, sizes).but(_missing=other.empty_cells)

    def score(self, table: Columns, settings: Settings) -> Floats:
        values, is_known = self._read(table)
        scores = np.zeros((len(self._sums.classes), len(table)))
        if len(values) and self._is_used:
            scores[:, is_known] = self._logs(values)
        elif self._is_used:
            table.knew_nothing(self.columns[0])
        return scores

    def clues(self, row: Columns, settings: Settings) -> Clues:
        [column], (values, _) = self.columns, self._read(row)
        if not len(values):
            return [Skipped(column, None, "missing")]
        if not self._is_used:
            return [Skipped(column, row.cell(column), "left out")]
        logs = dict(zip(self._sums.classes, self._logs(values)[:, 0].tolist(), strict=True))
        return [Factor(column, row.cell(column), logs, "density" if self.is_density else "value")]

    def reasons(self, table: Columns, settings: Settings, rivals: Rivals) -> Iterator[Reasons]:
        [column], scores = self.columns, self.score(table, settings)
        yield one_a_row(column, table.levels(column), scores, rivals)

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        if self._is_used:
            yield Evidence(self.columns[0], self._examples.tolist(), self._logs(self._examples))

    def notes(self, settings: Settings) -> Iterator[str]:
        [column] = self.columns
        if lacking := self._seen.empty_classes:
            yield lacks_class(column, lacking, self._is_used)
        if self._missing and self._is_used:
            yield has_missing(column, self._missing)

    @property
    def _is_used(self) -> bool:
        return bool(np.count_nonzero(self._seen.totals) > 1)

    def _read(self, table: Columns) -> tuple[Array, Array]:
        """Return the values that are not missing, and mark the rows that they come from."""
        [name] = self.columns
        if self._examples.dtype.kind in "iuf" and table.not_numeric([name]):
            column = pd.Series(table.numbers([name])[:, 0])  # It held numbers, so it still does.
            is_known = column.notna().to_numpy()
        else:
            column, is_known = table.column(name), table.levels(name).codes >= 0
        return column[is_known].infer_objects().to_numpy(copy=True), is_known

    def _added(self, values: Array) -> dict[str, Floats]:
        added = self.count(values)
        if not isinstance(added, Mapping) or not added:
            raise ValueError(
                f"{type(self).__name__}.count returned {listing([added])}. It should return a dict "
                'of what each row adds, such as {"rows": 1, "total": values}.'
            )
        return {name: self._each(added[name], values, f"count's {name!r}") for name in added}

    def _logs(self, values: Array) -> Floats:
        logs = []
        for row in np.where(self._seen.totals > 0, self._sums.table, self._sums.table.sum(axis=0)):
            result = self.log_probability(values, dict(zip(self._sums.levels, row, strict=True)))
            logs.append(self._each(result, values, "log_probability"))
        return np.array(logs)

    def _each(self, result: Any, values: Array, source: str) -> Floats:
        """Check that the subclass gave one usable number for each value."""
        where = f"{type(self).__name__}.{source}"
        if result is None or result is ... or np.shape(result) not in ((), values.shape):
            raise ValueError(f"{where} should give one number for each value, not {result!r}.")
        numbers = np.broadcast_to(np.asarray(result, dtype=float), values.shape)
        for i in np.flatnonzero(~(numbers < np.inf)):
            raise ValueError(
                f"{where} is {numbers[i]} for the value {values[i]} in column {self.columns[0]!r}. "
                "Check that value, and look for a division by zero or 0 × log 0."
            )
        return numbers


def _sample(values: Array) -> Array:
    """Pick some distinct values by their hash, so that the order of the rows does not matter."""
    distinct = pd.unique(values)
    keys = distinct.astype(float) if distinct.dtype.kind in "biuf" else distinct
    return distinct[pd.util.hash_array(keys).argsort()[:EXAMPLES]]
