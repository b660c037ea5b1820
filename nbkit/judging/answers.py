"""Read an answer in whichever form it comes, and compare it with another."""

import math
from collections.abc import Callable, Iterable, Mapping, Set
from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from nbkit.judging.arithmetic import read_number

Agreement = Callable[[float, float], bool]
Cells = dict[tuple[str, ...], Any]  # A table of any shape: labels to value.

_MARGINS = {"All", "Total", "all", "total"}


def is_blank(answer: object) -> bool:
    """Say whether a `...` is still in the answer."""
    if isinstance(answer, pd.DataFrame | pd.Series):
        answer = answer.to_numpy().ravel().tolist()
    if isinstance(answer, Mapping):
        answer = [*answer, *answer.values()]
    if isinstance(answer, list | tuple | set):
        return any(map(is_blank, answer))
    return answer is ... or (isinstance(answer, str) and answer.strip() in ("...", "…"))


def as_number(answer: object) -> float | None:
    """Read one number, or return None.

    >>> [as_number(a) for a in ("4/5", "80%", "4 out of 5", "0,8", pd.Series([0.8]), "most")]
    [0.8, 0.8, 0.8, 0.8, 0.8, None]
    """
    if isinstance(answer, np.ndarray | pd.Series | pd.DataFrame) and answer.size == 1:
        answer = np.asarray(answer).ravel()[0]
    if answer is pd.NA:
        return math.nan
    if isinstance(answer, np.floating):
        return float(str(answer))  # So that a float32 0.56 is 0.56.
    if isinstance(answer, Real | Decimal | np.bool_):
        try:
            return float(answer)
        except OverflowError:
            return math.inf
    return read_number(answer) if isinstance(answer, str) else None


def equal(answer: float, truth: float) -> bool:
    """Say whether two numbers are the same, but for the last digits of a float."""
    both_undefined = math.isnan(answer) and math.isnan(truth)
    return both_undefined or math.isclose(answer, truth, rel_tol=1e-7)


def rounds_to(answer: float, truth: float, figures: Iterable[int] = range(2, 9)) -> bool:
    """Say whether `answer` is `truth` to two or more significant figures. A count must be exact.

    A calculator may cut a long decimal short, so from three figures on that counts too.

    >>> [rounds_to(answer, 5 / 9) for answer in (0.56, 0.55, 0.555)], rounds_to(980, 981)
    ([True, False, True], False)
    """
    if equal(answer, truth):
        return True
    if not math.isfinite(truth) or truth % 1 == 0 or abs(answer - truth) > abs(truth) / 2:
        return False
    return any(equal(answer, rounded) for rounded in roundings(truth, tuple(figures)))


@lru_cache(maxsize=4096)
def roundings(number: float, figures: Iterable[int], cut_from: int = 3) -> tuple[float, ...]:
    """Round a number to each of so many figures, and from `cut_from` on cut it short too.

    >>> roundings(5 / 9, (2, 3))
    (0.555, 0.556, 0.56)
    """
    # A half may go either way: people round 0.695 up, and Python rounds that float down.
    found = {
        float(Context(prec=n, rounding=rule).create_decimal(f"{number:.12g}"))
        for n in figures
        for rule in (ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_DOWN)
        if n >= cut_from or rule != ROUND_DOWN
    }
    return tuple(sorted(found))


def is_near(answer: float, truth: float) -> bool:
    """Say whether `answer` is `truth` cut short, rounded too far, or built from rounded parts.

    >>> is_near(0.55, 5 / 9), is_near(0.6, 5 / 9), is_near(0.5, 5 / 9)
    (True, True, False)
    """
    if not math.isfinite(truth) or truth % 1 == 0:
        return equal(answer, truth)
    step = 10 ** (math.floor(math.log10(abs(truth))) - 1)
    cut_short = equal(answer, math.trunc(truth / step) * step)
    is_rounded = rounds_to(answer, truth, figures=range(1, 8))
    return cut_short or is_rounded or math.isclose(answer, truth, rel_tol=0.01)


def figures_in(number: float) -> int:
    """Count a number's significant figures, up to eight.

    >>> figures_in(0.021), figures_in(900), figures_in(5 / 9)
    (2, 1, 8)
    """
    return len(f"{abs(number):.7e}"[:9].replace(".", "").strip("0")) if math.isfinite(number) else 0


def label(value: object) -> str:
    """Spell a label so that 0, 0.0 and "0" are one class."""
    is_whole = isinstance(value, float | np.floating) and float(value).is_integer()
    return str(int(value)) if is_whole else str(value)  # type: ignore[call-overload]


def is_table(value: object) -> bool:
    return isinstance(value, Mapping | pd.Series | pd.DataFrame)


