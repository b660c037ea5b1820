"""A stock of practice problems. Each is a file of its own, which loads when its turn comes."""

import re

from markupsafe import Markup
from nbformat import NotebookNode

from nbkit.tutor.practice.choosing import practice_item
from nbkit.tutor.practice.topics import TOPICS
from nbkit.views.markup import callout, join, prose, tag
from nbkit.widgets.practice import Turn, draw_question
from tools.site.cells import Page, html_cell
from tools.site.tutor.exercises import form, hints
from tools.site.tutor.keys import key, publish

STOCK = range(1, 9)  # The seeds of each topic's problems.
CALL = re.compile(r'nbkit\.practice\("(?P<topic>[\w-]+)", seed=(?P<seed>\d+)\)')


def practice_form(cell: NotebookNode, page: Page) -> list[NotebookNode] | None:
    """Begin with the problem that the lesson names."""
    if cell.cell_type != "code" or not (call := CALL.search(cell.source)):
        return None
    _publish(page, call["topic"], int(call["seed"]))
    return [html_cell(practice({call["topic"]: [int(call["seed"]), *STOCK]}))]


def publish_stock(page: Page) -> None:
    for topic in TOPICS:
        for seed in STOCK:
            _publish(page, topic, seed)


def practice(seeds: dict[str, list[int]]) -> Markup:
    """Offer these topics. Each option lists its problems."""
    topics = (
        tag(
            "option",
            f"{topic.replace('-', ' ')} (lesson {TOPICS[topic].lesson})",
            value=" ".join(practice_item(topic, seed) for seed in stock),
        )
        for topic, stock in seeds.items()
    )
    return tag(
        "div",
        tag("label", tag("span", "Topic"), tag("select", *topics), class_="tutor-box"),
        tag("div", class_="tutor-problem", tabindex=-1),
        tag("button", "Next problem", class_="tutor-onward"),
        class_="tutor tutor-practice",
        role="group",
        aria_label="Practice",
    )


def _publish(page: Page, topic: str, seed: int) -> None:
    turn = Turn(topic, topic, seed)
    problem = turn.word_problem.problem
    working = callout("Worked solution.", prose(problem.working))
    folded = tag("details", tag("summary", "Show the working"), working, data_solution=turn.item)
    html = join([draw_question(turn), form(problem, f"Problem {seed}"), hints(problem), folded])
    publish(page, turn.item, key(problem) | {"html": html})
