"""Run a real live room and stand in for its learners, for the tests and the benchmark."""

import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from nbkit.tutor.sharing.membership import Membership


@dataclass
class RunningRoom:
    """`nbkit room FOLDER --live`, in a process of its own."""

    folder: Path
    process: subprocess.Popen[str] = field(init=False)
    join: str = ""
    instructor: str = ""

    def start(self, *options: str) -> None:
        command = [
            sys.executable,
            "-m",
            "nbkit",
            "room",
            str(self.folder),
            "--live",
            "--no-browser",
        ]
        self.process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        said = self.process.stdout.readline() + self.process.stdout.readline()
        self.join, self.instructor = re.findall(r"http://\S+", said)

    def kill(self) -> None:
        """Stop it with no warning."""
        self.process.kill()
        self.process.communicate()

    def guest(self, name: str = "", **details: Any) -> Membership:
        """Join as one more learner, who has no folder."""
        member = Membership().at(self.join)
        member.call("join", name=name, **details)
        return member

    def teach(self, do: str, **details: Any) -> dict[str, Any]:
        """Send what a control on the instructor's page would."""
        address = urlsplit(self.instructor)
        return Membership(address.netloc, address.path[1:]).call(do, **details)


def page(reply: dict[str, Any]) -> str:
    """Put together the parts that a "look" gives."""
    return "".join(html for _, html in reply["parts"])


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def live_room(folder: Path) -> Iterator[RunningRoom]:
    room = RunningRoom(folder)
    room.start("--port", str(free_port()))
    try:
        yield room
    finally:
        room.kill()
