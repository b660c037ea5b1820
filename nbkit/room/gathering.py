"""Gather a class's progress files from a folder tree."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from nbkit.tutor.folder import FROM_THE_WEB, PROGRESS, downloads_in, is_course
from nbkit.tutor.journal import Journal, Record, read_journal
from nbkit.tutor.standing import Standing

LARGEST_FILE = 20_000_000  # Bytes. A whole course, with many tries, leaves well under 1 MB.
NAME = ".name"  # The live room keeps a learner's name beside their progress, under this suffix.


@dataclass(frozen=True)
class Room:
    """Each learner under the path of their fullest file, and what was wrong with other files."""

    learners: dict[Path, Standing]
    names: dict[Path, str] = field(default_factory=dict)  # Of those who joined a live room.
    skipped: dict[Path, str] = field(default_factory=dict)
    torn_lines: int = 0
    read_at: datetime = field(default_factory=lambda: datetime.now().astimezone())

    def name(self, path: Path) -> str:
        return self.names.get(path, str(path))


def read_room(folder: Path) -> Room:
    """Read every `.jsonl` file under `folder`, since a collected copy may have any name."""
    folder = folder.expanduser()
    if not folder.is_dir():
        raise ValueError(
            f"{folder} is not a folder. Name the one that holds the learners' folders."
        )
    skipped: dict[Path, str] = {}
    paths = list(progress_files(folder, skipped))
    if not paths and not skipped:
        raise ValueError(f"No progress file (*.jsonl) is under {folder}. A first check makes one.")
    return gather(folder, paths, skipped)


def gather(folder: Path, paths: Iterable[Path], skipped: dict[Path, str]) -> Room:
    """Sort these files' records by learner. What cannot be read is added to `skipped`."""
    journals: dict[Path, Journal] = {}
    names: dict[str, str] = {}
    for path in paths:
        try:
            journal = journals[path.relative_to(folder)] = _read(path)
            if (label := path.with_suffix(NAME)).is_file():
                names[journal.records[0].learner] = label.read_text("utf-8", errors="replace")
        except (OSError, ValueError) as error:
            skipped[path.relative_to(folder)] = getattr(error, "strerror", None) or str(error)
    journals = _with_one_id_each(folder, journals)

    # A copy carries its learner's id. Take the fullest file, then whatever only the others have.
    homes: dict[str, Path] = {}
    records: dict[str, list[Record]] = {}
    for path, journal in sorted(journals.items(), key=lambda pair: -len(pair[1].records)):
        known = {
            learner: set(records.get(learner, ()))
            for learner in {r.learner for r in journal.records}
        }
        for record in journal.records:
            homes.setdefault(record.learner, path)
            if record not in known[record.learner]:
                records.setdefault(record.learner, []).append(record)
    room = Room({}, {}, skipped, sum(journal.unreadable for journal in journals.values()))
    for learner, home in sorted(homes.items(), key=lambda pair: pair[1]):
        path = home / learner[:6] if home in room.learners else home  # Files joined into one.
        room.learners[path] = standing_from(records[learner])
        if learner in names:
            room.names[path] = names[learner]
    return room


def _with_one_id_each(folder: Path, journals: dict[Path, Journal]) -> dict[Path, Journal]:
    """A browser makes up an id of its own. In a course folder, that is the folder's learner."""
    owners: dict[str, str] = {}
    for home in sorted({path.parent for path in journals if path.match(FROM_THE_WEB)}):
        if is_course(folder / home):
            names = [PROGRESS, *(path.name for path in downloads_in(folder / home))]
            ids = [journals[home / n].records[0].learner for n in names if home / n in journals]
            owners |= dict.fromkeys(ids[1:], ids[0])

    def owned(record: Record) -> Record:
        owner = owners.get(record.learner)
        return replace(record, learner=owner) if owner else record

    return {
        path: replace(journal, records=tuple(map(owned, journal.records)))
        for path, journal in journals.items()
    }


def standing_from(records: Iterable[Record]) -> Standing:
    """Put records in order, for they may have come by several ways."""
    return Standing(sorted(records, key=lambda record: record.time))


def progress_files(folder: Path, skipped: dict[Path, str]) -> Iterator[Path]:
    """Find the files that may hold progress. A folder that is closed is added to `skipped`."""

    def note(error: OSError) -> None:
        skipped[Path(error.filename).relative_to(folder)] = error.strerror or "cannot be read"

    seen: set[Path] = set()
    tops = [folder]  # Links wait their turn, so that a folder goes by its own name if it has one.
    for top in tops:
        for parent, folders, files in os.walk(top, onerror=note):
            real = Path(parent).resolve()
            if real in seen or real in folder.resolve().parents:  # A link back, or a link up.
                folders.clear()
                continue
            seen.add(real)
            folders[:] = _visible(folders)
            tops.extend(filter(os.path.islink, (Path(parent, name) for name in folders)))
            paths = (Path(parent, name) for name in _visible(files))
            yield from (p for p in paths if p.suffix.lower() == ".jsonl" and p.is_file())


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("."))


def _read(path: Path) -> Journal:
    if path.stat().st_size > LARGEST_FILE:
        raise ValueError(f"it is over {LARGEST_FILE // 10**6} MB, too large for a progress file")
    journal = read_journal(path)
    if not journal.records:
        raise ValueError("it is damaged, or holds no progress")
    return journal
