"""What a name or a value means, however it is written.

The rules are the file reader's. Each value is read alone, so no row changes the meaning of another.
"""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Array, Floats, Positions
from nbkit.written.cells import NO_VALUE, fold, matches, visible
from nbkit.written.dates import DATE, needs_order, to_dates
from nbkit.written.numbers import OTHER_MARK, UNIT, bare, marks_shown, to_floats

Style = Mapping[str, Any]  # How a column was written: its "decimal", "unit" and "dayfirst".

LONGEST_NUMBER = 1e15  # Beyond this, a float cannot tell one code from the next.
# Bare digits and plain words need no parsing, which takes milliseconds even for one value.
OBVIOUS = re.compile(r"(?ai)\d{1,15}|(?!true|false)[a-z][a-z _-]*")


def as_written(value: Any) -> str:
    """Write a value as a file would. One gap in a column is enough to turn 7 into 7.0.

    >>> as_written(7.0), as_written(7.5), as_written("7.0")
    ('7', '7.5', '7.0')
    """
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def spelling(value: Any) -> str:
    """Reduce a value to what its spellings share.

    >>> spelling(" New  YORK"), spelling(True)
    ('new york', 'true')
    """
    return fold(visible(as_written(value)))


def spellings(values: Iterable[Any]) -> list[str]:
    """Give each value's spelling. One long text is far quicker to reduce than many short ones.

    >>> spellings(["New  York", 7.0]), spellings(["Red. ", "A|B"])
    (['new york', '7'], ['red', 'a|b'])
    """
    texts = [value if isinstance(value, str) else as_written(value) for value in values]
    together = spelling("|".join(texts))
    pieces, has_loose_ends = together.split("|"), any(end in together for end in (" |", "| ", ".|"))
    return list(map(spelling, texts)) if has_loose_ends or len(pieces) != len(texts) else pieces


def find_names(wanted: Sequence[Hashable], names: Iterable[Hashable]) -> dict[Hashable, Hashable]:
    """Find each wanted name: exactly, or else as the only one that is spelt alike.

    >>> find_names(["age", "town", "job"], ["Town", "age", "Age"])
    {'age': 'age', 'town': 'Town'}
    """
    present = set(names)
    found = {name: name for name in wanted if name in present}
    absent, spare = [name for name in wanted if name not in found], list(present - found.keys())
    if absent:
        ours, theirs = (_only_places(map(spelling, side)) for side in (absent, spare))
        found |= {absent[i]: spare[theirs[key]] for key, i in ours.items() if key in theirs}
    return found


class Spellings:
    """A column's known values, to be found however they are written.

    A spelling that fits two of them finds neither: what training kept apart stays apart.

    >>> Spellings(["Gold", "AA", "Aa", "02134"], {}).find(["GOLD ", "aa", 2134]).tolist()
    [0, -1, 3]
    """

    def __init__(self, levels: Sequence[Any], style: Style) -> None:
        spelt = spellings(levels)
        self.style = style or style_shown(spelt)
        self.by_spelling = _only_places(spelt)
        self.by_number = _only_places(self._numbers(levels))
        self.by_date = _only_places(self._dates(levels)) if are_dates(levels) else {}

    def find(self, values: Sequence[Any]) -> Positions:
        """Give each value's position among the levels, or -1."""
        places = _look_up(spellings(values), self.by_spelling)
        for known, read in ((self.by_number, self._numbers), (self.by_date, self._dates)):
            if known and (unmatched := np.flatnonzero(places < 0).tolist()):
                places[unmatched] = _look_up(read([values[i] for i in unmatched]), known)
        return places

    def _numbers(self, values: Sequence[Any]) -> list[float | None]:
        numbers = as_numbers(values, self.style)
        return np.where(abs(numbers) < LONGEST_NUMBER, numbers, np.array(None)).tolist()

    def _dates(self, values: Sequence[Any]) -> list[pd.Timestamp | None]:
        dates = to_dates(_texts(values), self.style.get("dayfirst")).tolist()
        return [None if date is pd.NaT else date for date in dates]


def as_numbers(values: Sequence[Any], style: Style) -> Floats:
    """Read each value as a number, or as NaN if it is none, or if it could be two.

    >>> as_numbers([2, "TRUE", "$1,200.50", "1,5", "1,200", "many"], {}).tolist()
    [2.0, 1.0, 1200.5, 1.5, nan, nan]
    >>> as_numbers(["1.200", "3 mm", "3 cm"], {"decimal": ",", "unit": "mm"}).tolist()
    [1200.0, 3.0, nan]
    """
    if all(isinstance(value, str) and OBVIOUS.fullmatch(value) for value in values):
        return np.array([value if value.isdigit() else "nan" for value in values], dtype=float)
    cells = pd.Series(values, dtype=object)
    is_text = np.array([isinstance(cell, str) for cell in values], dtype=bool)
    numbers = pd.to_numeric(cells.mask(is_text), errors="coerce").to_numpy(float, copy=True)
    if is_text.any():
        numbers[is_text] = _parse(_texts(cells[is_text]), style)
    return numbers


def says_nothing(values: Iterable[Any]) -> Array:
    """Mark the values that stand for an empty cell among numbers or dates, such as "n/a"."""
    return matches(_texts(values), f"|{NO_VALUE}").to_numpy()


def are_dates(values: Iterable[Any]) -> bool:
    """Say whether every one of these texts that says anything is a date."""
    texts = _texts(values)
    is_date = matches(texts, DATE).to_numpy()
    return bool(is_date.any() and (is_date | says_nothing(texts)).all())


def style_shown(values: Iterable[Any]) -> Style:
    """See how a whole column of text writes its numbers or its dates."""
    texts = _texts(values)
    texts = texts[matches(texts, r".*\d.*")]
    if texts.empty:
        return {}
    shown: dict[str, set[Any]] = {
        "dayfirst": {order for order in (True, False) if needs_order(texts, order).any()},
        "decimal": marks_shown(bare(texts[_parse(texts, {"decimal": "."}).notna()])),
        "unit": set(texts.str.extract(f"({UNIT})", expand=False).dropna()),
    }
    return {aspect: options.pop() for aspect, options in shown.items() if len(options) == 1}


def _parse(texts: pd.Series, style: Style) -> pd.Series:
    mark, unit = style.get("decimal", "."), style.get("unit", "")
    usual = to_floats(texts, mark, unit)
    other = to_floats(texts[matches(texts, ".*[.,].*")], OTHER_MARK[mark], unit).reindex_like(usual)
    numbers = usual.fillna(other).fillna(texts.str.lower().map({"false": 0.0, "true": 1.0}))
    # Where these currencies are used, a comma before three digits marks thousands.
    could_be_two = usual.notna() & other.notna() & matches(texts, "[^$£¥₹]*,[^$£¥₹]*")
    return numbers if "decimal" in style else numbers.mask(could_be_two)


def _texts(values: Iterable[Any]) -> pd.Series:
    return pd.Series([visible(str(value)).strip() for value in values], dtype="str")


def _only_places(keys: Iterable[Hashable]) -> dict[Hashable, int]:
    """Give the position of each key that comes exactly once."""
    places: dict[Hashable, int] = {}
    for i, key in enumerate(keys):
        places[key] = -1 if key in places else i
    return {key: i for key, i in places.items() if i >= 0 and key is not None}


def _look_up(keys: Iterable[Hashable], places: Mapping[Hashable, int]) -> Positions:
    return np.fromiter(map(places.get, keys, repeat(-1)), np.intp)
