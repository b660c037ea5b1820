"""What problems share in naming classes and listing slips."""

from collections.abc import Hashable, Iterable
from fractions import Fraction

from nbkit.course.answers import rounds_to
from nbkit.course.tasks import Mistake

BRACKETS = (
    "Python divides before it adds. Put brackets round all that stands above the line, and round "
    "all that stands below it."
)


def class_name(label: Hashable) -> str:
    """Name a class inside a sentence.

    >>> class_name(0), class_name("spam")
    ('class 0', 'the spam class')
    """
    return f"the {label} class" if isinstance(label, str) else f"class {label}"


def unlike(right: float | Fraction, mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Drop each slip that happens to give the right answer, or a fair rounding of it."""
    return [slip for slip in mistakes if not rounds_to(float(slip.answer), float(right))]
