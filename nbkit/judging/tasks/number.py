"""A question whose answer is one number."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like, is_scalar

from nbkit.judging.answers import (
    Agreement,
    as_number,
    equal,
    figures_in,
    is_near,
    is_table,
    rounds_to,
    show,
)
from nbkit.judging.arithmetic import read_number
from nbkit.judging.tasks.task import Account, Task, Unreadable, agreements, uncalled
from nbkit.judging.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Number(Task):
    """Takes a fraction, a decimal, or text such as "4/(4+1)", "80%" and "4 out of 5".

    `tolerance` is the share by which right methods may differ, as with `ddof` 0 and 1. If the
    question asks for one class's posterior, `entry` names it, so that whoever hands in a table
    of them all can be told which to pick. `attributes` leads likewise from a whole result, such as
    a model card, to the number in it.
    """

    is_probability: bool = True
    tolerance: float = 0
    unit: str = ""  # One of `arithmetic.UNITS`, for a measurement.
    entry: str | int | None = None
    attributes: Sequence[str] = ()

    def judge(self, answer: Any) -> Verdict:
        advice, finished = self._last_step(answer)
        verdict = super().judge(finished)
        if not advice:
            return verdict
        if verdict:
            return Verdict("incorrect", f"{advice} The rest of your work is right.", "wrong-form")
        return replace(verdict, message=f"{advice} Then look at that number.\n\n{verdict.message}")

    def _last_step(self, answer: Any) -> tuple[str, Any]:
        """Take the step that an answer stops short of, so that it hides no slip made before it."""
        if _is_marks(answer):
            step, number = ("mean", answer.mean()) if self.is_probability else ("sum", answer.sum())
            return f"You have `True` or `False` for each row. Finish with `.{step}()`.", number
        held, path = "a number for every class", ""
        for name in self.attributes:
            if _is_ours(answer) and hasattr(answer, name):
                held = held if path else show(answer)
                answer, path = getattr(answer, name), f"{path}.{name}"
        if is_table(answer) and self.entry in answer and as_number(answer) is None:
            answer, path = answer[self.entry], f"{path}[{json.dumps(self.entry)}]"
        advice = f"You have {held}, and the answer is one number. Pick it out with `{path}`."
        return advice if path else "", answer

    def read(self, answer: Any) -> float:
        if isinstance(answer, tuple) and _is_printed(answer):
            answer = " ".join(map(str, answer))
        number = read_number(answer, self.unit) if isinstance(answer, str) else as_number(answer)
        if number is None or isinstance(answer, bool):
            raise Unreadable(_why_no_number(answer))
        return number

    def result_of(self, answer: Any) -> float:
        return float(answer)

    def adopt(self, answer: Any) -> Any:
        """NumPy and matplotlib cannot work with an exact fraction."""
        return float(self.right) if isinstance(self.right, Fraction) else self.right

    def matches(self, answer: float, known: float, agree: Agreement) -> bool:
        is_tolerated = agree is not equal and math.isclose(answer, known, rel_tol=self.tolerance)
        return is_tolerated or agree(answer, known)

    def twists(self, result: float) -> Iterator[tuple[str, float]]:
        if not self.is_probability:
            yield "sign-dropped", -result
        elif 0 < result < 1:
            if result > 0.01 or "percent-as-number" in self.wording:
                yield "percent-as-number", 100 * result
            yield "complement", 1 - result
            yield "odds-for-probability", result / (1 - result)
            yield "upside-down", 1 / result

    def trusted(self, answer: float) -> Iterable[Agreement]:
        return agreements(figures_in(answer))[: 1 if self.tolerance else None]

    def is_telling(self, result: float) -> bool:
        return figures_in(result) >= 3 or (self.is_probability and result > 1)

    def mended(self, answer: float, accounts: Sequence[Account]) -> list[Account]:
        found = [
            self.after(mistakes, name, answer)
            for mistakes, result in accounts
            if self.is_probability and 0 < result < 1
            for name in _slips_of_python(answer, result, is_alone=not mistakes)
        ]
        return found[:1]

    def diagnose(self, answer: float, found: Sequence[Account]) -> Verdict:
        if answer % 1 and rounds_to(answer, self.expected, figures=[1]):
            found = [Account((self.mistake("rounding"),), answer), *found]
        return super().diagnose(answer, found)

    def examine(self, answer: float) -> Verdict:
        if math.isnan(answer):
            raise Unreadable(
                "You have nan, not a number. Did you divide 0 by 0, or keep no rows? "
                "A label must match in its capitals too."
            )
        if is_near(answer, self.expected):
            return self.verdict("rounding")
        if self.is_probability and 1 < answer <= 100:
            if is_near(answer / 100, self.expected):
                return self.verdict("percent-as-number")
            for mistake in self.wrong_answers:
                if rounds_to(answer / 100, float(mistake.answer)):
                    both = self.after((mistake,), "percent-as-number", answer)
                    return self.diagnose(answer, [both])
        if self.is_probability and not 0 <= answer <= 1:
            message = f"A probability lies between 0 and 1, and you have {show(answer)}."
            return Verdict("incorrect", f"{message} {self.nudge}")
        if answer < 0 < self.expected and answer % 1 == 0 == self.expected % 1:
            return self.verdict("negated-total")
        return Verdict("incorrect", f"You have {show(answer)}. {self.nudge}")


def _slips_of_python(answer: float, share: float, is_alone: bool) -> Iterator[str]:
    """Work back to the counts that a slip of Python would need. They must come out whole."""
    # `part / part + rest` is 1 + rest. Small counts fit by chance, so they prove nothing.
    part, whole = Fraction(share).limit_denominator(100_000).as_integer_ratio()
    rest = whole - part
    is_multiple = rest > 10 and answer > rest and (answer - 1) % rest == 0
    if is_alone and (is_multiple or (part > 10 and answer == 1 + rest)):
        yield "brackets-missing"
    # `~x.sum() / rows` is share - 1 - 1 / rows.
    gap = share - 1 - answer
    if 1e-5 < gap < 1 and round(1 / gap) % whole == 0 and abs(1 / gap - round(1 / gap)) < 1e-4:
        yield "negated-total"


def _is_marks(answer: Any) -> bool:
    is_column = isinstance(answer, pd.Series | np.ndarray) and answer.ndim == 1
    return is_column and answer.size > 1 and answer.dtype == bool


def _is_ours(answer: Any) -> bool:
    return type(answer).__module__.startswith("nbkit.")


def _is_printed(pieces: tuple[Any, ...]) -> bool:
    """Say whether these are the pieces of a `print`, such as `5, "out of", 9`."""
    return all(map(is_scalar, pieces)) and any(isinstance(piece, str) for piece in pieces)


def _why_no_number(answer: Any) -> str:
    if answer is None:
        return "You have `None`. `print` shows a value and gives nothing back, so leave it out."
    if isinstance(answer, tuple):
        return (
            f"Python read that as several values, {show(answer)}. Write a decimal with a point, a "
            "fraction with a slash, and a large number without commas."
        )
    if is_list_like(answer):
        return (
            "That holds several values, and the answer is one number. Pick it out, or finish with "
            "a step such as `.sum()` or `.mean()`."
        )
    if callable(answer):
        return uncalled(answer)
    if _is_ours(answer):
        return (
            f"That is {show(answer)}, and the answer is one number in it. Type a dot after its "
            "name and press Tab, to see its parts."
        )
    return f"The answer is one number, and `{show(answer)}` is not one."
