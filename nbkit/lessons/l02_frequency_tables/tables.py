"""Reading joint and conditional probabilities from a table of counts."""

from dataclasses import replace
from random import Random
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.dice import random_table
from nbkit.judging.exercise import exercise
from nbkit.judging.people import TARGET
from nbkit.judging.problems.one_clue import one_clue
from nbkit.judging.steps import conditional, share
from nbkit.judging.tasks import Function, Slip, Table, Task

LINES = "wrong-total: the number of rows in the table of counts"


def _row_totals(counts: pd.DataFrame) -> Any:
    """Stand the totals in a column, so that a division pairs each with its own row."""
    return counts.to_numpy().sum(axis=1, keepdims=True)


@exercise("purchase-given-low", "A low review")
def purchase_given_low() -> Task:
    purchases = load("purchases")
    is_low, is_sale = purchases["review"] == "Low", purchases["purchase"] == "Yes"
    task = one_clue(
        is_low, is_sale, rows="visits that", clue="had a low review", outcome="ended in a purchase"
    )

    def method(slip: Slip) -> Any:
        given = ~is_low if slip("wrong-rows: the `High` row") else is_low
        return conditional(
            slip, ~is_sale if slip("wrong-class: the `No` column") else is_sale, given
        )

    return replace(task, method=method)


@exercise("country-joint", "A table of joint probabilities")
def country_joint() -> Task:
    people, visits = load("people"), load("purchases")
    by_country = pd.crosstab(people["country"], people[TARGET])
    other_tables = {
        "stale-name: counts": pd.crosstab(visits["review"], visits["purchase"]),
        "wrong-column: the `job` column": pd.crosstab(people["job"], people[TARGET]),
        "wrong-column: the `eyes` column": pd.crosstab(people["eyes"], people[TARGET]),
        "wrong-column: `job` for the class": pd.crosstab(people["country"], people["job"]),
    }

    def method(slip: Slip) -> Any:
        counts = slip.pick(by_country, other_tables)
        if slip("marginal-for-joint"):
            return share(slip, counts.sum(axis="columns"), len(people))
        margins = slip("totals-counted-twice")  # They double each line, and so the whole twice.
        wrong_wholes = {
            "conditional-for-joint: class": counts.sum() * (1 + margins),
            "conditional-for-joint: country": _row_totals(counts) * (1 + margins),
            f"wrong-total: {len(visits)}, the number of visits to the shop": len(visits),
            LINES: len(counts) + margins,
            "wrong-total: the number of cells in the table of counts": counts.size,
            "size-for-len": people.size,
        }
        return share(slip, counts, slip.pick(len(people) * (1 + margins) ** 2, wrong_wholes))

    return Table(
        method=method,
        hints=[
            'Start with the counts: `pd.crosstab(people["country"], people["extraversion"])`.',
            "Divide that whole table by one number: how many people there are.",
        ],
        nudge="Count the pairs of `country` and `extraversion`, then divide by all the people.",
        insight=f"The {by_country.size} cells add up to 1. Add up one row or one column, and you "
        "have a marginal probability.",
    )


@exercise("clue-given-class", "P(clue | class)")
def clue_given_class() -> Task:
    def method(slip: Slip, data: pd.DataFrame, clue: str, target: str) -> pd.DataFrame:
        counts = data.groupby([clue, target]).size().unstack(fill_value=0)
        if slip("wrong-axis: the classes' totals"):
            return counts.div(counts.sum(), axis="index")
        wrong_wholes = {
            "condition-reversed": _row_totals(counts),
            "joint-for-conditional": len(data),
            "totals-counted-twice": 2 * counts.sum(),
            LINES: len(counts),
            "wrong-axis: the rows' totals": counts.sum(axis="columns"),
        }
        return share(slip, counts, slip.pick(counts.sum(), wrong_wholes))

    def draw(dice: Random) -> tuple[pd.DataFrame, str, str]:
        values = {"pet": ["cat", "dog", "fish"], "size": ["big", "small"], "mood": ["shy", "bold"]}
        clue, target = dice.sample([*values], 2)
        return random_table(dice, dice.randint(6, 12), **values), clue, target

    days = pd.DataFrame({"sky": ["clear", *["grey"] * 3], "day": [*["dry"] * 3, "wet"]})
    dozen = pd.DataFrame({"sky": ["clear", *["grey"] * 11], "day": "dry"})  # Too fine to round.
    by_class = "The class is given, so divide each count by the size of its class."
    return Function(
        method=method,
        cases=[
            (days, "sky", "day"),
            (days, "day", "sky"),
            (days[1:], "day", "sky"),
            (dozen, "sky", "day"),
        ],
        draw=draw,
        draws=8,
        wording={
            "condition-reversed": "Your shares add up to 1 for each value of the clue, which gives "
            f"P(class | clue). {by_class} Put the classes in the columns.",
            "wrong-axis": "Your table is full of `NaN`, because pandas looked for the labels of {} "
            "on the other side of the table. Use `/` to divide by the plain `.sum()`.",
        },
        hints=[
            "`pd.crosstab(data[clue], data[target])` gives the counts. The names take no quotes.",
            "The classes are the columns, so `.sum()` gives their sizes. Divide by those.",
        ],
        nudge="Count the pairs in `data[clue]` and `data[target]`, then divide each class's column "
        "by its own total.",
        insight="Naive Bayes learns one such table for each clue, and the sizes of the classes. It "
        "needs nothing else from data like this.",
    )
