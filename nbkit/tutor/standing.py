"""Where one learner stands, worked out from their records alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from nbkit.judging.questions import quiz_item
from nbkit.lessons.lesson import Lesson
from nbkit.lessons.outline import LESSONS, find_quiz
from nbkit.tutor.journal import ANSWERS, Record

Part = Literal["core", "stretch", "quiz"]
PARTS: tuple[Part, ...] = ("core", "stretch", "quiz")
XP = {"quiz": 3, "practice": 2}  # An exercise names its own.


class Item(NamedTuple):
    lesson: Lesson
    part: Part


class Tally(NamedTuple):
    done: int
    total: int

    def __str__(self) -> str:
        return f"{self.done}/{self.total}" if self.total else "-"


def quiz_items(wanted: str) -> list[str]:
    name, questions = find_quiz(wanted)
    return [quiz_item(name, asked) for asked in questions]


@cache
def items() -> dict[str, Item]:
    """List every exercise and quiz question, in the order of the course."""
    found: dict[str, Item] = {}
    for lesson in LESSONS:
        found |= {
            id: Item(lesson, "core" if lesson.is_core(id) else "stretch")
            for id in lesson.exercise_modules
        }
        for name, questions in lesson.quizzes.items():
            found |= {
                quiz_item(name, asked): Item(lesson, "stretch" if asked.further else "quiz")
                for asked in questions
            }
    return found


@cache
def items_in(lesson: Lesson, *parts: Part) -> list[str]:
    return [id for id, item in items().items() if item.lesson == lesson and item.part in parts]


def worth(item: str) -> int:
    """Give the XP that an item earns."""
    kind = item.partition("/")[0]
    if not item.startswith("practice/") and item not in items():
        return 0
    return XP[kind] if "/" in item else items()[item].lesson.exercise(item).xp


def lesson_of(record: Record) -> Lesson | None:
    """Find a record's lesson. Practice has none, and nor has an item that we do not know."""
    return items()[record.item].lesson if record.item in items() else None


class Standing:
    """One learner's records, and what follows from them. An item that we do not know is ignored."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self.efforts = list(_efforts(records))
        answers = [record for record in records if record.outcome in ANSWERS]
        self.solved = {record.item for record in answers if record.outcome == "correct"}
        self.first_tries = {r.item: r.outcome == "correct" for r in reversed(answers)}
        self.stuck = {record.item for record in self.efforts} - self.solved
        self.started = set(map(lesson_of, self.efforts))

    @property
    def xp(self) -> int:
        """Each item earns once, however often it is answered."""
        return sum(map(worth, self.solved))

    def is_done(self, item: str) -> bool:
        """The opening quiz comes before any teaching, so to answer it is enough."""
        return item in (self.first_tries if item.startswith("quiz/opening/") else self.solved)

    def tally(self, lesson: Lesson, part: Part) -> Tally:
        wanted = items_in(lesson, part)
        return Tally(sum(map(self.is_done, wanted)), len(wanted))

    def to_do(self, lesson: Lesson) -> list[str]:
        """List the core exercises and quiz questions that are still open."""
        return [id for id in items_in(lesson, "core", "quiz") if not self.is_done(id)]

    def state(self, lesson: Lesson) -> Literal["done", "started", "not started"]:
        if not self.to_do(lesson):
            return "done"
        return "started" if lesson in self.started else "not started"

    def efforts_in(self, lesson: Lesson) -> Iterable[Record]:
        return (record for record in self.efforts if lesson_of(record) == lesson)

    @property
    def current(self) -> Lesson:
        """The lesson of the latest effort or, before any, the one that was run last."""
        return _latest_lesson([*self.records, *self.efforts])

    @property
    def last_seen_in(self) -> Lesson:
        """The lesson that was run last, even if that left every blank as it was."""
        return _latest_lesson(self.records)

    @property
    def onward(self) -> Lesson | None:
        """The first unfinished lesson from the current one on, or else one that was left behind."""
        at = LESSONS.index(self.current)
        return next((lesson for lesson in LESSONS[at:] + LESSONS[:at] if self.to_do(lesson)), None)

    def first_score(self, quiz: str) -> Tally | None:
        """Score a quiz by first tries, once every question has been answered."""
        tries = [self.first_tries.get(item) for item in quiz_items(quiz)]
        return None if None in tries else Tally(tries.count(True), len(tries))

    def place_in(self, asked: Sequence[str]) -> int:
        """Say where a quiz goes on: at what is new, else at what is open, else after the latest."""
        waiting = [item for item in asked if item not in self.first_tries]
        waiting += [item for item in asked if not self.is_done(item)]
        if waiting:
            return asked.index(waiting[0])
        latest = next(record.item for record in reversed(self.records) if record.item in asked)
        return (asked.index(latest) + 1) % len(asked)


def _efforts(records: Iterable[Record]) -> Iterator[Record]:
    """Keep what shows work on an item: an answer, a request for help, or a blank checked again.

    Running a whole notebook checks each blank once and moves on, which says nothing about any.
    """
    before = None
    for record in records:
        if record.outcome != "blank" or record.item == before:
            yield record
        before = record.item


def _latest_lesson(records: Sequence[Record]) -> Lesson:
    return next(filter(None, map(lesson_of, reversed(records))), LESSONS[0])
