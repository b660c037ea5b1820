"""Sphinx's settings. Formulas become MathML at build time, so a page loads nothing from outside."""

from pathlib import Path
from typing import Any

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

from tools.site import excerpts

project = html_title = "Naive Bayes Workshop"
copyright = "2027 The Naive Bayes Workshop authors. CC BY 4.0"
extensions = ["myst_nb", "sphinx.ext.autodoc"]

nb_execution_mode = "off"  # The answer keys hold the outputs, and nbval keeps those true.
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
default_role = "literal"
autodoc_typehints = "none"
autodoc_member_order = "bysource"
autodoc_default_options = {  # scikit-learn adds these, and documents them itself.
    "exclude-members": "set_fit_request, set_partial_fit_request, set_score_request"
}

html_theme = "furo"
html_theme_options = {"dark_css_variables": {"color-blue": "#2E9BDA"}}  # As in panel.css.
html_static_path = ["static"]
STATIC = sorted(path.name for path in Path(__file__).with_name("static").iterdir())
html_css_files = [name for name in STATIC if name.endswith(".css")]
html_js_files = [(name, {"defer": "defer"}) for name in STATIC if name.endswith(".js")]
html_copy_source = False
html_math_renderer = "mathml"
pygments_style = "a11y-high-contrast-light"
pygments_dark_style = "a11y-high-contrast-dark"


def write_mathml(writer: HTML5Translator, formula: nodes.Element) -> None:
    display = "block" if isinstance(formula, nodes.math_block) else "inline"
    writer.body.append(convert(formula.astext(), display=display))
    raise nodes.SkipNode


def level_captions(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    """Sphinx calls each group of contents a heading, but gives a screen reader no level for it."""
    for part in context.keys() & {"body", "furo_navigation_tree"}:
        context[part] = context[part].replace('role="heading"', 'role="heading" aria-level="2"')


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", level_captions, priority=900)
    app.connect("html-page-context", excerpts.collect)
    app.connect("build-finished", excerpts.publish)
    app.add_html_math_renderer("mathml", (write_mathml, None), (write_mathml, None))
