"""A model card as HTML, and `nbkit.model_card`, which shows its progress if it takes long."""

from collections.abc import Hashable
from functools import wraps
from typing import Any

import pandas as pd
from markupsafe import Markup

from nbkit.assess.card import making
from nbkit.assess.card.card import ModelCard
from nbkit.views.report import as_html
from nbkit.views.status import status_line

LARGE_TABLE = 5_000_000  # Bytes.


@wraps(making.model_card, assigned=("__doc__",))
def model_card(table: pd.DataFrame, target: Hashable, **options: Any) -> ModelCard:
    if "progress" in options:
        return making.model_card(table, target, **options)
    is_large = isinstance(table, pd.DataFrame) and table.memory_usage().sum() > LARGE_TABLE
    with status_line(in_notebooks=is_large) as show:
        return making.model_card(table, target, progress=show, **options)


def card_html(card: ModelCard) -> Markup:
    """Show a card in a notebook or a page."""
    return as_html(card.pieces())
