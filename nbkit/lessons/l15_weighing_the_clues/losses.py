"""Measuring some weights by their log loss, and choosing the best."""

from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np

from nbkit.judging.exercise import exercise
from nbkit.judging.steps import logarithm, mean
from nbkit.judging.tasks import Function, Number, Slip, Task

Loss = Callable[[float], float]


@exercise("three-penalties", "The log loss of three guesses")
def three_penalties() -> Task:
    said, is_republican = np.array([0.9, 0.3, 0.95]), np.array([True, False, False])

    def method(slip: Slip) -> Any:
        wrong = {
            "class-overlooked: P(republican)": said,
            "confidence-trusted": np.maximum(said, 1 - said),
            "wrong-class: the other party": np.where(is_republican, 1 - said, said),
        }
        given, log = slip.pick(np.where(is_republican, said, 1 - said), wrong), logarithm(slip)
        return -log(mean(slip, given)) if slip("log-of-sum") else mean(slip, -log(given))

    return Number(
        method=method,
        is_probability=False,
        wording={
            "class-overlooked": "You used P(republican) for all three. For a Democrat, the true "
            "class got 1 minus that.",
            "confidence-trusted": "You used the probability of the model's own guess. The third "
            "guess is wrong, so the true class got much less.",
            "wrong-class": "You used the probability of the other party. Use each one's own party.",
            "log-of-sum": "You took one log at the end. Take the log of each probability first.",
            "sign-dropped": "A penalty is minus the log, so it is never below 0.",
        },
        hints=[
            "First find the probability of each person's true party. For a Democrat, it is 1 minus "
            "P(republican).",
            "Take `-math.log` of each of those, add the three penalties, and divide by 3.",
        ],
        nudge="Find the mean of minus the log of the probability that each true party got.",
        insight="One sure and wrong guess costs far more than the other two together.",
    )


def distance(lowest: float) -> Loss:
    """Make a loss that is lowest at one weight."""

    def loss(weight: float) -> float:
        return abs(weight - lowest) + 2

    # A failed check shows a function by its name.
    loss.__name__ = f"a function that gives abs(weight - {lowest}) + 2"
    return loss


@exercise("best-weight", "Find the best weight")
def best_weight() -> Task:
    def method(slip: Slip, candidates: list[float], loss: Loss) -> float:
        choose = max if slip("highest-loss") else min
        best = choose(candidates[::-1] if slip("tie-mishandled") else candidates, key=loss)
        wrong = {"loss-for-weight": loss(best), "position-for-label": candidates.index(best)}
        return slip.pick(best, wrong)

    def draw(dice: Random) -> tuple[list[float], Loss]:
        quarters = [n / 4 for n in range(9)]
        return dice.sample(quarters, dice.randint(2, 5)), distance(dice.choice(quarters))

    return Function(
        method=method,
        cases=[
            ([0, 0.5, 1, 1.5], distance(0.5)),
            ([0.5, 1], distance(0.75)),
            ([0.25, 1, 2], distance(2)),
            ([0.25, 1.5, 0.75], distance(0)),
        ],
        draw=draw,
        wording={
            "tie-mishandled": "When two weights tie, you return the later one. Change `best` only "
            "for a loss that is really lower.",
            "position-for-label": "You returned a position in the list. Return the weight that "
            "stands there.",
        },
        hints=[
            "`loss(weight)` gives the loss of one weight. Compare it with `loss(best)`.",
            "If `loss(weight) < loss(best)`, set `best = weight`. Return `best` after the loop.",
        ],
        nudge="Return the first of the candidates that has the lowest loss.",
        insight="Most of machine learning is this: choose a loss, and search for what lowers it.",
    )
