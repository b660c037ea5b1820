"""A question whose answer is one number."""

import math
from dataclasses import dataclass
from typing import Any

from pandas.api.types import is_list_like

from nbkit.course.answers import as_number, equal, rounds_to, show
from nbkit.course.tasks.task import Task, Unreadable, diagnosis
from nbkit.course.verdict import Verdict

PERCENTAGE = 'That reads as a percentage. Give a share of 1, or keep the % sign, as in "12%".'
ROUNDING = (
    "That is close. If you rounded, keep every digit until the last step, then round to the "
    "nearest, with two or more significant figures. If you did not, check each count again."
)


@dataclass(frozen=True, kw_only=True)
class Number(Task):
    """Takes a fraction, a decimal, or text such as "4/5", "80%" and "4 out of 5"."""

    is_probability: bool = True

    def read(self, answer: Any) -> float:
        number = None if isinstance(answer, bool) else as_number(answer)
        if number is not None and not math.isnan(number):
            return number
        if number is not None:
            raise Unreadable(
                "You have nan, not a number. Did you divide 0 by 0, or keep no rows? "
                "A label must match in its capitals too."
            )
        if isinstance(answer, tuple):
            raise Unreadable(
                f"Python read that as several values, {show(answer)}. Write a decimal with a "
                "point, a fraction with a slash, and a large number without commas."
            )
        if is_list_like(answer):
            raise Unreadable(
                "That holds several values, and the answer is one number. Pick it out, or "
                "finish with a step such as `.sum()` or `.mean()`."
            )
        if callable(answer):
            raise Unreadable(f"`{show(answer)}` is a function. Call it, with brackets: `()`.")
        if type(answer).__module__.startswith("nbkit."):
            raise Unreadable(
                f"That is {show(answer)}, and the answer is one number in it. "
                "Type a dot after its name and press Tab, to see its parts."
            )
        raise Unreadable(f"The answer is one number, and `{show(answer)}` is not one.")

    def examine(self, answer: float) -> Verdict:
        right = float(self.right)
        if self.is_probability and 1 < answer <= 100:
            if rounds_to(answer / 100, right) or is_near(answer / 100, right):
                return Verdict("incorrect", PERCENTAGE, "percent-as-number")
            if found := [m for m in self.mistakes if rounds_to(answer / 100, float(m.answer))]:
                slip = diagnosis(found)
                return Verdict("incorrect", f"{PERCENTAGE}\n\n{slip.message}", slip.mistake)
        if not right.is_integer() and is_near(answer, right):
            return Verdict("incorrect", ROUNDING, "rounding")
        if self.is_probability and right and rounds_to(answer, 1 / right):
            message = "The fraction is upside down. The part goes above the line, the whole below."
            return Verdict("incorrect", message, "upside-down")
        if self.is_probability and rounds_to(answer, 1 - right):
            message = (
                f"{show(answer)} is the chance that it does not happen. Read the question again."
            )
            return Verdict("incorrect", message, "complement")
        if self.is_probability and not 0 <= answer <= 1:
            message = f"A probability lies between 0 and 1, and you have {show(answer)}."
            return Verdict("incorrect", f"{message} {self.nudge}")
        return Verdict("incorrect", f"You have {show(answer)}. {self.nudge}")


def is_near(answer: float, truth: float) -> bool:
    """Say whether `answer` is `truth` cut short, rounded too far, or built from rounded parts.

    >>> is_near(0.55, 5 / 9), is_near(0.6, 5 / 9), is_near(0.5, 5 / 9)
    (True, True, False)
    """
    if not truth or not math.isfinite(truth):
        return equal(answer, truth)
    step = 10 ** (math.floor(math.log10(abs(truth))) - 1)
    cut_short = equal(answer, math.trunc(truth / step) * step)
    is_rounded = rounds_to(answer, truth, figures=range(1, 8))
    return cut_short or is_rounded or math.isclose(answer, truth, rel_tol=0.01)
