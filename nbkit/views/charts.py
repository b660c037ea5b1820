"""A matplotlib figure in the course's theme, which carries its own alt text."""

import base64
import io
import textwrap

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nbkit.views import theme
from nbkit.views.markup import tag


class Chart(Figure):
    """A figure that shows itself when it ends a cell. It is white, so it reads in any theme."""

    alt = ""

    def __html__(self) -> Markup:
        picture = io.BytesIO()
        self.savefig(picture, format="png", dpi=150, facecolor="white")
        source = "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()
        return tag("img", src=source, alt=self.alt, width=theme.WIDTH, style="max-width:100%")

    def _ipython_display_(self) -> None:
        from IPython.display import display

        # JupyterLab gives a bare PNG no alt text, so the picture goes out as HTML.
        display({"text/html": str(self.__html__()), "text/plain": self.alt}, raw=True)


def chart(
    title: str, *, x: str, y: str, alt: str | None = None, height: float = 3.4
) -> tuple[Chart, Axes]:
    """Start a figure: `title` says the finding, `x` and `y` label the axes.

    `alt` describes the picture for someone who cannot see it. `height` is in inches.
    """
    figure = Chart(figsize=(6.2, height), layout="constrained")
    figure.alt = alt or title
    figure.suptitle(textwrap.fill(title, 58), x=0.01, ha="left", weight="bold", parse_math=False)
    axes = figure.subplots()
    axes.set_prop_cycle(color=[look.colour for look in theme.LOOKS])
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel(x, parse_math=False)
    axes.set_ylabel(y, parse_math=False)
    return figure, axes
