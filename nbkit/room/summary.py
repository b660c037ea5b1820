"""`nbkit room`: how far a class is, what it gets wrong, and what it has gained."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mean

from nbkit.judging.mistakes import MISTAKES
from nbkit.layout import Cell, Grid, Heading, Piece
from nbkit.lessons.outline import LESSONS, exercise_numbers
from nbkit.room.gathering import Room
from nbkit.tutor.journal import Record
from nbkit.tutor.review import lapses
from nbkit.tutor.standing import Standing
from nbkit.views.report import Report


class RoomReport(Report):
    """Counts only, unless `names` asks for a row for each learner."""

    def __init__(self, room: Room, names: bool = False) -> None:
        self.room, self.names = room, names
        self.learners = list(room.learners.values())

    def pieces(self) -> Iterator[Piece]:
        yield Heading(f"Learners: {len(self.learners)}")
        yield f"As it stood on {self.room.read_at:%Y-%m-%d at %H:%M %Z}."
        if self.learners:
            yield self._how_far()
            yield from self._who_is_stuck()
            yield Heading("Commonest mistakes now (in the lesson that each is on)")
            yield from self._mistakes(one.efforts_in(one.last_seen_in) for one in self.learners)
            yield Heading("Commonest mistakes so far")
            yield from self._mistakes(one.records for one in self.learners)
            yield Heading("From the opening quiz to the closing quiz")
            yield self._gain()
        if self.names:
            yield Heading("Each learner")
            rows = [
                [Cell(self.room.name(path)), one.last_seen_in.name, one.xp, Cell(_stuck_on(one))]
                for path, one in self.room.learners.items()
            ]
            yield Grid(["Learner", "On lesson", "XP", "Stuck on"], rows)
        if self.room.skipped or self.room.torn_lines:
            yield Heading("Left out")
            yield f"Files or folders: {len(self.room.skipped)}."
            yield f"Damaged lines in other files: {self.room.torn_lines}."

    def __repr__(self) -> str:
        # A path may hold a name, so it goes to the instructor's terminal and not onto the page.
        skipped = (f"Skipped {path}: {reason}." for path, reason in self.room.skipped.items())
        return "\n".join([super().__repr__(), *skipped])

    def _how_far(self) -> Grid:
        rows = []
        for lesson in LESSONS:
            states = [one.state(lesson) for one in self.learners]
            here = [
                state
                for one, state in zip(self.learners, states, strict=True)
                if one.last_seen_in == lesson
            ]
            started = len(states) - states.count("not started")
            if here or started:
                tallies = [one.tally(lesson, "core") for one in self.learners]
                past_core = sum(tally.done == tally.total for tally in tallies)
                counts = here.count("not started"), started, past_core, states.count("done")
                rows.append([lesson.name, len(here), *counts])
        header = ["Lesson", "Here now", "Only blanks", "Started", "Core done", "Quiz done too"]
        return Grid(header, rows)

    def _who_is_stuck(self) -> Iterator[Piece]:
        """Go through each lesson that someone is in, or has left an exercise open in."""
        solved = Counter(item for one in self.learners for item in one.solved)
        stuck = Counter(item for one in self.learners for item in one.stuck)
        helped = Counter(
            step for one in self.learners for step in {(r.item, r.outcome) for r in one.efforts}
        )
        occupied, numbers = {one.last_seen_in for one in self.learners}, exercise_numbers()
        for lesson in LESSONS:
            rows = [
                [
                    f"{numbers[id]} {lesson.exercise(id).title}",
                    "core" if lesson.is_core(id) else "stretch",
                    *(solved[id], stuck[id], helped[id, "hint"], helped[id, "solution"]),
                ]
                for id in lesson.exercise_modules
                if stuck[id] or lesson in occupied
            ]
            if rows:
                yield Heading(f"Lesson {lesson.name}")
                yield Grid(["Exercise", "Kind", "Solved", "Stuck", "Hint", "Solution"], rows)

    def _mistakes(self, records_by_learner: Iterable[Iterable[Record]]) -> list[str]:
        made = Counter(lapse.mistake for records in records_by_learner for lapse in lapses(records))
        lines = [f"{n} of {len(self.learners)} {MISTAKES[id]}." for id, n in made.most_common(5)]
        return lines or ["None."]

    def _gain(self) -> str:
        scores = [(one.first_score("opening"), one.first_score("closing")) for one in self.learners]
        openings = [before for before, _ in scores if before]
        if pairs := [(before.done, after.done) for before, after in scores if before and after]:
            first, last = (mean(column) for column in zip(*pairs, strict=True))
            return (
                f"{len(pairs)} took both. Their mean score went from {first:.1f} to {last:.1f} out "
                f"of {openings[0].total}, and {sum(b < a for b, a in pairs)} of them improved."
            )
        if openings:
            return (
                f"{len(openings)} took the opening quiz, with a mean of "
                f"{mean(score.done for score in openings):.1f} out of {openings[0].total}. "
                "Nobody has taken both yet."
            )
        return "Nobody has finished the opening quiz yet."


def _stuck_on(learner: Standing) -> str:
    return ", ".join(number for id, number in exercise_numbers().items() if id in learner.stuck)
