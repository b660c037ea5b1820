"""Predict a table's rows, a batch at a time. A row that cannot be read stops no other."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Floats
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.likelihoods.reasons import Rivals
from nbkit.bayes.model import Model
from nbkit.bayes.posterior import is_best, normalise
from nbkit.predicting.reasons import strongest_clues
from nbkit.wording import ShowProgress, listing

BATCH_ROWS, BATCH_CELLS = 20_000, 2_000_000
MOST_FAULTS = 100  # With more different bad values than this, the file is not what the model reads.
IMPOSSIBLE = "A count of zero rules out every class. Fit the model with an alpha above 0."


class Scored(NamedTuple):
    """The rows that have a prediction, why each other has none, and the columns that never told."""

    rows: pd.DataFrame
    faults: dict[int, str]
    unknown: list[Hashable]


class BadCell(ValueError):
    """A likelihood cannot read one cell."""

    def __init__(self, column: Hashable, value: object, because: str) -> None:
        problem = because.split(". ")[0].removesuffix(".")  # The rest is advice on fitting.
        super().__init__(f"Column {column!r} holds {listing([value])}, {problem}.")
        self.column, self.value = column, value


class NewRows(Columns):
    """Columns whose errors say which value is at fault."""

    def refuse(self, name: Hashable, position: int, because: str) -> ValueError:
        return BadCell(name, self.cell(name, position), because)


def score_rows(model: Model, rows: pd.DataFrame, progress: ShowProgress) -> Scored:
    """Give `prediction`, `probability` and `why` for rows that are indexed by line."""
    width = max(rows.shape[1], len(model.classes_))
    size, unknown = min(BATCH_ROWS, BATCH_CELLS // width + 1), set(rows.columns)
    parts, faults = [], dict[int, str]()
    left, bad_values = rows, 0
    while len(left):
        progress(f"Predicting row {len(rows) - len(left) + 1:,} of {len(rows):,}")
        batch = left.iloc[:size]
        table = model._read(NewRows(batch, batch.columns.tolist(), is_named=True, rows=batch.index))
        try:
            scores = model._log_scores(table)
        except BadCell as fault:
            lines = left.index[left[fault.column].isin([fault.value])]
            faults |= dict.fromkeys(lines.tolist(), str(fault))
            left, bad_values = left.drop(lines), bad_values + 1
            if bad_values > MOST_FAULTS or lines.empty:
                raise ValueError(
                    f"{fault} Over {MOST_FAULTS} different values cannot be read. Write the "
                    "columns as they were written in the training file."
                ) from None
            continue
        unknown &= table.unknown
        is_possible = scores.max(axis=0) > -np.inf
        faults |= dict.fromkeys(batch.index[~is_possible].tolist(), IMPOSSIBLE)
        parts.append(_predictions(model, table, np.where(is_possible, scores, 0))[is_possible])
        left = left.iloc[size:]
    found = pd.concat(parts) if parts else pd.DataFrame()
    return Scored(found, faults, [name for name in rows if name in unknown])


def _predictions(model: Model, table: Columns, scores: Floats) -> pd.DataFrame:
    rows, best = np.arange(len(table)), is_best(scores).argmax(axis=0)
    others = scores.clip(np.finfo(float).min)
    others[best, rows] = -np.inf
    labels = np.fromiter(model._learned.sizes.classes, object)
    columns = {
        "prediction": pd.Series(labels[best], table.rows, dtype=object),
        "probability": normalise(scores)[best, rows],
        "why": strongest_clues(model, table, Rivals(best, is_best(others).argmax(axis=0))),
    }
    return pd.DataFrame(columns, table.rows)
