"""Make a notebook's cells read as a book: in the web's words, with no plumbing or spoilers."""

import re

from nbformat import NotebookNode

PLUMBING = re.compile(r"^\w+ = nbkit\.use\(.*\)$\n*", re.M)
PLUMBING_SAYS = re.compile(r"^Going on with .*\n", re.M)
BAR = "\N{NO-BREAK SPACE}|"  # A browser may break P(class | clue) after it, unless told not to.
FOLDED = {"code_prompt_show": "Predict, then open the result", "code_prompt_hide": "The result"}


def in_web_words(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Take the wording that the source marks for the web, and drop what only a kernel needs."""
    for cell in cells:
        cell.source = cell.metadata.pop("web", cell.source)
        cell.source = cell.source.replace(BAR, f"{BAR}\N{WORD JOINER}")
        if PLUMBING.search(cell.source):
            _drop_plumbing(cell)
    return [c for c in cells if c.source and "notebook-only" not in c.metadata.get("tags", ())]


def _drop_plumbing(cell: NotebookNode) -> None:
    cell.source = PLUMBING.sub("", cell.source).strip()
    for printed in (output for output in cell.outputs if "text" in output):
        printed.text = PLUMBING_SAYS.sub("", printed.text)
    cell.outputs = [output for output in cell.outputs if output.get("text") != ""]


def fold_results(cells: list[NotebookNode]) -> None:
    """Fold the first output after each "Predict first", so that it does not give the answer."""
    is_asked = False
    for cell in cells:
        if cell.cell_type == "markdown":
            is_asked = is_asked or "**Predict first.**" in cell.source
        elif is_asked and cell.get("outputs"):
            is_asked = False
            cell.metadata.update(tags=["hide-output"], mystnb=FOLDED)
