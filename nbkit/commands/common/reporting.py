"""What `nbkit report` does: from a file and command-line options to a model card, and to a page."""

import inspect
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nbkit.advice import with_flags
from nbkit.assess.card.card import ModelCard
from nbkit.data.reader import read_table
from nbkit.views.card import card_html, model_card
from nbkit.views.pages import save_page
from nbkit.views.status import status_line

READING = inspect.signature(read_table).parameters


def card_for_file(file: Path, target: str, kinds: Iterable[str] = (), **options: Any) -> ModelCard:
    """Read the file and make its card. Each option goes to the function that takes it."""
    chosen = dict(map(_column_and_kind, kinds))
    reading = {name: options.pop(name) for name in READING if name in options}
    try:
        with status_line() as show:
            show("Reading the file")
            table = read_table(file, **reading)
            table.attrs["notes"] = [with_flags(note) for note in table.attrs["notes"]]
            return model_card(table, target, kinds=chosen, progress=show, **options)
    except ValueError as problem:
        raise ValueError(with_flags(problem)) from None


def check_destination(path: Path, what: str, file: Path, overwrite: bool) -> None:
    """Refuse, before any work is done, a place where `what` would harm a file or cannot go."""
    if path.is_dir() or not path.parent.is_dir():
        raise ValueError(f"Cannot save to {path}. Give a file's name, in a folder that exists.")
    if path.exists() and file.exists() and path.samefile(file):
        raise ValueError(f"{path} is the table itself. Choose another name for the {what}.")
    if path.exists() and not overwrite:
        raise ValueError(
            f"{path} exists. Choose another name or, if it is an earlier {what}, add --overwrite."
        )


def save_card(page: Path, card: ModelCard, file: Path) -> None:
    """Save the card as one HTML file."""
    save_page(page, f"Model card for {file.name}", card_html(card))


def _column_and_kind(text: str) -> tuple[str, str]:
    column, _, kind = text.rpartition("=")
    if not column:
        raise ValueError(f"--kind takes COLUMN=KIND, such as age=gaussian, and not {text!r}.")
    return column, kind.strip()
