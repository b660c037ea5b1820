"""An exercise on the page: boxes to answer in, its hints, and its solution folded away."""

from collections.abc import Iterator, Sequence
from functools import cache

import nbformat
from markupsafe import Markup
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from nbkit.judging.tasks import Task
from nbkit.lessons.lesson import Lesson
from nbkit.tutor.checking import hint_note, read_solution
from nbkit.views.markup import prose, table, tag
from tools.lessons.source import NOTEBOOKS
from tools.site.cells import Page, html_cell
from tools.site.tutor.by_hand import GIVEN, NEEDS_NOTEBOOK, written
from tools.site.tutor.keys import IN_OR_OUT, Field, fields, key, publish

FOR_THE_NOTEBOOK = """\
**This one is for the notebook**, since it needs Python. [Install the course](../README.md), and
open `{notebook}` at exercise {number}. Here, {instead}.
"""
ON_PAPER = "you can write it on paper, and compare yours with the solution"
BRING_IT = "you can read the hints and the solution, or check a number that you found there"
HOW_TO_TYPE = "Type a number or a sum, such as 0.67, 2/3 or 2/(2+1)."


def answer_form(cell: NotebookNode, page: Page) -> list[NotebookNode] | None:
    """Put boxes in place of an answer's code, or say that the exercise needs the notebook."""
    if not (id := cell.metadata.get("answer")):
        return None
    lesson, cells = page.lesson, []
    task, number = lesson.exercise(id).task, lesson.exercise_number(id)
    if has_boxes := bool(fields(task)):
        publish(page, id, key(task))
    if id in NEEDS_NOTEBOOK or not has_boxes:
        instead = BRING_IT if has_boxes else ON_PAPER
        note = FOR_THE_NOTEBOOK.format(notebook=lesson.notebook, number=number, instead=instead)
        cells = [_blanks(lesson)[id], new_markdown_cell(note)]
    parts = [*_given(id), form(task, f"Exercise {number}") if has_boxes else "", hints(task)]
    return [*cells, html_cell(tag("div", *parts, class_="tutor tutor-exercise", data_item=id))]


def folded_solution(cell: NotebookNode, page: Page) -> list[NotebookNode] | None:
    if not (id := cell.metadata.get("solution")):
        return None
    folded = f"<summary>Solution</summary>\n\n{read_solution(id).markdown}"
    return [new_markdown_cell(f'<details data-solution="{id}">{folded}\n\n</details>')]


def form(task: Task, name: str) -> Markup:
    """Make the boxes and the Check button. Every box carries the exercise's name."""
    asked = fields(task)
    placed = [*enumerate(asked)]
    placed.sort(key=lambda each: each[1].label if each[1].label.isdigit() else "")  # 0, 1, 2.
    boxes = [_field(field, name, at) for at, field in placed]
    advice = "" if asked[0].options else tag("span", HOW_TO_TYPE, class_="tutor-advice")
    title = tag("b", name) if asked[0].label else ""
    whole = tag("form", title, *boxes, tag("button", "Check"), advice)
    return whole + tag("div", role="status")


def hints(task: Task) -> Markup:
    """Write out every hint, hidden until it is asked for."""
    notes = (hint_note(task.hints, step + 1)._repr_html_() for step in range(len(task.hints)))
    folded = tag("div", *(tag("div", note, hidden="") for note in notes), aria_live="polite")
    return tag("div", folded, tag("button", "Show a hint", type="button"), class_="tutor-hints")


def _field(field: Field, name: str, at: int) -> Markup:
    shown = field.label or name
    shown = f"class {shown}" if shown.isdigit() else shown
    spoken = f"{name}, {shown}" if field.label else name
    if not field.options:
        box = tag(
            "input",
            type="text",
            name=f"box{at}",
            aria_label=spoken,
            placeholder="...",
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
            enterkeyhint="go",
        )
        return tag(
            "label",
            tag("span", shown),
            box,
            class_="tutor-box tutor-part" if field.label else "tutor-box",
        )
    if field.options is IN_OR_OUT:
        return tag(
            "label",
            tag("input", type="checkbox", name=f"box{at}", aria_label=spoken),
            shown,
            class_="tutor-option",
        )
    options = _options(field.options, at)
    return tag("fieldset", tag("legend", shown), *options, aria_label=spoken)


def _options(options: Sequence[object], at: int) -> Iterator[Markup]:
    for place, option in enumerate(options):
        yield tag(
            "label",
            tag("input", type="radio", name=f"box{at}", value=place),
            option,
            class_="tutor-option",
        )


def _given(id: str) -> Iterator[Markup]:
    if id in GIVEN:
        sentence, frame = GIVEN[id]()
        header = [frame.index.name, *frame.columns]
        rows = [[name, *map(written, numbers)] for name, *numbers in frame.itertuples()]
        yield tag("p", prose(f"So that you can answer by hand, {sentence}."))
        yield table(header, rows, "l" + "r" * len(frame.columns))


@cache
def _blanks(lesson: Lesson) -> dict[str, NotebookNode]:
    cells = nbformat.read(NOTEBOOKS / lesson.notebook, as_version=4).cells
    return {cell.metadata["answer"]: cell for cell in cells if "answer" in cell.metadata}
