"""A whole model card, against only scikit-learn's 5-fold accuracy on the same table."""

from collections.abc import Iterator
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.naive_bayes import CategoricalNB, GaussianNB

import nbkit
from tools.benchmarks.inputs import SMS, STRINGS
from tools.benchmarks.memory import peak_megabytes
from tools.benchmarks.timing import Race, best_time, duration, race
from tools.benchmarks.weighted import many_values, measurements, messages

ROWS = 100_000


class Card:
    """A printed card, in the shape of a classifier so that it is measured like one."""

    def __init__(self, model: str) -> None:
        self.model = model

    def fit(self, X: Any, y: Any) -> Self:
        table = pd.DataFrame(X).assign(label=y)
        self.card = nbkit.model_card(table, "label", model=self.model, progress=lambda step: None)
        repr(self.card)
        return self

    def predict_proba(self, X: Any) -> Any:
        return self.card.model.predict_proba(X)


def run() -> Iterator[Race | str]:
    numbers, y = measurements(ROWS)
    codes = (2 * numbers).round().clip(-4, 4).astype(int) + 4
    words = codes.astype("str").radd("level ")
    copies = np.arange(ROWS) % (ROWS * 9 // 10)
    classes = pd.Series(np.array(["a", "b", "c"])[y], dtype="str")

    copied = numbers.take(copies).reset_index(drop=True)
    text, labels = SMS.data()
    birds = nbkit.load("penguins").dropna()

    yield from _races("100,000 × 20 strings", words, classes, STRINGS.peer(), target=1)
    yield from _races("100,000 × 20 integer codes", codes, classes, CategoricalNB(), target=1)
    yield from _races("100,000 × 20 floats", numbers, classes, GaussianNB(), target=1)
    yield from _races("The same, with integer classes", numbers, pd.Series(y), GaussianNB(), 1)
    yield from _races("The same, a tenth copies", copied, pd.Series(y[copies]), GaussianNB(), 1)
    yield from _races("10,000 × 20 floats", *measurements(ROWS // 10), GaussianNB())
    yield from _races(SMS.name, text, labels, SMS.peer())
    yield from _races("55,740 messages", *messages(55_740), SMS.peer())
    yield from _races("333 penguins", birds.select_dtypes("number"), birds["species"], GaussianNB())

    yield "\n| Default card | Time | Peak | 10× the rows: time | Peak |\n|---|--:|--:|--:|--:|"
    yield _growth("10,000 × 20 floats", measurements, 10_000)
    yield _growth("20,000 × 2, a value for every ten rows, 20 classes", many_values, 20_000)


def _races(name: str, X: Any, y: Any, peer: Any, target: float | None = None) -> Iterator[Race]:
    """Time the plain card, which does the peer's job, and then the card that tests both models."""
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    plain = race(
        f"{name}, plain",
        lambda: Card("plain").fit(X, y),
        lambda: cross_val_score(peer, X, y, cv=folds, error_score="raise"),
        target,
        rounds=2,
    )
    yield plain
    yield Race(f"{name}, both", best_time(lambda: Card("auto").fit(X, y)), plain.peer)


def _growth(name: str, make: Any, rows: int) -> str:
    return f"| {name} | {_cost(*make(rows))} | {_cost(*make(10 * rows))} |"


def _cost(X: Any, y: Any) -> str:
    seconds = best_time(lambda: Card("auto").fit(X, y))
    return f"{duration(seconds)} | {peak_megabytes(Card('auto'), X, y):.3g} MB"
