"""The shell around every widget: controls change a frozen state, and the state is drawn again."""

import base64
import dataclasses
import html
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

import ipywidgets as ui
from anywidget import AnyWidget
from traitlets import Unicode

from nbkit.views import theme
from nbkit.views.markup import block, callout, prose, tag

State = TypeVar("State")
Offered = Iterable[Any] | Mapping[str, Any]  # Values, or {text shown: value}.
STILL = "a still picture: run the cell to use it"


class Title(AnyWidget):
    """A panel's title, which brings the panel's style and its handling of the keyboard."""

    _esm = Path(__file__).with_suffix(".js")
    _css = Path(__file__).with_suffix(".css")
    text = Unicode().tag(sync=True)


class Panel(ui.VBox, Generic[State]):
    """Holds one state. `picture` shows `draw(state)`, or the error if there was one.

    Each method that makes a control binds it to a field of the state, in both directions.
    """

    def __init__(self, title: str, state: State, draw: Callable[[State], str]) -> None:
        frame = {"border": f"1px solid {theme.RULE}", "padding": "8px 12px", "overflow": "visible"}
        super().__init__(layout={"max_width": f"{theme.WIDTH + 32}px", **frame})
        self.add_class("nbkit-panel")
        self.title, self.state, self.draw = title, state, draw
        self.picture = ui.HTML(block(draw(state)))
        self.picture.add_class("nbkit-picture")
        self.controls: dict[str, Any] = {}  # By label.
        # What each control does, by control. The web edition walks these to draw states ahead.
        self.fields: dict[Any, str] = {}
        self.steps: dict[Any, Callable[[State], State]] = {}
        self._watchers: list[Callable[[State], object]] = []
        self._pictures = [self.picture]
        self._is_updating = False

    def arrange(self, *rows: Any) -> Self:
        """Stack the rows under the title. A list of controls is one row, which wraps."""
        wrap = {"flex_flow": "row wrap", "align_items": "center", "grid_gap": "2px 8px"}
        stacked = (ui.Box(row, layout=wrap) if isinstance(row, list) else row for row in rows)
        self.children = [Title(text=self.title), *stacked]
        return self

    def change(self, step: Callable[[State], State]) -> None:
        """Move to the next state. Jupyter hides a callback's error, so show it in the picture."""
        if self._is_updating:
            return  # A control is only catching up with the state.
        try:
            self.show(step(self.state))
        except Exception as error:
            cause = error if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
            self.picture.value = callout("This could not be shown.", prose(f"{cause}"), tone="bad")

    def show(self, state: State) -> None:
        """Bring the controls and the picture to this state."""
        self.state, self._is_updating = state, True
        try:
            for watcher in self._watchers:
                watcher(state)
            self.picture.value = block(self.draw(state))
        finally:
            self._is_updating = False

    def set(self, **fields: Any) -> None:
        """Change some of the state's fields."""
        self.change(lambda state: dataclasses.replace(state, **fields))  # type: ignore[type-var]

    def watch(self, watcher: Callable[[State], object]) -> None:
        """Call `watcher` now and after each change, to keep a control in step with the state."""
        self._watchers.append(watcher)
        watcher(self.state)

    def view(self, draw: Callable[[State], str]) -> ui.HTML:
        """Make a second picture, for what must stand above the controls."""
        picture = ui.HTML()
        self.watch(lambda state: setattr(picture, "value", block(draw(state))))
        self._pictures.insert(-1, picture)
        return picture

    def menu(self, label: str, field: str, options: Offered) -> ui.Dropdown:
        return self.bind(label, field, ui.Dropdown, options=options, layout={"width": "auto"})

    def slider(self, label: str, field: str, options: Offered) -> ui.SelectionSlider:
        """Make a slider that stops at each option, so that an arrow key moves it one step."""
        return self.bind(
            label, field, ui.SelectionSlider, options=options, layout={"width": "310px"}
        )

    def text(self, label: str, field: str) -> ui.Text:
        return self.bind(label, field, ui.Text, layout={"width": "auto", "flex": "1 1 auto"})

    def bind(self, label: str, field: str, kind: Any, **settings: Any) -> Any:
        """Make any ipywidgets control that has a value."""
        control = kind(description=label, value=getattr(self.state, field), **settings)
        control.style.description_width = "initial"
        control.observe(lambda event: self.set(**{field: event.new}), "value")
        self.watch(lambda state: setattr(control, "value", getattr(state, field)))
        self.controls[label], self.fields[control] = control, field
        return control

    def button(self, label: str, step: Callable[[State], State]) -> ui.Button:
        """Make a button that takes one step. One whose label changes starts with none."""
        control = ui.Button(description=label, layout={"width": "auto"})
        control.on_click(lambda _: self.change(step))
        self.steps[control] = step
        if label:
            self.controls[label] = control
        return control

    def still(self) -> str:
        """Draw the widget for a page where no kernel runs."""
        drawn = "".join(picture.value for picture in self._pictures)
        picture = re.sub(r"<svg .*?</svg>", _as_image, drawn, flags=re.DOTALL)
        caption = tag("div", tag("b", self.title), f" ({STILL})")
        style = f"border:1px solid {theme.RULE};padding:8px 12px;max-width:{theme.WIDTH}px"
        return f'<div style="{style}">{caption!s}{picture}</div>'

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        live = super()._repr_mimebundle_(**options)
        return {**live, "text/html": self.still(), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"{self.title} (a widget: run this cell in JupyterLab to use it)"


def show_if(control: Any, is_shown: bool) -> None:
    """Show or hide a control."""
    control.layout.display = None if is_shown else "none"


def _as_image(svg: re.Match[str]) -> str:
    """Wrap an SVG as an image, which an untrusted notebook keeps."""
    alt = re.search(r'aria-label="(.*?)"', svg[0])
    source = "data:image/svg+xml;base64," + base64.b64encode(svg[0].encode()).decode()
    style = "max-width:100%;background-color:white"
    return str(tag("img", src=source, alt=html.unescape(alt[1]) if alt else "", style=style))
