"""What a classifier said about rows that it had not seen, and how good that was."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from nbkit.assess import metrics
from nbkit.assess.metrics import bands, calibration_table, confusions
from nbkit.bayes.arrays import Array, Floats, Positions
from nbkit.bayes.inputs.labels import Labels
from nbkit.wording import listing, plural, printable

LEAST_CHANCE = np.finfo(float).eps  # As in scikit-learn, so that no row's loss is infinite.


class HeldOut(NamedTuple):
    """What a model said about some rows. A class is given by its position among the classes."""

    rows: Positions
    predicted: Positions
    probabilities: Floats | None


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """A model's predictions for held-out rows, and how good they are. It never changes."""

    classes: tuple[Any, ...]
    _index: pd.Index
    _fold: Positions
    _actual: Positions
    _predicted: Positions
    _probabilities: Floats | None

    @classmethod
    def gather(cls, folds: Sequence[HeldOut], labels: Labels, index: pd.Index) -> Self:
        """Put the folds together, with the rows back in their first order."""
        rows, predicted, chances = zip(*folds, strict=True)
        positions = np.concatenate(rows)
        order = positions.argsort(kind="stable")
        fold = np.repeat(np.arange(1, len(folds) + 1), [len(each) for each in rows])
        return cls(
            labels.classes,
            index[positions[order]],
            fold[order],
            labels.codes[positions[order]],
            np.concatenate(predicted)[order],
            None if chances[0] is None else np.concatenate(chances)[order],
        )

    def with_no_clue(self) -> Self:
        """Give the result of always answering the commonest class, as sure as its share."""
        shares = np.bincount(self._actual, minlength=len(self.classes)) / len(self._actual)
        return replace(
            self,
            _fold=np.ones_like(self._fold),  # So its accuracy is `baseline`, however folds differ.
            _predicted=np.full_like(self._actual, shares.argmax()),
            _probabilities=np.broadcast_to(shares, (len(self._actual), len(shares))),
        )

    # Row by row.

    @property
    def actual(self) -> pd.Series:
        """Each row's class."""
        return pd.Series(pd.Index(self.classes)[self._actual], self._index, name="actual")

    @property
    def predictions(self) -> pd.Series:
        """Each row's predicted class, from the model that did not see it."""
        return pd.Series(pd.Index(self.classes)[self._predicted], self._index, name="predicted")

    @property
    def probabilities(self) -> pd.DataFrame:
        """Each row's probability of each class, from the model that did not see it."""
        return pd.DataFrame(self._chances(), self._index, list(self.classes), copy=True)

    @property
    def is_right(self) -> pd.Series:
        """Whether each row was predicted right."""
        return pd.Series(self._predicted == self._actual, self._index, name="is_right")

    @property
    def fold(self) -> pd.Series:
        """The fold in which each row was held out, counting from 1."""
        return pd.Series(self._fold, self._index, name="fold", copy=True)

    @property
    def losses(self) -> pd.Series:
        """Each row's −ln P(the actual class)."""
        chances = self._chances()[np.arange(len(self._actual)), self._actual]
        return pd.Series(-np.log(chances.clip(LEAST_CHANCE)), self._index, name="loss")

    # Class by class.

    @property
    def precision(self) -> pd.Series:
        """Of the rows predicted as each class, the share that are. NaN if there are none."""
        counts = self.confusion
        return (np.diag(counts) / counts.sum(axis=0)).rename_axis("class").rename("precision")

    @property
    def recall(self) -> pd.Series:
        """Of the rows of each class, the share that are predicted as it."""
        counts = self.confusion
        return (np.diag(counts) / counts.sum(axis=1)).rename_axis("class").rename("recall")

    @property
    def aucs(self) -> pd.Series:
        """For each class, the chance that one of its rows is ranked above a row of another."""
        return self._aucs.copy()

    def found_in_top(self, share: float = 0.1) -> pd.Series:
        """For each class, the share of its rows among the `share` of all that are likeliest it."""
        return self._for_each_class(partial(metrics.found_in_top, share=share), "found_in_top")

    # In sum.

    @cached_property
    def accuracies(self) -> tuple[float, ...]:
        """The share of each fold that was predicted right."""
        right = np.bincount(self._fold, self._predicted == self._actual)[1:]
        return tuple((right / np.bincount(self._fold)[1:]).tolist())

    @property
    def accuracy(self) -> float:
        """The mean of the folds' accuracies."""
        return float(np.mean(self.accuracies))

    @property
    def spread(self) -> float:
        """The standard deviation of the folds' accuracies (0 for a single fold)."""
        accuracies = self.accuracies
        return float(np.std(accuracies, ddof=1)) if len(accuracies) > 1 else 0.0

    @property
    def majority(self) -> Any:
        """The commonest class among the held-out rows."""
        return self.classes[np.bincount(self._actual).argmax()]

    @property
    def baseline(self) -> float:
        """The accuracy of always answering the commonest class."""
        return float(np.bincount(self._actual).max() / len(self._actual))

    @property
    def has_probabilities(self) -> bool:
        """Whether the model gives probabilities as well as classes."""
        return self._probabilities is not None

    @property
    def log_loss(self) -> float:
        """The mean of −ln P(the actual class). Lower is better, and confident errors cost most."""
        return float(self.losses.mean())

    @property
    def auc(self) -> float:
        """The mean of the classes' AUCs: 0.5 is a ranking by chance, and 1 a perfect one."""
        return float(self.aucs.mean())

    @property
    def confusion(self) -> pd.DataFrame:
        """The rows counted by actual class (down) and predicted class (across)."""
        return confusions(self._actual, self._predicted, self.classes)

    @property
    def calibration(self) -> pd.DataFrame:
        """How sure the model `said` it was of its answers, and how often being right `happened`."""
        return self._calibration.copy()

    def calibration_for(self, positive: Any, bins: int = 10) -> pd.DataFrame:
        """Compare the probability `said` for one class with how often that class `happened`."""
        return calibration_table(self.actual, self.probabilities, positive, bins)

    @property
    def summary(self) -> str:
        """The accuracy and the baseline in words."""
        folds, rows = len(self.accuracies), plural(len(self._actual), "held-out row")
        score = f"{self.accuracy:.1%}" + (f" ± {self.spread:.1%}" if folds > 1 else "")
        return (
            f"Accuracy {score} on {rows} in {plural(folds, 'fold')}. "
            f"Always answering {listing([self.majority])} gets {self.baseline:.1%}."
        )

    def __repr__(self) -> str:
        loss = f" Log loss {self.log_loss:.3f}." if self.has_probabilities else ""
        counts = self.confusion.rename(index=printable, columns=printable)
        return f"{self.summary}{loss}\n{counts.to_string()}"

    # A card asks for these several times. Each caller gets a copy, which it may change.

    @cached_property
    def _aucs(self) -> pd.Series:
        return self._for_each_class(metrics.auc, "auc")

    @cached_property
    def _calibration(self) -> pd.DataFrame:
        confidence = self._chances()[np.arange(len(self._predicted)), self._predicted]
        return bands(self._predicted == self._actual, confidence, "confidence", bins=10)

    def _for_each_class(self, measure: Callable[[Array, Floats], float], name: str) -> pd.Series:
        columns = map(
            np.ascontiguousarray, self._chances().T
        )  # Each is gone through several times.
        values = [measure(self._actual == k, said) for k, said in enumerate(columns)]
        return pd.Series(values, pd.Index(self.classes, name="class"), name=name)

    def _chances(self) -> Floats:
        if self._probabilities is None:
            raise ValueError(
                "This model has no predict_proba, so it gave no probabilities. "
                "Wrap it in scikit-learn's CalibratedClassifierCV to get some."
            )
        return self._probabilities
