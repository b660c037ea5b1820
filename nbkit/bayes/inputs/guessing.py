"""Guess how a column gives evidence, and say why. Repeating the rows never hides text."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from nbkit.bayes.arrays import Floats
from nbkit.bayes.inputs.columns import Columns, is_numeric
from nbkit.bayes.inputs.forms import MESSAGES, as_table
from nbkit.bayes.inputs.meanings import are_dates, as_numbers, says_nothing, style_shown
from nbkit.bayes.inputs.tokens import tokenize
from nbkit.written.cells import is_figure, matches
from nbkit.written.numbers import CODE

MOST_CODES = 10
MOST_PHRASES = 50  # Past this many, values of three words are messages, however often each comes.
LONG = 120  # Bytes in the average message.
SAMPLE = 64
STRINGS = ("string", "mixed", "mixed-integer")
TIMES = ("date", "datetime", "datetime64", "timedelta", "timedelta64")


class Guess(NamedTuple):
    """A column's kind, and one sentence on why."""

    kind: str
    reason: str


SPARSE = Guess("multinomial", "A sparse matrix is taken to hold counts.")
TEXT = Guess("multinomial", "Its values are mostly distinct and several words long, so it is text.")
SENTENCES = Guess("multinomial", "It holds many different phrases or sentences, so it is text.")
NAMES = Guess("categorical", "Its values are names or labels rather than numbers or free text.")
BOOLEANS = Guess("categorical", "Its values are true and false.")
CATEGORIES = Guess("categorical", "It is stored as pandas categories.")
CODES = Guess("categorical", "It holds at most ten different whole numbers, which repeat.")
NUMBERS = Guess("gaussian", "It holds numbers that are not just a few repeated codes.")
FIGURES = Guess("gaussian", "It holds numbers that are written as text.")
MOMENTS = Guess("gaussian", "It holds dates or times, which are measured in seconds.")
EMPTY = Guess("categorical", "It has no values.")


def guess_kinds(X: Any) -> dict[Hashable, Guess]:
    """Say which kind `kind="auto"` gives each column, and why.

    >>> guess_kinds(pd.DataFrame({"rooms": [1, 2, 2, 1]}))["rooms"]
    Guess(kind='categorical', reason='It holds at most ten different whole numbers, which repeat.')
    """
    table = as_table(X)
    return {name: guess(table, name) for name in table.names}


def guess(table: Columns, name: Hashable, weights: Floats | None = None) -> Guess:
    """Guess the kind of one column."""
    if table.is_sparse:
        return SPARSE
    column = table.column(name)
    holds = infer_dtype(column)
    if holds == "categorical":
        return CATEGORIES
    if holds == "boolean":
        return BOOLEANS
    if is_numeric(column) and _varies_widely(column.iloc[:SAMPLE]):  # Spares reading all of it.
        return NUMBERS
    if _opens_as_text(column):  # Spares a copy of all of it.
        return TEXT
    codes, values = table.levels(name)
    if not len(values):
        return EMPTY
    if holds in TIMES:
        return MOMENTS
    if is_numeric(column):
        seen = np.sum(codes >= 0) if weights is None else np.maximum(weights, 1)[codes >= 0].sum()
        return CODES if seen >= 2 * len(values) and not _varies_widely(values) else NUMBERS
    guessed = _guess_strings(table, name) if holds in STRINGS else NAMES
    if guessed.kind == "multinomial":
        table.forget_levels(name)  # They are a second copy of nearly all the text.
    return guessed


def holds_phrases(table: Columns, name: Hashable) -> bool:
    """Say whether any value has several tokens. In real text the first few rows settle it."""
    if any(_has_tokens(value, 2) for value in table.column(name).head(SAMPLE)):
        return True
    return any(_has_tokens(value, 2) for value in table.levels(name).values)


