"""Fresh problems: each topic draws a story and some numbers, and hands them to its family."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pandas as pd

from nbkit.judging.answers import rounds_to
from nbkit.judging.problems.base_rate import base_rate, percent
from nbkit.judging.problems.logs import logs
from nbkit.judging.problems.one_clue import one_clue
from nbkit.judging.problems.problem import Problem
from nbkit.judging.problems.several_clues import several_clues
from nbkit.judging.problems.smoothing import smoothing
from nbkit.layout import Grid


class WordProblem(NamedTuple):
    question: str
    problem: Problem
    table: Grid | None = None


# What the rows are, their two classes, and three yes-or-no clues.
STORIES = (
    ("trains", ("late", "punctual"), ("full", "old", "local")),
    ("parcels", ("damaged", "sound"), ("heavy", "wet", "urgent")),
    ("melons", ("ripe", "unripe"), ("fragrant", "heavy", "striped")),
    ("messages", ("spam", "ham"), ("long", "unsigned", "urgent")),
)


def _one_clue(dice: Random) -> WordProblem:
    things, (one, other), clues = dice.choice(STORIES)
    clue, counts = dice.choice(clues), dice.sample(range(2, 30), 4)
    cells = [(True, True), (True, False), (False, True), (False, False)]
    rows = pd.DataFrame([cell for cell, n in zip(cells, counts, strict=True) for _ in range(n)])
    (i, given), (j, wanted) = dice.sample([(0, clue), (1, one)], 2)
    return WordProblem(
        f"The table counts {sum(counts)} {things}. What is P({wanted} | {given})?",
        one_clue(
            rows[i], rows[j], rows=f"{things} that", clue=f"are {given}", outcome=f"are {wanted}"
        ),
        Grid(["Clue", one, other], [[clue, *counts[:2]], [f"not {clue}", *counts[2:]]]),
    )


def _base_rate(dice: Random) -> WordProblem:
    things, who, outcome, opposite, clue = dice.choice(
        [
            ("people", "who", "are ill", "are healthy", "test positive"),
            ("parts", "that", "are faulty", "are sound", "set off the alarm"),
            ("payments", "that", "are fraudulent", "are honest", "get flagged"),
        ]
    )
    rare, caught, false_alarms = (
        Fraction(dice.choice(choices), 100)
        for choices in (range(1, 9), range(60, 96), range(2, 16))
    )
    words = {"rows": f"{things} {who}", "outcome": outcome, "opposite": opposite, "clue": clue}
    return WordProblem(
        f"Of 10,000 {things}, {percent(rare)} {outcome}. Of those, {percent(caught)} {clue}, and "
        f"so do {percent(false_alarms)} of the rest. "
        f"What share of the {things} {who} {clue} {outcome}?",
        base_rate(10_000, rare, caught, false_alarms, **words),
    )


def _combined_clues(dice: Random) -> WordProblem:
    things, classes, clues = dice.choice(STORIES)
    sizes = dict(zip(classes, dice.sample([8, 10, 12, 15, 20, 25, 30], 2), strict=True))
    known = dice.sample(clues, dice.choice([2, 3]))
    counts = {clue: {c: dice.randrange(1, size) for c, size in sizes.items()} for clue in known}
    wanted = dice.choice(classes)
    rows = [[c, size, *(counts[clue][c] for clue in known)] for c, size in sizes.items()]
    return WordProblem(
        f"The table counts the {things} in each class, and how many of them have each clue. Use "
        f"naive Bayes, with no smoothing, to find P({wanted} | {', '.join(known)}).",
        several_clues(sizes, counts, wanted, rows=things),
        Grid(["Class", "In all", *known], rows),
    )


def _smoothing(dice: Random) -> WordProblem:
    things, classes, _ = dice.choice(STORIES[:3])
    places = ["Lima", "Oslo", "Perth", "Pune", "Quebec", "Tunis"][: dice.randint(3, 6)]
    counts = {
        c: dice.sample([0, *dice.sample(range(1, 10), len(places) - 1)], len(places))
        for c in classes
    }
    label, at, alpha = (
        dice.choice(classes),
        dice.randrange(len(places)),
        dice.choice([1, 1, 2, 0.5]),
    )
    own = counts[label]
    return WordProblem(
        f"The table counts {things} by class, and by the city they come from. What is "
        f"P({places[at]} | {label}), smoothed with alpha {alpha}?",
        smoothing(
            own[at],
            sum(own),
            len(own),
            alpha=alpha,
            seen=len(own) - 1,
            value=places[at],
            label=label,
            values="cities",
            rows=things,
        ),
        Grid(["Class", *places], [[c, *row] for c, row in counts.items()]),
    )


def _logs(dice: Random) -> WordProblem:
    _, classes, _ = dice.choice(STORIES)
    highest = -dice.randrange(20, 400)
    tenths = dice.sample([highest, highest - dice.randrange(3, 30)], 2)
    scores = {c: score / 10 for c, score in zip(classes, tenths, strict=True)}
    wanted = dice.choice(classes)
    return WordProblem(
        f"These are the natural-log scores of the only two classes. What is the posterior of the "
        f"{wanted} class? Your answer may be a sum, with exp(…) in it.",
        logs(scores, wanted),
        Grid(["Class", "Log score"], list(scores.items())),
    )


class Topic(NamedTuple):
    lesson: str  # The number of the lesson that teaches it.
    draw: Callable[[Random], WordProblem]


TOPICS = {
    "one-clue": Topic("01", _one_clue),
    "base-rates": Topic("03", _base_rate),
    "combined-clues": Topic("04", _combined_clues),
    "smoothing": Topic("05", _smoothing),
    "logs": Topic("05", _logs),
}


@lru_cache(maxsize=64)
def word_problem(topic: str, seed: int) -> WordProblem:
    """Make a topic's problem number `seed`, drawing again while a mistake would pass for right."""
    dice = Random(f"{topic}/{seed}")
    while True:
        drawn = TOPICS[topic].draw(dice)
        right = float(drawn.problem.right)
        wrong = [float(f"{float(mistake.answer):.2g}") for mistake in drawn.problem.wrong_answers]
        if 0.02 < right < 0.98 and not any(rounds_to(answer, right) for answer in wrong):
            return drawn
