"""Name each row's strongest clues, for many rows at once."""

from itertools import pairwise

import numpy as np

from nbkit.bayes.arrays import Floats, Positions
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.likelihoods.reasons import Rivals
from nbkit.bayes.model import Model

MOST_CLUES = 3
NO_CLUE = "nothing in this row points to it"


def strongest_clues(model: Model, table: Columns, rivals: Rivals) -> list[str]:
    """Write each row's strongest clues for its prediction, the strongest first."""
    likelihoods, settings = model._learned.plan.likelihoods, model._settings
    with np.errstate(invalid="ignore"):  # Where every class is impossible, no gap is a number.
        found = [some for each in likelihoods for some in each.reasons(table, settings, rivals)]
    has_many_texts = sum(bool(each.where) for each in found) > 1
    endings = [each.where if has_many_texts else "" for each in found]
    rows = np.concatenate([each.rows for each in found])
    strengths = np.concatenate([each.strengths for each in found]).clip(-1e290, 1e290).round(9)
    chosen = _strongest(rows, strengths, len(table))
    starts = np.cumsum([0, *(len(each.rows) for each in found)])
    names = np.full(chosen.shape, "", object)
    for each, ending, (start, end) in zip(found, endings, pairwise(starts), strict=True):
        are_its = (start <= chosen) & (chosen < end)
        names[are_its] = [each.name(i) + ending for i in (chosen[are_its] - start).tolist()]
    return ["; ".join(filter(None, row)) or NO_CLUE for row in names.tolist()]


def _strongest(rows: Positions, strengths: Floats, n_rows: int) -> Positions:
    """Give the positions of each row's best clues, the earlier of equals first, and then -1.

    >>> _strongest(np.array([0, 1, 0, 0, 1]), np.array([1.0, -2.0, 3.0, 1.0, 0.5]), 2).tolist()
    [[2, 0, 3], [4, -1, -1]]
    """
    chosen, left = np.full((n_rows, MOST_CLUES), -1), np.flatnonzero(strengths > 0)
    for rank in range(MOST_CLUES):
        whose, best = rows[left], np.zeros(n_rows)
        np.maximum.at(best, whose, strengths[left])
        leaders = left[strengths[left] == best[whose]]
        led, first = np.unique(rows[leaders], return_index=True)
        chosen[led, rank] = leaders[first]
        left = left[left != chosen[whose, rank]]
    return chosen
