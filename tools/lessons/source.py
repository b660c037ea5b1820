"""Turn a lesson's source into the cells of the learner's notebook and of the answer key."""

import ast
import hashlib
import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from nbkit.commands.common.editions import STAMP
from nbkit.lessons.lesson import Lesson
from nbkit.lessons.outline import LESSONS
from nbkit.lessons.quizzes import CLAIM_MARK
from nbkit.lessons.sections import FURTHER, PICTURE, TWO_WORDINGS
from tools.lessons.pictures import image

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}

CELL_BREAK = re.compile(rf"^(?=## {FURTHER}$)|^(!\[(?:.|\n(?!\n))*?\]\(picture:.*\))$", re.M)
BLANK_LINE = re.compile(
    r"^(?P<start>\s*(?:return |[^=\n]+ [-+*/]?= |\S.*?: )).+?(?P<comma>,?)  # blank$", re.M
)
BLANK_BLOCK = re.compile(
    r"^(?P<indent> *)# begin blank\n(?P<body>.*?)\n *# end blank$", re.M | re.S
)


def read_source(lesson: Lesson) -> list[NotebookNode]:
    """Read the cells as written. The code cell after an exercise is marked as its answer."""
    cells = jupytext.read(lesson.source, fmt="md").cells
    for cell, following in pairwise(cells):
        if "exercise" in cell.metadata:
            following.metadata["answer"] = cell.metadata["exercise"]
    return list(cells)


def notebook(lesson: Lesson, *, is_key: bool) -> NotebookNode:
    """Make the learner's notebook or the answer key, not yet run."""
    cells = [_opening(lesson)]
    if is_key:
        cells += [
            new_markdown_cell("This is the answer key. Nothing run here counts as your progress."),
            new_code_cell("from nbkit import answer_key\n\nanswer_key()"),
        ]
    cells += _body(lesson, is_key)
    ends = (at for at, cell in enumerate(cells) if cell.source.startswith(f"## {FURTHER}"))
    if core_end := next(ends, None):
        cells.insert(core_end, _link_onward(lesson))
    cells.append(_link_onward(lesson))
    for place, cell in enumerate(cells):
        cell.id = f"cell-{lesson.number}-{place:03}"
    edition = hashlib.sha256("\0".join(cell.source for cell in cells).encode()).hexdigest()[:12]
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, STAMP: edition}
    return new_notebook(cells=cells, metadata=metadata)


def _body(lesson: Lesson, is_key: bool) -> Iterator[NotebookNode]:
    for cell in read_source(lesson):
        kept = ("exercise", "answer", "solution", "tags")
        metadata = {name: cell.metadata[name] for name in kept if name in cell.metadata}
        if "facts" in metadata.get("tags", ()) or ("solution" in metadata and not is_key):
            continue
        if cell.cell_type == "code":
            code = unmarked(cell.source) if is_key else blanked(cell.source)
            yield new_code_cell(code, metadata=metadata)
            continue
        text = _unbreakable(CLAIM_MARK.sub("", cell.source).strip())
        if "exercise" in metadata:
            text = f"{lesson.exercise_heading(metadata['exercise'])}\n\n{text}"
        if "solution" in metadata:
            text = f"**Worked solution.** {text}"
        yield from (_worded(part, is_key) for part in _text_cells(lesson, text, metadata))


def _text_cells(lesson: Lesson, text: str, metadata: dict[str, Any]) -> Iterator[NotebookNode]:
    """Give a picture a cell of its own, so that its bytes are never in the way of the words."""
    # An exercise or a solution is found by its cell, and a fold must close in the cell it opens.
    is_whole = metadata or any(
        map(PICTURE.search, re.findall("<details>.*?</details>", text, re.S))
    )
    for part in [text] if is_whole else [p for p in CELL_BREAK.split(text) if p and p.strip()]:
        drawn = PICTURE.sub(lambda mark: image(lesson, mark["name"], mark["alt"]), part.strip())
        yield new_markdown_cell(drawn, metadata=metadata)


def _worded(cell: NotebookNode, is_key: bool) -> NotebookNode:
    """Show the notebook's wording. Where the web's differs, the key keeps that out of sight."""
    shown, web = (TWO_WORDINGS.sub(rf"\g<{to}>", cell.source).strip() for to in ("notebook", "web"))
    if re.search("<!--(notebook|web)", shown):
        raise ValueError(f"<!--notebook--> needs its <!--web ...--> in the same cell:\n{shown}")
    cell.source = shown
    if is_key and web != shown:
        cell.metadata["web"] = web
    return cell


def _unbreakable(text: str) -> str:
    """Stop a line from breaking at the bar of P(class | clue)."""
    return re.sub(r"(P\([^()|]*) \| ", "\\1\N{NO-BREAK SPACE}|\N{NO-BREAK SPACE}", text)


def _opening(lesson: Lesson) -> NotebookNode:
    objectives = "\n".join(f"- {objective}" for objective in lesson.objectives)
    return new_markdown_cell(
        f"# {lesson.number} · {lesson.title}\n\n"
        f"About {lesson.minutes} minutes. By the end you will be able to:\n\n{objectives}"
    )


def _link_onward(lesson: Lesson) -> NotebookNode:
    if lesson == LESSONS[-1]:
        first = LESSONS[0]
        return new_markdown_cell(f"**Back to the start:** [{first.title}]({first.notebook})")
    after = LESSONS[LESSONS.index(lesson) + 1]
    return new_markdown_cell(f"**Next:** [{after.number} · {after.title}]({after.notebook})")


def unmarked(code: str) -> str:
    """Keep the answers, and drop the marks around them."""
    return BLANK_BLOCK.sub(r"\g<body>", code).replace("  # blank", "")


def blanked(code: str) -> str:
    """Put `...` in place of each answer. A block keeps only the start of its last statement."""
    code = BLANK_LINE.sub(r"\g<start>...\g<comma>", BLANK_BLOCK.sub(_last_statement, code))
    if "# blank" in code:
        raise ValueError(f"A blank is an assignment, a return or a dict entry:\n{code}")
    return code


def _last_statement(block: re.Match[str]) -> str:
    match ast.parse(textwrap.dedent(block["body"])).body[-1]:
        case ast.Return():
            return f"{block['indent']}return ..."
        case ast.Assign(targets=[target]):
            return f"{block['indent']}{ast.unparse(target)} = ..."
    raise ValueError(f"A blank block ends in an assignment or a return:\n{block[0]}")
