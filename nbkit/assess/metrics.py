"""Judge predictions: which classes get confused, how well rows are ranked, and if 90% means 90%."""

import math
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Array, Floats, Positions
from nbkit.bayes.inputs.labels import Labels, check_order, sorted_classes
from nbkit.wording import listing


def confusion_table(actual: Any, predicted: Any) -> pd.DataFrame:
    """Count the rows by their actual class (down) and their predicted class (across).

    >>> int(confusion_table(["ham", "ham", "spam"], ["ham", "spam", "spam"]).loc["ham", "spam"])
    1
    """
    check_order(actual=actual, predicted=predicted)
    actual, predicted = _labels(actual, "actual"), _labels(predicted, "predicted")
    _check_lengths(actual, predicted, "predictions")
    classes = pd.Index(sorted_classes([*actual.unique(), *predicted.unique()]))
    return confusions(classes.get_indexer(actual), classes.get_indexer(predicted), list(classes))


def calibration_table(
    actual: Any, probabilities: Any, positive: Any = None, bins: int = 10
) -> pd.DataFrame:
    """Group the rows by the probability that was `said`, and give the share where it `happened`.

    One probability a row is that of the class `positive` (by default the second of two). With a
    column for each class and no `positive`, each row is judged on its most probable class.

    >>> table = calibration_table(["ham", "spam", "spam", "spam"], [0.95, 0.95, 0.95, 0.95])
    >>> table.loc["0.9 to 1"].to_dict()
    {'rows': 4.0, 'said': 0.95, 'happened': 0.75}
    """
    check_order(actual=actual, probabilities=probabilities)
    actual, said = _labels(actual, "actual"), np.asarray(probabilities, dtype=float)
    _check_lengths(actual, said, "probabilities")
    if not ((said >= 0) & (said <= 1 + 1e-9)).all():
        raise ValueError("Probabilities lie from 0 to 1, and these do not. Use predict_proba.")
    is_named = isinstance(probabilities, pd.DataFrame)
    classes = list(probabilities.columns if is_named else sorted_classes(actual.unique()))
    if said.ndim == 2 and said.shape[1] != len(classes):
        raise ValueError(
            f"There are {said.shape[1]} columns of probabilities, but the classes are "
            f"{listing(classes)}. Pass a DataFrame with a named column for each class."
        )
    if positive is None and said.ndim == 2:
        is_right = pd.Index(classes).get_indexer(actual) == said.argmax(axis=1)
        return bands(is_right, said.max(axis=1), "confidence", bins)
    if positive is None and len(classes) == 2:
        positive = classes[1]
    if positive not in classes:
        raise ValueError(f"Say with positive= which class is meant: one of {listing(classes)}.")
    said = said if said.ndim == 1 else said[:, classes.index(positive)]
    return bands((actual == positive).to_numpy(bool), said, f"P({positive})", bins)


def confusions(actual: Positions, predicted: Positions, classes: Sequence[Any]) -> pd.DataFrame:
    """Make the confusion table from positions among the classes."""
    return pd.DataFrame(
        Labels(tuple(classes), actual).crosstab(predicted, len(classes)).astype(int),
        index=pd.Index(classes, name="actual"),
        columns=pd.Index(classes, name="predicted"),
    )


def bands(happened: Array, said: Floats, name: str, bins: int) -> pd.DataFrame:
    """Make the calibration table. A band includes its upper edge, and empty ones are left out."""
    if not isinstance(bins, Integral) or bins < 1:
        raise ValueError(f"bins is the number of bands, 1 or more, so it cannot be {bins!r}.")
    band = np.ceil(np.round(said * bins, 9)).clip(1, bins).astype(int) - 1
    rows = np.bincount(band)
    used = np.flatnonzero(rows)
    means = {"said": said, "happened": happened}
    return pd.DataFrame(
        {"rows": rows[used]}
        | {k: np.bincount(band, v)[used] / rows[used] for k, v in means.items()},
        index=pd.Index([f"{i / bins:.3g} to {(i + 1) / bins:.3g}" for i in used], name=name),
    )


def auc(happened: Array, said: Floats) -> float:
    """Give the chance that a row where it happened outranks one where it did not. A tie is half.

    >>> auc(np.array([True, False, True, False]), np.array([0.9, 0.6, 0.6, 0.1]))
    0.875
    """
    own, others = np.sort(said.compress(happened)), np.sort(said.compress(~happened))
    if not (len(own) and len(others)):
        return np.nan
    below, up_to = others.searchsorted(own, "left"), others.searchsorted(own, "right")
    return float((below + up_to).mean() / 2 / len(others))


def found_in_top(happened: Array, said: Floats, share: float) -> float:
    """Give the share of the rows where it happened that are in the top `share` of all the rows.

    Rows that tie at the edge share the places that are left, so their order does not matter.

    >>> found_in_top(np.array([True, False, True, False]), np.array([0.9, 0.6, 0.6, 0.1]), 0.5)
    0.75
    """
    if not isinstance(share, Real) or not 0 < float(share) <= 1:
        raise ValueError(f"share is a part of the rows, such as 0.1, so it cannot be {share!r}.")
    if not happened.any():
        return np.nan
    places = share * len(said)
    edge = np.sort(said)[-math.ceil(places)]
    above, level = said > edge, said == edge
    found = happened[above].sum() + (places - above.sum()) * happened[level].mean()
    return float(found / happened.sum())


def _labels(values: Any, name: str) -> pd.Series:
    labels = pd.Series(values)
    if labels.empty or labels.isna().any():
        raise ValueError(f"{name} needs a class for every row. Leave out the rows that have none.")
    return labels


def _check_lengths(actual: pd.Series, other: Any, name: str) -> None:
    if np.shape(other)[:1] != actual.shape:
        raise ValueError(
            f"There are {len(actual)} actual classes, but the {name} have the shape "
            f"{np.shape(other)}. Give one for each row."
        )
