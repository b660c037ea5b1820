"""Lesson 01: one clue."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pandas as pd

from nbkit.course.exercise import core, stretch
from nbkit.course.lessons.lesson01_quiz import QUIZ as QUIZ
from nbkit.course.problems.one_clue import one_clue
from nbkit.course.tasks import Function, Mistake, Number, Table, Task
from nbkit.data.datasets import load

TARGET = "extraversion"


def _class_given(label: int, column: str, value: str, clue: str) -> Task:
    people = load("people")
    has_clue, in_class = people[column] == value, people[TARGET] == label
    return one_clue(
        has_clue, in_class, rows="people who", clue=clue, outcome=f"are in class {label}"
    )


def _small_table(jobs: str, classes: list[int]) -> pd.DataFrame:
    return pd.DataFrame({"job": jobs.split(), TARGET: classes})


def _classes(table: pd.DataFrame, column: str, value: str) -> pd.Series:
    return table.loc[table[column] == value, TARGET]


@core("barista", "The baristas")
def barista() -> Task:
    return _class_given(0, "job", "barista", "are baristas")


@core("hazel", "Hazel eyes")
def hazel() -> Task:
    task = _class_given(0, "eyes", "hazel", "have hazel eyes")
    people = load("people")
    hazels, dentists = _classes(people, "eyes", "hazel"), _classes(people, "job", "dentist")
    slips = [
        Mistake(
            "wrong-rows",
            (above == 0).sum() / len(below),
            f"You have {(above == 0).sum()}/{len(below)}, so a name from the dentists' cell is "
            "still in your code. Both `dentists` and `in_class_0` need a hazel version.",
        )
        for above, below in [(hazels, dentists), (dentists, hazels), (dentists, dentists)]
    ]
    quoted = Mistake("wrong-rows", 0, 'No row matched. The class is the number `0`, not `"0"`.')
    every_row = Mistake("wrong-rows", 1, "`len` counts the `False` answers too. Use `.sum()`.")
    return replace(
        task,
        mistakes=[*task.mistakes, *slips, quoted, every_row],
        hints=['`people[people["eyes"] == "hazel"]` keeps the rows.', *task.hints],
    )


@core("italy", "Every class at once")
def italy() -> Task:
    people = load("people")
    counts = _classes(people, "country", "italy").value_counts()
    sizes, from_italy = people[TARGET].value_counts(), people["country"] == "italy"
    return Table(
        right=counts / counts.sum(),
        mistakes=[
            Mistake(
                "count-for-share",
                counts,
                f"Those are counts: they add up to {counts.sum()}. Shares add up to 1.",
            ),
            Mistake(
                "joint-for-conditional",
                counts / len(people),
                f"You divided by all {len(people)} people, so your shares do not add up to 1. "
                "Only the people from Italy count now.",
            ),
            Mistake(
                "condition-reversed",
                counts / sizes,
                f"You divided each count by the size of its class, such as {sizes[0]} for class 0. "
                "That is P(italy | class). The question starts from the people from Italy.",
            ),
            Mistake(
                "marginal-for-conditional",
                sizes / len(people),
                f"Those are shares of all {len(people)} people. Keep the rows from Italy first.",
            ),
            Mistake(
                "wrong-rows",
                _classes(people, "job", "dentist").value_counts(normalize=True),
                "Those are the dentists' shares. Keep the rows from Italy, and count in those.",
            ),
            Mistake("wrong-rows", {}, 'No row matched. The table has `"italy"`, in small letters.'),
            *(
                Mistake(
                    "wrong-labels",
                    counted.value_counts(normalize=True),
                    f"You counted {what}. Keep the rows from Italy, then pick their `{TARGET}` "
                    "column, and count that.",
                )
                for counted, what in [
                    (people["country"], "the countries"),
                    (people.loc[from_italy, "country"], "the `country` column"),
                    (from_italy, "who is from Italy and who is not"),
                    (people[from_italy], "whole rows"),
                ]
            ),
        ],
        hints=[
            'Keep the rows whose `country` is `"italy"`, in small letters.',
            "Call `.value_counts(normalize=True)` on the `extraversion` column of those rows.",
        ],
        nudge="Keep the rows from Italy, then find the share of each class among them.",
        insight=f"The shares add up to 1, because each of these {counts.sum()} people is in "
        f"exactly one class. Class {counts.idxmax()} is the best guess.",
    )


@core("barista-given-0", "The other way round")
def barista_given_0() -> Task:
    people = load("people")
    return one_clue(
        people[TARGET] == 0,
        people["job"] == "barista",
        rows="people who",
        clue="are in class 0",
        outcome="are baristas",
    )


@core("best-guess", "A classifier with one clue")
def best_guess() -> Task:
    def right(table: pd.DataFrame, column: str, value: str) -> Any:
        return _classes(table, column, value).value_counts().idxmax()

    def from_counts(pick: Callable[[pd.Series], Any]) -> Callable[..., Any]:
        return lambda *clue: pick(_classes(*clue).value_counts())

    people = load("people")
    pets = pd.DataFrame(
        {"pet": ["cat", "dog", "dog", "dog", "cat", "cat"], TARGET: [1, 0, 2, 2, 1, 1]}
    )
    return Function(
        right=right,
        cases=[
            (_small_table("cook nurse nurse", [2, 1, 1]), "job", "cook"),
            (_small_table("cook cook cook nurse nurse", [2, 0, 0, 2, 2]), "job", "cook"),
            (pets, "pet", "dog"),
            (pets, "pet", "cat"),
        ],
        mistakes=[
            Mistake(
                "count-for-class",
                from_counts(pd.Series.max),
                "Yours gives the largest count. The guess is the class that has that count.",
            ),
            Mistake(
                "count-for-class",
                from_counts(lambda counts: counts.max() / counts.sum()),
                "Yours gives the largest share. The guess is the class that has that share.",
            ),
            Mistake(
                "position-for-label",
                from_counts(pd.Series.argmax),
                "Yours always gives 0. Does it still count `dentists`? Or does it use `.argmax()`, "
                "which gives a position, where `.idxmax()` gives a label?",
            ),
            Mistake(
                "position-for-label",
                lambda *clue: _classes(*clue).idxmax(),
                "Yours gives the number of a row. Call `.value_counts()` before `.idxmax()`.",
            ),
            Mistake(
                "count-for-class",
                from_counts(lambda counts: counts),
                "Yours gives the count of every class. Go one step on, and pick the commonest.",
            ),
            Mistake(
                "wrong-class",
                lambda *clue: _classes(*clue).max(),
                "Yours gives the class with the highest number. Count the classes first.",
            ),
            Mistake(
                "marginal-for-conditional",
                lambda table, column, value: table[TARGET].value_counts().idxmax(),
                "Yours gives the commonest class in the whole table. Keep the matching rows first.",
            ),
            Mistake(
                "hard-coded",
                lambda table, column, value: right(people, column, value),
                "Yours seems to look in `people`. Use `table`, so that it works on any table.",
            ),
            Mistake(
                "hard-coded",
                lambda table, column, value: right(table, "job", value),
                'Yours always looks in `"job"`. Use `column`, so that it works for any clue.',
            ),
            Mistake(
                "wrong-labels",
                lambda table, column, value: value,
                f"Yours gives the clue back. Among the matching rows, count the `{TARGET}` column.",
            ),
            Mistake(
                "raises",
                lambda table, column, value: right(table, "column", value),
                'Yours looks for a column called `"column"`. Take the quotes off your variables.',
            ),
            Mistake(
                "raises",
                lambda table, column, value: right(table, column, "value"),
                "Yours keeps no rows. Compare with `value`, with no quotes round it.",
            ),
        ],
        hints=[
            "`table[table[column] == value]` keeps the rows. `column` and `value` take no quotes.",
            "Count the classes in those rows. `.idxmax()` gives the label of the largest count.",
        ],
        nudge="Keep the rows of `table` that match, count their classes, and return the commonest.",
        insight="Nobody told your classifier about any job or pet. It learned from the rows.",
    )


@stretch("job-accuracy", "How good is one clue?")
def job_accuracy() -> Task:
    people = load("people")
    counts = pd.crosstab(people["job"], people[TARGET])
    hits, commonest = counts.max(axis="columns"), counts.sum().max()
    return Number(
        right=hits.sum() / len(people),
        mistakes=[
            Mistake(
                "marginal-for-conditional",
                commonest / len(people),
                f"You have {commonest}/{len(people)}: the score for guessing class 0 every time. "
                "Let the guess depend on the job.",
            ),
            Mistake(
                "groups-unweighted",
                (hits / counts.sum(axis="columns")).mean(),
                f"You averaged the {len(counts)} jobs' shares, but the jobs differ in size. "
                "Count right guesses, person by person.",
            ),
            Mistake(
                "complement",
                1 - hits.sum() / len(people),
                f"You have {len(people) - hits.sum()}/{len(people)}. That counts the wrong "
                "guesses, or only the dentists. Add up the right guesses of every job.",
            ),
            Mistake(
                "wrong-rows",
                hits.drop("chemist").sum() / len(people),
                "You seem to have left out the chemists. Two classes tie there, so guess either.",
            ),
            Mistake(
                "wrong-rows",
                (hits.sum() + hits["chemist"]) / len(people),
                "You counted every chemist as right. Two classes tie there, but you can guess "
                "only one.",
            ),
            *(
                Mistake(
                    "wrong-rows",
                    hits[job] / counts.loc[job].sum(),
                    f"That is how often the guess is right for the {job}s alone. Count every job.",
                )
                for job in ("dentist", "barista")
            ),
            Mistake(
                "count-for-share",
                hits.sum(),
                "That is the number of right guesses. Out of how many?",
            ),
        ],
        hints=[
            "Within one job, the guess is right for everyone in that job's commonest class.",
            "Add up the largest class count of each job, then divide by the number of people.",
        ],
        nudge="For each job, count the people whose class is the guess. Then add the jobs up.",
        insight=f"Right for {hits.sum()} of the {len(people)}, against {commonest} with no clue. "
        "We tested on the rows we learned from, which flatters a rule. Lesson 07 mends that.",
    )
