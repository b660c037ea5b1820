"""What a reader needs, in order to answer by hand where the notebook would run some pandas."""

from collections.abc import Callable
from fractions import Fraction

import numpy as np
import pandas as pd

import nbkit
from nbkit.bayes.smoothing import smooth
from nbkit.judging.tasks import Slip
from nbkit.lessons.l07_is_it_any_good.held_out import piles
from nbkit.lessons.l08_variants import bell_curves
from nbkit.lessons.l09_when_naive_fails.overconfidence import SURE

Given = tuple[str, pd.DataFrame]  # A sentence, and the table that it introduces.

# Here running the code is the exercise, and a table would be either huge or the answer itself.
NEEDS_NOTEBOOK = {
    *("memoriser", "chinstrap-spread", "flipper-area", "new-site"),
    *("sheet-new-bird", "sheet-repeats", "sheet-no-bills"),
    *("praise-with-not", "same-as-today", "sparse-share", "merge-sites"),
}


def written(number: float | Fraction) -> str:
    return str(number) if isinstance(number, Fraction) else f"{number:.4g}"


def _people_by(column: str) -> Given:
    counts = nbkit.frequency_table(nbkit.load("people"), column, "extraversion")
    return f"this table counts the people by `{column}`", counts.add_prefix("class ")


def _test_messages() -> Given:
    test = piles().test
    counts = pd.crosstab(test["label"].rename("really"), test["guess"]).add_prefix("guessed ")
    return "we have fitted the model on `train`, and counted its guesses for `test`", counts


def _flippers() -> Given:
    priors, _, _ = bell_curves.fit_bells()
    heights = bell_curves.heights_for_ours(Slip())
    table = pd.DataFrame({"prior": priors, f"density at {bell_curves.LENGTH} mm": heights})
    return "we have called `density` for each species", table


def _flippers_and_islands() -> Given:
    counts = nbkit.frequency_table(bell_curves.measured_penguins(), "island", "species")
    table = _flippers()[1].assign(**{"on Biscoe": counts.loc["Biscoe"], "in all": counts.sum()})
    return f"this table has the densities and the counts. There are {len(counts)} islands", table


def _before_the_copy() -> Given:
    people, her = nbkit.load("people"), {"job": "barista", "eyes": "hazel", "country": "italy"}
    model = nbkit.NaiveBayes().fit(people[[*her]], people["extraversion"])
    scores = np.exp(pd.Series(model.explain(her).log_scores))
    counts = nbkit.frequency_table(people, "country", "extraversion")
    italy = smooth(counts.loc["italy"], counts.sum(), levels=len(counts), alpha=1)
    table = pd.DataFrame({"score with no copy": scores, "P(italy | class)": italy})
    exact = table.map(lambda share: Fraction(share).limit_denominator(100_000))
    return "we have multiplied `priors * barista * hazel * italy`", exact.rename_axis("class")


def _sure_guesses() -> Given:
    votes = nbkit.load("votes")
    result = nbkit.evaluate(nbkit.NaiveBayes(), votes.drop(columns="party"), votes["party"])
    is_sure = result.probabilities.max(axis="columns") > SURE
    confidence = is_sure.map({True: f"above {SURE}", False: "lower"}).rename("confidence")
    outcome = result.is_right.map({True: "right", False: "wrong"})
    return "this table counts the guesses", pd.crosstab(confidence, outcome)


GIVEN: dict[str, Callable[[], Given]] = {
    "hazel": lambda: _people_by("eyes"),
    "italy": lambda: _people_by("country"),
    "job-accuracy": lambda: _people_by("job"),
    "held-out-errors": _test_messages,
    "flipper-posterior": _flippers,
    "mixed-by-hand": _flippers_and_islands,
    "copied-country": _before_the_copy,
    "sure-and-wrong": _sure_guesses,
}
