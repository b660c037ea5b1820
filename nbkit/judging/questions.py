"""Quiz questions: one right option, and wrong ones that each stand for a misconception."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from nbkit.judging.verdict import Verdict


class Option(NamedTuple):
    """An option, what to say to whoever picks it, and its id in `MISTAKES` if it is wrong."""

    text: str
    explanation: str
    mistake: str | None = None

    def judge(self) -> Verdict:
        return Verdict("incorrect" if self.mistake else "correct", self.explanation, self.mistake)


@dataclass(frozen=True)
class Question:
    """The id is stored in progress files, so it never changes."""

    id: str
    text: str
    right: Option
    wrong: tuple[Option, ...]
    further: bool = False  # Asked under "Going further", and not needed to finish the lesson.


def quiz_item(name: str, asked: Question) -> str:
    """Name a question as progress files do."""
    return f"quiz/{name}/{asked.id}"


def quiz_title(name: str) -> str:
    return f"Quiz {name}" if name.isdigit() else f"The {name} quiz"


def deal(name: str, questions: tuple[Question, ...]) -> tuple[tuple[Option, ...], ...]:
    """Order each question's options, with the right one in each place about equally often."""
    shuffler = random.Random(name)
    places: list[int] = []
    hands = []
    for asked in questions:
        places = places or shuffler.sample(range(4), 4)
        options = shuffler.sample(asked.wrong, len(asked.wrong))
        options.insert(places.pop() % (len(options) + 1), asked.right)
        hands.append(tuple(options))
    return tuple(hands)
