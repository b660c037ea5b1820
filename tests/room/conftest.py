import pytest

from nbkit.room.live.pages import Pages
from nbkit.room.live.seats import Caller
from nbkit.room.live.state import LiveRoom


class Classroom:
    """A live room's state and pages, with no server."""

    def __init__(self, folder):
        self.folder = folder
        self.restart()

    def restart(self):
        self.room = LiveRoom(self.folder)
        self.pages = Pages(self.room, "http://127.0.0.1:8765/abcdef", "/screen/key")

    def send(self, who, do, **details):
        self.room.hear(Caller.of(who), {"do": do, **details})

    def teach(self, do, **details):
        self.room.obey({"do": do, **details})

    def join(self, *names):
        for name in names:
            self.send(name, "join", name=name, has_notebook=True)

    def sees(self, who):
        return "".join(self.pages.for_learner(Caller.of(who)))

    def instructor(self, now=0):
        return "".join(self.pages.for_instructor(now))

    def projector(self, now=0):
        return "".join(self.pages.for_projector(now))


@pytest.fixture
def classroom(tmp_path):
    return Classroom(tmp_path / "room")
