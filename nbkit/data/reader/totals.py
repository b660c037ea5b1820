"""Rows that sum up the data, and are no part of it."""

import re

import numpy as np
import pandas as pd

from nbkit.data.reader.packed import cells_where
from nbkit.data.reader.reading import Reading
from nbkit.written.cells import FIGURE, NO_VALUE, is_figure, matches
from nbkit.written.dates import DATE
from nbkit.written.numbers import MARKS, to_floats

WORD = (
    r"(?i:(?:sub-?)?totaa?l[aes]{0,2}|summ?[ae]?|(?:ins)?gesamt[a-z]*|итого|合[计計]"
    r"|average|mean|median)"
)
LABEL = rf"(\S+ ){{0,2}}{WORD}( \S+){{0,2}}:?"
LABEL_COLUMNS = 3
SAMPLE_ROWS = 200


def total_rows(body: pd.DataFrame, reading: Reading) -> list[int]:
    """Find the lines of totals and averages: the word alone is not enough, as it may be a value."""
    found: set[int] = set()
    last = body.iloc[-1]
    for name in body.columns[:LABEL_COLUMNS]:
        labels = cells_where(body[name], lambda texts: matches(texts, LABEL))
        if labels.empty:
            continue
        in_runs = labels[(labels.index.diff(2) == 2) & (labels == labels.shift(2))]
        labels = labels[~labels.isin(in_runs)]  # What stands in three rows running is a category.
        if not 0 < len(labels) < len(body):
            continue
        sums_up = _sum_up(body, labels).groupby(labels).transform("all")
        found.update(labels.index[sums_up])
        for line, label in labels[~sums_up].drop_duplicates(keep=False).items():
            if line == last.name or re.fullmatch(WORD, label):
                reading.note(f"Kept {reading.at(line)} as data, though it says {label!r}.")
    unlabelled = last.iloc[0] == "" and all(is_figure(cell) for cell in last if cell)
    if unlabelled and len(body) > 3 and _add_up(body.iloc[-1:], body.iloc[:-1], ["sum"]).all():
        found.add(last.name)
    return sorted(found)


def _sum_up(body: pd.DataFrame, labels: pd.Series) -> pd.Series:
    """Say which labelled rows hold only figures, and have the gaps or the sums of a total."""
    rows = body.loc[labels.index].drop(columns=labels.name)
    only_figures = _matching(rows, f"{FIGURE.pattern}|{NO_VALUE}|").all(axis="columns")
    data = body.drop(labels.index)
    sample = data.head(SAMPLE_ROWS)
    # A label that stands in a column of numbers or dates needs no more proof.
    if not only_figures.any() or all(is_figure(cell) for cell in sample[labels.name] if cell):
        return only_figures
    words = [
        n for n in rows if (sample[n] != "").mean() > 0.9 and not any(map(is_figure, sample[n]))
    ]
    # A gap may be a missing value, so it counts only where totals close the table, with no date.
    closes = (data.loc[labels.index[-1] :].iloc[:, 1:] == "").all(axis=None)
    has_gap = (rows[words] == "").any(axis="columns") & ~_matching(rows, DATE).any(axis="columns")
    return only_figures & ((has_gap & closes) | _add_up(rows, data, ["sum", "mean"]))


def _add_up(rows: pd.DataFrame, data: pd.DataFrame, ways: list[str]) -> pd.Series:
    """Say in which rows half of the figures sum up their column, or its part since the last row."""
    figures = _matching(rows, FIGURE.pattern)
    part = rows.index.searchsorted(data.index)
    right = np.zeros((len(ways), 2, *rows.shape), bool)
    for i in np.flatnonzero(figures.any()):
        cells = rows.iloc[:, i]
        for mark in MARKS:
            stated = np.append(to_floats(cells, mark), np.nan)
            numbers = to_floats(data[cells.name], mark)
            # A figure that is also an ordinary value could agree by chance.
            in_whole = np.isin(stated, numbers)
            in_part = np.bincount(part, numbers == stated[part], len(stated)) > 0
            for way, how in enumerate(ways):
                parts = numbers.groupby(part).agg(how).reindex(range(len(stated)))
                agrees = [
                    ~in_whole & np.isclose(stated, numbers.agg(how), rtol=0.002),
                    ~in_part & np.isclose(stated, parts, rtol=0.002),
                ]
                right[way, :, :, i] |= np.array(agrees)[:, :-1]
    count = figures.sum(axis="columns")
    return (count > 0) & (2 * right.sum(axis=-1).max(axis=(0, 1)) >= count)


def _matching(rows: pd.DataFrame, pattern: str) -> pd.DataFrame:
    return pd.DataFrame({name: matches(cells, pattern) for name, cells in rows.items()}, rows.index)
