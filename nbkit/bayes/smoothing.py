"""The one smoothing formula."""

from typing import Any


def smooth(count: Any, total: Any, levels: int, alpha: Any) -> Any:
    """Estimate P(value | class) as if each of `levels` values had been seen `alpha` more times.

    It works on numbers, fractions, arrays and pandas objects alike.

    >>> smooth(count=4, total=16, levels=4, alpha=1)
    0.25
    >>> from fractions import Fraction
    >>> smooth(count=Fraction(0), total=14, levels=4, alpha=1)
    Fraction(1, 18)
    """
    return (count + alpha) / (total + alpha * levels)
