"""A seat is one laptop or phone that has joined. Its progress is an ordinary progress file."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from nbkit.files import append_lines
from nbkit.room.gathering import standing_from
from nbkit.room.live.learner import Learner
from nbkit.room.live.limits import LONGEST_RECORD
from nbkit.tutor.journal import Record, parse_record, read_journal


class Caller(NamedTuple):
    """Two names that follow from a secret token. The room keeps no token, so cannot link them."""

    seat: str  # For their name, their hand and their progress.
    mask: str  # For the activities.

    @classmethod
    def of(cls, token: str) -> Self:
        return cls(
            *(hashlib.sha256(f"{use} {token}".encode()).hexdigest()[:24] for use in cls._fields)
        )


class Hand(NamedTuple):
    since: float
    exercise: str | None


@dataclass
class Seat:
    id: str
    file: Path
    name: str
    arrived: float
    has_notebook: bool
    has_left: bool = False
    hand: Hand | None = None
    skew: float = 0
    records: list[Record] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.records = list(read_journal(self.file).records)

    @cached_property
    def learner(self) -> Learner:
        return Learner(self.name, standing_from(self.records), self.skew)

    def refresh(self) -> None:
        vars(self).pop("learner", None)

    def news_in(self, sent: Iterable[tuple[Record, int]], learner: str) -> list[Record]:
        """Keep what we do not have yet. A record comes with its number among those equal to it."""
        held, news = Counter(self.records), []
        for record, number in sent:
            record = replace(record, learner=learner)
            if held[record] < number:
                held[record] += 1
                news.append(record)
        return news

    def add(self, records: list[Record]) -> None:
        try:
            with self.file.open("a+b") as file:
                append_lines(file, b"".join(record.line for record in records))
            self.records += records
        except OSError:  # Some of them may have reached the disk, and must not come twice.
            self.records = list(read_journal(self.file).records)
            raise
        finally:
            self.refresh()


def read_report(sent: list[object]) -> list[tuple[Record, int]]:
    """Read numbered lines of progress, and refuse them all if one is anything else."""
    found = []
    for each in sent:
        match each:
            case [str(line), int(n)] if len(line) <= LONGEST_RECORD and (r := parse_record(line)):
                found.append((r, n))
            case _:
                raise ValueError(f"That is not a progress record of up to {LONGEST_RECORD} bytes.")
    return found