def _opens_as_text(column: pd.Series) -> bool:
    """Say whether these are long messages, whose openings alone show that they are text."""
    size = column.nbytes // max(len(column), 1)
    if size < LONG or not isinstance(column.dtype, pd.StringDtype):
        return False
    openings = as_table(column.str[: min(size // 4, LONG)].rename(MESSAGES))
    are_distinct = 2 * len(openings.levels(MESSAGES).values) > len(column)
    return are_distinct and _guess_strings(openings, MESSAGES) is TEXT


def _guess_strings(table: Columns, name: Hashable) -> Guess:
    values = table.levels(name).values
    sample, is_few = _sample(values), len(values) <= MOST_CODES

    def mostly(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in sample) > len(sample)

    is_wordy = mostly(lambda text: _has_tokens(text, 2))
    if mostly(lambda text: len(text) < 40 and is_figure(text.strip())):
        if are_dates(values) and not is_few:
            return MOMENTS
        if _are_measurements(values, is_wordy and _hardly_repeats(table, name, not is_few)):
            return FIGURES
    if not is_wordy or (is_few and mostly(_is_name)):
        return NAMES
    is_phrased = mostly(lambda text: _has_tokens(text, 3) and not _is_name(text))
    # Nothing but its column's name tells "new york" from "see you", once both come often.
    could_be_copies = is_phrased or not is_few or name == MESSAGES
    if _hardly_repeats(table, name, could_be_copies):
        return TEXT
    is_long = not is_few and mostly(lambda text: _has_tokens(text, 6) and not _is_name(text))
    return SENTENCES if is_long or (is_phrased and len(values) > MOST_PHRASES) else NAMES


def _are_measurements(values: Any, would_be_text: bool) -> bool:
    """Say whether these are numbers that a "?" or a "$" has turned into text.

    Bare digits were made text on purpose, as codes. But numbers are never read as words: a few
    stray words among them, or a comma that could mean two things, are refused later, by name.
    """
    texts = pd.Series(values, dtype="str")
    style = {"decimal": ".", **style_shown(texts)}
    numbers = as_numbers(texts.tolist(), style)[~says_nothing(texts)]
    is_number = ~np.isnan(numbers)
    if not _varies_widely(numbers) or matches(texts, CODE).any():
        return False
    if would_be_text:
        return bool(is_number.mean() > 0.8)
    return bool(is_number.all() and not matches(texts, r"[\d.]+").all())


def _hardly_repeats(table: Columns, name: Hashable, could_be_copies: bool = True) -> bool:
    """Say whether most values are distinct in one copy of the table, which may hold several."""
    codes, values = table.levels(name)
    times = np.bincount(codes + 1)[1:]
    most_copies = np.gcd.reduce(times) if could_be_copies else 1
    if 2 * len(values) * most_copies <= times.sum():
        return False
    return bool(2 * len(values) > times.sum() or 2 * len(values) * _copies(table) > times.sum())


def _copies(table: Columns) -> int:
    """Find how many times over the table holds every one of its rows."""
    rows = pd.DataFrame({i: table.column(name).array for i, name in enumerate(table.names)})
    hashes = pd.util.hash_pandas_object(rows, index=False, categorize=False)
    return int(np.gcd.reduce(hashes.value_counts()))


def _is_name(text: str) -> bool:
    """Say whether a value is written as a name is, like "New York" or "month-to-month"."""
    words = text.split()
    return (len(words) == 1 and text.isascii()) or (len(words) <= 3 and text.istitle())


def _has_tokens(value: Any, fewest: int) -> bool:
    if not isinstance(value, str) or (value.isascii() and value.isalnum()):
        return False
    return any(len(tokenize(text)) >= fewest for text in (value[: 20 * fewest], value))


def _varies_widely(values: Any) -> bool:
    numbers = pd.Series(values).to_numpy(float, na_value=np.nan)
    distinct = np.unique(numbers[np.isfinite(numbers)])
    return len(distinct) > MOST_CODES or bool((distinct % 1).any())


def _sample(values: Any) -> list[str]:
    """Take values from all along their sorted order, so that the rows' order does not matter."""
    if len(values) < 2 * SAMPLE:
        return list(map(str, values.tolist()))
    strings = pd.array(values, dtype="str")
    return strings.take(strings.argsort()[:: len(strings) // SAMPLE]).tolist()
