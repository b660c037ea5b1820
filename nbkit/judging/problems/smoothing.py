"""One smoothed likelihood, P(value | class)."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from nbkit.bayes.factors import exact
from nbkit.bayes.frequencies import decimal
from nbkit.bayes.smoothing import smooth
from nbkit.judging.problems.problem import Problem
from nbkit.judging.steps import class_name, smoothed
from nbkit.judging.tasks import Slip


def smoothing(
    count: int,
    total: int,
    levels: int,
    *,
    value: str,
    label: Any,
    values: str,
    rows: str = "rows",
    alpha: float = 1,
    classes: int = 2,
    columns: int | None = None,
    seen: int | None = None,
    example: int | None = None,
    misread: Mapping[str, tuple[int, int, int]] = {},
) -> Problem:
    """Ask for P(value | label), where `count` of the class's `total` rows have the value.

    The column has `levels` values. The words fit "the 4 {values}" and "the 14 {rows}". The numbers
    of `classes`, of `columns`, of values `seen` in this class and of values in a worked `example`
    serve only to name mistakes. So does `misread`, which gives the count, total and levels that
    some slips start from.

    >>> smoothing(0, 14, 4, value="barista", label=1, values="jobs", rows="people").right
    Fraction(1, 18)
    """
    extra, name, a = exact(alpha), class_name(label), f"{alpha:g}"
    others = {
        "each value in the worked example": example,
        "each class": classes,
        "each column": columns,
        f"some {values}, leaving out those that {name} lacks": seen,
    }
    # Slips that lead to the same number cannot be told apart, so they share a name.
    known = {
        ", or for ".join(what for what in others if others[what] == number): number
        for number in filter(None, others.values())
    }
    right = smooth(Fraction(count), total, levels, extra)
    grown = f"({count} + {a})/({total} + {a} × {levels}) = {decimal(right)}"
    one_for_alpha = {
        "alpha-ignored": f"You added 1 to each count. Here alpha is {a}.",
        "wrong-number-below: 1 for each value, not alpha": f"You added {levels} to the "
        f"denominator, but each of the {values} gets {a}, not 1.",
    }

    def method(slip: Slip) -> Fraction:
        part, whole, number = slip.pick((count, total, levels), misread)
        return smoothed(slip, Fraction(part), whole, number, extra, known)

    return Problem(
        method=method,
        wording={
            "not-smoothed": f"You have {count}/{total}: the plain share. Add {a} to the count of "
            f"each of the {values} first.",
            "added-above-only": f"You added {a} to the numerator and left the denominator at "
            f"{total}. Then the shares of all the {values} add up to more than 1. The total must "
            "grow too.",
            "wrong-number-below": f"In the denominator, you added {{}}. How many {values} get an "
            f"extra {a}?",
            "wrong-number-below: alpha only once": f"You added {a} to the denominator, as if only "
            f"the count for {value} had grown. How many {values} get an extra {a}?",
            **(one_for_alpha if alpha != 1 else {}),
        },
        hints=[
            f"Of the {total} {rows} in {name}, the count for {value} is {count}. Add {a} to that "
            f"count, and to the count of each of the other {values}.",
            f"There are {levels} {values}, and each has gained {a}. What do the counts of {name} "
            "add up to now? That is the denominator.",
        ],
        nudge=f"Within {name}, add {a} to the count of each of the {values}. Then divide the new "
        f"count for {value} by the new total.",
        insight=f"{grown}. The {levels} smoothed shares are all above 0, and still add up to 1.",
        working=f"Of the {total} {rows} in {name}, the count for {value} is {count}. Each of the "
        f"{levels} {values} gains {a}, so P({value} | {label}) = {grown}.",
    )
