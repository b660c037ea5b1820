"""Make a notebook's cells read as a book: no plumbing, no spoilers, and pictures as files."""

import base64
import hashlib
import io
import re

from nbformat import NotebookNode
from PIL import Image

from tools.site.cells import Page

PLUMBING = re.compile(r"^\w+ = nbkit\.use\(.*\)$\n*", re.M)
PLUMBING_SAYS = re.compile(r"^Going on with .*\n", re.M)
BAR = "\N{NO-BREAK SPACE}|"  # A browser may break P(class | clue) after it, unless told not to.
PICTURE = re.compile(  # A lesson's drawing or a chart, whose attributes differ in order.
    r'<img(?=[^>]* (?P<alt>alt="[^"]*"))(?=[^>]* width="(?P<width>\d+)")'
    r'[^>]* src="data:image/(?P<kind>svg|png)[^,]*,(?P<bytes>[^"]*)"[^>]*>'
)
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


def link_pictures(cell: NotebookNode, page: Page) -> None:
    """Load each picture only when it comes near. A tap opens it at full size."""

    def link(picture: re.Match[str]) -> str:
        content, width = base64.b64decode(picture["bytes"]), int(picture["width"])
        name = f"pictures/{hashlib.sha256(content).hexdigest()[:12]}.{picture['kind']}"
        address, (across, down) = page.publish(name, content), _size(content, picture["kind"])
        size = f'width="{width}" height="{round(width * down / across)}"'
        image = f'<img {picture["alt"]} {size} loading="lazy" src="{address}">'
        return f'<a class="picture" href="{address}">{image}</a>'

    cell.source = PICTURE.sub(link, cell.source)
    for shown in (output.get("data", {}) for output in cell.get("outputs", ())):
        if "text/html" in shown:
            shown["text/html"] = PICTURE.sub(link, shown["text/html"])


def _size(content: bytes, kind: str) -> tuple[float, ...]:
    """Read a picture's shape, so that the page keeps room for it and does not jump."""
    if kind == "png":
        return Image.open(io.BytesIO(content)).size
    return tuple(map(float, content.split(b'viewBox="')[1].split(b'"')[0].split()[2:]))
