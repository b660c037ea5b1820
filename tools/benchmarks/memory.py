"""Peak memory against scikit-learn, and how time grows with ten times the rows."""

import gc
import tracemalloc
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from nbkit import NaiveBayes
from tools.benchmarks.corpora import Unavailable
from tools.benchmarks.inputs import COUNTS, FLOATS, STRINGS, TEXTS, Case, floats, sms, strings
from tools.benchmarks.timing import best_time, duration

METHODS = "predict", "predict_proba"
POOLS: list[Any] = []  # An Arrow pool has to outlive everything that was allocated from it.


def run() -> Iterator[str]:
    yield "| Input | Peak, nbkit | Peak, peer | Share | 10× the rows: fit | predict_proba |"
    yield "|---|--:|--:|--:|--:|--:|"
    for case in (STRINGS, FLOATS, COUNTS, *(text for text in TEXTS if text.kind == "auto")):
        try:
            yield measure(case)
        except Unavailable as reason:
            yield f"| {case.name}: skipped, as it {reason} | | | | | |"
    yield from many_classes()
    yield from streams()


def measure(case: Case) -> str:
    X, y = case.data()
    model, tenth = NaiveBayes(kind=case.kind), slice(len(y) // 10)
    small, large = times(model, X[tenth], y[tenth]), times(model, X, y)
    growth = (f"{after / before:.1f}×" for before, after in zip(small, large, strict=True))
    case.peer().fit(X[tenth], y[tenth])  # So that its first imports are not counted.
    ours, peer = peak_megabytes(model, X, y), peak_megabytes(case.peer(), X, y)
    cells = case.name, f"{ours:.3g} MB", f"{peer:.3g} MB", f"{ours / peer:.2f}", *growth
    return f"| {' | '.join(cells)} |"


def many_classes(rows: int = 20_000, classes: int = 5_000) -> Iterator[str]:
    """Find the peaks where a probability for each row and class takes 800 MB by itself."""
    yield f"\n| {rows:,} rows, {classes:,} classes | Peak with predict | With predict_proba |"
    yield "|---|--:|--:|"
    messages, y = sms()[0].sample(rows, replace=True, random_state=0), np.arange(rows) % classes
    for name, X in {
        "Floats": floats(rows)[0],
        "Strings": strings(rows)[0],
        "SMS": messages,
    }.items():
        peaks = (peak_megabytes(NaiveBayes(), X, y, method) for method in METHODS)
        yield f"| {name} | {' | '.join(f'{peak:,.0f} MB' for peak in peaks)} |"


def streams() -> Iterator[str]:
    """Time `partial_fit` on one message after another, and the first prediction after them."""
    yield "\n| One SMS a call of partial_fit | 500 calls | 5,000 calls | Growth |"
    yield "|---|--:|--:|--:|"
    for kind in ("multinomial", "bernoulli"):
        few, many = (best_time(partial(stream, kind, *sms(), calls), 2) for calls in (500, 5000))
        yield f"| {kind} | {duration(few)} | {duration(many)} | {many / few:.1f}× |"


def stream(kind: str, messages: Any, labels: Any, calls: int) -> None:
    model = NaiveBayes(kind)
    for message, label in zip(messages[:calls], labels[:calls], strict=True):
        model.partial_fit([message], [label])
    model.predict(messages[:1])


def times(model: NaiveBayes, X: Any, y: Any) -> tuple[float, float]:
    return best_time(partial(model.fit, X, y), 1), best_time(partial(model.predict_proba, X), 1)


def peak_megabytes(model: Any, X: Any, y: Any, method: str = "predict_proba") -> float:
    """Add the peak of Python's and NumPy's allocations to Arrow's, over `fit` and a method."""
    usual = pa.default_memory_pool()
    POOLS.append(pa.proxy_memory_pool(usual))
    gc.collect()
    pa.set_memory_pool(POOLS[-1])
    tracemalloc.start()
    getattr(model.fit(X, y), method)(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    pa.set_memory_pool(usual)
    return (peak + POOLS[-1].max_memory()) / 1e6
