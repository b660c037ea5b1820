"""Help with a name that was misspelt."""

from collections.abc import Iterable
from difflib import get_close_matches


def suggest(wanted: object, choices: Iterable[object]) -> str:
    """Offer the nearest of `choices`, or else list the first few.

    >>> suggest("barrista", ["actuary", "barista"])
    "Did you mean 'barista'?"
    """
    by_spelling = {str(choice).casefold(): choice for choice in choices}
    if nearest := get_close_matches(str(wanted).casefold(), by_spelling, n=1):
        return f"Did you mean {by_spelling[nearest[0]]!r}?"
    listed = ", ".join(map(repr, list(by_spelling.values())[:12]))
    return f"Choose from: {listed}{', …' if len(by_spelling) > 12 else '.'}"
