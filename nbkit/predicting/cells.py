"""Give each cell of a model's column the meaning that it would have had in the training file.

Each is read alone. What cannot be read stays text, for the model to skip or to refuse.
"""

import re
from collections.abc import Hashable, Mapping
from typing import Any

import pandas as pd

from nbkit.bayes.inputs.meanings import Style, as_numbers
from nbkit.bayes.learning import Plan
from nbkit.data.reader.columns import NAMED_AS_DATE, are_among
from nbkit.data.reader.dates import from_serial, with_past_births
from nbkit.data.reader.names import tidy_name
from nbkit.data.reader.plain import plain_numbers
from nbkit.predicting.sheet import Sheet
from nbkit.written.cells import NO_VALUE, SPREADSHEET_ERROR, matches, visible
from nbkit.written.dates import DURATION, to_dates

BUILT_IN_PERCENT = (9, 10)
LITERAL = re.compile(r'"[^"]*"|\\.')  # In a number format, what is only shown.


def read_column(sheet: Sheet, name: Hashable, plan: Plan) -> pd.Series:
    """Read one of the model's columns, indexed by line."""
    earlier, holds = plan.reading or {}, (plan.holds or {}).get(name)
    written = sheet.meant.loc[sheet.body.index, sheet.header.places[name]]
    codes, distinct = pd.factorize(written)
    texts = pd.Series([visible(text).strip() for text in distinct.tolist()], dtype="str", name=name)
    is_missing = (texts == "") | are_among(texts, earlier.get("missing", []))
    if str(name) not in map(tidy_name, earlier.get("as_text", ())):
        is_missing |= matches(texts, NO_VALUE if holds else SPREADSHEET_ERROR)
    style = style_of(name, plan, sheet)
    values = _typed(texts, holds, style) if holds else texts
    if holds == "number" and "sheet" in earlier and "unit" not in style:
        values = values.mask(texts.str.endswith("%"), values / 100)  # As that workbook held them.
    if holds and (is_unread := values.isna() & ~is_missing).any():
        values = values.astype(object).mask(is_unread, texts)
    column = values.mask(is_missing).take(codes).set_axis(written.index)
    if sheet.cells and (
        holds == "number" or (not holds and "decimal" in style and _is_measured(name, plan))
    ):
        column = _with_true_numbers(column, sheet, sheet.header.places[name], style)
    return column


def _is_measured(name: Hashable, plan: Plan) -> bool:
    """Say whether the model reads a column's text as numbers."""
    return any(each.is_measurement and name in each.columns for each in plan.likelihoods)


def style_of(name: Hashable, plan: Plan, sheet: Sheet) -> Style:
    """Go by the caller's options, the column in training, and the rest of that file."""
    earlier = plan.reading or {}
    usual: Mapping[str, Any] = {"decimal": "."} if earlier.get("separator") == "," else {}
    of_file = {key: earlier[key] for key in ("decimal", "dayfirst") if key in earlier}
    given = {key: getattr(sheet.reading, key) for key in ("decimal", "dayfirst")}
    given = {key: value for key, value in given.items() if value is not None}
    return {**usual, **of_file, **(plan.styles or {}).get(name, {}), **given}


def _typed(texts: pd.Series, holds: str, style: Style) -> pd.Series:
    if holds == "duration":
        return pd.to_timedelta(texts.where(matches(texts, DURATION)), errors="coerce")
    if holds == "number":
        plain = None if style.get("decimal") == "," else plain_numbers(texts)  # It is far quicker.
        return pd.Series(as_numbers(texts.tolist(), style) if plain is None else plain, dtype=float)
    dates = with_past_births(to_dates(texts, style.get("dayfirst")), texts)
    if NAMED_AS_DATE.search(str(texts.name)) and dates.isna().any():
        return dates.fillna(from_serial(pd.Series(as_numbers(texts.tolist(), style))))
    return dates


def _with_true_numbers(column: pd.Series, sheet: Sheet, place: int, style: Style) -> pd.Series:
    """Take a workbook's numbers as they are: they have no decimal mark, and its 5% is 0.05."""
    numbers = {}
    for line, cell in zip(column.index.tolist(), sheet.typed(place), strict=True):
        if type(cell) in (int, float):
            shown = sheet.formats.get((line - 1, place), "") if style.get("unit") == "%" else ""
            is_percent = shown in BUILT_IN_PERCENT or "%" in LITERAL.sub("", str(shown))
            numbers[line] = float(f"{100 * cell:.15g}") if is_percent else float(cell)
    true = pd.Series(numbers, dtype=float).reindex(column.index)
    kept = column if column.dtype == float else column.astype(object)
    return kept.mask(true.notna() & column.notna(), true)
