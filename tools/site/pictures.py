"""Take a page's pictures out into files, which a browser loads only when they come near."""

import base64
import hashlib
import io
import re

from nbformat import NotebookNode
from PIL import Image

from tools.site.cells import Page

PICTURE = re.compile(  # A lesson's drawing or a chart, whose attributes differ in order.
    r'<img(?=[^>]* (?P<alt>alt="[^"]*"))(?=[^>]* width="(?P<width>\d+)")'
    r'[^>]* src="data:image/(?P<kind>svg|png)[^,]*,(?P<bytes>[^"]*)"[^>]*>'
)
OUTLINE = re.compile(rb'(?<= d=")[^"]*')
NEEDLESS = re.compile(rb"(?<=[a-zA-Z]) | (?=-)|(?<![\d.])0(?=\.)")  # "c 0.5 -0.2" is "c.5-.2".


def link_pictures(cell: NotebookNode, page: Page) -> None:
    """Put a link in each picture's place, so that a tap opens it at full size."""

    def link(picture: re.Match[str]) -> str:
        content, width = base64.b64decode(picture["bytes"]), int(picture["width"])
        if picture["kind"] == "svg":
            content = OUTLINE.sub(lambda outline: NEEDLESS.sub(b"", outline[0]), content)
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
