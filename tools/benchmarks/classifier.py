"""`fit` and `predict_proba` on raw tables, against scikit-learn with any encoder that it needs."""

from collections.abc import Iterator

from nbkit import NaiveBayes
from tools.benchmarks.inputs import PEOPLE, TABLES, Case
from tools.benchmarks.timing import Race, race


def run() -> Iterator[Race]:
    for case in TABLES:
        yield from races(case)


def races(case: Case) -> Iterator[Race]:
    """Race fitting, predicting every row and, on the small table, predicting one."""
    (X, y), (fit_target, predict_target) = case.data(), case.targets
    ours, peer = NaiveBayes(kind=case.kind), case.peer()
    yield race(f"{case.name}: fit", lambda: ours.fit(X, y), lambda: peer.fit(X, y), fit_target)

    def predict(name: str, rows: object, target: float) -> Race:
        jobs = (lambda: ours.predict_proba(rows)), (lambda: peer.predict_proba(rows))
        return race(f"{name}: predict_proba", *jobs, target)

    yield predict(case.name, X, predict_target)
    if case is PEOPLE:
        yield predict("One row", X.head(1), 1.5)
