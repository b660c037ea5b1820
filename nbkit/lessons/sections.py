"""What each `##` section of a lesson holds, and how long a beginner needs for it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from nbkit.lessons.quizzes import CLAIM_MARK

# The one rule for a beginner's time. It is calibrated, so make a lesson fit by cutting the lesson.
SECONDS = {
    "word": 0.5,
    "picture": 30,
    "code cell": 30,
    "widget": 180,
    "short exercise": 120,
    "longer exercise": 240,
    "function exercise": 480,
    "question": 45,
}

OPENING, FURTHER = "Opening", "Going further"
PICTURE = re.compile(r"!\[(?P<alt>(?:[^\[\]]|\[[^\[\]]*\])*)\]\(picture:(?P<name>[^)]*)\)")
TWO_WORDINGS = re.compile(r"<!--notebook-->(?P<notebook>.*?)<!--web ?(?P<web>.*?)-->", re.S)
HEADING = re.compile(r"^```.*?^```$|^## (?P<title>[^\n]+)$", re.M | re.S)
CODE = re.compile(r"^```python(?P<tags>[^\n]*)\n(?P<code>.*?)^```$", re.M | re.S)
EXERCISE = re.compile(rf'<!-- #region exercise="(?P<id>[^"]+)".*?{CODE.pattern}', re.M | re.S)
SOLUTION = re.compile(r"<!-- #region solution=.*?<!-- #endregion -->", re.S)
QUIZ = re.compile(r'nbkit\.quiz\("(?P<name>\w+)"(?P<further>, further=True)?\)')

SLIDE_MARK = re.compile(
    r'^#section\("(?P<title>.+)"\)|^#to-notebook\(|seconds: (?P<seconds>\d+)', re.M
)

QuizLength = Callable[[str, bool], int]


@dataclass(frozen=True)
class Section:
    """The text before a lesson's first heading is a section too, called "Opening"."""

    title: str
    text: str
    is_core: bool

    @property
    def exercise_ids(self) -> list[str]:
        return [found["id"] for found in EXERCISE.finditer(self.text)]

    def contents(self, quiz_length: QuizLength) -> Counter[str]:
        """Count what the learner's notebook shows, under the names in `SECONDS`."""
        text = CLAIM_MARK.sub("", SOLUTION.sub("", self.text))
        cells = [cell["code"] for cell in CODE.finditer(text) if "facts" not in cell["tags"]]
        prose = re.sub(r"<[!/a-z][^>]*>", " ", PICTURE.sub("", CODE.sub("", text)))
        code = "\n".join(cells)
        return Counter(
            {
                "word": len(prose.split()),
                "picture": len(PICTURE.findall(text)),
                "code cell": len(cells),
                "widget": code.count("nbkit.widgets."),
                "question": sum(quiz_length(name, bool(more)) for name, more in QUIZ.findall(code)),
            }
        ) + Counter(_exercise_kind(found["code"]) for found in EXERCISE.finditer(text))


def read_sections(source: str) -> Iterator[Section]:
    """Split a lesson's text at its headings. The core is all that comes before "Going further"."""
    source = TWO_WORDINGS.sub(r"\g<notebook>", source)
    title, start, is_core = OPENING, 0, True
    for found in HEADING.finditer(source):
        if found["title"]:  # The other matches are code, where ## starts a comment.
            yield Section(title, source[start : found.start()], is_core)
            title, start = found["title"].strip(), found.start()
            is_core = is_core and title != FURTHER
    yield Section(title, source[start:], is_core)


def read_talk(deck: str) -> Counter[str]:
    """Add up a deck's seconds by section. Under "" are the slides that every route shows."""
    talk: Counter[str] = Counter()
    title = ""
    for mark in SLIDE_MARK.finditer(deck):
        if mark["seconds"]:
            talk[title] += int(mark["seconds"])
        else:
            title = mark["title"] or ""
    return talk


def seconds(contents: Counter[str]) -> float:
    """Say how long a beginner needs.

    >>> seconds(Counter({"word": 120, "code cell": 2}))
    120.0
    """
    return sum(count * SECONDS[thing] for thing, count in contents.items())


def _exercise_kind(answer: str) -> str:
    if re.search(r"^(def|class) .*:\n(( .*)?\n)*? .*# (begin )?blank", answer, re.M):
        return "function exercise"
    is_one_line = "# begin blank" not in answer and answer.count("# blank") == 1
    return "short exercise" if is_one_line else "longer exercise"
