"""Predict each fold with a model that has learned from the other folds alone."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add

import numpy as np
import pandas as pd

from nbkit.assess.evaluation import Evaluation, HeldOut
from nbkit.assess.validation import predict_held_out
from nbkit.bayes.arrays import Array, Positions
from nbkit.bayes.inputs.forms import as_table
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.learning import Plan, learn
from nbkit.bayes.model import Model
from nbkit.bayes.weighted.excerpts import Excerpt, ReadOnce

MOST_COUNTS_KEPT = 100_000  # For each fold. With more, counting again is quicker than adding up.


@dataclass(frozen=True, eq=False)
class Rows:
    """The clues and the class of each row, and the first of the rows that it belongs with."""

    X: pd.DataFrame
    labels: Labels
    first: Positions

    @cached_property
    def table(self) -> ReadOnce:
        """The clues, of which each column is read once."""
        return ReadOnce(as_table(self.X))

    @cached_property
    def class_names(self) -> pd.Index:
        """The classes, in order."""
        return pd.Index(self.labels.classes)

    def take(self, rows: Positions) -> Excerpt:
        """Give the clues of these rows."""
        return Excerpt(self.table, rows)

    def classes(self, rows: Excerpt) -> Array:
        """Give the class of each of these rows."""
        return self.class_names.to_numpy().take(self.labels.codes[rows.positions])

    def without(self, rows: Positions) -> Positions:
        """Give all the other rows."""
        return np.delete(np.arange(len(self.X)), rows)

    def fit(self, blank: Model, rows: Excerpt) -> Model:
        """Fit a copy of a model to these rows."""
        return copy(blank).fit(rows, self.classes(rows))

    def test(self, fitted: Model, rows: Excerpt) -> HeldOut:
        """Ask a model about rows that it has not seen."""
        return predict_held_out(fitted, rows, rows.positions, self.class_names)

    def gather(self, folds: Sequence[HeldOut]) -> Evaluation:
        """Put the folds' predictions together."""
        return Evaluation.gather(folds, self.labels, self.X.index)


def fit_each(blank: Model, data: Rows, folds: Sequence[Positions]) -> Iterator[Model]:
    """Fit a model without each fold in turn, and then one to every row."""
    for rows in [*folds, np.array([], int)]:
        yield data.fit(blank, data.take(data.without(rows)))


def add_up_each(blank: Model, data: Rows, folds: Sequence[Positions]) -> Iterator[Model]:
    """Give what `fit_each` would, in one pass: count each fold once, and add up the others."""
    plan = Plan.choose(blank.kind, as_table(data.X), data.labels)
    sees_own_fold = any(each.needs_preparing for each in plan.likelihoods)
    categories = (each.columns[0] for each in plan.likelihoods if each.kind == "categorical")
    values = sum(len(data.table.levels(name).values) for name in categories)
    if sees_own_fold or values * len(data.labels.classes) > MOST_COUNTS_KEPT:
        yield from fit_each(blank, data, folds)
        return
    parts = [learn(rows, data.classes(rows), None, None, plan) for rows in map(data.take, folds)]
    for k in range(len(folds) + 1):
        yield copy(blank)._keep(reduce(add, parts[:k] + parts[k + 1 :]))
