"""Small pieces of HTML and SVG. Anything that is not already `Markup` is escaped.

Styles are inline and plain, because an untrusted notebook drops `<style>` and `var()`.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from markupsafe import Markup, escape

from nbkit.views import theme

Tone = Literal["good", "bad", "plain"]
TONES: dict[Tone, str] = {"good": theme.GREEN, "bad": theme.RED, "plain": theme.GREY}


def join(parts: Iterable[object], separator: str = "") -> Markup:
    """Set the parts side by side."""
    return escape(separator).join(map(escape, parts))


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Make one element. Write `aria_label` for `aria-label`, and `class_` for `class`.

    >>> print(tag("b", "1 < 2", aria_label="sum"))
    <b aria-label="sum">1 &lt; 2</b>
    """
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    closing = "" if name in ("br", "img", "input", "link", "meta") else f"</{name}>"
    return Markup(f"<{name}{pairs}>{join(children)}{closing}")


def block(*children: object, style: str = "") -> Markup:
    """Wrap a whole result. The classes stop MathJax from reading "$5 or $6" as a formula."""
    return tag(
        "div",
        *children,
        class_="tex2jax_ignore mathjax_ignore",
        style=f"max-width:{theme.WIDTH}px;line-height:1.45;overflow-wrap:break-word;{style}",
    )


def line(*children: object) -> Markup:
    """Make a short paragraph."""
    return tag("div", *children, style="margin:4px 0")


def side_by_side(*children: object, gap: int = 40) -> Markup:
    """Set parts in a row, which wraps where the page is narrow."""
    style = f"display:flex;flex-wrap:wrap;align-items:center;gap:0 {gap}px"
    return tag("div", *children, style=style)


def headline(*children: object) -> Markup:
    """State a picture's finding, large enough for the back of a room."""
    return tag("div", *children, style="margin:6px 0;font-size:1.2em;font-weight:bold")


def prose(text: str) -> Markup:
    """Escape `text`, and set what stands between backticks as code.

    >>> print(prose("Is `a < b`?"))
    Is <code>a &lt; b</code>?
    """
    return join(tag("code", part) if i % 2 else part for i, part in enumerate(text.split("`")))


def callout(title: str, *body: object, tone: Tone = "plain") -> Markup:
    """Set a message apart. The title carries the meaning, and the colour repeats it."""
    edge = f"border-left:4px solid {TONES[tone]};background-color:{theme.WASH}"
    return block(tag("b", title), *map(line, body), style=f"{edge};padding:6px 12px;margin:4px 0")


def badge(label: object, look: theme.Look) -> Markup:
    """Name a class beside its coloured shape."""
    shape = tag("span", look.symbol, style=f"color:{look.colour}", aria_hidden="true")
    return join([shape, label], "\N{NO-BREAK SPACE}")


def bar(share: float, colour: str, width: int = 160) -> Markup:
    """Draw a bar that fills `share` of its track. Put the number beside it."""
    fill = f"width:{100 * min(max(share, 0), 1):.1f}%;height:12px;background-color:{colour}"
    track = f"display:inline-block;width:{width}px;background-color:{theme.WASH}"
    return tag("div", tag("div", style=fill), style=f"{track};vertical-align:middle")


def table(header: Sequence[object], rows: Iterable[Sequence[object]], align: str = "") -> Markup:
    """Lay out rows under a header. `align` holds l, c or r for each column; the rest are left."""
    sides = [{"l": "left", "c": "center", "r": "right"}[a] for a in align.ljust(len(header), "l")]

    def row(name: str, cells: Sequence[object]) -> Markup:
        style = f"padding:3px 8px;border-bottom:1px solid {theme.RULE};text-align:"
        pairs = zip(cells, sides, strict=True)
        return tag("tr", *(tag(name, cell, style=style + side) for cell, side in pairs))

    return tag(
        "table",
        tag("thead", row("th", header)),
        tag("tbody", *(row("td", cells) for cells in rows)),
        style="border-collapse:collapse;margin:6px 0;font-size:1em;table-layout:auto",
    )


def svg(*children: object, alt: str, height: int, width: int = theme.WIDTH) -> Markup:
    """Make a picture that shrinks with its column, and whose text takes the page's colour."""
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        role="img",
        aria_label=alt,
        fill="currentColor",
        style="max-width:100%;font:14px sans-serif",
    )
