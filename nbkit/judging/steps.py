"""The steps that many methods share. A slip that is known here is known in every lesson.

Each takes a `Slip` first. With `Slip()`, which has no slip on, it is the plain formula.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from math import prod
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd

from nbkit.judging.tasks import Slip


def class_name(label: Hashable) -> str:
    """Name a class inside a sentence.

    >>> class_name(0), class_name("spam"), class_name(Enum("Size", {"IN_BETWEEN": 1})(1))
    ('class 0', 'the spam class', 'class 1 (in between)')
    """
    if isinstance(label, Enum):
        return f"class {label.value} ({label.name.lower().replace('_', ' ')})"
    return f"the {label} class" if isinstance(label, str) else f"class {label}"


def clue_value(slip: Slip, asked: Any, column: Iterable[Any]) -> Any:
    """Take the value that the question names, or another from the same column.

    >>> clue_value(Slip("wrong-value: `dog` in place of `cat`"), "cat", ["cat", "dog", "cat"])
    'dog'
    """
    others = sorted(set(column) - {asked})
    return slip.pick(asked, {f"wrong-value: `{v}` in place of `{asked}`": v for v in others})


def class_label(slip: Slip, asked: Any, labels: Iterable[Any]) -> Any:
    """Take the class that the question names, or another."""
    others = [label for label in dict.fromkeys(labels) if label != asked]
    return slip.pick(asked, {f"wrong-class: {class_name(other)}": other for other in others})


def share(slip: Slip, part: Any, whole: Any) -> Any:
    """Divide a part by its whole. Two counts give an exact fraction.

    >>> share(Slip(), 3, 12), share(Slip("count-for-share"), 3, 12)
    (Fraction(1, 4), 3)
    """
    if slip("count-for-share"):
        return part
    are_counts = isinstance(part, Integral) and isinstance(whole, Integral)
    return Fraction(int(part), int(whole)) if are_counts else part / whole


def count_of(slip: Slip, marks: Any) -> Any:
    """Count the rows that are marked True.

    >>> print(count_of(Slip(), [True, False]), count_of(Slip("len-for-sum"), [True, False]))
    1 2
    """
    if slip("len-for-sum"):
        return len(marks)
    return np.mean(marks) if slip("share-for-count") else np.sum(marks)


def share_of(slip: Slip, marks: Any, wholes: Mapping[str, int] = {}) -> Any:
    """Find the share of the rows that are marked True. `wholes` holds wrong denominators."""
    part = len(marks) if slip("len-for-sum") else np.sum(marks)
    return share(slip, part, slip.pick(len(marks), wholes))


def accuracy(slip: Slip, guesses: Any, labels: pd.Series, wholes: Mapping[str, int] = {}) -> Any:
    """Find the share of the guesses that are right."""
    is_right = labels == guesses
    marks = ~is_right if slip("opposite-counted: the wrong guesses") else is_right
    return share_of(slip, marks, wholes)


def conditional(
    slip: Slip,
    outcome: pd.Series,
    given: pd.Series,
    parts: Mapping[str, Any] = {},
    wholes: Mapping[str, Any] = {},
) -> Any:
    """Find P(outcome | given), from two columns of True and False.

    `parts` and `wholes` hold further counts that might be taken for the numerator or denominator.
    """
    if slip("marginal-for-conditional: the outcome"):
        return share(slip, outcome.sum(), len(given))
    if slip("marginal-for-conditional: what is given"):
        return share(slip, given.sum(), len(given))
    part = slip.pick((outcome & given).sum(), {"part-from-all-rows": outcome.sum(), **parts})
    usual = {"condition-reversed": outcome.sum(), "joint-for-conditional": len(given)}
    whole = slip.pick(given.sum(), {**usual, **wholes})
    found = share(slip, part, whole)
    return share(slip, (outcome | given).sum(), whole) if slip("or-for-and") else found


def mean(slip: Slip, values: Any) -> Any:
    return np.sum(values) if slip("sum-for-mean") else np.mean(values)


def smoothed(
    slip: Slip, count: Any, total: Any, levels: int, alpha: Any, others: Mapping[str, int] = {}
) -> Any:
    """Estimate P(value | class). `others` holds numbers that might be taken for `levels`.

    >>> wrong = Slip("wrong-number-below: alpha for each class")
    >>> smoothed(Slip(), 4, 16, 4, 1), smoothed(wrong, 4, 18, 4, 1, {"each class": 2})
    (0.25, 0.25)
    """
    if slip("not-smoothed"):
        return count / total
    alpha = 1 if alpha != 1 and slip("alpha-ignored") else alpha
    above = 0 if slip("added-below-only") else alpha
    above = alpha * levels if slip("wrong-number-above") else above
    wrong = {f"alpha for {what}": alpha * number for what, number in others.items()}
    wrong["alpha only once"] = alpha
    if alpha != 1:
        wrong["1 for each value, not alpha"] = levels
    named = {f"wrong-number-below: {what}": added for what, added in wrong.items()}
    multiplied = {
        "total-multiplied: with alpha added": (total + alpha) * levels - total,
        "total-multiplied": total * alpha * levels - total,
    }
    below = slip.pick(alpha * levels, {"added-above-only": 0, **named, **multiplied})
    if slip("brackets-missing: both"):
        return count + above / total + below
    if slip("brackets-missing: below"):
        return (count + above) / total + below
    if slip("brackets-missing: above"):
        return count + above / (total + below)
    return (count + above) / (total + below)


def score(slip: Slip, prior: Any, likelihoods: Sequence[Any]) -> Any:
    """Multiply a prior by the likelihoods. They may be numbers, or Series with a row a class."""
    if slip("likelihood-left-out"):
        return prior
    prior = prior ** _priors_used(slip, len(likelihoods))
    if len(likelihoods) > 1 and slip("added-for-multiplied: the likelihoods"):
        return prior * sum(likelihoods)
    if slip("added-for-multiplied: the prior and the likelihoods"):
        return prior + sum(likelihoods)
    return prod(likelihoods, start=prior)


def _priors_used(slip: Slip, clues: int) -> int:
    if slip("prior-left-out"):
        return 0
    return clues if clues != 1 and slip("prior-repeated: for each clue") else 1


def logarithm(slip: Slip) -> Callable[[Any], Any]:
    """Choose the function that takes logs."""
    return slip.pick(np.log, {"wrong-log-base: 10": np.log10, "wrong-log-base: 2": np.log2})


def log_score(slip: Slip, prior: float, likelihoods: Sequence[float]) -> Any:
    """Add the logs of a prior and of the likelihoods.

    >>> print(log_score(Slip("wrong-log-base: 10", "prior-left-out"), 0.5, [0.1, 0.01]))
    -3.0
    """
    log, factors = logarithm(slip), np.array(likelihoods, dtype=float)
    if len(factors) > 1 and slip("overwritten: Your total"):
        factors = factors[-1:]
    used = len(factors) + 1 if slip("prior-repeated: again") else _priors_used(slip, len(factors))
    if slip("logs-left-out: the whole score"):
        return prior**used * factors.prod()
    if slip("underflow"):
        return log(prior**used * factors.prod())
    start = used * (prior if slip("logs-left-out: the prior") else log(prior))
    start = 1 if slip("prior-left-out: with 1 in its place") else start
    if slip("log-of-sum: with the prior"):
        return log(prior + factors.sum())
    if slip("log-of-sum: of the likelihoods"):
        return start + log(factors.sum())
    logs = factors if slip("logs-left-out: each likelihood") else log(factors)
    if slip("logs-multiplied: all of them"):
        return start * logs.prod()
    rest = logs.prod() if slip("logs-multiplied: the likelihoods") else logs.sum()
    return start * rest if slip("logs-multiplied: the prior") else start + rest


def normalised(slip: Slip, scores: Any) -> Any:
    """Divide a Series or a dict of scores by their total."""
    if slip("not-normalised"):
        return scores
    values = [value for _, value in scores.items()]
    if len(values) > 2 and slip("class-dropped: every class after the first two"):
        values = values[:2]
    largest = max(values, default=1)  # Dividing by 1 would be no slip of its own.
    total = largest if largest != 1 and slip("wrong-total: the largest score") else sum(values)
    total = len(values) if slip("wrong-total: the number of classes") else total
    if isinstance(scores, pd.Series):
        return scores / total
    return {label: value / total for label, value in scores.items()}


def posterior(slip: Slip, scores: Any, wanted: Hashable) -> Any:
    """Find one class's share of a Series or a dict of scores.

    >>> posterior(Slip(), {"wet": 1, "dry": 3}, "wet")
    0.25
    """
    others = [label for label, _ in scores.items() if label != wanted]
    label = class_label(slip, wanted, others)
    rest = sum(value for other, value in scores.items() if other != label)
    if slip("not-normalised"):
        return scores[label]
    if rest > 1e-6 and slip("brackets-missing"):  # score / score + rest
        return 1 + rest
    for other in others if len(others) > 1 else []:
        if other != label and slip(f"class-dropped: {class_name(other)}"):
            rest -= scores[other]
    return scores[label] / (scores[label] + rest)


def best(slip: Slip, scores: pd.Series, what: str = "score") -> Any:
    """Pick the class with the highest score. `what` says what the numbers are."""
    if slip(f"count-for-class: {what}"):
        return scores.max()
    place = scores.argmin() if slip("lowest-score") else scores.argmax()
    return place if slip("position-for-label") else scores.index[place]
