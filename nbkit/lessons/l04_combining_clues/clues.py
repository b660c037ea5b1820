"""Several clues about one person, worked by hand."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.exercise import exercise
from nbkit.judging.people import TARGET, Personality
from nbkit.judging.problems.problem import Problem
from nbkit.judging.problems.several_clues import several_clues
from nbkit.judging.steps import class_label, class_name, clue_value, normalised, score
from nbkit.judging.tasks import Number, Slip, Table, Task
from nbkit.lessons.l04_combining_clues.scores import scores_of

STRANGER = {"job": "barista", "eyes": "hazel", "country": "italy"}


@cache
def _by_class(**clues: str) -> dict[Personality, int]:
    """Count the people of each class who have all these clues."""
    people = load("people")
    has_clues = people[list(clues)].eq(pd.Series(clues)).all(axis="columns")
    return {label: int((has_clues & (people[TARGET] == label)).sum()) for label in Personality}


@exercise("expected-pair", "Two clues inside one class")
def expected_pair() -> Task:
    people, asked = load("people"), Personality.IN_BETWEEN
    sizes, dentists = _by_class(), _by_class(job="dentist")
    size, everyone = sizes[asked], len(people)
    real = _by_class(eyes="green", job="dentist")[asked]

    def likelihood(slip: Slip, column: str, value: str, label: Personality) -> Fraction:
        counts = _by_class(**{column: clue_value(slip, value, people[column])})
        if slip(f"marginal-for-conditional: {value}") or slip("marginal-for-conditional: both"):
            return Fraction(sum(counts.values()), everyone)
        wrong_wholes = {
            f"condition-reversed: {value}": sum(counts.values()),
            "condition-reversed: both": sum(counts.values()),
            "joint-for-conditional: both": everyone,
        }
        part = sum(counts.values()) if slip(f"part-from-all-rows: {value}") else counts[label]
        return Fraction(part, slip.pick(sizes[label], wrong_wholes))

    def method(slip: Slip) -> Any:
        if slip("rounding: to a whole person"):
            return real
        if slip("independent-overall"):
            return (people["eyes"] == "green").mean() * sum(dentists.values())
        label = class_label(slip, asked, Personality)
        green = likelihood(slip, "eyes", "green", label)
        dentist = likelihood(slip, "job", "dentist", label)
        wrong_shares = {
            "added-for-multiplied: the two clues": green + dentist,
            "clue-dropped: the green eyes": dentist,
            "clue-dropped: the job": green,
        }
        wrong_groups: dict[str, Any] = {
            "share-for-count": 1,
            "count-for-share": sizes[label] ** 2,
            "rate-on-wrong-group: everyone": everyone,
            "joint-for-conditional": Fraction(sizes[label] ** 2, everyone),
            "prior-unasked": Fraction(sizes[label], everyone),
            "wrong-total: the size of class 0": Fraction(
                sizes[label] ** 2, sizes[Personality.QUIET]
            ),
        }
        return slip.pick(green * dentist, wrong_shares) * slip.pick(sizes[label], wrong_groups)

    within = f"Stay inside {class_name(asked)}: its {size} people are the denominator."
    return Number(
        method=method,
        is_probability=False,
        wording={
            "rounding: to a whole person": f"{real} is the real count, and also the estimate "
            "rounded to a whole person. Give the estimate with its decimals.",
            "independent-overall": f"You used the counts of all {everyone} people. {within}",
            "marginal-for-conditional": f"You took a clue's share of everyone. {within}",
            "rate-on-wrong-group": f"You applied the shares to all {everyone} people. {within}",
            "joint-for-conditional": f"You divided by all {everyone} people. {within}",
            "condition-reversed": f"You divided by all the people who have a clue. {within}",
            "clue-dropped": "You left out {}. Use both clues.",
            "prior-unasked": "That is a share of everyone, with the prior in it. The question "
            f"asks how many. {within}",
            "count-for-share": f"You multiplied two counts, and the class has only {size} people. "
            "Multiply one count by a share.",
        },
        hints=[
            f"Read down the column for {class_name(asked)}. How many have green eyes? What share "
            "of the class are dentists?",
            f"Suppose that the same share, {dentists[asked]}/{size}, of the green-eyed people are "
            "dentists.",
        ],
        nudge=f"Multiply the number with green eyes by the share who are dentists. {within}",
        insight=f"The real count is {real}. You came near it, and used only one clue at a time.",
    )


@exercise("three-clues", "The stranger")
def three_clues() -> Task:
    people = load("people")

    @cache
    def problem_for(**clues: str) -> Problem:
        return several_clues(
            _by_class(),
            {value: _by_class(**{column: value}) for column, value in clues.items()},
            wanted=Personality.QUIET,
            rows="people",
            levels={value: people[column].nunique() for column, value in clues.items()},
        )

    def method(slip: Slip) -> Any:
        clues = {name: clue_value(slip, value, people[name]) for name, value in STRANGER.items()}
        return problem_for(**clues).answer_with(slip)

    problem = replace(problem_for(**STRANGER), method=method, entry=0)
    scores = scores_of(people, STRANGER)
    actuary = scores_of(people, {"job": "actuary", "eyes": "green", "country": "japan"})
    rest = scores_of(people, {"eyes": "hazel", "country": "italy"})
    zero_raised = scores.where(scores > 0, rest / [*_by_class().values()])
    task = problem.plus(
        {
            "stale-name: scores": scores[0] / actuary.sum(),
            "rounding: the scores": normalised(Slip(), scores.round(4))[0],
            "unseen-as-impossible": 0,
            "smoothed-unasked: the zero": normalised(Slip(), zero_raised)[0],
            "example-copied": normalised(Slip(), actuary)[0],
            "wrong-total: the number of classes": scores[0] / len(scores),
        },
        wording={
            "smoothed-unasked: the zero": "You put 1 in place of the count of 0. This question "
            "takes the counts as they are.",
            "unseen-as-impossible": "No row matches all three clues, but naive Bayes needs no such "
            "row. Score class 0 (quiet) from its own column of `counts`, which holds no zero.",
        },
    )
    return replace(task, insight=f"{task.insight} You answered for a person who matches no row.")


@exercise("one-more-clue", "One more clue", xp=15)
def one_more_clue() -> Task:
    so_far = pd.Series([0.6, 0.1, 0.3])
    sizes, italians = (pd.Series([*n.values()]) for n in (_by_class(), _by_class(country="italy")))
    from_italy, countries = italians / italians.sum(), load("people")["country"]

    def method(slip: Slip) -> pd.Series:
        if slip("averaged-posteriors"):
            return (so_far + from_italy) / 2
        priors = {
            "clue-dropped: the clues behind `so_far`": sizes / sizes.sum(),
            "prior-repeated": so_far * sizes / sizes.sum(),
        }
        there = pd.Series([*_by_class(country=clue_value(slip, "italy", countries)).values()])
        # Divided by their total, these give the same as a second prior.
        turned = {
            "posteriors-multiplied": there / there.sum(),
            "posteriors-multiplied: bare": there,
        }
        likelihood = slip.pick(there / sizes, turned if slip("not-normalised") else {})
        if slip("smoothed-unasked"):
            likelihood = (there + 1) / (sizes + countries.nunique())
        scores = score(slip, slip.pick(so_far, priors), [likelihood])
        wrong_totals = {
            "wrong-total: P(italy) among all the people": there.sum() / sizes.sum(),
            "wrong-total: the total of the likelihoods": likelihood.sum(),
        }
        total = slip.pick(None, wrong_totals)
        return scores / total if total else normalised(slip, scores)

    multiply = "Multiply `so_far` by P(italy | class), then divide by the total."
    return Table(
        method=method,
        wording={
            "prior-repeated": "You multiplied by the counts for Italy, by P(class | italy), or by "
            f"the prior as well. Each of those counts the class sizes again. {multiply}",
            "wrong-total": "You divided by {}. Divide by the total of your own scores.",
        },
        hints=[
            "Her posterior already holds the prior and her clues. Treat it as your prior.",
            'The likelihoods are `counts.loc["italy"] / counts.loc["class size"]`. Multiply, then '
            "divide by the total.",
        ],
        nudge=multiply,
        insight="You never needed her clues. One clue's posterior is the next clue's prior.",
    )
