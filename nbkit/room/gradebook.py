"""Each learner's completion, as a CSV file for a gradebook."""

import pandas as pd

from nbkit.lessons.outline import LESSONS
from nbkit.predicting.writing import defused
from nbkit.room.gathering import Room
from nbkit.tutor.standing import Standing, items_in
from nbkit.wording import printable

SOURCE = "self-reported"  # A learner can read every solution, and can edit their own progress.


def gradebook(room: Room) -> bytes:
    """Give a row for each learner, in UTF-8 with the mark that Excel looks for."""
    paths = sorted(room.learners, key=lambda path: room.name(path).casefold())
    who = {"learner": map(room.name, paths), "file": paths}
    table = pd.DataFrame([_completion(room.learners[path]) for path in paths], dtype=object)
    for place, (column, texts) in enumerate(who.items()):
        table.insert(place, column, defused(pd.Series(list(map(printable, texts)))))
    return table.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig", errors="replace")


def _completion(learner: Standing) -> dict[str, object]:
    """A lesson is complete when its core exercises and its quiz are. Excel reads 3/4 as a date."""
    row: dict[str, object] = {
        "source": SOURCE,
        "xp": learner.xp,
        "lessons done": [learner.state(lesson) for lesson in LESSONS].count("done"),
    }
    for quiz in ("opening", "closing"):
        score = learner.first_score(quiz)
        row[f"{quiz} quiz, right first time"] = score.done if score else None
    for lesson in LESSONS:
        left = len(learner.to_do(lesson)) / len(items_in(lesson, "core", "quiz"))
        row[f"{lesson.name} %"] = round(100 * (1 - left))
    return row
