"""Lesson 01: one clue."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pandas as pd

from nbkit.course.exercise import core, stretch
from nbkit.course.problems.one_clue import one_clue
from nbkit.course.questions import Option, question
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
    return replace(task, hints=['`people[people["eyes"] == "hazel"]` keeps the rows.', *task.hints])


@core("italy", "Every class at once")
def italy() -> Task:
    people = load("people")
    counts = _classes(people, "country", "italy").value_counts()
    sizes = people[TARGET].value_counts()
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
                "`.argmax()` gives the position of the largest count. `.idxmax()` gives its label.",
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
        ],
        hints=[
            "`table[table[column] == value]` keeps the rows. `column` and `value` take no quotes.",
            "Count the classes in those rows. `.idxmax()` gives the label of the largest count.",
        ],
        nudge="Keep the rows of `table` that match, count their classes, and return the commonest.",
        insight="That is a classifier: a rule, learned from rows, that turns a clue into a guess.",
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


QUIZ = (
    question(
        "denominator",
        "Of 100 days, 20 were cloudy. It rained on 15 days, and 12 of those were cloudy. "
        "What is P(rain | cloudy)?",
        Option("12/20", "The clue keeps the 20 cloudy days, and it rained on 12 of them."),
        Option(
            "12/15",
            "That starts from the rainy days: it is P(cloudy | rain).",
            "condition-reversed",
        ),
        Option(
            "12/100",
            "That is the share of all days that were both. The clue rules out the clear days.",
            "joint-for-conditional",
        ),
        Option("15/100", "That is P(rain), with the clue unused.", "marginal-for-conditional"),
    ),
    question(
        "notation",
        '"Nine in ten pilots have good eyesight." Which probability is that?',
        Option(
            "P(good eyesight | pilot)",
            "The sentence starts from the pilots, so they go after the bar.",
        ),
        Option(
            "P(pilot | good eyesight)",
            "That starts from everyone with good eyesight, and very few of them fly planes.",
            "condition-reversed",
        ),
        Option(
            "P(pilot and good eyesight)",
            "That is a share of everyone. The sentence speaks only of the pilots.",
            "joint-for-conditional",
        ),
        Option(
            "P(good eyesight)",
            "That is a share of everyone, pilot or not.",
            "marginal-for-conditional",
        ),
    ),
    question(
        "best-guess",
        "Given a clue, three classes have probabilities 0.40, 0.35 and 0.25. You guess the first. "
        "What should you expect?",
        Option(
            "To be wrong more often than right",
            "It is right 40 times in 100. No other guess does as well, so it is still the best.",
        ),
        Option(
            "To be right more often than wrong",
            "It beats each other class, but those two together have 0.60.",
            "likely-as-certain",
        ),
        Option(
            "To be right one time in three",
            "That would be so if the classes were equally likely. The clue says that they are not.",
            "marginal-for-conditional",
        ),
        Option(
            "To be right 40 times for every 35 wrong",
            "That sets the first class against the second only. The third makes you wrong too.",
            "odds-for-probability",
        ),
    ),
    question(
        "small-counts",
        "A table holds two pilots, and both are in class 2. What can you say about the next pilot?",
        Option(
            "Class 2 is a fair guess, on thin evidence",
            "The share is 2 out of 2, and one more pilot could bring it down to 2 out of 3.",
        ),
        Option(
            "Class 2 is certain, because the share is 1",
            "The share describes two people. It rules out nothing for a third.",
            "likely-as-certain",
        ),
        Option(
            "Class 2 is as safe as with 200 out of 200",
            "The shares are equal, but 2 out of 2 happens by luck far more easily.",
            "sample-size-ignored",
        ),
        Option(
            "Class 2 is unlikely, as few in it are pilots",
            "That is P(pilot | 2). It can be small while P(2 | pilot) is large.",
            "condition-reversed",
        ),
    ),
)
