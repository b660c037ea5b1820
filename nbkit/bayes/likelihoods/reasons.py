"""The clues of many rows at once, each with its strength as a reason for its row's prediction.

A clue's strength is its factor in `explain`: its log for the predicted class, less its log for the
class that came second.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

import numpy as np

from nbkit.bayes.arrays import Floats, Positions
from nbkit.bayes.factors import EMPTY, name_clue
from nbkit.bayes.inputs.columns import Levels
from nbkit.wording import shorten


class Rivals(NamedTuple):
    """Each row's best class and its second best, as positions."""

    best: Positions
    second: Positions

    def gap(self, logs: Floats, rows: Positions, across: Positions) -> Floats:
        """Give how far some logs (classes down) favour these rows' best class."""
        return logs[self.best[rows], across] - logs[self.second[rows], across]


class Reasons(NamedTuple):
    """Clues in some of the rows. Only those that are chosen need a name."""

    rows: Positions
    strengths: Floats
    name: Callable[[int], str]
    where: str = ""  # What follows a word's name if the model reads several columns of text.


def one_a_row(column: Hashable, shown: Levels, scores: Floats, rivals: Rivals) -> Reasons:
    """Give each row one clue, which has the column's whole score and is named by its value."""
    rows, values = np.arange(len(shown.codes)), [*shown.values.tolist(), EMPTY]

    @cache
    def name(code: int) -> str:  # A missing cell's code is -1.
        return shorten(name_clue(column, values[code], "value"))

    return Reasons(rows, rivals.gap(scores, rows, rows), lambda row: name(shown.codes.item(row)))
