"""Rows that sum up the data, and are no part of it."""

import re

import numpy as np
import pandas as pd

from nbkit.data.reader.cells import NO_VALUE, is_figure
from nbkit.data.reader.numbers import to_floats

WORD = r"(?i:(?:sub-?)?totaa?l[aes]{0,2}|summ?[ae]?|(?:ins)?gesamt[a-z]*|итого|合[计計]|average|mean|median)"
LABEL = re.compile(rf"(\S+ ){{0,2}}{WORD}( \S+){{0,2}}:?")
LABEL_COLUMNS = 3
MOST_CHECKED = 200


def total_rows(body: pd.DataFrame) -> list[int]:
    """Find the lines of totals and averages: the word alone is not enough, as it may be a value."""
    found: set[int] = set()
    for name in body.columns[:LABEL_COLUMNS]:
        labels = body[name][body[name].isin(_labels(body[name]))]
        if not 0 < len(labels) <= MOST_CHECKED:
            continue
        for lines in labels.groupby(labels).groups.values():
            if all(_sums_up(body, line, name, labels.index) for line in lines):
                found.update(lines)
    last = body.iloc[-1]
    unlabelled = last.iloc[0] == "" and all(is_figure(cell) for cell in last if cell)
    if unlabelled and len(body) > 3 and _adds_up(last, body.iloc[:-1], "sum"):
        found.add(last.name)
    return sorted(found)


def _labels(cells: pd.Series) -> list[str]:
    """Find the values such as "Total", "Grand total:" and "Gentoo mean"."""
    values = pd.Series(cells.unique())
    return [value for value in values[values.str.contains(WORD)] if LABEL.fullmatch(value)]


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
