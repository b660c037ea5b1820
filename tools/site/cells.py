"""What a web form is made with. A form turns one cell of an answer key into cells for the page."""

from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_raw_cell

from nbkit.lessons.lesson import Lesson


@dataclass(frozen=True)
class Page:
    """A lesson's page, while it is made."""

    lesson: Lesson
    static: Path  # The built site's `_static` folder.

    def publish(self, name: str, content: str | bytes) -> str:
        """Add a file to the site, and give its address as seen from this page."""
        path = self.static / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return f"../_static/{name}"


def html_cell(html: str) -> NotebookNode:
    """Make a cell that goes into the page just as it is."""
    return new_raw_cell(str(html), metadata={"format": "text/html"})
