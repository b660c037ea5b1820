"""A dataset's card."""

from nbkit.data.bundle import bundled
from nbkit.spelling import suggest
from nbkit.views.text import Page


def about(name: str) -> Page:
    """Show what a dataset's rows are, where they came from, and their quirks."""
    _, *sections = (bundled("datasets") / "README.md").read_text(encoding="utf-8").split("\n## ")
    cards = {title.strip("`"): body for title, _, body in (s.partition("\n") for s in sections)}
    if name not in cards:
        raise ValueError(f"There is no dataset {name!r}. {suggest(name, cards)}")
    return Page(f"**{name}**\n{cards[name]}")
