"""A whole model card, against only scikit-learn's 5-fold accuracy on the same table."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.naive_bayes import CategoricalNB, GaussianNB

import nbkit
from tools.benchmarks.inputs import SMS, STRINGS, floats
from tools.benchmarks.timing import Race, race

ROWS = 100_000


def run() -> Iterator[Race]:
    X, y = floats(ROWS)
    numbers = pd.DataFrame(X).add_prefix("x")
    codes = (2 * numbers).round().clip(-4, 4).astype(int) + 4
    words = codes.astype("str").radd("level ")
    copies = np.arange(ROWS) % (ROWS * 9 // 10)
    classes = pd.Series(np.array(["a", "b", "c"])[y], dtype="str")

    yield _race("100,000 × 20 strings", words, classes, STRINGS.peer(), target=1)
    yield _race("100,000 × 20 integer codes", codes, classes, CategoricalNB(), target=1)
    yield _race("100,000 × 20 floats", numbers, classes, GaussianNB(), target=1)
    yield _race("The same, with integer classes", numbers, pd.Series(y), GaussianNB(), target=1)
    copied = numbers.take(copies).reset_index(drop=True)
    yield _race("The same, a tenth of them copies", copied, pd.Series(y[copies]), GaussianNB(), 1)
    text, labels = SMS.data()
    yield _race(SMS.name, text, labels, SMS.peer())


def _race(name: str, X: Any, y: pd.Series, peer: Any, target: float | None = None) -> Race:
    table, folds = pd.DataFrame(X).assign(label=y), StratifiedKFold(5, shuffle=True, random_state=0)
    return race(
        name,
        lambda: repr(nbkit.model_card(table, "label", progress=lambda step: None)),
        lambda: cross_val_score(peer, X, y, cv=folds, error_score="raise"),
        target,
        rounds=2,
    )
