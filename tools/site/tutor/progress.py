"""What the page must know to keep a learner's progress, and the places where it shows it."""

from typing import Any

from markupsafe import Markup
from nbformat import NotebookNode

from nbkit.judging import arithmetic
from nbkit.judging.verdict import HEADINGS
from nbkit.lessons.outline import LESSONS
from nbkit.tutor import journal
from nbkit.tutor.folder import FROM_THE_WEB
from nbkit.tutor.standing import PARTS, XP, items, items_in, worth
from nbkit.views.markup import table, tag
from tools.site.cells import Page, html_cell

PAGE = "practice"


def course() -> dict[str, Any]:
    """Gather what the scripts would otherwise have to repeat."""
    return {
        "xp": {item: worth(item) for item in items()},
        "practiceXp": XP["practice"],
        "version": journal.VERSION,
        "fileName": FROM_THE_WEB,
        "headings": {status: heading for status, (heading, _) in HEADINGS.items()},
        "words": {
            "counts": arithmetic.COUNTS,
            "parts": arithmetic.PARTS,
            "noUnit": sorted(arithmetic.NO_UNIT),
            "longest": arithmetic.LONGEST,
        },
    }


def progress_form(cell: NotebookNode, page: Page) -> list[NotebookNode] | None:
    if cell.cell_type != "code" or "nbkit.progress()" not in cell.source:
        return None
    return [html_cell(summary(f"../{PAGE}.html") + tallies("."))]


def summary(more: str = "") -> Markup:
    """Show the XP and the download, with a link to `more`."""
    return tag(
        "p",
        tag("b", class_="tutor-xp"),
        tag("button", "Download your progress", class_="tutor-download"),
        tag("a", "Practice and progress", href=more) if more else "",
        class_="tutor-summary",
    )


def tallies(lessons_folder: str) -> Markup:
    """Lay out the table of `nbkit.progress()`. Each cell lists its items, for the page to count."""
    rows = []
    for lesson in LESSONS:
        address = f"{lessons_folder}/{lesson.name}.html"
        parts = (items_in(lesson, part) for part in PARTS)
        counted = (tag("span", data_tally=" ".join(ids)) if ids else "-" for ids in parts)
        rows.append([tag("a", f"{lesson.number} {lesson.title}", href=address), *counted])
    return table(["Lesson", *map(str.capitalize, PARTS)], rows, "lrrr")
