"""The room is the dataset: its answers make a table, which predicts the instructor's class."""

import json
from collections import Counter
from collections.abc import Iterator

import pandas as pd
from markupsafe import Markup

from nbkit.bayes.classifier import NaiveBayes
from nbkit.room.activities.activity import TOO_LATE, Activity
from nbkit.room.controls import Message, button, form, menu, row, tally
from nbkit.views import theme
from nbkit.views.explanation import explanation_html
from nbkit.views.markup import badge, headline, join, line, table, tag
from nbkit.wording import listing, plural

TARGET, CLASSES = "bird", ("early bird", "night owl")
QUESTIONS = {
    "breakfast": ("Did you eat breakfast today?", ("yes", "no")),
    "coffee": ("Did you drink coffee today?", ("yes", "no")),
    "pet": ("Do you have a pet?", ("yes", "no")),
    TARGET: ("Which are you?", CLASSES),
}
CLUES = [column for column in QUESTIONS if column != TARGET]
FEWEST_ROWS = 5  # In a smaller table, people could tell whose row is whose.
LOOKS = theme.looks(CLASSES)

Row = dict[str, str]


class Dataset(Activity):
    """Nobody sees the table until it is closed, and then its rows are sorted."""

    title = "The room is the dataset"

    def __init__(self) -> None:
        self.rows: dict[str, Row] = {}
        self.instructor: Row = {}  # Given as the table closes.
        self.guesses: dict[str, str] = {}
        self.working = Markup()  # Given as the instructor's class is revealed.

    def steer(self, message: Message) -> None:
        match message:
            case {"do": "close"} if not self.instructor:
                if len(self.rows) < FEWEST_ROWS:
                    raise ValueError(
                        f"The table has {plural(len(self.rows), 'row')}, and needs {FEWEST_ROWS} "
                        "to hide whose is whose. Wait for more, or count hands."
                    )
                if len({one[TARGET] for one in self.rows.values()}) < len(CLASSES):
                    raise ValueError("Every row has the same class. Ask someone to play the other.")
                self.instructor = _row(message)
            case {"do": "reveal"} if self.instructor:
                people = pd.DataFrame(self.table())
                model = NaiveBayes(alpha=0).fit(people[CLUES], people[TARGET])
                self.working = explanation_html(model.explain(self._clues))
            case _:
                raise ValueError(TOO_LATE)

    def play(self, mask: str, message: Message) -> None:
        match message:
            case {"do": "answer"} if not self.instructor:
                self.rows[mask] = _row(message)
            case {"do": "guess", "label": label} if self._is_guessing and label in CLASSES:
                self.guesses[mask] = label
            case _:
                raise ValueError(TOO_LATE)

    def table(self) -> list[Row]:
        if not self.instructor:
            raise ValueError("The room's table is not ready. Wait for your instructor to close it.")
        return sorted(self.rows.values(), key=lambda answers: list(answers.values()))

    def for_everyone(self) -> Iterator[Markup]:
        if not self.instructor:
            yield line("Answer four questions. The table has no names, and you may sit this out.")
            yield line(f"{plural(len(self.rows), 'row')} so far")
            return
        if self._is_guessing:
            clues = listing((f"{name} = {value}" for name, value in self._clues.items()), write=str)
            yield headline(f"Your instructor has {clues}. Early bird or night owl?")
            yield self._counts()
            yield line(f"{plural(len(self.guesses), 'prediction')} so far")
            return
        guessed = Counter(self.guesses.values())
        bars = (
            [badge(c, LOOKS[c]), tally(guessed[c], guessed.total(), LOOKS[c].colour)]
            for c in CLASSES
        )
        yield headline(f"Your instructor's real class: {self.instructor[TARGET]}")
        yield table(["You predicted", "People"], bars) + self.working

    def for_player(self, mask: str) -> Iterator[Markup]:
        yield from self.for_everyone()
        if not self.instructor:
            yield form("Send my row", "answer", *_menus(self.rows.get(mask, {})))
            if mask in self.rows:
                yield line("Your row is in. If you send it again, the new one takes its place.")
        elif self._is_guessing:
            mine = self.guesses.get(mask)
            yield join(
                [
                    line("Work out each class's score, as in lesson 04. Which class wins?"),
                    row(*(button(c, "guess", is_chosen=c == mine, label=c) for c in CLASSES)),
                ]
            )
            code = (
                f"room = nbkit.room_table()\nclues = {json.dumps(self._clues)}\n"
                f'model = nbkit.NaiveBayes(alpha=0).fit(room[list(clues)], room["{TARGET}"])\n'
                "model.explain(clues)"
            )
            yield tag("details", tag("summary", "Check it in a notebook"), tag("pre", code))

    def for_instructor(self) -> Iterator[Markup]:
        yield from self.for_everyone()
        if not self.instructor:
            yield line("When the rows are in, answer for yourself. Your class stays secret.")
            yield form("Close the table", "close", *_menus({}))
        elif self._is_guessing:
            yield button("Reveal my class", "reveal")

    @property
    def _is_guessing(self) -> bool:
        return bool(self.instructor) and not self.working

    @property
    def _clues(self) -> Row:
        return {name: self.instructor[name] for name in CLUES}

    def _counts(self) -> Markup:
        """Count the people of each class, and those of them who share each clue."""
        groups = [[one for one in self.rows.values() if one[TARGET] == c] for c in CLASSES]
        sharing = (
            [f"{name} = {value}", *(sum(one[name] == value for one in group) for group in groups)]
            for name, value in self._clues.items()
        )
        header = ["People", *(badge(c, LOOKS[c]) for c in CLASSES)]
        return table(header, [["class size", *map(len, groups)], *sharing], "lrr")


def _menus(chosen: Row) -> Iterator[Markup]:
    for name, (question, answers) in QUESTIONS.items():
        yield menu(question, name, {answer: answer for answer in answers}, chosen.get(name))


def _row(message: Message) -> Row:
    for name, (question, answers) in QUESTIONS.items():
        if message.get(name) not in answers:
            raise ValueError(f"One question has no answer: {question}")
    return {name: message[name] for name in QUESTIONS}
