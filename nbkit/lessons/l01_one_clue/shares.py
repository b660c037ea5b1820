"""Turning a clue into a share of the rows that have it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.exercise import exercise
from nbkit.judging.problems.one_clue import one_clue
from nbkit.judging.steps import class_label, clue_value, conditional, share
from nbkit.judging.tasks import Slip, Table, Task

TARGET = "extraversion"


def _in_class(slip: Slip, people: pd.DataFrame, label: int) -> pd.Series:
    return people[TARGET] == class_label(slip, label, people[TARGET])


def _having(slip: Slip, people: pd.DataFrame, column: str, value: str) -> pd.Series:
    return people[column] == clue_value(slip, value, people[column])


def _class_0_given(
    column: str,
    value: str,
    clue: str,
    parts: Mapping[str, int] = {},
    wholes: Mapping[str, int] = {},
) -> Task:
    people = load("people")
    has_clue, in_class = people[column] == value, people[TARGET] == 0
    problem = one_clue(has_clue, in_class, rows="people who", clue=clue, outcome="are in class 0")

    def method(slip: Slip) -> Any:
        given, outcome = _having(slip, people, column, value), _in_class(slip, people, 0)
        rest = {"complement": (given & ~outcome).sum()}
        others = {"wrong-total: the number of people without the clue": (~given).sum()}
        return conditional(slip, outcome, given, {**rest, **parts}, {**others, **wholes})

    return replace(problem, method=method)


def classes_where(table: pd.DataFrame, column: str, value: str) -> pd.Series:
    return table.loc[table[column] == value, TARGET]


@exercise("barista", "The baristas")
def barista() -> Task:
    people = load("people")
    baristas = classes_where(people, "job", "barista")
    part, whole = (baristas == 0).sum(), len(baristas)
    return _class_0_given("job", "barista", "are baristas").plus(
        {
            "miscounted: the baristas in class 0": (part - 1) / whole,
            "miscounted: the baristas": part / (whole + 1),
        }
    )


@exercise("hazel", "Hazel eyes")
def hazel() -> Task:
    people = load("people")
    hazels = people[people["eyes"] == "hazel"]
    dentists = classes_where(people, "job", "dentist")
    parts = {"stale-name: in_class_0": (dentists == 0).sum(), "len-for-sum": len(hazels)}
    wholes = {"stale-name: dentists": len(dentists), "size-for-len": hazels.size}
    task = _class_0_given("eyes", "hazel", "have hazel eyes", parts, wholes).plus(
        {
            "stale-name: both": (dentists == 0).mean(),
            "no-rows-matched": 0,
            "values-for-marks": hazels[TARGET].mean(),
            "share-for-count": (hazels[TARGET] == 0).mean() / len(hazels),
        },
        wording={
            "values-for-marks": "You averaged the classes themselves. Mark class 0 with `== 0`.",
            "share-for-count": "You divided twice: `.mean()` is already a share.",
            "stale-name: in_class_0": "Your numerator still counts the dentists in class 0. Make "
            "`in_class_0` from `hazel`.",
            "stale-name: both": "That is the dentists' share. Both `dentists` and `in_class_0` "
            "need a hazel version.",
            "no-rows-matched": 'No row matched. The class is the number `0`, not `"0"`.',
        },
    )
    return replace(task, hints=['`people[people["eyes"] == "hazel"]` keeps the rows.', *task.hints])


@exercise("italy", "Every class at once")
def italy() -> Task:
    people = load("people")
    counts = classes_where(people, "country", "italy").value_counts()
    sizes, from_italy = people[TARGET].value_counts(), people["country"] == "italy"

    def method(slip: Slip) -> pd.Series:
        rows = slip.pick(
            people[people["country"] == clue_value(slip, "italy", people["country"])],
            {
                "marginal-for-conditional": people,
                "stale-name: dentists": people[people["job"] == "dentist"],
                "no-rows-matched": people[:0],
            },
        )
        if slip("condition-reversed"):
            return rows[TARGET].value_counts() / sizes
        counted = slip.pick(
            rows[TARGET],
            {
                "wrong-column: the `country` column": rows["country"],
                "wrong-column: every country": people["country"],
                "wrong-column: whole rows": rows,
                "wrong-column: who is from Italy and who is not": from_italy,
            },
        )
        wrong_wholes = {
            "joint-for-conditional": len(people),
            "wrong-total: the number of dentists": (people["job"] == "dentist").sum(),
            "wrong-total: the number of classes": len(sizes),
        }
        return share(slip, counted.value_counts(), slip.pick(len(counted), wrong_wholes))

    return Table(
        method=method,
        wording={
            "count-for-share": f"Those are counts: they add up to {counts.sum()}. Shares add up "
            "to 1.",
            "joint-for-conditional": f"You divided by all {len(people)} people, so your shares do "
            "not add up to 1. Only the people from Italy count now.",
            "condition-reversed": f"You divided each count by the size of its class, such as "
            f"{sizes[0]} for class 0. That is P(italy | class). The question starts from the "
            "people from Italy.",
            "marginal-for-conditional": f"Those are shares of all {len(people)} people. Keep the "
            "rows from Italy first.",
            "no-rows-matched": 'No row matched. The table has `"italy"`, in small letters.',
            "wrong-column": "You counted {}. Keep the rows from Italy, then pick their "
            f"`{TARGET}` column, and count that.",
        },
        hints=[
            'Keep the rows whose `country` is `"italy"`, in small letters.',
            "Call `.value_counts(normalize=True)` on the `extraversion` column of those rows.",
        ],
        nudge="Keep the rows from Italy, then find the share of each class among them.",
        insight=f"The shares add up to 1, because each of these {counts.sum()} people is in "
        f"exactly one class. Class {counts.idxmax()} is the best guess.",
    )


@exercise("barista-given-0", "The other way round")
def barista_given_0() -> Task:
    people = load("people")
    quiet, baristas = people[TARGET] == 0, people["job"] == "barista"
    task = one_clue(
        quiet, baristas, rows="people who", clue="are in class 0", outcome="are baristas"
    )

    def method(slip: Slip) -> Any:
        given, outcome = _in_class(slip, people, 0), _having(slip, people, "job", "barista")
        others = {"wrong-total: the number of people in the other classes": (~given).sum()}
        return conditional(slip, outcome, given, wholes=others)

    return replace(task, method=method)
