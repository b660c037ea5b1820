"""The progress file: one JSON record a line, only ever appended to.

Every line stands alone, with the format's version and the learner's random id, so a damaged line
costs nothing but itself. A class may mix releases, so a line may gain a field or a kind of item,
which earlier releases pass over, but never a new outcome, which they would take for damage.
"""

import json
import os
import uuid
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from nbkit.files import append_lines
from nbkit.tutor.folder import PROGRESS, downloads_in, work_folder
from nbkit.tutor.sharing.courier import send_soon

FILE_NAME = PROGRESS
VERSION = 1
SWITCH = "NBKIT_PROGRESS"  # Set this environment variable to "off" and nothing is recorded.

ANSWERS = ("correct", "incorrect")
STEPS = ("blank", "hint", "solution")  # Written before the item, as in `hint/barista`.


@dataclass(frozen=True)
class Record:
    """One thing done at an exercise id, a `quiz/NAME/QUESTION` or a `practice/TOPIC/SEED`."""

    learner: str
    time: str
    item: str
    outcome: str  # One of ANSWERS or of STEPS.
    mistake: str | None = None
    further: tuple[str, ...] = ()  # The mistakes that were made as well as the first.

    @property
    def mistakes(self) -> tuple[str, ...]:
        return (self.mistake, *self.further) if self.mistake else ()

    @property
    def line(self) -> bytes:
        fields = {"version": VERSION, **vars(self)}
        if self.outcome in STEPS:
            fields |= {"item": f"{self.outcome}/{self.item}", "outcome": "incorrect"}
        if not self.further:
            del fields["further"]
        return json.dumps(fields).encode() + b"\n"


@dataclass(frozen=True)
class Journal:
    """A file's records in the order written, and how many lines could not be read."""

    records: tuple[Record, ...]
    unreadable: int


def read_journal(path: Path) -> Journal:
    """Read every whole record. A file that is not there has none."""
    lines = path.read_bytes().splitlines() if path.exists() else []
    parsed = [parse_record(line) for line in lines if line.strip()]
    return Journal(tuple(filter(None, parsed)), unreadable=parsed.count(None))


def own_journal(folder: str | Path | None = None) -> Journal:
    """Read the progress in the learner's course folder, from anywhere inside it.

    Downloads from the web edition count too. A later one repeats what an earlier one holds.
    """
    folder = work_folder(folder)
    own, downloads = read_journal(folder / FILE_NAME), [*map(read_journal, downloads_in(folder))]
    if not downloads:
        return own
    once = Counter(own.records)
    for download in downloads:
        once |= Counter(download.records)
    records = sorted(once.elements(), key=lambda record: record.time)
    return Journal(tuple(records), sum(each.unreadable for each in (own, *downloads)))


def history() -> tuple[Record, ...]:
    """Give the records that a quiz or practice goes on from. Either can do without them."""
    try:
        return own_journal().records if is_recording() else ()
    except OSError:
        return ()


def parse_record(line: bytes | str) -> Record | None:
    """Read one line, or give None if it is damaged."""
    try:
        fields = json.loads(line)
        learner, time, item, outcome = (fields[n] for n in ("learner", "time", "item", "outcome"))
        mistake, further = fields["mistake"], tuple(fields.get("further", ()))
        is_whole = all(isinstance(t, str) for t in (learner, time, item, mistake or "", *further))
        is_known = fields["version"] == VERSION and outcome in ANSWERS
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    if not (is_whole and is_known):
        return None
    step, _, subject = item.partition("/")
    if step in STEPS:
        return Record(learner, time, subject, step)
    return Record(learner, time, item, outcome, mistake, further)


def is_recording() -> bool:
    """Say whether what is done here is a learner's work, to be remembered."""
    return os.environ.get(SWITCH) != "off"


def record(item: str, outcome: str, *mistakes: str) -> str:
    """Append one record to the course folder's file. Return why it was not saved, or ""."""
    if not is_recording():
        return ""
    try:
        _append(folder := work_folder(), item, outcome, *mistakes)
    except OSError as error:  # A lesson goes on without its progress.
        return f"This try was not saved to your progress: {error.strerror or 'the file is busy'}."
    share(folder)
    return ""


def share(folder: Path) -> None:
    """Bring a live room up to date, if the learner has joined one. This waits for nothing."""
    send_soon(folder, lambda: (each.line.decode() for each in own_journal(folder).records))


def _append(folder: Path, item: str, outcome: str, mistake: str | None = None, *more: str) -> None:
    # Windows does not append atomically, and two new kernels must agree on one id.
    lock = FileLock(folder / ".nbkit-progress.lock", timeout=2)
    with (folder / FILE_NAME).open("a+b") as file, lock:
        file.seek(0)
        first = next(filter(None, map(parse_record, file)), None)
        learner = first.learner if first else uuid.uuid4().hex
        now = datetime.now(UTC).isoformat(timespec="seconds")
        append_lines(file, Record(learner, now, item, outcome, mistake, more).line)
