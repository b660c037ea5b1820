"""The one rule that finds a learner's course folder, for every command and for `check`."""

import os
from functools import cache
from pathlib import Path

from nbkit.data.bundle import bundled

DEFAULT = Path("naive-bayes-course")
KEYS = "solutions"
PROGRESS = "nbkit-progress.jsonl"
FROM_THE_WEB = "nbkit-progress-web*.jsonl"  # A browser adds " (1)" to a second download.
SERVED = "NBKIT_COURSE"  # In this environment variable, a server names its folder to its kernels.


def find_folder(given: str | Path | None = None) -> Path:
    """Find the course or, where there is none, the nearest folder that holds some work."""
    places = _places(given)
    found = next(filter(is_course, places), None) or next(filter(_holds_work, places), None)
    if found is None:
        raise ValueError(
            f"There is no course in {places[0]}. "
            "Name your course folder, or make one with `nbkit start`."
        )
    return found


def work_folder(given: str | Path | None = None) -> Path:
    """Say where progress and uploads are kept. Without a course, that is the folder itself."""
    try:
        return find_folder(given)
    except ValueError:
        return _places(given)[0]


def folder_to_start(given: Path | None = None) -> Path:
    """Choose the folder to fill. A stray lesson or progress file does not make a course."""
    if given is None:
        return next(filter(is_course, _places(None)), DEFAULT.resolve())
    folder = given.expanduser().resolve()
    return folder.parent if _holds_keys(folder) else folder


def downloads_in(folder: Path) -> list[Path]:
    """List the progress files from the web edition that a learner has put in this folder."""
    try:
        return sorted(filter(Path.is_file, folder.glob(FROM_THE_WEB)))
    except OSError:  # We look in parent folders too, and may not enter them all.
        return []


@cache
def lesson_files() -> tuple[str, ...]:
    """Name the notebooks that a course holds. Each has a key of the same name."""
    return tuple(sorted(path.name for path in bundled("notebooks").glob("[0-9][0-9]-*.ipynb")))


def _places(given: str | Path | None) -> list[Path]:
    """List where to look, in order."""
    here = Path(given or ".").expanduser().resolve()
    if not given:
        served = [Path(os.environ[SERVED])] if os.environ.get(SERVED) else []
        return [here, *here.parents, *served, here / DEFAULT]
    if _holds_work(here) or not here.is_dir():
        return [here]
    return [here, *here.parents, here / DEFAULT]


def is_course(folder: Path) -> bool:
    """Say whether a folder holds most of the lessons, and so belongs to one learner."""
    lessons = _count(folder, *lesson_files()) + _count(folder / KEYS, *lesson_files())
    return lessons > len(lesson_files()) / 2 and not _holds_keys(folder)


def _holds_work(folder: Path) -> bool:
    work = _count(folder, PROGRESS, *lesson_files()) or downloads_in(folder)
    return bool(work) and not _holds_keys(folder)


def _holds_keys(folder: Path) -> bool:
    """Tell a course's answer keys from a course that happens to be called "solutions"."""
    return folder.name == KEYS and not _count(folder, KEYS) and is_course(folder.parent)


def _count(folder: Path, *names: str) -> int:
    # Unlike Path.exists, this does not raise in a folder that we may not enter.
    return sum(os.access(folder / name, os.F_OK) for name in names)
