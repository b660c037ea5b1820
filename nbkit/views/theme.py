"""The one palette, shared by HTML, SVG, matplotlib and the slides.

Text always takes the page's own colour and washes are translucent, so nothing depends on the
light or dark theme. Colour is never the only sign: each class has a shape too.
"""

from collections.abc import Iterable
from itertools import cycle
from typing import Any, NamedTuple

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
BLUE, ORANGE, GREEN, PINK = "#0072B2", "#E69F00", "#009E73", "#CC79A7"
SKY, RED, YELLOW, GREY = "#56B4E9", "#D55E00", "#F0E442", "#808080"

RULE = "rgba(128,128,128,0.45)"
WASH = "rgba(128,128,128,0.12)"
HIGHLIGHT = "rgba(240,228,66,0.35)"

WIDTH = 660  # Pixels: what is left of a 700-pixel column inside a widget's frame.


class Look(NamedTuple):
    """How one class is drawn."""

    colour: str
    symbol: str  # in text
    marker: str  # in matplotlib
    hatch: str  # in matplotlib


LOOKS = (
    Look(BLUE, "●", "o", ""),
    Look(ORANGE, "▲", "^", "//"),
    Look(GREEN, "■", "s", ".."),
    Look(PINK, "◆", "D", "xx"),
    Look(SKY, "▼", "v", "\\\\"),
    Look(RED, "★", "*", "--"),
    Look(GREY, "✚", "P", "++"),
)


def looks(classes: Iterable[Any]) -> dict[Any, Look]:
    """Give each class its look, by sorted order, so that it is the same in every picture.

    >>> looks(["spam", "ham"])["spam"].symbol
    '▲'
    """
    return dict(zip(sorted(set(classes), key=str), cycle(LOOKS)))