def cells(table: Any) -> Cells:
    """Flatten a dict, a nested dict, a Series or a DataFrame.

    >>> cells({"cat": {0: 4, 1: 2}})
    {('cat', '0'): 4, ('cat', '1'): 2}
    """
    if isinstance(table, pd.DataFrame):
        columns, rows = table.columns.tolist(), table.to_numpy(dtype=object).tolist()
        table = {
            row: dict(zip(columns, values, strict=True))
            for row, values in zip(table.index.tolist(), rows, strict=True)
        }
    flat: Cells = {}
    for key, value in table.items():
        labels = tuple(map(label, key if isinstance(key, tuple) else [key]))
        inner = cells(value) if is_table(value) else {(): value}
        flat |= {labels + rest: cell for rest, cell in inner.items()}
    return flat


def align(answer: Any, truth: Any) -> Cells:
    """Lay out `answer` as `truth` is: the same way round, without margins, and with its zeros."""
    if isinstance(answer, pd.DataFrame) and isinstance(truth, Mapping | pd.Series):
        answer = answer.squeeze() if 1 in answer.shape and answer.size > 1 else answer
    theirs, ours = cells(answer), cells(truth)
    turned = {key[::-1]: value for key, value in theirs.items()}
    names = _axis_names(answer)
    named_the_other_way = names[::-1] == _axis_names(truth) != names
    if named_the_other_way or len(turned.keys() & ours) > len(theirs.keys() & ours):
        theirs = turned
    aligned = {key: 0 for key, value in ours.items() if as_number(value) == 0}
    for key, value in theirs.items():
        is_empty = pd.api.types.is_scalar(value) and (pd.isna(value) or value == 0)
        is_margin = len(key) > 1 and not _MARGINS.isdisjoint(key)
        if key in ours or not (is_empty or is_margin):
            aligned[key] = value
    return aligned


def _axis_names(table: object) -> list[object]:
    return [name for axis in getattr(table, "axes", []) for name in axis.names]


def same(answer: Any, truth: Any, agree: Agreement = equal) -> bool:
    """Compare what two answers say, whichever containers they come in.

    >>> same({"b": "50%", "a": 1 / 2}, pd.Series({"a": 0.5, "b": 0.5}))
    True
    """
    if isinstance(truth, str):
        return pd.api.types.is_scalar(answer) and label(answer) == truth
    if is_table(truth) and is_table(answer):
        theirs, ours = align(answer, truth), cells(truth)
        return theirs.keys() == ours.keys() and all(same(theirs[k], ours[k], agree) for k in ours)
    if isinstance(truth, Mapping):
        return False
    if isinstance(truth, Set):
        return _is_collection(answer) and set(map(label, answer)) == set(map(label, truth))
    if _is_collection(truth):
        if not _is_collection(answer) or isinstance(answer, Mapping | Set):
            return False
        left, right = (list(x.to_numpy() if is_table(x) else x) for x in (answer, truth))
        return len(left) == len(right) and all(
            same(a, b, agree) for a, b in zip(left, right, strict=True)
        )
    number, wanted = as_number(answer), as_number(truth)
    if number is None or wanted is None:
        return type(answer) is type(truth) and bool(answer == truth)
    return agree(number, wanted)


def each(change: Callable[[float], float], value: Any) -> Any:
    """Change a number, or every number in a table or a list. Anything else stays as it is.

    >>> each(abs, {"spam": -1.5, "ham": [-2, "none"]})
    {'spam': 1.5, 'ham': [2.0, 'none']}
    """
    if isinstance(value, pd.Series | pd.DataFrame):
        return value.map(lambda cell: each(change, cell))
    if isinstance(value, Mapping):
        return {key: each(change, cell) for key, cell in value.items()}
    if isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim):
        return [each(change, cell) for cell in value]
    number = as_number(value)
    try:
        return value if number is None else change(number)
    except ZeroDivisionError:
        return math.inf


def _is_collection(value: object) -> bool:
    return bool(pd.api.types.is_list_like(value))


def show(value: object) -> str:
    """Write a value briefly, and without NumPy's wrappers.

    >>> show({"spam": np.float64(2 / 3), "words": np.array(["a", "b"])})
    "{'spam': 0.6667, 'words': ['a', 'b']}"
    """
    if isinstance(value, pd.DataFrame):
        return str(value.to_string(max_rows=12, max_cols=8, float_format=show))
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Fraction):
        value = float(value)
    if isinstance(value, Mapping | pd.Series):
        return "{" + _first_few(f"{show(k)}: {show(v)}" for k, v in value.items()) + "}"
    if isinstance(value, Set) and value:
        return "{" + _first_few(sorted(map(show, value))) + "}"
    if isinstance(value, list | tuple):
        return ("[{}]" if isinstance(value, list) else "({})").format(_first_few(map(show, value)))
    if isinstance(value, float):
        return f"{value:z.0f}" if value.is_integer() and abs(value) < 1e9 else f"{value:.4g}"
    if type(value).__module__.startswith("nbkit.") and not isinstance(value, Real):
        return f"a whole {type(value).__name__}"
    text = getattr(value, "__name__", "") if callable(value) else ""
    text = text or repr(value)
    return text if len(text) <= 200 else text[:200] + "…"


def _first_few(parts: Iterable[str]) -> str:
    first = [part for part, _ in zip(parts, range(13), strict=False)]
    return ", ".join(first if len(first) <= 12 else [*first[:12], "…"])
