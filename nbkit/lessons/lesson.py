"""A lesson, as its folder describes it. Its text, exercises and quizzes are read on first use."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path

from nbkit.data.bundle import bundled
from nbkit.judging.exercise import Exercise
from nbkit.judging.questions import Question
from nbkit.lessons.quizzes import read_quiz
from nbkit.lessons.sections import OPENING, Section, read_sections, read_talk, seconds


@dataclass(frozen=True, eq=False)
class Lesson:
    """One notebook, named after its folder: `l01_one_clue` makes `01-one-clue.ipynb`."""

    package: str
    _: KW_ONLY
    title: str
    objectives: tuple[str, ...]  # Each finishes the sentence "You will be able to …".
    exercise_modules: Mapping[str, str]  # Each exercise's id, in order, and the module it is in.
    quiz_files: Mapping[str, str] = field(default_factory=dict)  # Only if a quiz has its own name.

    @property
    def folder(self) -> Path:
        return Path(__file__).with_name(self.package.rpartition(".")[2])

    @property
    def name(self) -> str:
        return self.folder.name.removeprefix("l").replace("_", "-")

    @property
    def number(self) -> str:
        return self.name[:2]

    @property
    def notebook(self) -> str:
        return f"{self.name}.ipynb"

    def exercise(self, id: str) -> Exercise:
        """Find one exercise, and import only the module that holds it."""
        module = import_module(f"{self.package}.{self.exercise_modules[id]}")
        for value in vars(module).values():
            if isinstance(value, Exercise) and value.id == id:
                return value
        raise ValueError(
            f"Lesson {self.number} lists the exercise {id!r}, but {module.__file__} does not have "
            "it. Give the same id to `@exercise` there."
        )

    @cached_property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(map(self.exercise, self.exercise_modules))

    @cached_property
    def quiz_paths(self) -> dict[str, Path]:
        """Name each quiz's file. Most lessons have one quiz, which goes by the lesson's number."""
        files = self.quiz_files or {self.number: "quiz.toml"}
        return {name: self.folder / file for name, file in files.items()}

    @cached_property
    def quizzes(self) -> dict[str, tuple[Question, ...]]:
        return {name: read_quiz(path) for name, path in self.quiz_paths.items()}

    @property
    def source(self) -> Path:
        return self.folder / "lesson.md"

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        return tuple(read_sections(self.source.read_text(encoding="utf-8")))

    @property
    def core(self) -> tuple[Section, ...]:
        """The sections that a learner needs. "Going further" holds the rest."""
        return tuple(section for section in self.sections if section.is_core)

    def is_core(self, id: str) -> bool:
        """Say whether an exercise stands in the core. Any other is a stretch exercise."""
        return any(id in section.exercise_ids for section in self.core)

    def exercise_number(self, id: str) -> str:
        return f"{int(self.number)}.{list(self.exercise_modules).index(id) + 1}"

    def exercise_heading(self, id: str) -> str:
        part = "core" if self.is_core(id) else "stretch"
        return f"### Exercise {self.exercise_number(id)}: {self.exercise(id).title} ({part})"

    def contents(self, *sections: Section) -> Counter[str]:
        """Count what these sections hold, with the words that the build adds to them."""
        found: Counter[str] = Counter()
        for section in sections:
            added = [*map(self.exercise_heading, section.exercise_ids)]
            added += [self.title, *self.objectives] if section.title == OPENING else []
            found += section.contents(self._quiz_length)
            found["word"] += len(" ".join(added).split())
        return found

    def _quiz_length(self, name: str, further: bool) -> int:
        return sum(asked.further == further for asked in self.quizzes[name])

    @cached_property
    def minutes(self) -> int:
        """How long a beginner needs for the core, without the talk."""
        return round(seconds(self.contents(*self.core)) / 60)

    @cached_property
    def talk(self) -> Counter[str]:
        """The seconds of the lesson's slides, by section."""
        deck = bundled("slides") / "decks" / f"{self.number}.typ"
        return read_talk(deck.read_text(encoding="utf-8") if deck.exists() else "")

    def minutes_with_talk(self, *sections: Section) -> float:
        """How long a room needs for these sections and their slides."""
        talk = self.talk[""] + sum(self.talk[section.title] for section in sections)
        return (seconds(self.contents(*sections)) + talk) / 60
