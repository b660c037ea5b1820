"""A fitted model: score each class by its prior times each column's likelihood, then normalise."""

import warnings
from collections.abc import Callable, Hashable
from fractions import Fraction
from os import PathLike
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError

from nbkit.bayes.arrays import Array, Floats
from nbkit.bayes.explanation import Explanation
from nbkit.bayes.factors import Factor, Skipped, exact
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.inputs.forms import as_row
from nbkit.bayes.inputs.labels import FEW_CLASSES
from nbkit.bayes.learning import Learned
from nbkit.bayes.likelihoods.base import Likelihood, Settings
from nbkit.bayes.likelihoods.kinds import BUILT_IN
from nbkit.bayes.parameters import prior_weights
from nbkit.bayes.posterior import is_best, log, log_normalise, normalise
from nbkit.bayes.ranking import strongest_evidence
from nbkit.wording import chance, listing, plural, printable

MOST_SCORES = 4_000_000


class UnknownColumnWarning(UserWarning):
    """A column that the model uses held nothing that it knows, in any row."""


class Model(ClassifierMixin, BaseEstimator):
    """What the plain and the weighted classifier share: everything that follows from fitting."""

    kind: Any
    priors: Any
    _kinds = BUILT_IN  # The likelihood that each kind's name stands for.

    # Predicting.

    def predict_joint_log_proba(self, X: Any) -> Floats:
        """Give log P(class) + Σ log P(column | class) for each row and class."""
        return self._in_blocks(X, self._log_scores).T

    def predict_proba(self, X: Any) -> Floats:
        """Give P(class | row), with a column for each of `classes_`."""
        return self._in_blocks(X, lambda rows: normalise(self._possible_log_scores(rows))).T

    def predict_log_proba(self, X: Any) -> Floats:
        """Give log P(class | row), with a column for each of `classes_`."""
        return self._in_blocks(X, lambda rows: log_normalise(self._possible_log_scores(rows))).T

    def predict(self, X: Any) -> Array:
        """Give each row's most probable class. A tie goes to the first sorted class."""
        best = self._in_blocks(X, lambda rows: is_best(self._possible_log_scores(rows)).argmax(0))
        return self.classes_[best]

    def explain(self, row: Any) -> Explanation:
        """Work out the prediction for a dict, a row or one message, factor by factor."""
        plan, settings = self._learned.plan, self._settings
        table = self._read(row if isinstance(row, Columns) else as_row(row, plan.names))
        clues = [clue for each in plan.likelihoods for clue in each.clues(table, settings)]
        if len(plan.likelihoods) > 1:
            place = {name: i for i, name in enumerate(plan.names)}
            clues.sort(key=lambda clue: place.get(clue.column, len(place)))
        factors = [clue for clue in clues if isinstance(clue, Factor)]
        skipped = [clue for clue in clues if isinstance(clue, Skipped)]
        rows = float(self.class_count_.sum()) if self._priors_for(self._learned) is None else None
        return Explanation(self.priors_, factors, skipped, rows=rows)

    def top_evidence(self, n: int = 10) -> pd.DataFrame:
        """List the `n` values or words that tell the classes apart best.

        `ratio` is how many times likelier the clue is in the class that it favours than in the
        others on average. A Gaussian column is judged at each class's mean.
        """
        self._learned.check()
        likelihoods, settings = self._learned.plan.likelihoods, self._settings
        offers = [offer for each in likelihoods for offer in each.evidence(settings)]
        return strongest_evidence(offers, self._learned.sizes.classes, n)

    def _log_scores(self, table: Columns) -> Floats:
        """Add up the logs, with classes down and rows across. This is all of naive Bayes."""
        weights, settings = self._prior_weights(self._learned), self._settings
        scores = log(weights / weights.sum())[:, None].repeat(len(table), axis=1)
        for likelihood in self._learned.plan.likelihoods if len(table) else ():
            scores += likelihood.score(table, settings)
        return scores

    def _in_blocks(self, X: Any, job: Callable[[Columns], Array]) -> Array:
        """Work on some of the rows at a time, if a score for each row and class would be many."""
        table, classes = self._read(X), len(self.classes_)
        blocks = min(len(table) * classes // MOST_SCORES, classes // FEW_CLASSES, len(table) // 2)
        results = job(table) if blocks < 2 else table.in_blocks(blocks, job)
        _warn_of_unknown(table)
        return results

    # What a fitted model knows.

    @property
    def priors_(self) -> dict[Any, Fraction]:
        """Each class's prior."""
        weights = [exact(weight) for weight in self._prior_weights(self._learned).tolist()]
        total, classes = sum(weights), self._learned.sizes.classes
        return {c: weight / total for c, weight in zip(classes, weights, strict=True)}

    @property
    def class_count_(self) -> Floats:
        """The rows, or the total weight, of each of `classes_`."""
        return self._learned.sizes.table[:, 0].copy()

    @property
    def likelihoods_(self) -> dict[Hashable, Likelihood]:
        """The fitted likelihood that reads each column."""
        return self._learned.plan.by_column()

    @property
    def kinds_(self) -> dict[Hashable, str]:
        """Each column's kind."""
        return {name: likelihood.kind for name, likelihood in self.likelihoods_.items()}

    @property
    def means_(self) -> pd.DataFrame:
        """The mean of each Gaussian column (across) in each class (down)."""
        return self._statistic("mean")

    @property
    def standard_deviations_(self) -> pd.DataFrame:
        """The standard deviation of each Gaussian column (across) in each class (down)."""
        return self._statistic("deviation")

    @property
    def notes_(self) -> list[str]:
        """Sentences on what was skipped or assumed."""
        learned, settings = self._learned, self._settings
        notes = [note for each in learned.plan.likelihoods for note in each.notes(settings)]
        if learned.dropped:
            notes.insert(
                0, f"Left out {plural(learned.dropped, 'row')} with no label or no weight."
            )
        return list(dict.fromkeys(notes))

    def __str__(self) -> str:
        """Give the priors, kinds and notes as plain text. `repr` stays scikit-learn's one line."""
        if not self.__sklearn_is_fitted__():
            return repr(self)
        kinds = self.kinds_
        columns = [
            f"{k}: {listing(n for n in kinds if kinds[n] == k)}"
            for k in dict.fromkeys(kinds.values())
        ]
        try:
            priors = "priors: " + ", ".join(f"{c} {chance(p)}" for c, p in self.priors_.items())
        except ValueError as error:  # Batches may not have brought every class yet.
            priors = str(error)
        return "\n".join([repr(self), *map(printable, [priors, *columns, *self.notes_])])

    def _statistic(self, name: str) -> pd.DataFrame:
        found = (each.statistics(self._settings) for each in self._learned.plan.likelihoods)
        tables = (each[name] for each in found if name in each)
        return next(tables, pd.DataFrame(index=self.classes_))

    # Keeping a model. `nbkit.saving` builds on this package, so it is imported only when needed.

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Save the model as JSON, for `load_model`. `overwrite` may replace an earlier model."""
        from nbkit.saving import save_model

        save_model(self, path, overwrite)

    def __reduce_ex__(self, protocol: Any) -> Any:
        """Pickle the same plain data. What is not data, such as your own class, goes as usual."""
        from nbkit.saving import as_pickled

        return as_pickled(self) or super().__reduce_ex__(protocol)

    def __copy__(self) -> Self:
        """Share the counts, which never change."""
        twin = object.__new__(type(self))
        twin.__dict__.update(vars(self))
        return twin

    # Checks, and what scikit-learn expects of an estimator.

    @property
    def _learned(self) -> Learned:
        if not self.__sklearn_is_fitted__():
            name = type(self).__name__
            raise NotFittedError(f"This {name} is not fitted yet. Call fit(X, y) first.")
        return self._state

    @property
    def _settings(self) -> Settings:
        return Settings(alpha=1, ddof=0)

    def _priors_for(self, learned: Learned) -> Any:
        is_level = self.priors is None and not any(e.uses_prior for e in learned.plan.likelihoods)
        return "uniform" if is_level else self.priors

    def _prior_weights(self, learned: Learned) -> Floats:
        return prior_weights(
            self._priors_for(learned), learned.sizes.classes, learned.sizes.table[:, 0]
        )

    def _keep(self, learned: Learned, is_complete: bool = False) -> Self:
        self._settings  # noqa: B018 (reading the settings checks them)
        if is_complete:
            learned.check()
            self._prior_weights(learned)
        names, classes = learned.plan.names, learned.sizes.classes
        self._state = learned
        self.classes_ = _label_array(classes)
        self.n_features_in_ = len(names)
        self.__dict__.pop("feature_names_in_", None)
        if learned.plan.is_named and all(isinstance(name, str) for name in names):
            self.feature_names_in_ = np.array(names, dtype=object)
        return self

    def _read(self, X: Any) -> Columns:
        self._learned.check()
        return self._learned.plan.read(X)

    def _possible_log_scores(self, table: Columns) -> Floats:
        scores = self._log_scores(table)
        if scores.min(initial=0) > -np.inf:
            return scores
        for position in np.flatnonzero(scores.max(axis=0) == -np.inf):
            reasons = " ".join(self.explain(table.take(np.array([position]))).notes)
            raise ValueError(f"Row {table.row_name(int(position))!r} has no prediction. {reasons}")
        return scores

    def __sklearn_is_fitted__(self) -> bool:
        return "_state" in vars(self)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = tags.input_tags.string = True
        return tags


def _warn_of_unknown(table: Columns) -> None:
    """Warn at the user's own line, which is three calls above this."""
    for name in filter(table.unknown.__contains__, table.names if table.unknown else ()):
        found = listing(table.column(name).dropna().unique().tolist(), 3) or "nothing"
        problem = (
            f"Column {name!r} gave no evidence: it holds {found}, and the model knows no value "
            "there. Is it written as it was in training?"
        )
        warnings.warn(problem, UnknownColumnWarning, stacklevel=4)


def _label_array(classes: tuple[Any, ...]) -> Array:
    are_numbers = all(isinstance(label, int | float) for label in classes)
    return np.array(classes) if are_numbers else np.fromiter(classes, object)
