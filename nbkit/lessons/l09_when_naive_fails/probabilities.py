"""Telling a good ranking from a good probability."""

from random import Random
from typing import Any

import numpy as np

from nbkit.judging.dice import chances, some
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import logarithm, mean
from nbkit.judging.tasks import Choice, Function, Mistake, Slip, Task

# What each use needs, and why.
USES = {
    "inbox": ("ranking", "Sorting uses only which message comes before which."),
    "patient": ("probability", "She hears the number itself, not her place among the patients."),
    "audit": ("ranking", "The same claims are in the top 50, whether they get 0.6 or 0.999."),
    "block": ("probability", "A model that is too sure can say 1 in 100 when the risk is greater."),
}


@exercise("rank-or-probability", "Is a ranking enough?")
def rank_or_probability() -> Task:
    other = {"ranking": "probability", "probability": "ranking"}
    return Choice(
        right={use: need for use, (need, _) in USES.items()},
        options=list(other),
        synonyms=dict.fromkeys(["rank", "order", "good order", "good ranking"], "ranking")
        | dict.fromkeys(["calibrated", "calibration", "calibrated probability"], "probability"),
        mistakes=[
            Mistake("ranking-for-calibration", {use: other[need]}, f"Look again at `{use}`. {why}")
            for use, (need, why) in USES.items()
        ],
        hints=[
            "Imagine that every probability is pushed towards 0 or 1, and the order is kept.",
            "If that changes what is done or said, the use needs a calibrated probability.",
        ],
        nudge="Does the use compare rows with each other, or read the number itself?",
        insight="Naive Bayes often ranks well, even when its probabilities are far too sure.",
    )


@exercise("log-loss", "Log loss", xp=15)
def log_loss() -> Task:
    def method(slip: Slip, said: Any, happened: Any) -> Any:
        misread = {"wrong-class": ~happened, "confidence-trusted": said > 0.5}
        truth = slip.pick(happened, {**misread, "class-overlooked: P(republican)": True})
        rest = 0 if slip("class-overlooked: P(republican), and gives a Democrat 0") else 1 - said
        given, log = np.where(truth, said, rest), logarithm(slip)
        if slip("log-of-sum"):
            return -log(mean(slip, given))
        charges = -given if slip("logs-left-out: each probability") else -log(given)
        wrong_charges = {
            "log-misplaced": np.where(truth, charges, 1 - log(said)),
            "class-overlooked: the Republicans' rows": charges[happened],
            "class-overlooked: the Republicans' penalties": charges * happened,
        }
        return mean(slip, slip.pick(charges, wrong_charges))

    def draw(dice: Random) -> tuple[Any, Any]:
        happened = [True, *some(dice, [True, False], 1, 5)]
        return np.array(chances(dice, len(happened))), np.array(happened)

    return Function(
        method=method,
        cases=[
            (np.array([0.8, 0.4]), np.array([True, False])),
            (np.array([0.9, 0.9, 0.2]), np.array([False, True, False])),
            (np.array([0.5, 0.01, 0.7, 0.3]), np.array([True, True, True, False])),
        ],
        draw=draw,
        wording={
            "wrong-class": "You used the probability of the wrong class. Swap the two cases.",
            "confidence-trusted": "You used the probability of the model's own answer. Use the "
            "probability that it gave to the true class.",
            "class-overlooked: P(republican), and gives a Democrat 0": "Where `happened` is false, "
            "you take the log of 0 or less. The true class got `1 - said` there.",
            "log-misplaced": "You subtracted the log from 1. Take the log of all of `1 - said`.",
            "not-reduced": "You have the penalty for each row. The log loss is their mean.",
        },
        hints=[
            "The true class got `said` where `happened` is true, and `1 - said` elsewhere.",
            "Take `np.log` of those, then the `.mean()`, and change the sign.",
        ],
        nudge="Find what each row's true class got, take minus its log, and average.",
        insight=f"A model that always says 0.5 has a log loss of {np.log(2):.2f}. A model with a "
        "higher loss gives worse probabilities than a coin.",
    )
