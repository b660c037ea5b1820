"""Carry progress to the room on a thread of its own, so that a check never waits for it."""

import atexit
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread

from nbkit.tutor.sharing.membership import Membership, Unreachable

BATCH = 200  # Records in one message.
PAUSES = (1, 2, 4, 8, 15, 30, 30, 30)  # Seconds between tries. Then it waits for the next check.
LAST_CHANCE = 2  # Seconds that Python waits, as it exits, for a message that is on its way.

Lines = Callable[[], Iterable[str]]


def numbered(lines: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Tell equal lines apart, so that the room knows a second try from a second delivery.

    >>> list(numbered(["hint", "wrong", "hint"]))
    [('hint', 1), ('wrong', 1), ('hint', 2)]
    """
    seen: Counter[str] = Counter()
    for line in lines:
        seen[line] += 1
        yield line, seen[line]


class Courier:
    """Sends whatever the room has not yet thanked it for. A new kernel offers everything again."""

    def __init__(self, folder: Path, lines: Lines) -> None:
        self.folder, self.lines = folder, lines
        self.delivered: dict[Membership, set[tuple[str, int]]] = {}
        self.is_wanted = self.is_busy = False
        self.changed = Condition()
        Thread(target=self._run, name="nbkit-courier", daemon=True).start()
        atexit.register(self.wait, LAST_CHANCE)

    def wake(self) -> None:
        with self.changed:
            self.is_wanted = True
            self.changed.notify_all()

    def wait(self, seconds: float) -> None:
        """Give the try that is under way the time to end."""
        with self.changed:
            self.changed.wait_for(lambda: not (self.is_wanted or self.is_busy), seconds)

    def _run(self) -> None:
        pauses: Iterator[int] = iter(())
        while True:
            with self.changed:
                self.is_busy = False
                self.changed.notify_all()
                if self.changed.wait_for(lambda: self.is_wanted, next(pauses, None)):
                    pauses = iter(PAUSES)
                self.is_wanted, self.is_busy = False, True
            if self._deliver():
                pauses = iter(())

    def _deliver(self) -> bool:
        """Say whether there is no more to be done for now."""
        with suppress(OSError, ValueError):  # A refusal is final, and the file still has it all.
            while room := Membership.of(self.folder):
                delivered = self.delivered.setdefault(room, set())
                waiting = [each for each in numbered(self.lines()) if each not in delivered]
                if not waiting:
                    break
                try:
                    room.call("report", records=waiting[:BATCH], clock=time.time())
                except Unreachable:
                    return False
                delivered.update(waiting[:BATCH])
        return True


couriers: dict[Path, Courier] = {}


def send_soon(folder: Path, lines: Lines) -> None:
    """Have a folder's lines sent to its room, if it has joined one."""
    if Membership.of(folder):
        if folder not in couriers:
            couriers[folder] = Courier(folder, lines)
        couriers[folder].wake()
