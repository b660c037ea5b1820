"""A question whose answer is a function, which is tried on several small inputs."""

import copy
import inspect
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from numbers import Number
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from nbkit.course.answers import Agreement, is_blank, rounds_to, same, show
from nbkit.course.tasks.slips import explain_error, has_blank, slips_in_code, slips_in_results
from nbkit.course.tasks.task import Task, Unreadable
from nbkit.course.verdict import Verdict


class Trial(NamedTuple):
    """What one call did. `result` is the exception if it raised."""

    result: Any
    changed_input: bool

    @property
    def raised(self) -> bool:
        return isinstance(self.result, Exception)

    def agrees(self, other: "Trial", agree: Agreement = rounds_to) -> bool:
        if self.raised or other.raised:
            return repr(self.result) == repr(other.result)
        return self.changed_input == other.changed_input and same(self.result, other.result, agree)


class Run(NamedTuple):
    """A learner's function, and what it did with each case."""

    function: Callable[..., Any]
    trials: list[Trial]


@dataclass(frozen=True, kw_only=True)
class Function(Task):
    """`right` and each mistake's `answer` are functions. `cases` holds tuples of arguments.

    A learner may return a list for an array, or a dict for a Counter. If later cells need one
    type, `convert` makes it from whatever passed.
    """

    cases: Sequence[tuple[Any, ...]]
    convert: Callable[[Any], Any] | None = None

    @cached_property
    def smallest_first(self) -> list[tuple[Any, ...]]:
        return sorted(self.cases, key=_size)

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.right).parameters)

    def trials(self, function: Callable[..., Any]) -> list[Trial]:
        return [_call(function, case) for case in self.smallest_first]

    def judge(self, answer: Any) -> Verdict:
        if callable(answer) and has_blank(answer):
            trials = self.trials(answer)
            if any(trial.raised or is_blank(trial.result) for trial in trials):
                answer = ...
        return super().judge(answer)

    def read(self, answer: Any) -> Run:
        if not callable(answer):
            raise Unreadable("Pass the function itself: its name, with no brackets after it.")
        return Run(answer, self.trials(answer))

    def matches(self, answer: Run, known: Any, agree: Agreement) -> bool:
        pairs = zip(answer.trials, self.trials(known), strict=True)
        return all(theirs.agrees(ours, agree) for theirs, ours in pairs)

    def compare(self, answer: Run) -> Verdict:
        verdict = super().compare(answer)
        if verdict:
            return verdict
        example = self._first_difference(answer.trials)
        return replace(verdict, message=f"{verdict.message}\n\n{example}")

    def examine(self, answer: Run) -> Verdict:
        for mistake, message in self._slips(answer):
            return Verdict("incorrect", f"{message}\n\n{self.nudge}", mistake)
        return super().examine(answer)

    def _slips(self, answer: Run) -> Iterator[tuple[str, str]]:
        """List the slips that any function can have, the most telling first."""
        function, trials = answer
        results = [trial.result for trial in trials]
        in_code = list(slips_in_code(function))
        for error in (trial.result for trial in trials if trial.raised):
            causes = [message for id, message in in_code if id == "notebook-name"]
            yield "raises", " ".join([explain_error(error, function), *causes[:1]])
        if any(trial.changed_input for trial in trials):
            message = "Your function changes its input, so later cells would see other data."
            yield "changes-input", f"{message} Build a new value instead."
        if any(result is None for result in results):
            message = "Your function gives back `None`. It needs a `return` on every path."
            yield "returns-none", f"{message} Printing is not returning."
        yield from slips_in_results(results, [trial.result for trial in self.trials(self.right)])
        if in_code and all(trial.agrees(trials[0]) for trial in trials):
            yield "hard-coded", f"Your function gives one result for every input. {in_code[0][1]}"
        yield from in_code

    def adopt(self, answer: Any) -> Any:
        if (convert := self.convert) is None:
            return answer
        return lambda *arguments, **named: convert(answer(*arguments, **named))

    def _first_difference(self, answer: list[Trial]) -> str:
        rows = list(zip(self.smallest_first, answer, self.trials(self.right), strict=True))
        differing = [row for row in rows if not row[1].agrees(row[2])] or rows
        case, theirs, ours = min(differing, key=lambda row: not row[1].raised)
        lines = [_named(name, value) for name, value in zip(self.parameters, case, strict=False)]
        outcome = "yours raises" if theirs.raised else "yours gives"
        lines += [_named(outcome, theirs.result, ":"), _named("it should give", ours.result, ":")]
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


def _call(function: Callable[..., Any], case: tuple[Any, ...]) -> Trial:
    arguments = copy.deepcopy(case)
    try:
        with redirect_stdout(io.StringIO()), np.errstate(all="ignore"):
            result = function(*arguments)
            if isinstance(result, Iterator):
                result = list(islice(result, 10_000))
    except Exception as error:
        result = error
    return Trial(result, changed_input=not _identical(arguments, case))


def _identical(now: Any, before: Any) -> bool:
    if isinstance(before, pd.DataFrame | pd.Series):
        return bool(before.equals(now))
    if isinstance(before, Mapping):
        return now.keys() == before.keys() and all(_identical(now[k], before[k]) for k in before)
    if isinstance(before, list | tuple):
        return len(now) == len(before) and all(map(_identical, now, before))
    is_plain_data = isinstance(before, np.ndarray | set | str | Number)
    return same(now, before) if is_plain_data else True  # A model cannot be compared.
