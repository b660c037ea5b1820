"""A question whose answer is several labelled numbers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbkit.judging.answers import (
    Agreement,
    Cells,
    align,
    as_number,
    cells,
    each,
    figures_in,
    is_near,
    is_table,
    label,
    rounds_to,
    same,
    show,
)
from nbkit.judging.tasks.task import Account, Task, Unreadable, agreements, uncalled
from nbkit.judging.verdict import Verdict
from nbkit.wording import listing


@dataclass(frozen=True, kw_only=True)
class Table(Task):
    """Takes a dict, a Series or a DataFrame, in any order and either way round."""

    def read(self, answer: Any) -> Any:
        if isinstance(answer, np.ndarray):
            answer = answer.squeeze()  # `predict_proba` gives a table of one row.
        if isinstance(answer, list | tuple | np.ndarray):
            for known in (self.right, *(mistake.answer for mistake in self.wrong_answers)):
                if is_table(known) and same(answer, _in_order(known), rounds_to):
                    return known
        elif is_table(answer):
            return _respell(answer, {part for key in cells(self.right) for part in key})
        elif callable(answer):
            raise Unreadable(uncalled(answer))
        elif (label(answer),) in cells(self.right):
            raise Unreadable(f"That names one of them. Give a number for each of {self._labels()}.")
        elif (number := as_number(answer)) and number % 1:
            fitting = [key for key, n in cells(self.right).items() if rounds_to(number, float(n))]
            if len(fitting) == 1:
                raise Unreadable(
                    f"That is the number for {_names(fitting)} alone. Give a dict, a Series or a "
                    f"DataFrame with a number for each of {self._labels()}."
                )
        raise Unreadable(
            f"Give a dict, a Series or a DataFrame with a number for each of {self._labels()}. "
            f"You have `{show(answer)}`."
        )

    def matches(self, answer: Any, known: Any, agree: Agreement) -> bool:
        return same(answer, known, lambda a, b: agree(a, b) or (math.isnan(a) and b == 0))

    def twists(self, result: Any) -> Iterator[tuple[str, Any]]:
        if is_table(result) and all(0 <= cell <= 1 for cell in cells(result).values()):
            yield "percent-as-number", each(lambda share: 100 * share, result)
            yield "complement", each(lambda share: 1 - share, result)
            yield "odds-for-probability", each(lambda share: share / (1 - share), result)
            yield "upside-down", each(lambda share: 1 / share, result)

    def trusted(self, answer: Any) -> Iterable[Agreement]:
        numbers = filter(None, map(as_number, cells(answer).values()))
        figures = sorted(map(figures_in, numbers))
        return agreements(sum(figures[1:] or figures))  # One cell may follow from the others.

    def mended(self, answer: Any, accounts: Sequence[Account]) -> list[Account]:
        """Look for a table that is right, or has one known mistake, but for a single cell."""
        for mistakes, result in (account for account in accounts if is_table(account.result)):
            theirs, ours = align(_filled(answer), result), cells(result)
            if theirs.keys() != ours.keys():
                continue
            wrong = [key for key in ours if not same(theirs[key], ours[key], rounds_to)]
            telling = [key for key in ours if key not in wrong and ours[key]]
            if len(wrong) == 1 and len(telling) > 2 * len(mistakes):
                [key] = wrong
                is_rough = same(theirs[key], ours[key], is_near)
                name = "rounding" if is_rough else f"one-cell-wrong: {_cell(theirs, key)}"
                return [self.after(mistakes, name, answer)]
        return []

    def examine(self, answer: Any) -> Verdict:
        theirs, ours = align(_filled(answer), self.right), cells(self.right)
        if theirs.keys() != ours.keys():
            missing, extra = _names(ours.keys() - theirs), _names(theirs.keys() - ours)
            message = f"Your table lacks {missing}. " if missing else ""
            message += f"The question does not ask for {extra}. " if extra else ""
            return Verdict("incorrect", message + self.nudge, "wrong-labels")
        if same(theirs, ours, is_near):
            return self.verdict("rounding")
        numbers = [as_number(cell) or 0 for cell in theirs.values()]
        if same(sorted(numbers), sorted(ours.values()), rounds_to):
            return self.verdict("cells-swapped")
        wrong = [key for key in ours if not same(theirs[key], ours[key], rounds_to)]
        return Verdict(
            "incorrect",
            f"You have {len(ours) - len(wrong)} of the {len(ours)} numbers right. Start with "
            f"{_cell(theirs, wrong[0])}. {self.nudge}",
        )

    def _labels(self) -> str:
        return _names(cells(self.right))


def _filled(table: Any) -> Any:
    """Read an empty cell as 0. That is safe here, since later cells go on with our own table."""
    return each(lambda number: 0 if math.isnan(number) else number, table)


def _cell(table: Cells, key: tuple[str, ...]) -> str:
    return f"{_names([key])}, where you have {show(table[key])}"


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
    return listing(sorted(f"`{', '.join(key)}`" for key in keys), 6, str)
