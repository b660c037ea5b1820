"""The legend that these figures share."""

from typing import Any

from matplotlib.axes import Axes


def legend_below(axes: Axes, handles: Any, labels: list[str]) -> None:
    """Put a legend under the figure. Its labels are the user's text, never mathematics."""
    legend = axes.figure.legend(handles, labels, loc="outside lower center", ncols=3, frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)
