"""What the weighted model asks of a likelihood, and how any plain likelihood can answer."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Self

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Floats
from nbkit.bayes.counts import Counts
from nbkit.bayes.factors import Factor
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.likelihoods.base import Clues, Evidence, Likelihood, Settings
from nbkit.bayes.likelihoods.parts import need
from nbkit.bayes.likelihoods.reasons import Reasons, Rivals

FOLDS = 5
SUREST = 50  # In learning the weights, no clue counts for more than this, as a log.


class Weighted(Likelihood):
    """A likelihood that has a few views of its counts, and adds each one's log times a weight."""

    weights: Floats  # One for each view, and none below 0.
    n_views = 1
    quantity = "lift: times as common as by chance"

    @abstractmethod
    def held_out(self, table: Columns, labels: Labels, settings: Settings) -> Floats:
        """Score rows that were counted as if they were new: by view, class and row."""

    @property
    def weight(self) -> float:
        """The column's weight: that of all its views."""
        return float(self.weights.sum())

    def check_parts(self, sizes: Counts) -> None:
        need(len(self.weights) == self.n_views, "the wrong number of weights")
        super().check_parts(sizes)


def blend(views: Floats, weights: Floats) -> Floats:
    """Average some views by their weights, or evenly if all the weights are 0."""
    weights = weights if weights.any() else np.ones(len(views))
    return np.einsum("v,vcl->cl", weights / weights.sum(), views)


class OneView(Weighted):
    """Any other likelihood, such as your own, as it is."""

    has_formula = False

    def __init__(self, plain: Likelihood) -> None:
        self.plain = plain
        self.kind, self.columns, self.quantity = plain.kind, plain.columns, plain.quantity

    def fit(self, table: Columns, labels: Labels) -> Self:
        return self.but(plain=self.plain.fit(table, labels))

    def merge(self, other: Self) -> Self:
        return self.but(plain=self.plain.merge(other.plain))

    def held_out(self, table: Columns, labels: Labels, settings: Settings) -> Floats:
        """Nothing says how to take one row out of its counts, so count again without each fold."""
        scores = np.zeros((len(labels.classes), len(table)))
        folds = labels.codes.argsort(kind="stable").argsort() % FOLDS
        for fold in np.unique(folds):
            inside, outside = np.flatnonzero(folds == fold), np.flatnonzero(folds != fold)
            rest = self.plain.fit(table.take(outside), labels[outside])
            scores[:, inside] = rest.score(table.take(inside), settings)
        scores = np.nan_to_num(scores)  # The log of a zero is infinite.
        return (scores - scores.max(axis=0)).clip(-SUREST)[None]

    def score(self, table: Columns, settings: Settings) -> Floats:
        return self._weigh(self.plain.score(table, settings))

    def clues(self, row: Columns, settings: Settings) -> Clues:
        for clue in self.plain.clues(row, settings):
            if isinstance(clue, Factor):
                logs = {c: float(self._weigh(np.array(log))) for c, log in clue.logs.items()}
                clue = replace(clue, logs=logs, estimates={}, fractions={}, weight=self.weight)
            yield clue

    def reasons(self, table: Columns, settings: Settings, rivals: Rivals) -> Iterator[Reasons]:
        for each in self.plain.reasons(table, settings, rivals):
            yield each._replace(strengths=self.weight * each.strengths)

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        return (offer._replace(weight=self.weight) for offer in self.plain.evidence(settings))

    def notes(self, settings: Settings) -> Iterator[str]:
        yield from self.plain.notes(settings)

    def statistics(self, settings: Settings) -> dict[str, pd.DataFrame]:
        return self.plain.statistics(settings)

    def completed(self) -> Self:
        return self.but(kind=self.plain.kind, quantity=self.plain.quantity)

    def check_parts(self, sizes: Counts) -> None:
        need(len(self.weights) == self.n_views, "the wrong number of weights")
        need(self.columns == self.plain.columns, "two lists of columns")
        need(not isinstance(self.plain, Weighted), "two sets of weights")
        self.plain.check_parts(sizes)

    def _weigh(self, logs: Floats) -> Floats:
        return self.weight * logs if self.weight else np.zeros_like(logs)  # Even a log of zero.


def as_weighted(likelihood: Likelihood) -> Weighted:
    """Let any likelihood take a weight."""
    return likelihood if isinstance(likelihood, Weighted) else OneView(likelihood)
