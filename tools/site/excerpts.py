"""Give search its excerpts from disk too.

Sphinx fetches each page that it finds, which a browser refuses to do from disk. So the search
page gets every page's words in one script, which answers in place of `fetch`.
"""

import json
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

SCRIPT = "excerpts.js"
UNREAD = re.compile(r'<(style|script|svg)\b.*?</\1>|<a class="headerlink".*?</a>', re.S)
TAG = re.compile(r"<(?!/?section\b)[^>]*>")  # A result may lead to one section of a page.

_texts: dict[str, str] = {}


def collect(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    if page == "search":
        app.add_js_file(SCRIPT)
    elif body := context.get("body"):
        words = " ".join(TAG.sub("", UNREAD.sub("", body)).split())
        _texts[f"./{page}.html"] = f'<div role="main">{words}</div>'


def publish(app: Sphinx, _: Exception | None) -> None:
    script = (
        f"const TEXTS = {json.dumps(_texts)};\n"
        "window.fetch = async (address) => new Response(TEXTS[address]);\n"
    )
    Path(app.outdir, "_static", SCRIPT).write_text(script, encoding="utf-8")
