"""A key is a list of rows. Each has a pattern for every box, and what the tutor says to a fit.

The page takes the first row that fits, so it needs no rules of its own. To make a row, the build
hands the tutor an example, and keeps the verdict.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple, TypeVar

from nbkit.judging.answers import equal, roundings, show
from nbkit.judging.verdict import Verdict

T = TypeVar("T")
Span = tuple[float, float] | tuple[float, float, int]  # From and to, perhaps in steps.
Pattern = Sequence[float | Span] | None  # Numbers and spans of numbers. None fits anything.

MOST_FIGURES = 7  # With more, a rounding is the number itself, as far as `equal` can tell.
HAIR = math.pi / 100_000  # So near a number, and yet no rounding of it.
FAR = 1e300


class Row(NamedTuple):
    patterns: Sequence[Pattern]
    verdict: Verdict


def typed_for(value: float, fewest: int = 1, most: int = MOST_FIGURES) -> tuple[float, ...]:
    """List what someone might type for a number, rounded or cut short to so many figures."""
    return roundings(value, range(fewest, most + 1), cut_from=1)


def spans(ask: Callable[[float], T], landmarks: Iterable[float]) -> Iterator[tuple[Span, T]]:
    """Cut the number line wherever the reply changes. It is asked beside and between landmarks.

    >>> [(round(high, 3), reply) for (_, high), reply in spans(lambda x: x < 2.5, [0, 9])][0]
    (2.5, True)
    """

    def halfway(low: float, high: float) -> float:
        return math.copysign(math.sqrt(abs(low)) * math.sqrt(abs(high)), low)

    def cuts(low: float, below: T, high: float, above: T) -> Iterator[tuple[float, T]]:
        if below != above and equal(low, high):
            yield high, above
        elif below != above:
            between = ask(middle := halfway(low, high))
            yield from cuts(low, below, middle, between)
            yield from cuts(middle, between, high, above)

    starts: list[tuple[float, T]] = []
    for start, end in pairwise(sorted({-FAR, 0.0, *landmarks, FAR})):
        low, high = start + (abs(start) * HAIR or 1 / FAR), end - (abs(end) * HAIR or 1 / FAR)
        if low < high:
            first, between, last = map(ask, (low, middle := halfway(low, high), high))
            starts += [(start, first), *cuts(low, first, middle, between)]
            starts += cuts(middle, between, high, last)
    changes = [next(run) for _, run in groupby(starts, key=lambda start: start[1])]
    ends = [start for start, _ in changes[1:]] + [FAR]
    return (((start, end), reply) for (start, reply), end in zip(changes, ends, strict=True))


def quoting(verdict: Verdict, *example: Any) -> Verdict:
    """Leave a gap, `{0}` for the first box, where a verdict quotes the example's value."""
    message = verdict.message
    for box, value in enumerate(example):
        quote = rf"(?:(?<=have )|(?<=`)){re.escape(show(value))}(?=[.,`](?!\d))"
        message = re.sub(quote, f"{{{box}}}", message)
    return replace(verdict, message=message)


def as_data(rows: Iterable[Row]) -> dict[str, Any]:
    """Write rows as plain data. Many share a pattern or a paragraph, so each is given once."""
    patterns: dict[Pattern, int] = {}
    paragraphs: dict[str, int] = {}
    written = []
    for boxes, verdict in rows:
        fits = [patterns.setdefault(box and _brief(tuple(box)), len(patterns)) for box in boxes]
        said = [paragraphs.setdefault(p, len(paragraphs)) for p in verdict.message.split("\n\n")]
        written.append([fits, verdict.status, verdict.mistakes, said])
    return {"rows": written, "patterns": [*patterns], "paragraphs": [*paragraphs]}


def _brief(part: Any) -> Any:
    return tuple(map(_brief, part)) if isinstance(part, tuple) else float(f"{part:.12g}")
