"""Naive Bayes that learns how much to believe each column."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, Self

import numpy as np

from nbkit.bayes.arrays import Floats
from nbkit.bayes.explanation import Explanation
from nbkit.bayes.factors import Factor
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.inputs.forms import as_table
from nbkit.bayes.inputs.labels import Labels, labelled
from nbkit.bayes.learning import Learned, learn
from nbkit.bayes.likelihoods.kinds import BUILT_IN
from nbkit.bayes.model import Model
from nbkit.bayes.weighted.categories import WeightedCategorical, WeightedTickbox
from nbkit.bayes.weighted.excerpts import read_once
from nbkit.bayes.weighted.lifts import NOTHING
from nbkit.bayes.weighted.numbers import WeightedBinned
from nbkit.bayes.weighted.sampling import fair_sample
from nbkit.bayes.weighted.views import as_weighted
from nbkit.bayes.weighted.weights import best_weights
from nbkit.bayes.weighted.words import WeightedWords

MOST_ROWS, FEWEST_ROWS = 50_000, 1_000
MOST_SCORES = 10_000_000
MOST_CLASSES = 500  # A row of each class is scored for each class, which grows with the square.


class WeightedNaiveBayes(Model):
    """Naive Bayes with a learned weight for each column, which needs no tuning.

        log score = log prior + bias + Σ weight × log lift(column | class)

    Columns that repeat each other share one weight between them.
    `kind` and `priors` are as for `NaiveBayes`.

    >>> from nbkit import load
    >>> votes = load("votes")
    >>> model = WeightedNaiveBayes().fit(votes.drop(columns="party"), votes["party"])
    >>> len(model.weights_), min(model.weights_.values()) >= 0
    (16, True)
    """

    _kinds = {  # noqa: RUF012 (it is never changed)
        **BUILT_IN,
        "categorical": WeightedCategorical,
        "tickbox": WeightedTickbox,
        "gaussian": WeightedBinned,
        "binned": WeightedBinned,
        "multinomial": WeightedWords,
        "complement": WeightedWords,
    }
    _bias: Floats

    def __init__(self, kind: Any = "auto", priors: Any = None) -> None:
        self.kind = kind
        self.priors = priors

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Count the rows of `X` by their class in `y`, and then learn the weights."""
        whole = read_once(as_table(X))
        table, labels = labelled(whole, y, sample_weight)
        _refuse_too_many(len(labels.classes))
        learned = learn(whole, y, sample_weight, self.kind, kinds=self._kinds)
        learned.check()
        rows, stands_for = fair_sample(labels, sample_size(learned) / len(table))
        sample = table if len(rows) == len(table) else table.take(rows)  # Which is read afresh.
        return self._weigh(learned, learned.plan.in_style(sample), labels[rows], stands_for)

    @property
    def weights_(self) -> dict[Hashable, float]:
        """Each column's weight: 0 ignores it, and 1 believes it as plain naive Bayes does."""
        return {name: as_weighted(each).weight for name, each in self.likelihoods_.items()}

    @property
    def bias_(self) -> dict[Any, float]:
        """What is added to each class's log score, whatever the row holds."""
        return dict(zip(self._learned.sizes.classes, self._bias.tolist(), strict=True))

    def explain(self, row: Any) -> Explanation:
        """Work out the prediction for one row: the bias, and each clue with its weight."""
        why = super().explain(row)
        return replace(why, factors=[Factor(None, None, self.bias_, "bias"), *why.factors])

    def _log_scores(self, table: Columns) -> Floats:
        return super()._log_scores(table) + self._bias[:, None]

    def _weigh(self, learned: Learned, table: Columns, labels: Labels, stands_for: Floats) -> Self:
        """Learn the weights from a sample of the rows that were counted, and keep the result."""
        likelihoods, sizes = list(map(as_weighted, learned.plan.likelihoods)), learned.sizes.table
        views = [each.n_views for each in likelihoods]
        scores, cuts = np.empty((sum(views), len(sizes), len(table))), np.cumsum(views)[:-1]
        for each, own in zip(likelihoods, np.split(scores, cuts), strict=True):
            own[:] = each.held_out(table, labels, self._settings)
        if any(np.ptp(view, axis=0).max() > NOTHING for view in scores):
            rows = stands_for if labels.weights is None else stands_for * labels.weights
            log_priors = np.log(sizes[:, 0] / sizes.sum())
            weights, bias = best_weights(scores, log_priors, replace(labels, weights=rows))
        else:  # No row says anything about another, so believe each column as naive Bayes does.
            weights, bias = 1 / np.repeat(views, views), np.zeros(len(sizes))
        parts = np.split(weights, cuts)
        weighed = [each.but(weights=part) for each, part in zip(likelihoods, parts, strict=True)]
        plan = replace(learned.plan, likelihoods=weighed)
        self._keep(replace(learned, plan=plan), is_complete=True)
        self._bias = bias
        return self


def sample_size(learned: Learned) -> int:
    """Say how many rows the weights are learned from, so that memory is bounded."""
    _refuse_too_many(len(learned.sizes.classes))
    views = sum(as_weighted(each).n_views for each in learned.plan.likelihoods)
    return min(max(MOST_SCORES // (views * len(learned.sizes.classes)), FEWEST_ROWS), MOST_ROWS)


def _refuse_too_many(classes: int) -> None:
    if classes > MOST_CLASSES:
        raise ValueError(
            f"y holds {classes:,} classes, and the weighted model takes at most {MOST_CLASSES}. "
            'Use NaiveBayes, or put the rare classes together as "other".'
        )
