"""Find a column that holds the answer: alone, it gets nearly every row right, or one class."""

import re
from collections.abc import Container, Hashable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Array, Positions
from nbkit.bayes.inputs.columns import is_numeric
from nbkit.bayes.inputs.labels import Labels
from nbkit.wording import listing

# Shares of the errors that you make with no clue at all.
GIVES_AWAY, SUSPECT = 0.01, 0.1
ENOUGH_ERRORS = 10  # With fewer to avoid, a column can avoid them all by luck.
SAMPLE, SAMPLE_OF_A_CLASS = 2_000, 30
PROMISING = 0.6


class Alone(NamedTuple):
    """How one column does by itself, when each row is guessed from the other rows."""

    rows: int
    errors: int
    errors_with_no_clue: int
    excused: int = 0  # Even a perfect measurement gets one row wrong at each border.
    only_class: tuple[object, ...] = ()  # If the question was only "this class, or another?"

    @property
    def is_perfect(self) -> bool:
        return self.errors_with_no_clue >= ENOUGH_ERRORS and self.leaves_at_most(GIVES_AWAY)

    @property
    def gives_away(self) -> bool:
        """Honest clues often mark out one class, so only the whole answer is sure to be a leak."""
        return self.is_perfect and not self.only_class

    @property
    def is_suspect(self) -> bool:
        if self.only_class:
            return self.is_perfect
        return self.errors_with_no_clue >= ENOUGH_ERRORS / 2 and self.leaves_at_most(SUSPECT)

    def leaves_at_most(self, share: float) -> bool:
        return self.errors - self.excused <= share * self.errors_with_no_clue

    def __str__(self) -> str:
        task = f"tells class {listing(self.only_class)} from the rest" if self.only_class else ""
        score = f"on {self.rows - self.errors:,} of {self.rows:,} rows tried"
        return f"alone, it {task or 'is right'} {score}"


def suspicions(clues: pd.DataFrame, labels: Labels, texts: Container[Hashable]) -> dict[Any, Alone]:
    """Try each column alone, and give the results that are suspiciously good.

    >>> labels = Labels(("no", "yes"), np.array([0, 1] * 20))
    >>> print(suspicions(pd.DataFrame({"sale": ["kept", "refunded"] * 20}), labels, [])["sale"])
    alone, it is right on 40 of 40 rows tried
    """
    shares = np.maximum(SAMPLE / len(clues), SAMPLE_OF_A_CLASS / labels.sizes().clip(min=1))
    sample = np.flatnonzero(np.random.default_rng(0).random(len(clues)) < shares[labels.codes])
    found = {name: _suspicion(c, labels, name in texts, sample) for name, c in clues.items()}
    return {name: alone for name, alone in found.items() if alone}


def _suspicion(column: pd.Series, labels: Labels, is_text: bool, sample: Positions) -> Alone | None:
    if len(column) > 2 * SAMPLE:  # Most columns are cleared by a sample.
        trials = _trials(column.iloc[sample], labels[sample], is_text)
        if not any(each.errors_with_no_clue and each.leaves_at_most(PROMISING) for each in trials):
            return None
    suspects = [each for each in _trials(column, labels, is_text) if each.is_suspect]
    return max(suspects, key=lambda each: (each.gives_away, not each.only_class), default=None)


def _trials(column: pd.Series, labels: Labels, is_text: bool) -> Iterator[Alone]:
    """Try the column's values, and whether it is filled in: on all the classes, and on each."""
    clues = [_class_named_in(column, labels) if is_text else column]
    if column.hasnans:
        clues.append(column.isna())
    for clue in clues:
        is_ordered = is_numeric(clue)
        codes, values = pd.factorize(clue, sort=is_ordered, use_na_sentinel=False)
        counts = labels.crosstab(codes, len(values))
        yield _alone(counts, is_ordered)
        totals = counts.sum(axis=0)
        for label, own in zip(labels.classes, counts, strict=True) if len(counts) > 2 else ():
            yield _alone(np.array([own, totals - own]), is_ordered)._replace(only_class=(label,))


def _alone(counts: Array, is_ordered: bool) -> Alone:
    """Guess each row's class as the commonest among the other rows with the same value."""
    rows, is_single = int(counts.sum()), counts.sum(axis=0) == 1
    repeated = counts[:, ~is_single]
    if is_ordered:  # A number that no other row has is guessed from the next number below.
        likeliest = counts.argmax(axis=0)
        below = np.roll(likeliest, 1)
        below[0] = likeliest[min(1, len(likeliest) - 1)]
        misses = int(((below != likeliest) & is_single).sum())
        borders = min(misses, len(counts) - 1)
        return Alone(rows, _errors(repeated) + misses, _errors_with_no_clue(counts), borders)
    if 2 * repeated.sum() < rows:  # Too few values repeat to judge by.
        return Alone(rows, rows, _errors_with_no_clue(counts))
    return Alone(int(repeated.sum()), _errors(repeated), _errors_with_no_clue(repeated))


def _errors(counts: Array) -> int:
    """Count wrong guesses. A row is right if its class still leads once the row is taken out."""
    ordered = np.sort(counts, axis=0)
    best, second = ordered[-1], ordered[-2]
    return int(counts.sum() - best[best - 1 > second].sum())


def _errors_with_no_clue(counts: Array) -> int:
    return int(counts.sum() - counts.sum(axis=1).max())


def _class_named_in(texts: pd.Series, labels: Labels) -> pd.Series:
    """Reduce each text to the first class that it names, if any."""
    names = sorted((re.escape(str(label).lower()) for label in labels.classes), key=len)
    pattern = rf"(?<![^\W_])({'|'.join(reversed(names))})(?![^\W_])"
    return texts.astype("str").str.lower().str.extract(pattern, expand=False)
