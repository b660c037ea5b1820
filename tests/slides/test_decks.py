"""Each deck keeps to its time and its order, and leaves the exercises to the learners."""

import json
import re
from fractions import Fraction
from itertools import pairwise

import pytest

from nbkit.judging.tasks import Number, Table
from nbkit.lessons.outline import DAY, find_lesson
from tools.slides.documents import DOCUMENTS, POLLS, polls, records

each_lesson = pytest.mark.parametrize("lesson", DAY, ids=lambda lesson: lesson.name)


@pytest.fixture(scope="module")
def pages():
    return [page | {"lesson": page["slot"] and page["slot"]["number"]} for page in records()]


def deck(pages, lesson):
    return [page for page in pages if page["lesson"] == lesson.number]


def words(content):
    """Gather the text of some Typst content."""
    if isinstance(content, dict):
        return content["text"] if "text" in content else words(list(content.values()))
    return " ".join(filter(None, map(words, content))) if isinstance(content, list) else ""


def numbers(pages):
    """List the pages' decimals, and their fractions whether written in a line or stacked."""
    text = words([[page["title"], page["body"]] for page in pages])
    found = re.findall(r"(?<![\d.])(?=(\d+) *(?:/|out of) *(\d+))", text)
    return {*re.findall(r"\d+\.\d+", text), *(f"{above}/{below}" for above, below in found)}


def spellings(exercise):
    """Write out an exercise's numerical answers as a slide would."""
    task = exercise.task
    if not isinstance(task, Number | Table) or hasattr(task.right, "columns"):
        return set()
    answers = dict(task.right).values() if isinstance(task, Table) else [task.right]
    return {
        spelling
        for answer in answers
        if answer != int(answer)
        for spelling in (
            f"{float(answer):.2f}",
            f"{float(answer):.3f}",
            str(Fraction(answer).limit_denominator(1000)),
        )
    }


@each_lesson
def test_the_timetable_counts_each_slide_under_a_section_of_its_lesson(pages, lesson):
    seconds = [page["seconds"] for page in deck(pages, lesson)]
    assert min(seconds) >= 10
    assert sum(seconds) == lesson.talk.total()
    assert set(lesson.talk) <= {"", *(section.title for section in lesson.core)}


@each_lesson
def test_a_deck_opens_then_talks_then_sends_the_room_to_the_notebook(pages, lesson):
    kinds = " ".join(page["kind"] for page in deck(pages, lesson))
    assert re.fullmatch(r"opening( slide| question answer)+ notebook( afterwards)*", kinds)


@each_lesson
def test_no_answer_shows_before_the_exercises(pages, lesson):
    shown = numbers([page for page in deck(pages, lesson) if page["kind"] != "afterwards"])
    assert {e.id: spellings(e) & shown for e in lesson.exercises if spellings(e) & shown} == {}


def test_that_check_can_see_an_answer(pages):
    lesson = find_lesson(1)
    assert "4/5" in numbers(deck(pages, lesson)) & spellings(lesson.exercises[0])


def test_the_decks_follow_the_outline(pages):
    changes = [new["lesson"] for old, new in pairwise(pages) if old["lesson"] != new["lesson"]]
    assert [number for number in changes if number] == [lesson.number for lesson in DAY]


def test_every_question_can_be_put_to_a_vote(pages):
    assert [
        page["title"] for page in pages if page["kind"] == "question" and not page["poll"]
    ] == []
    assert POLLS.read_text(encoding="utf-8") == polls(pages), "Run: python -m tools.slides"
    asked = json.loads(polls(pages))
    assert len({poll["text"] for poll in asked}) == len(asked)
    assert all(2 <= len(poll["options"]) == len(set(poll["options"])) <= 4 for poll in asked)


def test_every_page_has_notes(pages):
    assert [page["title"] for page in pages if len(words(page["say"]).split()) < 8] == []


def test_the_projector_has_a_page_a_slide_and_a_bookmark_a_lesson(pages):
    pdf = DOCUMENTS["slides"].pdf.read_bytes()
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == len(pages)
    assert re.findall(rb"/Title\s*\((\d\d) [A-Z]", pdf) == [x.number.encode() for x in DAY]
