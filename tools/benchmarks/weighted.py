"""The weighted classifier's speed and memory, against tuned logistic regression."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits

from nbkit import WeightedNaiveBayes
from tools.benchmarks.accuracy import logistic
from tools.benchmarks.inputs import SMS, Data, floats, strings
from tools.benchmarks.memory import peak_megabytes
from tools.benchmarks.timing import best_time, duration


def run() -> Iterator[str]:
    yield "| Input | `fit` | Ratio | `predict_proba` | Ratio | `explain` | Peak |"
    yield "|---|--:|--:|--:|--:|--:|--:|"
    for name, make, usual in (
        ("× 20 floats", measurements, 10_000),
        ("× 10 strings", strings, 10_000),
        ("messages", messages, 5_574),
        ("× 64 pixels, 10 classes", digits, 1_797),
    ):
        for rows in (usual, 10 * usual):
            yield _row(f"{rows:,} {name}", *make(rows))
    for rows in (20_000, 200_000):  # The peer would take minutes on these.
        name = f"{rows:,} × 2, a value for every ten rows, 20 classes"
        yield _row(name, *many_values(rows), has_peer=False)
    yield _row("20,000 × 2, 500 classes", *many_values(20_000, classes=500), has_peer=False)


def _row(name: str, X: Any, y: Any, has_peer: bool = True) -> str:
    X = pd.DataFrame(X)
    ours, peer, cells = WeightedNaiveBayes(), logistic(X), [name]
    for method, given in (("fit", (X, y)), ("predict_proba", (X,))):
        seconds = best_time(partial(getattr(ours, method), *given))
        ratio = has_peer and best_time(partial(getattr(peer, method), *given)) / seconds
        cells += [duration(seconds), f"{ratio:.1f}×" if ratio else ""]
    cells.append(duration(best_time(partial(ours.explain, X.iloc[0]))))
    return f"| {' | '.join(cells)} | {peak_megabytes(WeightedNaiveBayes(), X, y):.3g} MB |"


def measurements(rows: int) -> Data:
    X, y = floats(rows)
    return pd.DataFrame(X).add_prefix("x"), y


def messages(rows: int) -> Data:
    """Each joins the start of one SMS to the end of another of its class, so few are alike."""
    text, labels = SMS.data()
    sms = pd.DataFrame({"words": text.str.split(), "label": labels})
    picked = sms.sample(rows, replace=True, random_state=0).reset_index(drop=True)
    others = picked.groupby("label")["words"].transform(np.roll, 1)
    pairs = zip(picked["words"], others, strict=True)
    joined = [" ".join(a[: len(a) // 2] + b[len(b) // 2 :]) for a, b in pairs]
    return pd.Series(joined, name="text"), picked["label"]


def digits(rows: int) -> Data:
    """scikit-learn's handwritten digits. Any beyond its own are copies with some noise."""
    X, y = load_digits(return_X_y=True)
    picked = np.arange(rows) % len(y)
    noise = np.random.default_rng(0).integers(-2, 3, (rows, 64))
    noise[: len(y)] = 0
    return pd.DataFrame((X[picked] + noise).clip(0, 16)).add_prefix("pixel "), y[picked]


def many_values(rows: int, classes: int = 20) -> Data:
    """Two columns of strings, such as postcodes, with about ten rows for each value."""
    rng = np.random.default_rng(0)
    y = rng.integers(classes, size=rows)
    codes = (rng.integers(rows // 100, size=(rows, 2)) * 10 + y[:, None]) % (rows // 10)
    return pd.DataFrame(codes).add_prefix("column ").astype("str").radd("place "), y
