"""A quiz on the page. Every question is written out, and the script shows one at a time."""

import json
from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup
from nbformat import NotebookNode

from nbkit.judging.questions import Option, quiz_item
from nbkit.lessons.sections import QUIZ
from nbkit.views.markup import prose, tag
from nbkit.widgets.quiz import LETTERS, quiz
from tools.site.cells import Page, html_cell
from tools.site.tutor.progress import PAGE, summary


def quiz_form(cell: NotebookNode, page: Page) -> list[NotebookNode] | None:
    if cell.cell_type != "code" or not (call := QUIZ.search(cell.source)):
        return None
    panel = quiz(call["name"], further=bool(call["further"]))
    name, questions = panel.state.name, panel.state.questions
    asked = (
        tag(
            "div",
            tag(
                "p",
                tag("b", f"Question {at + 1} of {len(questions)}. "),
                prose(question.text),
                tabindex=-1,
            ),
            *_buttons(replace(panel.state, at=at).options),
            data_item=quiz_item(name, question),
            hidden="" if at else None,
        )
        for at, question in enumerate(questions)
    )
    whole = tag(
        "div",
        *asked,
        tag("div", role="status"),
        tag("p", class_="tutor-score", aria_live="polite"),
        tag("button", "Next question", class_="tutor-onward", hidden=""),
        class_="tutor tutor-quiz",
        role="group",
        aria_label=panel.title,
    )
    return [html_cell(whole + summary(f"../{PAGE}.html"))]


def _buttons(options: Sequence[Option]) -> list[Markup]:
    buttons = []
    for letter, option in zip(LETTERS, options, strict=False):
        verdict = option.judge()
        said = {
            "status": verdict.status,
            "mistakes": verdict.mistakes,
            "message": f"{letter}: {verdict.message}",
        }
        buttons.append(tag("button", f"{letter}. {option.text}", data_verdict=json.dumps(said)))
    return buttons
