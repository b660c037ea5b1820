"""Could luck alone have given this lead? Rows that belong together count once."""

from statistics import NormalDist
from typing import Any

import numpy as np
from scipy.stats import binomtest

from nbkit.assess.evaluation import Evaluation
from nbkit.bayes.arrays import Floats, Positions

# Together, these must pass noise less than one time in twenty. The sign test passes it about one
# time in fifty, since the commonest class is itself chosen with hindsight. The ranking test passes
# it about one time in a hundred, which is above its level because folds share training rows.
LUCKY_ANSWERS, LUCKY_RANKING = 0.05, 0.0025


def answers_better(result: Evaluation, first: Positions) -> bool:
    """Apply a sign test to the model's answers against always naming the commonest class."""
    model, guess = result.is_right.to_numpy(), result.with_no_clue().is_right.to_numpy()
    lead = np.bincount(first, model) - np.bincount(first, guess)
    wins, losses = int((lead > 0).sum()), int((lead < 0).sum())
    if wins <= losses or result.accuracy <= result.baseline:
        return False
    return bool(binomtest(wins, wins + losses, alternative="greater").pvalue < LUCKY_ANSWERS)


def well_ranked(result: Evaluation, first: Positions) -> tuple[Any, ...]:
    """List the classes whose rows the model ranks clearly above the others, rarest first."""
    tries = len(result.classes) if len(result.classes) > 2 else 1  # Two classes share a ranking.
    enough = NormalDist().inv_cdf(1 - LUCKY_RANKING / tries)
    actual, sizes, found = result.actual, result.confusion.sum(axis=1), []
    for label, chances in result.probabilities.items():
        ranks, is_own = _ranks(chances.to_numpy()), (actual == label).to_numpy(float)
        # These add up to a multiple of AUC − 0.5.
        if standard_errors((ranks - ranks.mean()) * (is_own - is_own.mean()), first) > enough:
            found.append(label)
    return tuple(sorted(found, key=sizes.to_dict().__getitem__))


def standard_errors(gains: Floats, first: Positions) -> float:
    """Measure the rows' total gain against what it would be if each had its sign by chance.

    >>> gains = np.ones(16)
    >>> standard_errors(gains, first=np.arange(16)), standard_errors(gains, np.arange(16) // 4)
    (4.0, 2.0)
    """
    totals = np.bincount(first, gains)
    return float(totals.sum() / (np.linalg.norm(totals) or 1))


def _ranks(values: Floats) -> Floats:
    """Rank as SciPy's `rankdata` does, but without its slow stable sort. Ties share their mean."""
    _, places, ties = np.unique(values, return_inverse=True, return_counts=True)
    return (ties.cumsum() - (ties - 1) / 2)[places]
