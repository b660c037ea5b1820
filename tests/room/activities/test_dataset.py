import html
import re
from fractions import Fraction

import pandas as pd
import pytest

import nbkit
from nbkit.room.live.seats import Caller

COLUMNS = ["breakfast", "coffee", "pet", "bird"]
ROWS = {
    "Zed": ["yes", "yes", "no", "night owl"],
    "Ada": ["yes", "no", "no", "early bird"],
    "Kim": ["no", "yes", "yes", "night owl"],
    "Bob": ["yes", "yes", "no", "early bird"],
    "Eve": ["no", "yes", "no", "night owl"],
}
INSTRUCTOR = dict(zip(COLUMNS, ROWS["Zed"], strict=True))


def answer(room, rows):
    room.join(*rows)
    room.teach("open", activity="dataset")
    for who, row in rows.items():
        room.send(who, "answer", **dict(zip(COLUMNS, row, strict=True)))


def test_the_table_is_sorted_has_one_row_each_and_cannot_be_traced(classroom):
    answer(classroom, ROWS), answer(classroom, ROWS)
    with pytest.raises(ValueError, match="not ready"):
        classroom.room.dataset.table()
    classroom.teach("close", **INSTRUCTOR)
    assert [list(row.values()) for row in classroom.room.dataset.table()] == sorted(ROWS.values())
    logged = [line for line in classroom.room.log.read_text().splitlines() if "answer" in line]
    assert len(logged) == 10
    assert not any(who in line or Caller.of(who).seat in line for who in ROWS for line in logged)
    with pytest.raises(ValueError, match="not open"):
        answer(classroom, ROWS)


def test_the_code_on_the_page_gives_the_posterior_that_is_revealed(classroom, monkeypatch):
    answer(classroom, ROWS)
    classroom.teach("close", **INSTRUCTOR)
    page = classroom.sees("Ada")
    assert "real class" not in page + classroom.projector()
    *steps, last = html.unescape(re.search("<pre>(.*)</pre>", page, re.S)[1]).splitlines()
    monkeypatch.setattr(nbkit, "room_table", lambda: pd.DataFrame(classroom.room.dataset.table()))
    exec("\n".join(steps), names := {"nbkit": nbkit})
    early, owl = Fraction(2, 5) * Fraction(1, 2), Fraction(3, 5) * Fraction(1, 3) * Fraction(2, 3)
    assert eval(last, names).posterior["night owl"] == owl / (early + owl) == Fraction(2, 5)
    classroom.send("Ada", "guess", label="early bird")
    classroom.teach("reveal")
    classroom.restart()
    assert "real class: night owl" in classroom.projector() and "2/5 = 0.4" in classroom.projector()


@pytest.mark.parametrize(
    ("rows", "reason"),
    [(dict(list(ROWS.items())[:4]), "needs 5"), (dict.fromkeys(ROWS, ROWS["Zed"]), "same class")],
)
def test_a_table_that_would_give_people_away_stays_open(classroom, rows, reason):
    answer(classroom, rows)
    with pytest.raises(ValueError, match=reason):
        classroom.teach("close", **INSTRUCTOR)
    assert "Send my row" in classroom.sees("Ada")


def test_a_row_takes_only_the_offered_answers(classroom):
    with pytest.raises(ValueError, match="Do you have a pet"):
        answer(classroom, {"Ada": ["yes", "no", "Rex", "night owl"]})
