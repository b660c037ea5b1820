"""Peak memory against scikit-learn, and how time grows with ten times the rows."""

import gc
import tracemalloc
from collections.abc import Iterator
from functools import partial
from typing import Any

import pyarrow as pa

from nbkit import NaiveBayes
from tools.benchmarks.corpora import Unavailable
from tools.benchmarks.inputs import COUNTS, FLOATS, STRINGS, TEXTS, Case
from tools.benchmarks.timing import best_time

POOLS: list[Any] = []  # An Arrow pool has to outlive everything that was allocated from it.


def run() -> Iterator[str]:
    yield "| Input | Peak, nbkit | Peak, peer | Share | 10× the rows: fit | predict_proba |"
    yield "|---|--:|--:|--:|--:|--:|"
    for case in (STRINGS, FLOATS, COUNTS, *(text for text in TEXTS if text.kind == "auto")):
        try:
            yield measure(case)
        except Unavailable as reason:
            yield f"| {case.name}: skipped, as it {reason} | | | | | |"


def measure(case: Case) -> str:
    X, y = case.data()
    model, tenth = NaiveBayes(kind=case.kind), slice(len(y) // 10)
    small, large = times(model, X[tenth], y[tenth]), times(model, X, y)
    growth = (f"{after / before:.1f}×" for before, after in zip(small, large, strict=True))
    case.peer().fit(X[tenth], y[tenth])  # So that its first imports are not counted.
    ours, peer = peak_megabytes(model, X, y), peak_megabytes(case.peer(), X, y)
    cells = case.name, f"{ours:.3g} MB", f"{peer:.3g} MB", f"{ours / peer:.2f}", *growth
    return f"| {' | '.join(cells)} |"


def times(model: NaiveBayes, X: Any, y: Any) -> tuple[float, float]:
    return best_time(partial(model.fit, X, y), 1), best_time(partial(model.predict_proba, X), 1)


def peak_megabytes(model: Any, X: Any, y: Any) -> float:
    """Add the peak of Python's and NumPy's allocations to Arrow's, over fit and predict_proba."""
    usual = pa.default_memory_pool()
    POOLS.append(pa.proxy_memory_pool(usual))
    gc.collect()
    pa.set_memory_pool(POOLS[-1])
    tracemalloc.start()
    model.fit(X, y).predict_proba(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    pa.set_memory_pool(usual)
    return (peak + POOLS[-1].max_memory()) / 1e6
