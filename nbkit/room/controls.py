"""The buttons and forms of the room's pages. Each carries the message that it sends."""

import json
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from nbkit.views import theme
from nbkit.views.markup import bar, tag

Message = Mapping[str, Any]  # What to do, under "do", and its details.


def button(
    label: object, do: str, /, *, is_chosen: bool | None = None, **details: object
) -> Markup:
    pressed = None if is_chosen is None else str(is_chosen).lower()
    message = json.dumps({"do": do, **details})
    return tag("button", label, type="button", aria_pressed=pressed, data_send=message)


def form(label: str, do: str, *fields: Markup) -> Markup:
    """Make a form whose fields are sent as the message's details, each under its name."""
    return tag("form", *fields, tag("button", label), data_send=json.dumps({"do": do}))


def menu(label: str, name: str, options: Mapping[str, str], chosen: object = None) -> Markup:
    """Offer {value: text}, with nothing chosen at first."""
    entries = (
        tag("option", text, value=value, selected="" if value == chosen else None)
        for value, text in {"": "Choose…", **options}.items()
    )
    return tag("label", label, tag("select", *entries, name=name, required=""))


def box(label: str, name: str, longest: int, text: str = "") -> Markup:
    field = tag("input", name=name, value=text, maxlength=longest, autocomplete="off")
    return tag("label", label, field)


def row(*controls: object) -> Markup:
    return tag("div", *controls, class_="row")


def heading(text: object) -> Markup:
    return tag("h2", text)


def tally(count: int, total: int, colour: str = theme.BLUE) -> Markup:
    """Draw one bar of a histogram, beside its count."""
    return tag("div", bar(count / max(total, 1), colour), tag("b", count), class_="tally")
