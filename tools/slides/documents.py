"""The six PDFs: what each is made from, how to build it, and whether it is up to date."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import typst

from nbkit.plans.deck import plan_data
from nbkit.plans.reading import ROUTES, read_plan
from tools.slides.data import PARTS, as_json

SLIDES = Path(__file__).parents[2] / "slides"
RESULTS = SLIDES / "data.json"  # For `nbkit plan`, which fits no models.
POLLS = SLIDES / "polls.json"  # For the live room.
DECK_PARTS = ("activities/*.typ", "decks/*.typ", "pictures/*.typ")


def slide_data() -> str:
    return json.dumps(json.loads(as_json(PARTS)) | plan_data(read_plan(ROUTES["full-day"])))


def handout_data() -> str:
    return as_json(["people"])


@dataclass(frozen=True)
class Document:
    """One PDF. `parts` are patterns for the files that `source` reads, besides the theme."""

    name: str
    source: str
    data: Callable[[], str]
    parts: tuple[str, ...] = ()
    folder: Path = SLIDES

    @property
    def pdf(self) -> Path:
        return self.folder / f"{self.name}.pdf"

    @property
    def sources(self) -> list[Path]:
        patterns = ("theme/*.typ", self.source, *self.parts)
        return [path for pattern in patterns for path in sorted(self.folder.glob(pattern))]

    @property
    def digest(self) -> str:
        """A fingerprint of the sources and the data, whatever the line endings or the platform."""
        texts = [self.name, self.data(), *(p.read_text(encoding="utf-8") for p in self.sources)]
        return hashlib.sha256("\0".join(texts).encode()).hexdigest()

    @property
    def is_fresh(self) -> bool:
        """Whether the PDF carries today's digest among its keywords."""
        return self.pdf.exists() and self.digest.encode() in self.pdf.read_bytes()

    def compiler(self) -> typst.Compiler:
        inputs = {"edition": self.name, "data": self.data(), "digest": self.digest}
        return typst.Compiler(
            self.folder / self.source, self.folder, ignore_system_fonts=True, sys_inputs=inputs
        )

    def build(self) -> None:
        """Write the PDF. Under PDF/A a character that no font has is an error."""
        self.compiler().compile(output=self.pdf, format="pdf", pdf_standards=["a-2b"])

    def render(self, folder: Path) -> None:
        """Write each page as a PNG."""
        folder.mkdir(parents=True, exist_ok=True)
        self.compiler().compile(output=folder / f"{self.name}-{{0p}}.png", format="png", ppi=100)


DOCUMENTS = {
    document.name: document
    for document in (
        Document("slides", "slides.typ", slide_data, DECK_PARTS),
        Document("slides-with-notes", "slides.typ", slide_data, DECK_PARTS),
        Document("summary", "handouts/summary.typ", handout_data),
        Document("glossary", "handouts/glossary.typ", handout_data),
        Document("worksheet", "handouts/worksheet.typ", handout_data),
        Document("worksheet-key", "handouts/worksheet.typ", handout_data),
    )
}


def records() -> list[dict[str, Any]]:
    """Give what each page of the full day's deck says about itself."""
    return json.loads(DOCUMENTS["slides"].compiler().query("<slide>", field="value"))


def polls(pages: Iterable[dict[str, Any]]) -> str:
    """List the pages' questions to the room, as JSON."""
    asked = [
        {"slot": page["slot"]["number"] or "Activity", "text": text, "options": options}
        for page in pages
        if page["poll"]
        for text, *options in [page["poll"]]
    ]
    return json.dumps(asked, ensure_ascii=False, indent=1) + "\n"
