"""Rows that sum up the data, and are no part of it."""

import re

import numpy as np
import pandas as pd

from nbkit.data.reader.cells import NO_VALUE, is_figure
from nbkit.data.reader.numbers import to_floats

LABEL = (
    r"(?i:(?:\S+ ){0,2}(?:(?:sub-?)?total(?:s|e|es|t|aal)?|totaal|summ?[ae]?|gesamt\w*|insgesamt"
    r"|итого|合计|合計|average|mean|median|count|min|max)(?: \S+){0,2}:?)"
)
LABEL_COLUMNS = 3
MOST_CHECKED = 200


def total_rows(body: pd.DataFrame) -> list[int]:
    """Find the lines of totals and averages: the word alone is not enough, as it may be a value."""
    found: set[int] = set()
    for name in body.columns[:LABEL_COLUMNS]:
        values = pd.Series(body[name].unique())
        labels = values[values.str.fullmatch(LABEL)]
        labelled = body[body[name].isin(labels)]
        if len(labelled) > MOST_CHECKED:
            labelled = labelled.tail(0)
        for _, rows in labelled.groupby(name):
            if all(_sums_up(body, line, name, labelled.index) for line in rows.index):
                found.update(rows.index)
    last = body.iloc[-1]
    unlabelled = last.iloc[0] == "" and all(is_figure(cell) for cell in last if cell)
    if unlabelled and len(body) > 3 and _adds_up(last, body.iloc[:-1], "sum"):
        found.add(last.name)
    return sorted(found)


def _sums_up(body: pd.DataFrame, line: int, label: str, labelled: pd.Index) -> bool:
    """Say whether a labelled row holds only figures, and has the gaps or the sums of a total."""
    row = body.loc[line].drop(label)
    if not all(is_figure(cell) or re.fullmatch(NO_VALUE, cell) for cell in row if cell):
        return False
    data = body.drop(labelled)
    if data.empty:
        return False
    sample = data.head(MOST_CHECKED)
    if all(is_figure(cell) for cell in sample[label] if cell):
        return True  # The label stands in a column of numbers or dates.
    words = [name for name in row.index[row == ""] if not any(map(is_figure, sample[name]))]
    if any((sample[name] != "").mean() > 0.9 for name in words):
        return True
    previous = max(labelled[labelled < line], default=0)
    groups = [data, data.loc[previous:line]]
    return any(_adds_up(row, rows, how) for rows in groups for how in ("sum", "mean"))


def _adds_up(row: pd.Series, rows: pd.DataFrame, how: str) -> bool:
    """Say whether at least half of the row's figures are the sum, or mean, of their column."""

    def matches(name: str, decimal: str) -> bool:
        stated = to_floats(pd.Series([row[name]]), decimal).iloc[0]
        numbers = to_floats(rows[name], decimal)
        varied = numbers.nunique() > 1 and (how == "sum" or stated not in numbers.to_numpy())
        return bool(varied and np.isclose(stated, numbers.agg(how), rtol=0.002))

    figures = [name for name, cell in row.items() if is_figure(cell)]
    right = sum(matches(name, ".") or matches(name, ",") for name in figures)
    return 2 * right >= len(figures) > 0
