"""Walk a real widget through its states, and write each as plain HTML.

A control's `data-to` holds the number of the state that it leads to, or one for each option.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import ipywidgets as ui
from markupsafe import Markup

from nbkit.views.markup import join, tag
from nbkit.widgets.panel import Panel
from tools.site.widgets.scopes import SCOPES, Scope


class Walk:
    """Numbers the states as it meets them, so the ones near the opening come first."""

    def __init__(self, panel: Panel[Any]) -> None:
        self.panel, self.opening = panel, panel.state
        self.scope = SCOPES.get(type(panel.state), Scope())
        self.states, self._numbers = [self.opening], {self.opening: 0}

    def __iter__(self) -> Iterator[Markup]:
        for state in self.states:  # Drawing one adds its neighbours to the list.
            self.panel.show(state)
            yield join(map(self._mirror, self.panel.children))

    def _number(self, state: Any) -> int | None:
        """Give a state its number, or None if it is out of scope."""
        if state not in self._numbers:
            if not self.scope.holds(state, self.opening):
                return None
            state = self.scope.tidy(state)
            if self._numbers.setdefault(state, len(self.states)) == len(self.states):
                self.states.append(state)
        return self._numbers[state]

    def _mirror(self, part: Any) -> Markup | str:
        """Write one part of the panel. A text box is left out, since it has no list of states."""
        if part.layout.display == "none":
            return ""
        if part is self.panel.picture:
            return _picture(str(part.value))
        match part:
            case ui.Box():
                row = join(map(self._mirror, part.children))
                return row and tag("div", row, class_=" ".join(["nbkit-row", *part._dom_classes]))
            case ui.Label() if part.value:
                return tag("span", part.value)
            case ui.Button():
                return self._button(part)
            case ui.Dropdown() | ui.SelectionSlider():
                return self._choice(part)
        return ""

    def _button(self, button: ui.Button) -> Markup:
        to = self._number(self.panel.steps[button](self.panel.state))
        return tag(
            "button",
            button.description,
            type="button",
            class_=" ".join(button._dom_classes) or None,
            title=button.tooltip,
            data_to=to,
            aria_disabled="true" if to is None else None,  # Unlike `disabled`, it keeps the focus.
        )

    def _choice(self, control: ui.Dropdown | ui.SelectionSlider) -> Markup | str:
        state, field = self.panel.state, self.panel.fields[control]
        options = _options(control)
        offered = {
            text: to
            for value, text in options.items()
            if (to := self._number(replace(state, **{field: value}))) is not None
        }
        if len(offered) == 1:
            return ""
        chosen, name = options[getattr(state, field)], tag("span", control.description)
        shared = {"aria_label": control.description, "data_to": join(offered.values(), " ")}
        if isinstance(control, ui.Dropdown):
            menu = (tag("option", o, selected="" if o == chosen else None) for o in offered)
            return tag("label", name, tag("select", *menu, **shared))
        place = {"max": len(offered) - 1, "value": list(offered).index(chosen)}
        slider = tag("input", type="range", aria_valuetext=chosen, **place, **shared)
        return tag("label", name, slider, tag("span", chosen), class_="nbkit-slider")


def _picture(drawn: str) -> Markup:
    """Let a screen reader announce the finding, which comes first, and let long fractions wrap."""
    drawn = drawn.replace("><div", '><div role="status"', 1).replace(")/(", ")/<wbr>(")
    return tag("div", Markup(drawn), class_="nbkit-picture")


def _options(control: ui.Dropdown | ui.SelectionSlider) -> dict[Any, str]:
    """Give each value its text, in whichever of three ways ipywidgets was given them."""
    given = control.options.items() if isinstance(control.options, Mapping) else control.options
    pairs = (each if isinstance(each, tuple) else (str(each), each) for each in given)
    return {value: text for text, value in pairs}
