"""The inputs that the classifier is timed on, each with what a scikit-learn user would write."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder

import nbkit
from tools.benchmarks.corpora import fortunes, mail

Data = tuple[Any, Any]


class Case(NamedTuple):
    """An input, our `kind` for it, the peer, and the target ratios for fit and predict_proba."""

    name: str
    data: Callable[[], Data]
    kind: str
    peer: Callable[[], Any]
    targets: tuple[float, float]


def strings(rows: int = 1_000_000) -> Data:
    """Ten columns of 3 to 30 levels, and three classes."""
    rng = np.random.default_rng(0)
    y = rng.integers(3, size=rows)
    columns = {}
    for i, levels in enumerate(range(3, 33, 3)):
        names = pd.array([f"level {n}" for n in range(levels)], dtype="str")
        columns[f"column {i}"] = names.take((rng.integers(levels - 1, size=rows) + y) % levels)
    return pd.DataFrame(columns), pd.Series(pd.array(["a", "b", "c"], dtype="str").take(y))


def floats(rows: int = 1_000_000) -> Data:
    """Twenty normal columns, and three classes."""
    rng = np.random.default_rng(0)
    y = rng.integers(3, size=rows)
    X = rng.normal(size=(rows, 20))
    X += 0.2 * y[:, None]
    return X, y


def float_frame() -> Data:
    X, y = floats()
    return pd.DataFrame(X).add_prefix("x"), pd.Series(y)


def counts(rows: int = 200_000) -> Data:
    """Forty draws a row from 50,000 words with a long tail, and three classes."""
    rng = np.random.default_rng(0)
    words = (50_000 * rng.random(rows * 40) ** 3).astype(np.int32)
    X = sparse.csr_matrix((np.ones(len(words), int), words, np.arange(rows + 1) * 40))
    X.sum_duplicates()
    return X, rng.integers(3, size=rows)


def people() -> Data:
    table = nbkit.load("people")
    return table.drop(columns="extraversion"), table["extraversion"]


def sms() -> Data:
    table = nbkit.load("sms")
    return table["text"], table["label"]


def _categorical() -> Any:
    return make_pipeline(OrdinalEncoder(), CategoricalNB())


def _multinomial() -> Any:
    return make_pipeline(CountVectorizer(), MultinomialNB())


def _bernoulli() -> Any:
    return make_pipeline(CountVectorizer(binary=True), BernoulliNB())


def _character_pairs() -> Any:
    return make_pipeline(CountVectorizer(analyzer="char", ngram_range=(2, 2)), MultinomialNB())


PEOPLE = Case("40-row table", people, "auto", _categorical, (2, 1.5))
STRINGS = Case("1M × 10 strings", strings, "auto", _categorical, (20, 8))
FLOATS = Case("1M × 20 floats, array", floats, "auto", GaussianNB, (3, 3))
COUNTS = Case("200,000 × 50,000 sparse", counts, "auto", MultinomialNB, (1, 1))
TABLES = [
    STRINGS,
    FLOATS,
    Case("1M × 20 floats, DataFrame", float_frame, "auto", GaussianNB, (3, 3)),
    COUNTS,
    Case("200,000 × 50,000 sparse, Bernoulli", counts, "bernoulli", BernoulliNB, (1, 1)),
    PEOPLE,
]

SMS = Case("5,574 SMS", sms, "auto", _multinomial, (6, 6))
TEXTS = [
    SMS,
    Case("5,574 SMS, Bernoulli", sms, "bernoulli", _bernoulli, (6, 6)),
    Case("33 MB of mail", mail, "auto", _multinomial, (6, 6)),
    Case("33 MB of mail, Bernoulli", mail, "bernoulli", _bernoulli, (6, 6)),
    Case("2.9 MB of German", partial(fortunes, "de"), "auto", _multinomial, (6, 6)),
    Case("3.5 MB of Russian", partial(fortunes, "ru"), "auto", _multinomial, (6, 6)),
    Case("2.1 MB of Chinese", partial(fortunes, "zh"), "auto", _character_pairs, (6, 6)),
]
