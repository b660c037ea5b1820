"""The live room in a notebook: a box for joining, and then the room's own page, in a frame."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from anywidget import AnyWidget
from markupsafe import Markup
from traitlets import Unicode

from nbkit.tutor.folder import work_folder
from nbkit.tutor.sharing.joining import WHAT_IS_SENT, join, leave
from nbkit.tutor.sharing.membership import Membership
from nbkit.views.markup import block, callout, line, prose
from nbkit.widgets.panel import Panel, show_if


class Door(AnyWidget):
    """The box, or else the frame. The room's HTML never enters JupyterLab's own page."""

    _esm = Path(__file__).with_suffix(".js")
    page = Unicode().tag(sync=True)


@dataclass(frozen=True)
class Visit:
    room: Membership
    trouble: str = ""


def enter(_: Visit, address: str, name: str) -> Visit:
    try:
        join(address, name)
    except (ValueError, OSError) as error:
        return Visit(Membership.of(work_folder()), str(error))
    return Visit(Membership.of(work_folder()))


def go_out(_: Visit) -> Visit:
    leave()
    return Visit(Membership.of(work_folder()))


def draw(state: Visit) -> Markup:
    trouble = callout("You have not joined.", state.trouble, tone="bad") if state.trouble else ""
    where = (
        f"You are in the room at {state.room.address}." if state.room else "Joining is optional."
    )
    return trouble + line(where, " ", WHAT_IS_SENT)


class RoomPanel(Panel[Visit]):
    def still(self) -> str:
        return block(prose(repr(self)))

    def __repr__(self) -> str:
        return "The live room (run this cell in JupyterLab to join one, or to take part)"


def room() -> Panel[Visit]:
    """Join your instructor's live room. Once you have, its activities appear here."""
    panel = RoomPanel("The live room", Visit(Membership.of(work_folder())), draw)
    door = panel.controls["Join"] = Door()
    door.on_msg(lambda _, typed, __: panel.change(partial(enter, **typed)))
    out = panel.button("Leave the room", go_out)

    def refresh(state: Visit) -> None:
        door.page = f"{state.room.address}#{state.room.token}" if state.room else ""
        show_if(out, bool(state.room))

    panel.watch(refresh)
    return panel.arrange(door, panel.picture, [out])
