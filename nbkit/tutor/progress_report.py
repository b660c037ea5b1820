"""`nbkit.progress()`: a learner's standing, in words."""

from collections.abc import Iterator
from pathlib import Path

from nbkit.judging.mistakes import MISTAKES
from nbkit.layout import Grid, Heading, Piece
from nbkit.lessons.outline import LESSONS, find_exercise
from nbkit.tutor import journal
from nbkit.tutor.folder import work_folder
from nbkit.tutor.review import lapses
from nbkit.tutor.sharing.joining import reminder
from nbkit.tutor.standing import PARTS, Standing, items, lesson_of
from nbkit.views.report import Report
from nbkit.views.text import Note
from nbkit.wording import plural

SIGNS = {"done": "✓ done", "started": "started", "not started": "not started"}
REVIEWED = 5  # The most mistakes that are listed.


class Progress(Report):
    """Each lesson's state, the XP, the mistakes to review and where to go on."""

    def __init__(self, saved: journal.Journal, room: str = "") -> None:
        self.room = room
        self.standing, self.unreadable = Standing(saved.records), saved.unreadable

    def pieces(self) -> Iterator[Piece]:
        standing = self.standing
        states = {lesson: standing.state(lesson) for lesson in LESSONS}
        done = list(states.values()).count("done")
        yield Heading(f"{standing.xp} XP, and {done} of {len(LESSONS)} lessons done")
        yield self._where_to_go()
        rows = [
            [
                f"{lesson.number} {lesson.title}",
                SIGNS[state],
                *(standing.tally(lesson, p) for p in PARTS),
            ]
            for lesson, state in states.items()
        ]
        yield Grid(["Lesson", "State", "Core", "Stretch", "Quiz"], rows)
        yield from self._gain()
        yield from self._review()
        if self.unreadable:
            yield f"Lines of {journal.FILE_NAME} that could not be read: {self.unreadable}."
        if self.room:
            yield self.room

    def _where_to_go(self) -> str:
        lesson = self.standing.onward
        if lesson is None:
            return "Every lesson is done. `nbkit.practice()` has fresh problems."
        first = self.standing.to_do(lesson)[0]
        step = "the quiz" if items()[first].part == "quiz" else f'"{find_exercise(first)[1].title}"'
        return f"Go on with `{lesson.notebook}`, at {step}."

    def _gain(self) -> Iterator[Piece]:
        scores = {name: self.standing.first_score(name) for name in ("opening", "closing")}
        if taken := [f"{score} in the {name} quiz" for name, score in scores.items() if score]:
            yield f"Right first time: {', and '.join(taken)}."

    def _review(self) -> Iterator[Piece]:
        found = lapses(self.standing.records)
        if not found:
            return
        yield Heading("To review")
        for mistake, made, still_open in found[:REVIEWED]:
            lessons = map(lesson_of, still_open or made)
            places = {f"lesson {lesson.number}" if lesson else "practice" for lesson in lessons}
            mended = "" if still_open else ", since put right"
            yield f"You {MISTAKES[mistake]} ({', '.join(sorted(places))}{mended})."
        if unlisted := sum(bool(lapse.open) for lapse in found[REVIEWED:]):
            yield f"That leaves {plural(unlisted, 'earlier mistake')} still to put right."
        yield "`nbkit.practice()` favours the problems that you found hard."


def progress(folder: str | Path | None = None) -> Progress | Note:
    """Show how far you are. It is all read from one file in your course folder."""
    try:
        return Progress(journal.own_journal(folder), reminder(work_folder(folder)))
    except OSError as error:
        return Note(f"{journal.FILE_NAME} could not be opened.", f"{error.strerror}.")
