"""The three pages of a live room: a learner's, the instructor's and the projector's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import segno
from markupsafe import Markup

from nbkit.room.controls import box, button, form, heading, row
from nbkit.room.gathering import Room
from nbkit.room.live import watching
from nbkit.room.live.learner import Learner
from nbkit.room.live.limits import LONGEST_NAME
from nbkit.room.live.seats import Caller, Seat
from nbkit.room.live.state import LiveRoom
from nbkit.room.summary import RoomReport
from nbkit.views.markup import line, tag
from nbkit.wording import plural


@dataclass
class Pages:
    room: LiveRoom
    join_address: str
    projector_path: str
    neighbours: Sequence[Learner] = field(default_factory=list)  # From the folder's other files.

    def for_learner(self, caller: Caller) -> Iterator[Markup]:
        """Nothing here comes from another learner, apart from an activity's public side."""
        if not self.room.is_seated(caller):
            yield line(
                "Join to take part in the room's activities. Your instructor will get the name "
                "that you give here, and what you type into an activity."
            )
            yield form("Join", "join", box("Your name (optional)", "name", LONGEST_NAME))
            return
        seat = self.room.seat(caller)
        hand = button("Lower my hand", "lower") if seat.hand else button("I need help", "hand")
        leave = "" if seat.has_notebook else button("Leave", "leave")
        yield row(tag("span", "You are here as ", tag("b", seat.name), "."), hand, leave)
        if seat.hand:
            yield line("Your hand is up, and your instructor can see it.")
        if activity := self.room.activity:
            yield heading(activity.title)
            yield from activity.for_player(caller.mask)
        else:
            yield line("When your instructor starts an activity, it will appear here.")

    def for_projector(self, now: float) -> Iterator[Markup]:
        yield self._invitation
        if activity := self.room.activity:
            yield heading(activity.title)
            yield from activity.for_everyone()
            return
        yield line(self._head_count())
        if learners := self._learners():
            yield watching.whereabouts(learners)
            yield watching.commonest_slip(learners, now, with_advice=False)

    def for_instructor(self, now: float) -> Iterator[Markup]:
        room, learners = self.room, self._learners()
        door = "Let new people join" if room.is_locked else "Close the room to new people"
        yield self._invitation
        yield row(
            tag("a", "Open the projector's view", href=self.projector_path, target="_blank"),
            button(door, "lock", is_locked=not room.is_locked),
        )
        yield line(self._head_count(), " This page has names, so keep it off the projector.")
        yield watching.hands(self._present(), now)

        choices = {"No activity": ("", None)} | {
            a.title: (n, a) for n, a in room.activities.items()
        }
        yield heading("Play together") + row(
            *(
                button(title, "open", is_chosen=activity is room.activity, activity=name)
                for title, (name, activity) in choices.items()
            )
        )
        yield from room.activity.for_instructor() if room.activity else ()

        yield watching.commonest_slip(learners, now, with_advice=True)
        yield watching.stuck(learners, now)
        arrivals = [(seat.learner, seat.arrived) for seat in self._present() if seat.has_notebook]
        yield watching.quiet([*arrivals, *((one, 0) for one in self._unseated())], now)
        yield watching.whereabouts(learners)
        yield heading("First tries in the quizzes")
        yield from watching.quizzes(learners)
        seated = ((seat.learner, _connection(seat)) for seat in room.seats.values())
        yield watching.roll([*seated, *((one, "file") for one in self._unseated())], now)

    def report(self) -> Markup:
        """Give what plain `nbkit room` would say, which also counts those who have left."""
        everyone = [*(seat.learner for seat in self.room.seats.values()), *self._unseated()]
        standings = {
            Path(str(n)): one.standing for n, one in enumerate(everyone) if one.standing.records
        }
        return tag(
            "details", tag("summary", "The whole report"), RoomReport(Room(standings))._repr_html_()
        )

    @cached_property
    def _invitation(self) -> Markup:
        code = segno.make_qr(self.join_address).svg_data_uri(light="white")
        address = tag("div", "Join at ", tag("strong", self.join_address))
        picture = tag("img", src=code, alt="The join address as a QR code")
        return tag("div", picture, address, class_="invitation")

    def _present(self) -> list[Seat]:
        return [seat for seat in self.room.seats.values() if not seat.has_left]

    def _unseated(self) -> list[Learner]:
        """On a shared drive or a hub, the folder also holds the files of those who have joined."""
        seated = {seat.records[0].learner for seat in self.room.seats.values() if seat.records}
        return [one for one in self.neighbours if one.standing.records[0].learner not in seated]

    def _learners(self) -> list[Learner]:
        return [*(seat.learner for seat in self._present() if seat.has_notebook), *self._unseated()]

    def _head_count(self) -> str:
        notebooks = sum(seat.has_notebook for seat in self._present())
        phones = plural(len(self._present()) - notebooks, "phone")
        return f"Joined: {plural(notebooks, 'notebook')} and {phones}."


def _connection(seat: Seat) -> str:
    return "has left" if seat.has_left else "notebook" if seat.has_notebook else "phone"
