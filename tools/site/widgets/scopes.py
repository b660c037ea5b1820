"""How much of each widget the web edition offers. Every state in scope is drawn ahead of time.

A widget that is not listed here keeps all of its states. A menu or a slider offers the options
that stay in scope, and is left out if it has only one. A button that would leave it is disabled.
"""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from typing import Any

from nbkit.widgets.bell_curves import Bells
from nbkit.widgets.spam_builder import PALETTE, Draft
from nbkit.widgets.table_explorer import CELLS, Selection
from nbkit.widgets.weight_mixer import Weights

MOST_WORDS = 5


@dataclass(frozen=True)
class Scope:
    holds: Callable[[Any, Any], bool] = lambda state, opening: True
    tidy: Callable[[Any], Any] = lambda state: state  # Makes one of the states that look alike.
    note: str = ""  # Tells the reader why a button is disabled.


def _loses_only_high_reviews(state: Selection, opening: Selection) -> bool:
    return all(
        now == before or (now < before and review == "High")
        for (review, _), now, before in zip(CELLS, state.counts, opening.counts, strict=True)
    )


def _is_short_message(state: Draft, opening: Draft) -> bool:
    is_same_filter = replace(state, message=opening.message, corpus=opening.corpus) == opening
    return is_same_filter and len(state.message.split()) <= MOST_WORDS


def _as_bag(state: Draft) -> Draft:
    return replace(state, message=" ".join(sorted(state.message.split(), key=PALETTE.index)))


SCOPES = {
    Selection: Scope(
        _loses_only_high_reviews,
        note="On this page you can remove the visits with a high review, and put them back.",
    ),
    Draft: Scope(
        _is_short_message,
        _as_bag,
        note=f"On this page a message has up to {MOST_WORDS} words. Their order does not matter.",
    ),
    Bells: Scope(lambda state, _: state.stop % 5 == 0),
    Weights: Scope(lambda state, _: all(weight % 0.5 == 0 for weight in astuple(state))),
}
