"""Try a function on some inputs, and set what it did beside what another did."""

import copy
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from numbers import Number
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from nbkit.judging.answers import Agreement, rounds_to, same, show
from nbkit.judging.tasks.guard import Stopped

Case = tuple[Any, ...]  # The arguments of one call.


class Trial(NamedTuple):
    """What one call did. `result` is the exception if it raised."""

    result: Any
    changed_input: bool

    @property
    def raised(self) -> bool:
        return isinstance(self.result, BaseException)

    @property
    def broke_down(self) -> bool:
        """Where `math` raises an error, NumPy gives an infinity or nan. The cause is the same."""
        if isinstance(self.result, ValueError):
            return any(words in str(self.result) for words in ("math domain", "positive input"))
        is_lost = isinstance(self.result, float) and not math.isfinite(self.result)
        return is_lost or isinstance(self.result, ArithmeticError)

    def agrees(self, other: "Trial", agree: Agreement = rounds_to) -> bool:
        if self.broke_down and other.broke_down:
            return True
        if self.raised or other.raised:
            return repr(self.result) == repr(other.result)
        try:
            is_same = same(self.result, other.result, agree)
        except RecursionError:  # A result that holds itself.
            return False
        return is_same and self.changed_input == other.changed_input


class Run:
    """What a function does with each case. A call is made once, and only when it is needed.

    `answer` is what was handed in: the function itself, or the class that it tries out.
    """

    def __init__(self, answer: Any, function: Callable[..., Any], cases: Sequence[Case]) -> None:
        self.answer, self.function, self.cases = answer, function, cases
        self.done: list[Trial] = []
        self.printed = False

    def __iter__(self) -> Iterator[Trial]:
        return map(self.trial, range(len(self.cases)))

    def trial(self, place: int) -> Trial:
        while place >= len(self.done):
            self.done.append(_call(self.function, self.cases[len(self.done)]))
        return self.done[place]

    def agrees(self, other: "Run", agree: Agreement = rounds_to) -> bool:
        return all(a.agrees(b, agree) for a, b in zip(self, other, strict=True))

    @property
    def results(self) -> list[Any]:
        return [trial.result for trial in self]

    @property
    def is_constant(self) -> bool:
        return all(trial.agrees(self.trial(0)) for trial in self)


class Changed(Run):
    """Another run, with each of its results changed."""

    def __init__(self, run: Run, change: Callable[[Any], Any]) -> None:
        super().__init__(run.answer, run.function, run.cases)
        self.run, self.change = run, change

    def trial(self, place: int) -> Trial:
        result, changed_input = self.run.trial(place)
        is_infinite = isinstance(result, ZeroDivisionError)
        with suppress(RecursionError):  # A result that holds itself.
            result = self.change(math.inf if is_infinite else result)
        return Trial(result, changed_input)


def smallest_difference(theirs: Run, ours: Run, parameters: Sequence[str]) -> str:
    """Show the smallest input on which two runs differ, and what each gave."""
    rows = list(zip(ours.cases, theirs, ours, strict=True))
    differing = [row for row in rows if not row[1].agrees(row[2])] or rows
    case, wrong, right = min(differing, key=lambda row: (not row[1].raised, _size(row[0])))
    lines = [_named(name, value) for name, value in zip(parameters, case, strict=False)]
    outcome = "yours raises" if wrong.raised else "yours gives"
    lines += [_named(outcome, wrong.result, ":"), _named("it should give", right.result, ":")]
    return "The smallest input that shows it:\n\n" + "\n".join(lines)


def _named(name: str, value: object, sign: str = " =") -> str:
    text = show(value)
    return f"{name}{sign}\n{text}" if "\n" in text else f"{name}{sign} {text}"


def _size(value: Any) -> int:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple | set):
        return 1 + sum(map(_size, value))
    return len(value.split()) if isinstance(value, str) else int(getattr(value, "size", 1))


def _call(function: Callable[..., Any], case: Case) -> Trial:
    arguments = copy.deepcopy(case)
    try:
        with np.errstate(all="ignore"):
            result = function(*arguments)
            if isinstance(result, Iterator):
                result = list(islice(result, 10_000))
    except (Stopped, KeyboardInterrupt):
        raise
    except BaseException as error:  # `sys.exit` too.
        result = error
    return Trial(result, changed_input=not _identical(arguments, case))


def _identical(now: Any, before: Any) -> bool:
    if isinstance(before, pd.DataFrame | pd.Series):
        return bool(before.equals(now))
    if isinstance(before, Mapping):
        return now.keys() == before.keys() and all(_identical(now[k], before[k]) for k in before)
    if isinstance(before, list | tuple):
        return len(now) == len(before) and all(map(_identical, now, before))
    if isinstance(before, np.ndarray):
        return np.array_equal(now, before, equal_nan=before.dtype.kind == "f")
    # A model cannot be compared.
    return now is before or now == before if isinstance(before, set | str | Number) else True
