"""The rows of a question whose answer is one number."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from nbkit.judging.answers import equal, rounds_to
from nbkit.judging.tasks import Number
from nbkit.judging.tasks.task import Account
from nbkit.judging.verdict import Verdict
from tools.site.tutor.rows import FAR, MOST_FIGURES, Row, quoting, spans, typed_for

NO_NUMBER = "no number"
ODD_SIZE = 1009  # No other slip gives counts of this size.


def number_rows(task: Number) -> Iterator[Row]:
    simple, pairs = ([a for a in group if math.isfinite(a.result)] for group in task.accounts())
    results = [account.result for account in simple]
    percentages = [100 * result for result in results if task.is_probability and 0 < result <= 1]
    yield from _known(task, [*results, *percentages])
    yield from _without_brackets(task)
    yield from _pairs(task, pairs)
    landmarks = [1, 100, task.expected, 100 * task.expected, *(results if task.tolerance else ())]
    for span, verdict in spans(lambda value: quoting(task.judge(value), value), landmarks):
        yield Row([[span]], verdict)
    yield Row([None], quoting(task.judge(NO_NUMBER), NO_NUMBER))


def _known(task: Number, results: Sequence[float]) -> Iterator[Row]:
    """Two slips can share a rough rounding, so ask about each of those. Fine ones go together."""
    figures = MOST_FIGURES if task.tolerance else 3  # A tolerance can end between any two.
    alike: dict[Verdict, list[float]] = {}
    rough = {value for result in results for value in typed_for(result, most=figures)}
    for value in sorted({0.0, 1.0, 100.0, *results, *rough}):
        alike.setdefault(quoting(task.judge(value), value), []).append(value)
    yield from (Row([values], verdict) for verdict, values in alike.items())
    for result in results:
        if fine := [value for value in typed_for(result, fewest=figures + 1) if value not in rough]:
            example = min(fine, key=lambda value: (equal(value, result), abs(value - result)))
            yield Row([fine], quoting(task.judge(example), example))


def _without_brackets(task: Number) -> Iterator[Row]:
    """Ask about `90/90+891`, typed for 90/(90+891), with the counts at any size."""
    part, whole = Fraction(task.expected).limit_denominator(100_000).as_integer_ratio()
    rest = whole - part
    if "brackets-missing" in (verdict := task.judge(1 + ODD_SIZE * rest)).mistakes:
        yield Row([[(1 + rest, FAR, rest)]], verdict)


def _pairs(task: Number, pairs: Sequence[Account]) -> Iterator[Row]:
    """Pairs are many, so the tutor is told which pair a rounding came from, and need not search."""
    firsts: dict[str, Account] = {}
    for pair in pairs:
        firsts.setdefault(f"{pair.result:.9g}", pair)
    for _, result in firsts.values():
        yield Row([[result]], quoting(task.judge(result), result))
    for pair in firsts.values():
        trusted = (value for value in typed_for(pair.result) if rounds_to in task.trusted(value))
        if values := [value for value in trusted if rounds_to(value, pair.result)]:
            yield Row([values], task.diagnose(pair.result, [pair]))
