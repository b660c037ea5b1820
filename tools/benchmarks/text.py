"""Text in several scripts, against `CountVectorizer` and scikit-learn's naive Bayes."""

from collections.abc import Iterator
from functools import partial

import pyarrow as pa

from nbkit import NaiveBayes
from tools.benchmarks.corpora import Unavailable
from tools.benchmarks.inputs import SMS, TEXTS, Case
from tools.benchmarks.timing import Job, best_time, race


def run() -> Iterator[str]:
    yield "| Job | nbkit | Peer | Ratio | Target | Ratio on one thread |"
    yield "|---|--:|--:|--:|--:|--:|"
    for case in TEXTS:
        try:
            yield from rows(case)
        except Unavailable as reason:
            yield f"| {case.name}: skipped, as it {reason} | | | | | |"


def rows(case: Case) -> Iterator[str]:
    (X, y), (fit_target, predict_target) = case.data(), case.targets
    models = NaiveBayes(kind=case.kind), case.peer()
    yield row(f"{case.name}: fit", [partial(model.fit, X, y) for model in models], fit_target)

    def predict(name: str, messages: object, target: float) -> str:
        jobs: list[Job] = [partial(model.predict_proba, messages) for model in models]
        return row(f"{name}: predict_proba", jobs, target)

    # In the order of training, the words would come just as the model lists them.
    yield predict(case.name, X.iloc[::-1], predict_target)
    if case is SMS:
        yield predict("One message", X.head(1).tolist(), 1.5)


def row(name: str, jobs: list[Job], target: float) -> str:
    ours, peer = jobs
    result, cores = race(name, ours, peer, target), pa.cpu_count()
    pa.set_cpu_count(1)
    alone = min(best_time(ours) for _ in range(3))
    pa.set_cpu_count(cores)
    return f"{result} {result.peer / alone:.1f}× |"
