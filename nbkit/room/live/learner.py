"""One learner as the instructor sees them: where they are, and what holds them up."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from nbkit.tutor.journal import Record
from nbkit.tutor.review import telling_mistakes
from nbkit.tutor.standing import Standing, lesson_of


class Struggle(NamedTuple):
    """The exercise that someone is working at and has not solved, and their efforts at it."""

    exercise: str
    since: float
    efforts: list[Record]


@dataclass(frozen=True)
class Learner:
    name: str
    standing: Standing
    skew: float = 0  # How many seconds their clock is ahead of ours.

    def when(self, record: Record) -> float:
        """Give a record's time by our clock. One that cannot be read is long ago."""
        with suppress(ValueError, OverflowError, OSError):
            return datetime.fromisoformat(record.time).timestamp() - self.skew
        return 0

    @cached_property
    def last_active(self) -> float:
        return max(map(self.when, self.standing.records[-1:]), default=0)

    @cached_property
    def struggle(self) -> Struggle | None:
        """Look at the latest effort, but pass over what was solved before and only run again."""
        solved: set[str] = set()
        latest = None
        for record in self.standing.efforts:
            if record.item not in solved:
                latest = record
            if record.outcome == "correct":
                solved.add(record.item)
        if not latest or latest.item in solved or "/" in latest.item or not lesson_of(latest):
            return None
        if lesson_of(latest) != self.standing.last_seen_in:
            return None  # They have left it behind.
        efforts = [record for record in self.standing.efforts if record.item == latest.item]
        return Struggle(latest.item, self.when(efforts[0]), efforts)

    @cached_property
    def first_answers(self) -> dict[str, Record]:
        """The first try at each quiz question."""
        return {r.item: r for r in reversed(self.standing.records) if r.item.startswith("quiz/")}

    @cached_property
    def slips(self) -> dict[tuple[str, str], float]:
        """When each mistake was last made at each item."""
        records = self.standing.records
        return {(id, r.item): self.when(r) for r in records for id in telling_mistakes(r)}
