"""A question whose answer is several labelled numbers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbkit.course.answers import align, cells, is_table, label, rounds_to, same, show
from nbkit.course.tasks.number import PERCENTAGE, ROUNDING, is_near
from nbkit.course.tasks.task import Task, Unreadable
from nbkit.course.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Table(Task):
    """Takes a dict, a Series or a DataFrame, in any order and either way round."""

    def read(self, answer: Any) -> Any:
        if isinstance(answer, np.ndarray):
            answer = answer.squeeze()  # `predict_proba` gives a table of one row.
        if isinstance(answer, list | tuple | np.ndarray):
            for known in (self.right, *(mistake.answer for mistake in self.mistakes)):
                if is_table(known) and same(answer, _in_order(known), rounds_to):
                    return known
        elif is_table(answer):
            return _respell(answer, {part for key in cells(self.right) for part in key})
        elif (label(answer),) in cells(self.right):
            raise Unreadable(f"That names one of them. Give a number for each of {self._labels()}.")
        raise Unreadable(
            f"Give a dict, a Series or a DataFrame with a number for each of {self._labels()}. "
            f"You have `{show(answer)}`."
        )

    def examine(self, answer: Any) -> Verdict:
        theirs, ours = align(answer, self.right), cells(self.right)
        if theirs.keys() != ours.keys():
            missing, extra = _names(ours.keys() - theirs), _names(theirs.keys() - ours)
            message = f"Your table lacks {missing}. " if missing else ""
            message += f"The question does not ask for {extra}. " if extra else ""
            return Verdict("incorrect", message + self.nudge, "wrong-labels")
        if same(theirs, ours, lambda a, b: rounds_to(a / 100, b)):
            return Verdict("incorrect", PERCENTAGE, "percent-as-number")
        if same(theirs, ours, lambda a, b: a == b if b.is_integer() else is_near(a, b)):
            return Verdict("incorrect", ROUNDING, "rounding")
        wrong = [key for key in ours if not same(theirs[key], ours[key], rounds_to)]
        return Verdict(
            "incorrect",
            f"You have {len(ours) - len(wrong)} of the {len(ours)} numbers right. Start with "
            f"{_names(wrong[:1])}, where you have {show(theirs[wrong[0]])}. {self.nudge}",
        )

    def _labels(self) -> str:
        return _names(cells(self.right))


def _in_order(table: Any) -> Any:
    """Drop the labels, as a list or an array does."""
    if isinstance(table, pd.Series | pd.DataFrame):
        table = table.sort_index()
    return table if isinstance(table, pd.DataFrame) else [*cells(table).values()]


def _respell(table: Any, labels: set[str]) -> Any:
    """Forgive "yes" for "Yes" in a dict that was typed."""
    if not isinstance(table, dict):
        return table
    spelling = {} if labels & table.keys() else {text.casefold(): text for text in labels}
    return {spelling.get(str(k).casefold(), k): _respell(v, labels) for k, v in table.items()}


def _names(keys: Any) -> str:
    names = sorted(f"`{', '.join(key)}`" for key in keys)
    return ", ".join(names[:6]) + (" and more" if len(names) > 6 else "")
