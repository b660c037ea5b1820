"""Everything that a model has learnt: counts, which add up from batch to batch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import pandas as pd

from nbkit.bayes.columns import Names, Table
from nbkit.bayes.counts import Counts
from nbkit.bayes.inputs import as_table, matched, row_or_column
from nbkit.bayes.kinds import choose_likelihoods
from nbkit.bayes.labels import Labels, labelled
from nbkit.bayes.likelihoods.base import Likelihood
from nbkit.bayes.wording import listing


@dataclass(frozen=True, eq=False)
class Plan:
    """A model's columns, and the likelihood that reads each. The first batch fixes it."""

    names: Names
    is_named: bool
    likelihoods: Sequence[Likelihood]

    @classmethod
    def choose(cls, kind: Any, table: Table, labels: Labels) -> Self:
        """Decide how each column is read."""
        return cls(table.names, table.is_named, choose_likelihoods(kind, table, labels.weights))

    def read(self, X: Any) -> Table:
        """Find the model's columns in `X`."""
        if self.is_named and isinstance(X, pd.Series):
            X = row_or_column(X, self.names)
        return matched(X if isinstance(X, Table) else as_table(X), self.names, self.is_named)

    def by_column(self) -> dict[Any, Likelihood]:
        """Give each column's likelihood, in the order of the columns."""
        owner = {name: each for each in self.likelihoods for name in each.columns}
        return {name: owner[name] for name in self.names}


@dataclass(frozen=True, eq=False)
class Learnt:
    """The rows of each class, and each likelihood's counts. It never changes once made."""

    plan: Plan
    sizes: Counts
    dropped: int  # Rows with no label or a weight of 0.

    def check(self) -> None:
        """Refuse counts that cannot predict yet. A batch need not pass, but a whole model must."""
        classes = self.sizes.classes
        if not classes:
            raise ValueError(
                "There are no rows to learn from. Give rows with a label and a weight above zero."
            )
        if len(classes) == 1:
            raise ValueError(
                f"The rows hold only one class, {listing(classes)}, and a classifier needs two. "
                "Add rows of another class."
            )
        for likelihood in self.plan.likelihoods:
            likelihood.check()

    def __add__(self, other: "Learnt") -> "Learnt":
        if not (self.sizes.classes and other.sizes.classes):
            counted = self if self.sizes.classes else other
            return replace(counted, dropped=self.dropped + other.dropped)
        ours, theirs = self.plan.by_column(), other.plan.by_column()
        _check_same_kinds(ours, theirs)
        merged = [each.merge(theirs[each.columns[0]]) for each in self.plan.likelihoods]
        plan = replace(self.plan, likelihoods=merged)
        return Learnt(plan, self.sizes + other.sizes, self.dropped + other.dropped)


def learn(X: Any, y: Any, sample_weight: Any, kind: Any, plan: Plan | None = None) -> Learnt:
    """Count one batch, by an earlier plan or by a new one made from `kind`."""
    whole = as_table(X) if plan is None else plan.read(X)
    table, labels = labelled(whole, y, sample_weight)
    sizes = Counts(labels.classes, ["rows"], labels.sizes()[:, None])
    if not len(table):
        return Learnt(Plan(whole.names, whole.is_named, []), sizes, len(whole))
    plan = plan or Plan.choose(kind, table, labels)
    counted = [likelihood.fit(table, labels) for likelihood in plan.likelihoods]
    return Learnt(replace(plan, likelihoods=counted), sizes, len(whole) - len(table))


def _check_same_kinds(ours: dict[Any, Likelihood], theirs: dict[Any, Likelihood]) -> None:
    if odd := [name for name in ours | theirs if name not in ours or name not in theirs]:
        raise ValueError(f"Only one model has {listing(odd)}. Fit both on the same columns.")
    for name, likelihood in ours.items():
        if likelihood.reading != theirs[name].reading:
            raise ValueError(
                f"Column {name!r} is {likelihood.reading} in one model and {theirs[name].reading} "
                "in the other. Give both the same kind=, or add the batch with partial_fit."
            )
