"""From every class's score to the posterior, as a function."""

from typing import Any

import pandas as pd

from nbkit.judging.answers import align, as_number, is_table
from nbkit.judging.exercise import exercise
from nbkit.judging.people import Personality
from nbkit.judging.steps import normalised
from nbkit.judging.tasks import Function, Slip, Task
from nbkit.lessons.l04_combining_clues.scores import FIVE, Known, scores_of, table_and_clues

PAIRS = [("cat", "tea"), ("dog", "tea"), ("dog", "milk")]


def _shares(slip: Slip, scores: pd.Series) -> pd.Series:
    if slip("not-normalised"):  # First, since the keys 0 and 1 add up to 1 too.
        return scores
    if slip("keys-for-values"):
        return scores / sum(scores.keys())
    if slip("total-unfinished: added up so far"):
        return scores / scores.cumsum()
    if slip("total-unfinished: divided in place"):
        for label in scores.index:
            scores[label] /= scores.sum()
        return scores
    return normalised(slip, scores)


def _posterior(slip: Slip, table: pd.DataFrame, clues: Known) -> Any:
    scores = scores_of(table, clues)
    if slip("prior-repeated"):
        scores *= scores_of(table, {})
    if slip("class-for-probability"):
        return scores.idxmax()
    ranges = {"class-dropped: class 0 (quiet)": scores[1:], "class-dropped: range": scores[:2]}
    shares = _shares(slip, slip.pick(scores, ranges))
    return shares.max() if slip("one-class-only") else shares


def _as_series(result: Any) -> pd.Series:
    shares = align(
        result if is_table(result) else dict(enumerate(result)), dict.fromkeys(Personality, 0)
    )
    return pd.Series([as_number(shares[str(label),]) for label in Personality])


@exercise("posterior-function", "From scores to a posterior")
def posterior_function() -> Task:
    return Function(
        method=_posterior,
        cases=[(FIVE, {"pet": pet, "drink": drink}) for pet, drink in PAIRS],
        draw=table_and_clues,
        draws=10,
        convert=_as_series,
        wording={
            "class-for-probability": "That is the best guess. Return every class's posterior.",
            "prior-repeated": "You multiplied by the prior, but `score` has put it in already.",
            "class-dropped: range": "You left out class 2 (outgoing). `range(2)` stops at 1.",
        },
        hints=[
            "Call `score(table, label, clues)` for each label, and keep the results in a dict.",
            "`pd.Series(...)` turns that dict into a Series. Divide the Series by its `.sum()`.",
        ],
        nudge="Score each of the three classes with `score`, then divide each score by the total.",
        insight="The posteriors add up to 1, however small the scores were.",
    )
