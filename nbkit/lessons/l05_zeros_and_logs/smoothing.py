"""Smoothing one count, and then a whole column."""

from random import Random

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.exercise import exercise
from nbkit.judging.people import TARGET, Personality
from nbkit.judging.problems.smoothing import smoothing
from nbkit.judging.steps import class_name, smoothed
from nbkit.judging.tasks import Function, Slip, Task


@exercise("smoothed-barista", "A barista in class 1")
def smoothed_barista() -> Task:
    people, asked = load("people"), Personality.IN_BETWEEN
    clues, jobs = people.drop(columns=TARGET), pd.crosstab(people["job"], people[TARGET])
    baristas, sizes, levels = jobs.loc["barista"].tolist(), jobs.sum().tolist(), len(jobs)
    count, size, all_values = baristas[asked], sizes[asked], int(clues.nunique().sum())
    task = smoothing(
        count,
        size,
        levels,
        value="barista",
        label=asked,
        values="jobs",
        rows="people",
        classes=len(Personality),
        example=people["country"].nunique(),
        misread={
            "wrong-number-below: alpha for each value of every column": (count, size, all_values),
            "part-from-all-rows": (sum(baristas), size, levels),
            "wrong-total: the number of jobs, with no people": (count, 0, levels),
            **{
                f"wrong-total: {n}, another class's size": (count, n, levels)
                for n in sizes
                if n != size
            },
            "example-copied": (count, sizes[-1], people["country"].nunique()),
            "joint-for-conditional": (count, len(people), levels),
            "condition-reversed: classes": (count, sum(baristas), len(Personality)),
            "condition-reversed: jobs": (count, sum(baristas), levels),
            **{
                f"wrong-class: {class_name(other)}": (baristas[other], sizes[other], levels)
                for other in Personality
                if other != asked
            },
        },
    )
    given = f"What is given is {class_name(asked)}, so start from its people."
    wording = {
        "wrong-total": f"Your denominator starts from {{}}. {given}",
        "joint-for-conditional": f"You started from all {len(people)} people. {given}",
        "condition-reversed": f"You started from the {sum(baristas)} baristas. {given}",
        "wrong-number-below: alpha for each value in the worked example, or for each class": "You "
        f"added {len(Personality)} to the denominator, as the example did for its countries. Or "
        "did you count the classes, or only the jobs that this class has? Every job in the table "
        "gets an extra 1.",
    }
    return task.plus({}, wording)


@exercise("smooth-column", "Smooth a whole column", xp=15)
def smooth_column() -> Task:
    def method(slip: Slip, counts: pd.Series, alpha: float) -> pd.Series:
        if slip("count-for-share"):
            return counts + alpha
        wrong_totals = {"wrong-total: `len(counts)`": len(counts), "wrong-total: 7": 7}
        others = {
            "each value that this class has, leaving out the zeros": (counts > 0).sum(),
            "each different count, with `.nunique()`": counts.nunique(),
            "3 values, as in the example": 3,
        }
        total = slip.pick(counts.sum(), wrong_totals)
        return smoothed(slip, counts, total, len(counts), alpha, others)

    def draw(dice: Random) -> tuple[pd.Series, float]:
        values = dice.sample(["red", "green", "blue", "grey", "pink"], dice.randint(2, 5))
        return pd.Series({v: dice.randint(0, 6) for v in values}), dice.choice([0.5, 1, 2, 3])

    return Function(
        method=method,
        cases=[
            (pd.Series({"cat": 3, "dog": 0}), 1),
            (pd.Series({"tea": 4, "milk": 0, "juice": 1}), 2),
            (pd.Series({"red": 2, "green": 2, "blue": 0, "grey": 4}), 0.5),
        ],
        draw=draw,
        wording={"wrong-total": "You took {} for the size of the class, which is `counts.sum()`."},
        hints=[
            "`counts + alpha` adds alpha to every count. That is the numerator.",
            "`counts.sum()` is the size of the class, and `len(counts)` is the number of values.",
        ],
        nudge="Add `alpha` to every count, and divide by the total of the new counts.",
        insight="For any alpha above 0, every share is above 0, and they add up to 1.",
    )
