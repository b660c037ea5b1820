"""Numbers and lists as text, with few enough digits to be the same on every machine."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from itertools import islice
from typing import Any

ShowProgress = Callable[[str], object]  # Is told, in a few words, how far some long work has got.
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def amount(number: float | Fraction) -> str:
    """Write a count or a measurement.

    >>> amount(1234567.0), amount(Fraction(1, 2)), amount(2 / 3)
    ('1234567', '0.5', '0.666667')
    """
    number = float(number)
    return f"{number:.0f}" if 1e5 <= abs(number) < 1e15 else f"{number + 0.0:.6g}"


def from_log(log_value: float) -> str:
    """Write the number whose natural log is given, even one too small for a float.

    >>> from_log(math.log(0.25)), from_log(-2000), from_log(-math.inf)
    ('0.25', '2.577e-869', '0')
    """
    if log_value == -math.inf or abs(log_value) < 700:
        return f"{math.exp(log_value):.4g}"
    return f"{Decimal(log_value).exp():.3e}" if abs(log_value) < 1e6 else f"exp({log_value:.4g})"


def written_log(log_value: float) -> str:
    """Write a natural log.

    >>> written_log(-4.1), written_log(-math.inf)
    ('-4.100', '-inf')
    """
    return f"{log_value:z.3f}" if abs(log_value) < 1e6 else f"{log_value:.4g}"


def chance(probability: float | Fraction) -> str:
    """Write a probability to four places, and never round it to a certainty.

    >>> chance(Fraction(490, 851)), chance(0.999999), chance(1e-9), chance(0)
    ('0.5758', '> 0.9999', '< 0.0001', '0')
    """
    if probability in (0, 1):
        return amount(probability)
    text = f"{float(probability):.4f}"
    return {"0.0000": "< 0.0001", "1.0000": "> 0.9999"}.get(text, text)


def quoted(value: object) -> str:
    """Quote a value as Python would, cut short if it is long."""
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else shorten(value, 60))
    return shorten(repr(value), 60)


def listing(items: Iterable[object], limit: int = 8, write: Callable[[Any], str] = quoted) -> str:
    """List the first few items.

    >>> listing("abc"), listing("abc", limit=2), listing([])
    ("'a', 'b' and 'c'", "'a', 'b' and 1 more", '')
    """
    items = iter(items)
    shown = list(map(write, islice(items, limit)))
    if rest := sum(1 for _ in items):
        shown.append(f"{rest:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def plural(number: int, noun: str) -> str:
    """Count things.

    >>> plural(1, "row"), plural(2480, "row")
    ('1 row', '2,480 rows')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def printable(value: object) -> str:
    """Write a user's value on one line, with nothing that a terminal would obey."""
    return CONTROLS.sub(" ", str(value))


def shorten(value: object, width: int = 48) -> str:
    """Cut a value that would not fit in a table or a message."""
    text = printable(value)
    return text if len(text) <= width else text[: width - 1] + "…"


def told_apart(values: Iterable[object], width: int = 24) -> list[str]:
    """Shorten names, but never until two read alike. Those that begin alike lose their middle.

    >>> told_apart(["left because of the price", "left because of the delay", "stayed"], 18)
    ['left b…f the price', 'left b…f the delay', 'stayed']
    """
    names = list(map(printable, values))
    by_end = [shorten(name, width) for name in names]
    head, tail = width // 3, 2 * width // 3 - 1
    by_middle = [n if len(n) <= width else f"{n[:head]}…{n[-tail:]}" for n in names]
    for short in (by_end, by_middle):
        if len(set(short)) == len(set(names)):
            return short
    return told_apart(names, 2 * width)


def aligned(rows: Sequence[Sequence[object]]) -> list[str]:
    """Lay out rows in columns."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def suggest(wanted: object, choices: Iterable[object]) -> str:
    """Offer the nearest of `choices`, or else list the first few.

    >>> suggest("barrista", ["actuary", "barista"])
    "Did you mean 'barista'?"
    """
    by_spelling = {str(choice).casefold(): choice for choice in choices}
    if nearest := get_close_matches(str(wanted).casefold(), by_spelling, n=1):
        return f"Did you mean {by_spelling[nearest[0]]!r}?"
    return f"Choose from: {listing(by_spelling.values(), 12)}."
