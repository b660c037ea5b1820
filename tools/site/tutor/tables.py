"""The rows of a question whose answer is a few labelled numbers, with a box for each."""

import math
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from operator import le
from typing import Any, NamedTuple

from nbkit.judging.answers import cells, equal, figures_in, is_near, is_table, rounds_to
from nbkit.judging.tasks import Table
from nbkit.judging.tasks.task import Account
from tools.site.tutor.rows import HAIR, Pattern, Row, quoting, spans, typed_for

MOST_BOXES = 3  # A larger table is work for pandas.
STRAY = 7351.0  # A number that no question here leads to.


class Box(NamedTuple):
    """What a box may hold, and an example of it."""

    pattern: Pattern
    example: float


def labels(task: Table) -> list[str]:
    return [", ".join(key) for key in cells(task.right)]


def table_rows(task: Table) -> Iterator[Row]:
    """The order is the tutor's: one slip or none, one wrong cell, two slips, and then the rest."""

    def row(boxes: Sequence[Box]) -> Row:
        example = [box.example for box in boxes]
        verdict = task.judge(dict(zip(cells(task.right), example, strict=True)))
        return Row([box.pattern for box in boxes], quoting(verdict, *example))

    simple, pairs = task.accounts()
    results = [values for account in simple if (values := _values(task, account.result))]
    yield from (row([Box([value], value) for value in values]) for values in results)
    for values in results:
        rough, fine = (row([_rounded(value, figures) for value in values]) for figures in (2, 4))
        if rough.verdict == fine.verdict:
            yield rough
        else:  # Two results share a rough rounding, so it matters just what each box holds.
            yield from map(row, product(*map(_apart, values)))
    right, near = [*map(_rounded, results[0])], [*map(_near, results[0])]
    wrong = [Box(None, STRAY + at) for at in range(len(right))]
    for at in range(len(right)):
        yield from (row([*right[:at], odd[at], *right[at + 1 :]]) for odd in (near, wrong))
    yield from _pairs(task, pairs)
    yield row(near)
    yield from map(row, permutations(right))
    yield from map(row, product(*zip(right, wrong, strict=True)))


def _pairs(task: Table, pairs: Sequence[Account]) -> Iterator[Row]:
    kept = [(pair, values) for pair in pairs if (values := _values(task, pair.result))]
    for pair, values in kept:
        if equal in task.trusted(pair.result):
            yield Row([[value] for value in values], task.diagnose(pair.result, [pair]))
    enough = _enough_figures(task)
    for pair, values in kept:
        verdict = task.diagnose(pair.result, [pair])
        typed = [*map(_roundings, values)]
        for fewest in enough:
            boxes = zip(typed, fewest, strict=True)
            patterns = [[n for n in box if figures_in(n) >= least] for box, least in boxes]
            if all(patterns):
                yield Row(patterns, verdict)


def _enough_figures(task: Table) -> list[tuple[int, ...]]:
    """List the least figures, box by box, with which the tutor will name two slips."""
    enough: list[tuple[int, ...]] = []
    for figures in product(range(5), repeat=len(labels(task))):
        example = {box: float("1" * n or 0) for box, n in enumerate(figures)}
        if rounds_to in task.trusted(example) and not any(all(map(le, e, figures)) for e in enough):
            enough.append(figures)
    return enough


def _values(task: Table, result: Any) -> list[float]:
    """Put a result in the boxes' order, or give nothing if it cannot be typed into them."""
    keys, found = cells(task.right).keys(), cells(result) if is_table(result) else {}
    values = [float(found.get(key, 0)) for key in keys]
    return values if found and found.keys() <= keys and all(map(math.isfinite, values)) else []


def _roundings(value: float, figures: int = 2) -> list[float]:
    return [value, *(typed for typed in typed_for(value, figures) if rounds_to(typed, value))]


def _rounded(value: float, figures: int = 2) -> Box:
    return Box(_roundings(value, figures), float(f"{value:.{figures}g}") if value % 1 else value)


def _apart(value: float) -> list[Box]:
    rough = (typed for typed in typed_for(value, 2, 3) if rounds_to(typed, value))
    return [*(Box([typed], typed) for typed in rough), _rounded(value, 4)]


def _near(value: float) -> Box:
    around = [span for span, fits in spans(lambda x: is_near(x, value), [value]) if fits]
    rough = [rounding for rounding in typed_for(value) if is_near(rounding, value)]
    return Box([value, *rough, *around], value * (1 + HAIR) if around else value)
