"""Everything that a model has learned: counts, which add up from batch to batch."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import pandas as pd
from pandas.api.types import infer_dtype

from nbkit.bayes.batches.merging import add_up, better_readings, in_one_form
from nbkit.bayes.counts import Counts
from nbkit.bayes.inputs.columns import Columns, Names, explains_broken_text
from nbkit.bayes.inputs.forms import as_table, matched, row_or_column
from nbkit.bayes.inputs.labels import Labels, labelled
from nbkit.bayes.inputs.meanings import Style, style_shown
from nbkit.bayes.likelihoods.base import Likelihood
from nbkit.bayes.likelihoods.kinds import BUILT_IN, Kinds, choose_likelihoods
from nbkit.wording import listing


@dataclass(frozen=True, eq=False)
class Plan:
    """A model's columns, and the likelihood that reads each."""

    names: Names
    is_named: bool
    likelihoods: Sequence[Likelihood]
    styles: Mapping[Hashable, Style] | None = None  # How their numbers and dates were written.
    holds: Mapping[Hashable, str] | None = None  # Which came as numbers, dates or durations.
    reading: Mapping[str, Any] | None = None  # How their file was read, to read another alike.

    @classmethod
    def choose(cls, kind: Any, table: Columns, labels: Labels, kinds: Kinds = BUILT_IN) -> Self:
        """Decide how each column is read, and have `table` read in that way from now on."""
        chosen = choose_likelihoods(kind, table, labels.weights, kinds)
        measured = [name for each in chosen if each.is_measurement for name in each.columns]
        styles = {name: _style(table.column(name)) for name in table.not_numeric(measured)}
        table.styles = styles = styles | dict(table.styles)
        likelihoods = [each.prepare(table, labels.weights) for each in chosen]
        return cls(table.names, table.is_named, likelihoods, styles, table.holds(), table.reading)

    def reconsider(self, kind: Any, table: Columns, labels: Labels) -> Self:
        """Choose again for the columns that the batches so far have not settled."""
        settled = [each for each in self.likelihoods if each.is_settled(self.is_named)]
        if len(settled) == len(self.likelihoods):
            return self
        taken = {name for each in settled for name in each.columns}
        own_columns = table.but(names=self.names, is_named=self.is_named)
        afresh = self.choose(kind, own_columns, labels)
        for each in afresh.likelihoods:
            if columns := [name for name in each.columns if name not in taken]:
                settled.append(each.but(columns=columns))
        table.styles = own_columns.styles
        return replace(self, likelihoods=settled, styles=afresh.styles)

    def read(self, X: Any) -> Columns:
        """Find the model's columns in `X`."""
        if self.is_named and isinstance(X, pd.Series):
            X = row_or_column(X, self.names)
        table = matched(as_table(X), self.names, self.is_named)
        return self.in_style(table)

    def in_style(self, table: Columns) -> Columns:
        """Have a table read as the first was, unless it is known to be in other units."""
        if not self.styles:
            return table
        for name in self.styles.keys() & table.styles.keys() & set(self.names):
            ours, theirs = (styles[name].get("unit") for styles in (self.styles, table.styles))
            if ours and theirs and ours != theirs:
                raise ValueError(
                    f"Column {name!r} is in {theirs!r}, but the model learned it in {ours!r}. "
                    "Convert it in the file, and read that again."
                )
        return table.but(styles=self.styles)

    def by_column(self) -> dict[Any, Likelihood]:
        """Give each column's likelihood, in the order of the columns."""
        owner = {name: each for each in self.likelihoods for name in each.columns}
        return {name: owner[name] for name in self.names}


@dataclass(frozen=True, eq=False)
class Learned:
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

    def __add__(self, other: "Learned") -> "Learned":
        if not (self.sizes.classes and other.sizes.classes):
            counted = self if self.sizes.classes else other
            return replace(counted, dropped=self.dropped + other.dropped)
        better = better_readings(self.plan.by_column(), other.plan.by_column())
        ours, theirs = (in_one_form(s.plan.likelihoods, s.sizes, better) for s in (self, other))
        styles = {**(other.plan.styles or {}), **(self.plan.styles or {})}
        plan = replace(self.plan, likelihoods=add_up([*ours, *theirs]), styles=styles)
        return Learned(plan, self.sizes + other.sizes, self.dropped + other.dropped)


@explains_broken_text
def learn(
    X: Any, y: Any, sample_weight: Any, kind: Any, plan: Plan | None = None, kinds: Kinds = BUILT_IN
) -> Learned:
    """Count one batch by an earlier plan. `kind`, unless it is None, decides what that has not."""
    whole = as_table(X) if plan is None else plan.read(X)
    table, labels = labelled(whole, y, sample_weight)
    sizes = Counts.of_rows(labels)
    if not len(table):
        return Learned(Plan(whole.names, whole.is_named, []), sizes, len(whole))
    if plan is None:
        plan = Plan.choose(kind, table, labels, kinds)
    elif kind is not None:
        plan = plan.reconsider(kind, table, labels)
    counted = [likelihood.fit(table, labels) for likelihood in plan.likelihoods]
    return Learned(replace(plan, likelihoods=counted), sizes, len(whole) - len(table))


def _style(column: pd.Series) -> Style:
    return style_shown(column.dropna().unique()) if infer_dtype(column) == "string" else {}
