"""Lay out the site's sources as the repository is laid out, so that links work in both."""

import inspect
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import ModuleType

import nbformat
from nbformat import NotebookNode

import nbkit
from nbkit.lessons.lesson import Lesson
from nbkit.lessons.outline import DAY, FURTHER, LESSONS
from tools.lessons.source import NOTEBOOKS
from tools.site import tutor
from tools.site.cells import Page
from tools.site.pictures import link_pictures
from tools.site.reading import fold_results, in_web_words
from tools.site.widgets import playable, widget_form

ROOT = NOTEBOOKS.parent
COPIED = ("*.md", "docs/**/*.*", "datasets/README.md", "slides/*.pdf", "hub/*.*", "LICENSE*")
FRONT = Path(__file__).with_name("front.md")


def gather(sources: Path, site: Path, only: Sequence[Lesson] = ()) -> None:
    """Write Sphinx's sources. With `only`, leave out the manual and the other lessons."""
    lessons = only or LESSONS
    (sources / "notebooks").mkdir(parents=True)
    for lesson in lessons:
        page = Page(lesson, site / "_static")
        nbformat.write(for_the_web(page), sources / "notebooks" / lesson.notebook)
    contents = [
        _contents(caption, (f"notebooks/{lesson.name}" for lesson in group if lesson in lessons))
        for caption, group in {"The day": DAY, "Further study": FURTHER}.items()
    ]
    contents.append(_contents("Your work", [tutor.write_practice_page(sources, site / "_static")]))
    if not only:
        contents.append(_contents("Manual", _gather_manual(sources)))
    builder = playable("nbkit.widgets.spam_builder()", site / "_static")
    front = FRONT.read_text(encoding="utf-8").replace("BUILDER", builder)
    (sources / "index.md").write_text("\n".join([front, *contents]), encoding="utf-8")


def for_the_web(page: Page) -> NotebookNode:
    """Take the answer key, and put each cell's web form in its place."""
    key = nbformat.read(NOTEBOOKS / "solutions" / page.lesson.notebook, as_version=4)
    title, _, _, *body = key.cells  # The two cells between say that this is an answer key.
    body = in_web_words(body)
    fold_results(body)
    key.cells = [title, *(new for cell in body for new in _web_form(cell, page))]
    for place, cell in enumerate(key.cells):
        link_pictures(cell, page)
        cell.id = str(place)
    return key


def _web_form(cell: NotebookNode, page: Page) -> list[NotebookNode]:
    """Ask each form in turn. The first that does not answer None replaces the cell."""
    forms = (widget_form, *tutor.FORMS)
    return next((cells for form in forms if (cells := form(cell, page)) is not None), [cell])


def _gather_manual(sources: Path) -> list[str]:
    """Copy the manual and write the reference, and list their pages in order."""
    for path in (path for pattern in COPIED for path in ROOT.glob(pattern)):
        copy = sources / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    (sources / "reference.rst").write_text("\n".join(_reference(nbkit, "=")), encoding="utf-8")
    # The README's table lists the manual in order. Sphinx warns of any page that it lacks.
    _, table = (ROOT / "README.md").read_text(encoding="utf-8").split("## The manual")
    return ["Overview <README.md>", *re.findall(r"\(([\w/-]+\.md)\)", table), "reference"]


def _contents(caption: str, pages: Iterable[str]) -> str:
    return "\n".join(["```{toctree}", f":caption: {caption}", ":maxdepth: 1", *pages, "```\n"])


def _reference(module: ModuleType, underline: str) -> Iterator[str]:
    title = "API reference" if module is nbkit else module.__name__
    yield f"{title}\n{underline * len(title)}\n"
    public = {name: getattr(module, name) for name in module.__all__}
    for name, value in public.items():
        if inspect.isclass(value):
            yield f".. autoclass:: {module.__name__}.{name}\n   :members:\n"
        elif callable(value):
            yield f".. autofunction:: {module.__name__}.{name}\n"
    for value in filter(inspect.ismodule, public.values()):
        yield from _reference(value, "-")
