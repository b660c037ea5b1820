"""`fit` and `predict_proba` on raw input, against scikit-learn with its encoder or vectoriser."""

from collections.abc import Iterator

from nbkit import NaiveBayes
from tools.benchmarks.inputs import CASES, PEOPLE, SMS, Case, Unavailable
from tools.benchmarks.timing import Race, race


def run() -> Iterator[Race | str]:
    skipped = []
    for case in CASES:
        try:
            yield from races(case)
        except Unavailable as reason:
            skipped.append(f"\nSkipped {case.name}: it {reason}.")
    yield from skipped


def races(case: Case) -> Iterator[Race]:
    """Race fitting, predicting every row and, on the small inputs, predicting one."""
    (X, y), (fit_target, predict_target) = case.data(), case.targets
    ours, peer = NaiveBayes(kind=case.kind), case.peer()
    yield race(f"{case.name}: fit", lambda: ours.fit(X, y), lambda: peer.fit(X, y), fit_target)

    def predict(name: str, rows: object, target: float) -> Race:
        jobs = (lambda: ours.predict_proba(rows)), (lambda: peer.predict_proba(rows))
        return race(f"{name}: predict_proba", *jobs, target)

    yield predict(case.name, X, predict_target)
    if case is PEOPLE:
        yield predict("One row", X.head(1), 1.5)
    if case is SMS:
        yield predict("One message", X.head(1).tolist(), 1.5)
