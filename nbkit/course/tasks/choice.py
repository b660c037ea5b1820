"""A question whose answer is chosen: one option, a set, or one for each of several names."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

import pandas as pd

from nbkit.course.answers import Agreement, is_table, label, show
from nbkit.course.tasks.task import Task, Unreadable
from nbkit.course.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Choice(Task):
    """Ignores letter case. Where `right` is a dict, a mistake may list only the part it spoils."""

    options: Sequence[Any]

    def read(self, answer: Any) -> Any:
        if isinstance(self.right, Mapping):
            if not is_table(answer) or set(map(_fold, answer.keys())) != set(
                map(_fold, self.right)
            ):
                raise Unreadable(f"Give a dict with one entry for each of {show([*self.right])}.")
            names = {_fold(name): name for name in self.right}
            return {names[_fold(name)]: self._option(value) for name, value in answer.items()}
        chosen = list(answer) if pd.api.types.is_list_like(answer) else [answer]
        if isinstance(self.right, Set):
            chosen = answer.split(",") if isinstance(answer, str) else chosen
            return set(map(self._option, chosen))
        return self._option(chosen[0] if len(chosen) == 1 else answer)

    def matches(self, answer: Any, known: Any, agree: Agreement) -> bool:
        return bool(known.items() <= answer.items() if is_table(known) else answer == known)

    def examine(self, answer: Any) -> Verdict:
        if isinstance(self.right, Mapping):
            name = next(name for name in self.right if answer[name] != self.right[name])
            return Verdict("incorrect", f"Think again about `{name}`. {self.nudge}")
        if isinstance(self.right, Set):
            extra = sorted(answer - self.right, key=str)
            start = f"Think again about `{extra[0]}`." if extra else "There is more to find."
            return Verdict("incorrect", f"{start} {self.nudge}")
        return super().examine(answer)

    def _option(self, answer: object) -> Any:
        for option in self.options:
            if _fold(answer) in (f"{word}{_fold(option)}" for word in ("", "class ", "the ")):
                return option
        if isinstance(answer, pd.Series) and answer.dtype == bool:
            raise Unreadable(
                "That is True or False for each row. `.all()` makes one answer of them."
            )
        listed = ", ".join(f"`{show(option)}`" for option in self.options)
        raise Unreadable(f"`{show(answer)}` is not one of the choices: {listed}.")


def _fold(option: object) -> str:
    text = label(option).strip().casefold()
    return {"true": "yes", "false": "no"}.get(text, text)
