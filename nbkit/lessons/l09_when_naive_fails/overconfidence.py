"""Clues that repeat each other make a model too sure."""

from dataclasses import replace
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.exercise import exercise
from nbkit.judging.problems.one_clue import one_clue
from nbkit.judging.steps import conditional, normalised, score
from nbkit.judging.tasks import Slip, Table, Task

HER = {"job": "barista", "eyes": "hazel", "country": "italy"}
SURE = 0.99


@exercise("copied-country", "Copy the country")
def copied_country() -> Task:
    from nbkit.bayes.classifier import NaiveBayes

    people = load("people")
    why = NaiveBayes().fit(people[list(HER)], people["extraversion"]).explain(HER)
    priors, barista, hazel, italy = (
        pd.Series(numbers).astype(float)
        for numbers in (why.priors, *(factor.fractions for factor in why.factors))
    )
    wrong_copies = {
        "dependence-ignored": [],
        "wrong-copies: copied `job` in place of `country`": [barista],
        "wrong-copies: copied `job` as well as `country`": [barista, italy],
        "wrong-copies: used Italy's factor three times": [italy, italy],
        "wrong-copies: squared the whole score": [priors, barista, hazel, italy],
        "wrong-copies: copied `eyes` in place of `country`": [hazel],
        "wrong-copies: copied every column": [barista, hazel, italy],
        "prior-repeated: twice": [priors, italy],
    }

    def method(slip: Slip) -> Any:
        others = {"her job": barista, "her eyes": hazel}
        kept = [factor for clue, factor in others.items() if not slip(f"clue-dropped: {clue}")]
        factors = [*kept, italy, *slip.pick([italy], wrong_copies)]
        if slip("added-for-multiplied: the copy's likelihood"):
            return normalised(slip, score(slip, priors, factors[:-1]) + italy)
        if slip("wrong-copies: squared the score that already had the copy"):
            factors = [priors, *factors, *factors]
        factors = kept if slip("clue-dropped: her country") else factors
        return normalised(slip, score(slip, priors, factors))

    return Table(
        method=method,
        wording={
            "dependence-ignored": "That is her posterior with no copy, which is what the model "
            "ought to say. But the model cannot tell that a column is a copy, so it multiplies by "
            "Italy's factor twice. Multiplying by 2 is not the same, because the 2 cancels.",
            "clue-dropped": "You left out {}. A column that has no copy still counts, once.",
        },
        hints=[
            "With no copy, the scores are `priors * barista * hazel * italy`.",
            "The copy brings in `italy` once more. Then divide the scores by their `.sum()`.",
        ],
        nudge="Multiply the prior by one factor for each of the four columns, then normalise.",
        insight="The answer has flipped to class 1, though we know nothing new about her.",
    )


@exercise("sure-and-wrong", "Sure, and wrong")
def sure_and_wrong() -> Task:
    from nbkit.assess.validation import evaluate
    from nbkit.bayes.classifier import NaiveBayes

    votes = load("votes")
    result = evaluate(NaiveBayes(), votes.drop(columns="party"), votes["party"])
    confidence, is_wrong = result.probabilities.max(axis="columns"), ~result.is_right
    is_sure = confidence > SURE
    task = one_clue(is_sure, is_wrong, rows="guesses that", clue="are sure", outcome="are wrong")
    wholes = {"wrong-total: the number of right guesses": (~is_wrong).sum()}

    def method(slip: Slip) -> Any:
        given = (
            ~is_sure if slip(f"wrong-rows: the guesses with a confidence below {SURE}") else is_sure
        )
        right = (given & ~is_wrong).sum()
        if slip("sum-for-mean"):
            return 1 - right
        if slip("joint-for-conditional: before the step to the wrong ones"):
            return 1 - right / len(given)
        if slip("inputs-swapped: `is_right` and `is_sure`"):
            return 1 - right / (~is_wrong).sum()
        parts = {"complement": right, "len-for-sum": given.sum()}
        return conditional(slip, is_wrong, given, parts, wholes)

    task = replace(task, method=method).plus(
        {
            "confidence-trusted: what the model promises": 1 - SURE,
            "confidence-trusted: the share of the guesses that are not sure": (~is_sure).mean(),
            "confidence-trusted: how often the model expects to be wrong": 1
            - confidence[is_sure].mean(),
        },
        wording={
            "confidence-trusted": "That is {}. `is_right` says what really happened.",
            "joint-for-conditional: before the step to the wrong ones": "You divided the sure and "
            "right guesses by all the guesses. Only the sure ones count.",
        },
    )
    return replace(
        task,
        hints=[
            "`is_right[is_sure]` keeps only the sure guesses.",
            "Their `.mean()` is the share that are right. The rest, out of 1, are wrong.",
        ],
        insight=f"{is_wrong[is_sure].sum()} of the {is_sure.sum()} are wrong. If the probabilities "
        f"were right, you would expect fewer than {is_sure.sum() * (1 - SURE):.0f}.",
    )
