"""The best guess from one clue, and how often it is right."""

from random import Random
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.dice import random_table
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import best, mean, share
from nbkit.judging.tasks import Function, Number, Slip, Task
from nbkit.lessons.l01_one_clue.shares import TARGET, classes_where


def _small_table(jobs: str, classes: list[int]) -> pd.DataFrame:
    return pd.DataFrame({"job": jobs.split(), TARGET: classes})


@exercise("best-guess", "A classifier with one clue")
def best_guess() -> Task:
    def method(slip: Slip, table: pd.DataFrame, column: str, value: str) -> Any:
        if slip("wrong-column: the clue's own column"):
            return value
        everyone = slip("marginal-for-conditional")
        classes = table[TARGET] if everyone else classes_where(table, column, value)
        for pick in ("max", "min", "median", "mean", "idxmax"):
            if slip(f"not-counted: `.{pick}()`"):
                return classes.agg(pick)
        if slip("not-counted: the first"):
            return classes.iloc[0]
        if slip("not-counted: the last"):
            return classes.iloc[-1]
        if slip("count-for-class: share"):
            return classes.value_counts(normalize=True).max()
        return best(slip, classes.value_counts(), "count")

    def draw(dice: Random) -> tuple[pd.DataFrame, str, str] | None:
        values = {"pet": ["cat", "dog"], "job": ["cook", "vet"]}
        table = random_table(dice, dice.randint(6, 12), **values, extraversion=[0, 1, 2])
        column = dice.choice([*values])
        value = dice.choice(values[column])
        has_one_guess = len(classes_where(table, column, value).mode()) == 1
        return (table, column, value) if has_one_guess else None

    pets = pd.DataFrame(
        {"pet": ["cat", "dog", "dog", "dog", "cat", "cat"], TARGET: [1, 0, 2, 2, 1, 1]}
    )
    return Function(
        method=method,
        cases=[
            (_small_table("cook nurse nurse", [2, 1, 1]), "job", "cook"),
            (_small_table("cook cook cook nurse nurse", [2, 0, 0, 2, 2]), "job", "cook"),
            (pets, "pet", "dog"),
            (pets, "pet", "cat"),
        ],
        draw=draw,
        wording={
            "marginal-for-conditional": "Yours gives the most common class in the whole table. "
            "Keep the matching rows first.",
            "not-reduced": "Yours gives several values. Return only the most common class.",
        },
        hints=[
            "`table[table[column] == value]` keeps the rows. `column` and `value` take no quotes.",
            "Count the classes in those rows. `.idxmax()` gives the label of the largest count.",
        ],
        nudge="Keep the rows of `table` that match, and return their most common class.",
        insight="Nobody told your classifier about any job or pet. It learned from the rows.",
    )


@exercise("job-accuracy", "How good is one clue?", xp=15)
def job_accuracy() -> Task:
    people = load("people")
    counts = pd.crosstab(people["job"], people[TARGET])
    hits, commonest = counts.max(axis="columns"), counts.sum().max()
    wrong_hits = {
        "marginal-for-conditional": commonest,
        "tie-mishandled: left out the chemists": hits.sum() - hits["chemist"],
        "tie-mishandled: counted every chemist as right": hits.sum() + hits["chemist"],
        "wrong-rows: every job but the actuaries": hits.sum() - hits["actuary"],
        "wrong-rows: every job but the baristas": hits.sum() - hits["barista"],
        "wrong-rows: the two jobs that point to class 0": hits[["barista", "dentist"]].sum(),
        "wrong-axis": counts.max().sum(),
        "wrong-column: `country`": pd.crosstab(people["country"], people[TARGET]).T.max().sum(),
    }

    def method(slip: Slip) -> Any:
        for job in counts.index:
            if slip(f"wrong-rows: the `{job}` rows alone"):
                return share(slip, hits[job], counts.loc[job].sum())
        if slip("groups-unweighted"):
            return mean(slip, hits / counts.sum(axis="columns"))
        if slip("brackets-missing"):
            return hits.sum() - hits["dentist"] + hits["dentist"] / len(people)
        wrong_wholes = {"wrong-total: the number of jobs": len(counts)}
        return share(slip, slip.pick(hits.sum(), wrong_hits), slip.pick(len(people), wrong_wholes))

    return Number(
        method=method,
        wording={
            "marginal-for-conditional": f"You have {commonest}/{len(people)}: the accuracy of "
            "guessing class 0 every time. Let the guess depend on the job.",
            "groups-unweighted": f"You averaged the {len(counts)} jobs' shares, but the jobs "
            "differ in size. Count right guesses, person by person.",
            "complement": f"You have {len(people) - hits.sum()}/{len(people)}. That counts the "
            "wrong guesses, or only the dentists. Add up the right guesses of every job.",
            "tie-mishandled": "You seem to have {}. Two classes tie there, so guess one of them.",
            "wrong-axis": "You took the largest count of each class. Take that of each job.",
            "wrong-rows": "That is how often the guess is right for {}. Count every job.",
        },
        hints=[
            "Within one job, the guess is right for everyone in that job's most common class.",
            "Add up the largest class count of each job, then divide by the number of people.",
        ],
        nudge="For each job, count the people whose class is the guess. Then add the jobs up.",
        insight=f"Right for {hits.sum()} of the {len(people)}, against {commonest} with no clue. "
        "A rule looks better than it is on the rows that it learned from. Lesson 07 shows a "
        "fairer test.",
    )
