"""How much the room takes from anyone. `docs/live-room.md` states the same numbers."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

MOST_SEATS = 1_000  # A laptop and a phone take one each.
LONGEST_NAME = 40
LONGEST_REQUEST = 100_000  # Bytes.
LONGEST_MESSAGE = 2_000  # Characters of JSON, for all but progress.
LONGEST_RECORD = 400
MOST_RECORDS, MOST_ROOM_RECORDS = 10_000, 300_000
MOST_MESSAGES = 2_000  # From one seat, apart from progress and looking at the page.


@dataclass
class Allowance:
    """Each caller may go `burst` times at once, and then `rate` times a second."""

    burst: int
    rate: float
    clock: Callable[[], float] = time.monotonic
    rested_at: dict[str, float] = field(default_factory=dict)  # When each has it all back.

    def is_spent(self, caller: str) -> bool:
        return (self.rested_at.get(caller, 0) - self.clock()) * self.rate > self.burst - 1

    def spend(self, caller: str) -> None:
        now = self.clock()
        self.rested_at[caller] = max(self.rested_at.get(caller, now), now) + 1 / self.rate


def requests() -> Allowance:
    """For each seat."""
    return Allowance(burst=60, rate=10)


def guesses() -> Allowance:
    """Wrong addresses, for each computer."""
    return Allowance(burst=20, rate=0.2)
