"""What a learner calls in a live room: `join`, `leave` and `room_table`."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from nbkit.tutor import journal
from nbkit.tutor.folder import work_folder
from nbkit.tutor.sharing.membership import Membership
from nbkit.views.text import Note
from nbkit.wording import quoted

if TYPE_CHECKING:
    import pandas as pd

WHAT_IS_SENT = (
    "Your instructor will get your name, what you type into an activity, and all of your progress: "
    "which exercises and questions you tried, when, with what help, and the kind of each mistake. "
    "Your code, your answers and your files are never sent."
)


def join(address: str, name: str | None = None, folder: str | Path | None = None) -> Note:
    """Join your instructor's live room, for this course folder, until you call `leave`.

    The room gets your name, your progress and what you type into an activity. It never gets your
    code, your answers or your files. Without a name, you are a guest with a number.
    """
    home = work_folder(folder)
    before = Membership.of(home)
    before.save(home)  # With the secret kept first, a second try cannot take a second seat.
    room = before.at(address)
    name = room.call("join", name=str(name or ""), has_notebook=True).get("name")
    if before and before.code != room.code:
        leave(home)
    room.save(home)
    journal.share(home)
    return Note(
        f"You have joined the room as {quoted(name)}.", f"{WHAT_IS_SENT} `nbkit.leave()` ends it."
    )


def leave(folder: str | Path | None = None) -> Note:
    """Stop sending anything to the room. Your own progress stays as it is."""
    home = work_folder(folder)
    if not (room := Membership.of(home)):
        return Note("You are not in a room.", "Nothing is being sent.")
    replace(room, host="", code="").save(home)
    with suppress(ValueError):  # You can leave a room that has closed.
        room.call("leave")
    return Note("You have left the room.", "Nothing more is sent. It keeps what it already has.")


def reminder(folder: Path) -> str:
    """Say that a folder is in a room, if it is, and send whatever that has missed."""
    if not (room := Membership.of(folder)):
        return ""
    journal.share(folder)
    return f"Your progress is sent to the room at {room.address}. `nbkit.leave()` ends that."


def raise_hand(exercise: str) -> None:
    """Ask the instructor for help with an exercise."""
    _own_room().call("hand", item=exercise)


def room_table() -> "pd.DataFrame":
    """Load the table that your room has made, in the activity "The room is the dataset"."""
    import pandas as pd

    return pd.DataFrame(_own_room().call("table").get("rows"), dtype="str")


def _own_room() -> Membership:
    if room := Membership.of(work_folder()):
        return room
    raise ValueError('You have not joined a room. Use the box in lesson 00, or nbkit.join("…").')
