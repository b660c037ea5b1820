"""The boxes that a task needs, and the key that the page looks their values up in."""

import json
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import product
from typing import Any, NamedTuple

from nbkit.judging.arithmetic import UNITS
from nbkit.judging.tasks import Choice, Number, Table, Task
from tools.site.cells import Page
from tools.site.tutor.numbers import number_rows
from tools.site.tutor.rows import Row, as_data
from tools.site.tutor.tables import MOST_BOXES, labels, table_rows

IN_OR_OUT = (False, True)


class Field(NamedTuple):
    """A box to type a number in, or options of which the page gives the chosen one's place."""

    label: str = ""
    options: Sequence[Any] = ()


def fields(task: Task) -> list[Field]:
    """List what a learner fills in. A task that only Python can answer has nothing."""
    match task:
        case Number():
            return [Field()]
        case Table() if len(labels(task)) <= MOST_BOXES:
            return [*map(Field, labels(task))]
        case Choice(right=Mapping()):
            return [Field(name, task.options) for name in task.right]
        case Choice(right=Set()):
            return [Field(option, IN_OR_OUT) for option in task.options]
        case Choice():
            return [Field(options=task.options)]
    return []


def key(task: Task) -> dict[str, Any]:
    match task:
        case Number():
            return as_data(number_rows(task)) | {"units": UNITS.get(task.unit)}
        case Table():
            return as_data(table_rows(task))
    return as_data(_choice_rows(task))


def chosen(task: Task, places: Sequence[int]) -> Any:
    """Give the answer that a notebook would hold for these options."""
    picked = {label: options[at] for (label, options), at in zip(fields(task), places, strict=True)}
    if isinstance(task.right, Set):
        return [option for option, is_in in picked.items() if is_in]
    return picked if isinstance(task.right, Mapping) else picked[""]


def _choice_rows(task: Task) -> Iterator[Row]:
    for places in product(*(range(len(field.options)) for field in fields(task))):
        yield Row([[place] for place in places], task.judge(chosen(task, places)))


def publish(page: Page, name: str, data: object) -> None:
    """Write data as a script, since a page that is read from disk may not fetch a file."""
    text = json.dumps([name, data], separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    page.publish(f"tutor/{name}.js", f"Tutor.receive(...{text});\n")
