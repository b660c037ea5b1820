"""A widget's web form: its opening state in the page, and the rest in packs for `player.js`."""

import base64
import gzip
import re
from functools import cache
from pathlib import Path

from markupsafe import Markup
from nbformat import NotebookNode

import nbkit
from nbkit.views.markup import tag
from nbkit.widgets.panel import STILL
from tools.site.cells import Page, html_cell
from tools.site.widgets.walk import Walk

CALL = re.compile(r"^nbkit\.widgets\.\w+\(.*\)$", re.M)
PACK = 12  # States in one file: enough to compress well, and few enough to unpack within a tap.


def widget_form(cell: NotebookNode, page: Page) -> list[NotebookNode] | None:
    """Play a widget. One that the lesson keeps under a name needs a kernel, and stays a picture."""
    if cell.cell_type != "code" or "nbkit.widgets." not in cell.source:
        return None
    if call := CALL.search(cell.source):
        return [html_cell(playable(call[0], page.static))]
    still = cell.outputs[-1].data["text/html"].replace(STILL, "a picture: it works in the notebook")
    return [html_cell(tag("div", Markup(still), class_="nbkit-still"))]


@cache
def playable(call: str, static: Path) -> Markup:
    """Write the packs of the widget that `call` makes, and give its place on a page."""
    walk = Walk(eval(call, {"nbkit": nbkit}))
    states, name = list(walk), "-".join(re.findall(r"\w+", call)[2:]).lower()
    (static / "widgets").mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(states), PACK)):
        packed = gzip.compress("\0".join(states[start : start + PACK]).encode(), 6, mtime=0)
        script = f'document.currentScript.packed = "{base64.b64encode(packed).decode()}";\n'
        (static / "widgets" / f"{name}-{number}.js").write_text(script, encoding="ascii")
    return tag(
        "div",
        tag("b", walk.panel.title),
        tag("form", states[0], class_="nbkit-state", autocomplete="off"),
        tag("div", role="alert"),
        tag("div", walk.scope.note, class_="nbkit-note"),
        class_="nbkit-widget",
        role="group",
        aria_label=walk.panel.title,
        data_packs=name,
        data_pack_size=PACK,
    )
