"""Into logs, and safely back to probabilities."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pandas as pd

from nbkit.judging import steps
from nbkit.judging.dice import chances
from nbkit.judging.exercise import exercise
from nbkit.judging.problems.logs import logs
from nbkit.judging.tasks import Function, Slip, Task

EXAMPLE_SHIFT = 1381  # What the lesson adds to the log scores of its long email.
EXAMPLE_TOTAL = 0.0061  # What the scores of its stranger add up to.


@exercise("log-score", "Add, do not multiply")
def log_score() -> Task:
    return Function(
        method=steps.log_score,
        cases=[(0.5, [0.1, 0.2]), (0.25, [0.5, 0.4, 0.1]), (0.2, [0.001] * 200)],
        draw=lambda dice: (*chances(dice, 1), chances(dice, dice.randint(1, 6))),
        hints=[
            "Start a total from `math.log(prior)`.",
            "In the loop, the new total is the old total plus `math.log(likelihood)`.",
        ],
        nudge="Add the log of the prior and the log of each likelihood, with `math.log`.",
        insight="This works for hundreds of clues, because you never form the tiny product.",
    )


@exercise("logs-to-probability", "How sure is the filter?")
def logs_to_probability() -> Task:
    log_scores = {"spam": -4.10, "ham": -6.88}
    task = replace(logs(log_scores, "spam"), entry="spam")
    stale = math.exp(log_scores["spam"]) / EXAMPLE_TOTAL
    return task.plus({f"example-kept: the total {EXAMPLE_TOTAL}": stale})


@exercise("safe-posterior", "Back again, safely")
def safe_posterior() -> Task:
    def method(slip: Slip, log_scores: pd.Series) -> pd.Series:
        top = log_scores.max()
        if slip("underflow: with `math.exp`"):
            return log_scores.map(lambda each: math.exp(each) / sum(map(math.exp, log_scores)))
        if slip("logs-as-scores: not shifted"):
            return log_scores / log_scores.sum()
        wrong_shifts = {
            "underflow": log_scores,
            "wrong-shift: subtracted the smallest log score": log_scores - log_scores.min(),
            "wrong-shift: subtracted the first log score": log_scores - log_scores.iloc[0],
            "wrong-shift: subtracted the mean of the log scores": log_scores - log_scores.mean(),
            "wrong-shift: added the largest log score, which is negative": log_scores + top,
            "wrong-shift: used the shift that suited one email": log_scores + EXAMPLE_SHIFT,
            "logs-as-scores: divided": log_scores / top,
            "lowest-score": top - log_scores,
        }
        shifted = slip.pick(log_scores - top, wrong_shifts)
        undone = {"logs-as-scores: shifted": shifted, "wrong-log-base: 10": 10**shifted}
        scores = slip.pick(np.exp(shifted), undone)
        wrong_totals = {
            "wrong-total: the total of the scores before the shift": np.exp(log_scores).sum(),
            "wrong-total: the total of the log scores": log_scores.sum(),
            "logs-as-scores: in the total": shifted.sum(),
        }
        total = slip.pick(None, wrong_totals)
        return steps.normalised(slip, scores) if total is None else scores / total

    def draw(dice: Random) -> tuple[pd.Series]:
        classes = dice.sample(["news", "sport", "travel", "food"], dice.randint(2, 4))
        top = dice.choice([-1, -20, -800, -4000])
        return (pd.Series({label: top - dice.randint(0, 12) / 2 for label in classes}),)

    shift = "Subtract the largest log score first, so that the best class has 0."
    return Function(
        method=method,
        cases=[
            (pd.Series({"ham": -3.0, "spam": -1.0}),),
            (pd.Series({"ham": -500.0, "spam": -501.0}),),
            (pd.Series({"ham": -900.0, "spam": -902.0}),),
            (pd.Series({"news": -3000.0, "sport": -5000.0, "travel": -3001.0}),),
            (pd.Series({"news": -9000.0, "sport": -10.0, "travel": -9001.0}),),
        ],
        draw=draw,
        wording={
            "underflow": f"With very low log scores, all your scores underflow to 0. {shift}",
            "logs-as-scores: divided": f"You divided the logs by the largest. {shift}",
            "lowest-score": "You subtracted the wrong way round, so the worst class wins.",
        },
        hints=[
            "There are three steps: shift, undo the logs, and divide by the total.",
            "`log_scores - log_scores.max()` makes the largest 0. Take `np.exp` of that.",
        ],
        nudge="Subtract the largest log score, take `np.exp`, and divide by the total.",
        insight="The best class always scores 1 before you divide, so the total is never 0.",
    )
