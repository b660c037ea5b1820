"""Every exercise, held to one standard."""

import copy
import json
from fractions import Fraction

import pandas as pd
import pytest

import nbkit
from nbkit.judging.mistakes import MISTAKES
from nbkit.judging.tasks import Choice, Function, Number
from nbkit.judging.tasks.function import UNDOING
from nbkit.lessons.outline import LESSONS

# The tutor finds these by looking at the answer itself, so no method can give them.
TUTORS_OWN = {
    *("wrong-form", "wrong-labels", "one-cell-wrong", "raises", "returns-none", "changes-input"),
    *("notebook-name", "input-unused", "not-called", "not-reduced", "hard-coded", "never-ends"),
    *("blank-left", "value-fixed", "name-quoted", "same-result"),
    *("wrong-name", "wrong-operation", "bracket-misplaced", "test-reversed", "cells-swapped"),
    *("step-too-many", "step-left-out", "wrong-indent", "zip-missing", "rows-not-kept"),
}
ANY_RESULT = {*UNDOING, "rounding"}

each_exercise = pytest.mark.parametrize(
    "exercise",
    [pytest.param(e, id=f"lesson{x.number}-{e.id}") for x in LESSONS for e in x.exercises],
)


@each_exercise
def test_right_answer_passes_and_a_blank_is_not_attempted(exercise):
    task = exercise.task
    assert nbkit.check(exercise.id, task.right).status == "correct"
    assert nbkit.check(exercise.id, ...).status == "unattempted"
    if isinstance(task, Number) and not float(task.right).is_integer():
        for figures in (2, 3, 4):
            assert nbkit.check(exercise.id, float(f"{float(task.right):.{figures}g}"))


@each_exercise
def test_each_mistake_is_wrong_and_gets_its_own_message(exercise):
    task = exercise.task
    assert task.wrong_answers
    for mistake in task.wrong_answers:
        answer = mistake.answer
        if isinstance(task, Choice) and isinstance(answer, dict):
            answer = task.right | answer
        verdict = nbkit.check(exercise.id, answer)
        assert mistake.id in MISTAKES
        assert verdict.status == "incorrect", mistake.message
        assert mistake.message in verdict.message
        assert verdict.mistake == mistake.id or "More than one slip" in verdict.message


@each_exercise
def test_each_wording_belongs_to_a_slip(exercise):
    task = exercise.task
    names = {name for attempt in task.search.singles for name in attempt.reached}
    names |= {*task.search.names, *TUTORS_OWN, *ANY_RESULT}
    assert task.wording.keys() <= names | {name.partition(":")[0] for name in names}


@each_exercise
def test_no_exercise_borrows_an_id_that_means_something_else(exercise):
    assert not {mistake.id for mistake in exercise.task.wrong_answers} & {*TUTORS_OWN, "loop-slip"}


@each_exercise
def test_each_slip_has_words_of_its_own_in_a_pair(exercise):
    task = exercise.task
    for [name], *_ in task.search.singles:
        mistake = task.mistake(name, is_alone=False)
        assert mistake.message != f"You {MISTAKES[mistake.id]}.", name


@each_exercise
@pytest.mark.filterwarnings("error")
def test_our_own_answer_gives_a_learner_no_warning(exercise):
    task = exercise.task
    if isinstance(task, Function):
        for case in copy.deepcopy(task.all_cases):
            task.function_of(task.right)(*case)


@each_exercise
def test_feedback_and_hints_keep_the_answer_back(exercise):
    task = exercise.task
    assert len(task.hints) >= 2
    assert task.nudge and task.insight
    if isinstance(task, Number) and not float(task.right).is_integer():
        fraction = Fraction(task.right).limit_denominator(10_000)
        for text in [*task.hints, task.nudge, *(mistake.message for mistake in task.wrong_answers)]:
            words = {word.strip(".,:;()`?") for word in text.split()}
            assert not words & {str(fraction), *(f"{float(task.right):#.{n}g}" for n in (2, 3, 4))}


@each_exercise
def test_nonsense_gets_a_verdict_and_never_an_error(exercise):
    for answer in (None, "banana", -123.456, [], {}, {"a": [1]}, object(), len, lambda *_: None):
        verdict = nbkit.check(exercise.id, answer)
        assert verdict.status == "incorrect"
        assert verdict.message
    if isinstance(exercise.task, Function):
        assert len(exercise.task.cases) >= 3
        assert nbkit.check(exercise.id, lambda *_: pd.NA).status == "incorrect"
        constant = exercise.task.expected.results[0]
        assert nbkit.check(exercise.id, lambda *_: constant).status == "incorrect"


@each_exercise
def test_solution_shows_the_code_and_the_working(exercise):
    text = repr(nbkit.solution(exercise.id))
    assert f"nbkit.check({json.dumps(exercise.id)}" in text
    assert "Worked solution" in text
    assert "# blank" not in text


@each_exercise
def test_later_cells_get_a_number_that_numpy_can_work_with(exercise):
    task = exercise.task
    given = task.adopt(task.right)
    if isinstance(task, Function) and not isinstance(given, type):
        given = given(*task.cases[0])
    assert not isinstance(given, Fraction)
