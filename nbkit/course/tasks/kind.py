"""A question whose answer is a likelihood class, which is fitted in batches and then asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from nbkit.bayes.classifier import NaiveBayes
from nbkit.bayes.likelihoods.simple import SimpleLikelihood
from nbkit.course.tasks.function import Function
from nbkit.course.tasks.slips import has_blank
from nbkit.course.tasks.task import Task
from nbkit.course.verdict import Verdict

METHODS = ("count", "log_probability")


@dataclass(frozen=True, kw_only=True)
class Kind(Task):
    """`right` and each mistake's `answer` are subclasses of `SimpleLikelihood`.

    A case holds one class's batches of values, and the values to ask about. Only the log
    probabilities are compared, so the learner may keep any sums, under any names.
    """

    cases: Sequence[tuple[list[list[int]], list[int]]]

    def judge(self, answer: Any) -> Verdict:
        kind = type(answer) if isinstance(answer, SimpleLikelihood) else answer
        if not (isinstance(kind, type) and issubclass(kind, SimpleLikelihood)):
            message = "Pass the class itself, built on `nbkit.SimpleLikelihood`."
            return (
                super().judge(...) if answer is ... else Verdict("incorrect", message, "wrong-form")
            )
        is_unfinished = any(has_blank(getattr(kind, method)) for method in METHODS)
        return self._function.judge(... if is_unfinished else _as_function(kind))

    def adopt(self, answer: Any) -> Any:
        return answer if isinstance(answer, type) else type(answer)

    @cached_property
    def _function(self) -> Function:
        return Function(
            right=_as_function(self.right),
            cases=self.cases,
            mistakes=[slip._replace(answer=_as_function(slip.answer)) for slip in self.mistakes],
            hints=self.hints,
            nudge=self.nudge,
            insight=self.insight,
        )


def _as_function(kind: Any) -> Callable[..., Any]:
    def log_probabilities(batches: list[list[int]], values: list[int]) -> Any:
        model = NaiveBayes(kind=kind())
        for batch in batches:
            model.partial_fit(pd.DataFrame({"values": batch}), ["one class"] * len(batch))
        fitted: Any = model.likelihoods_["values"]
        return fitted.log_probability(np.array(values), dict(fitted.sums.iloc[0]))

    return log_probabilities
