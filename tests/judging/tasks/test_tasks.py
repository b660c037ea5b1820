from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbkit import NaiveBayes
from nbkit.judging.tasks import Choice, Function, Mistake, Number, Table

WORDS = {"hints": ["a", "b"], "nudge": "Count again.", "insight": "So it is."}


def number(right, *mistakes):
    return Number(right=right, mistakes=mistakes, **WORDS)


@pytest.mark.parametrize(
    "answer",
    [
        *(
            Fraction(5, 9),
            5 / 9,
            np.float32(5 / 9),
            np.float32(0.56),
            Decimal("0.56"),
            0.56,
            0.5556,
        ),
        *("5/9", " 5 / 9 ", "10/18", "56%", "55.6 %", "5 out of 9", "5 in 9", "0,56", ".56"),
        *("5,000 out of 9,000", pd.Series([5 / 9]), np.array(5 / 9), np.array([[0.556]])),
    ],
    ids=repr,
)
def test_a_right_number_passes_in_any_form(answer):
    assert number(Fraction(5, 9)).judge(answer).status == "correct"


@given(st.fractions(0, 1, max_denominator=10_000), st.integers(2, 10))
def test_any_share_passes_when_rounded_to_two_or_more_figures(share, figures):
    assert number(share).judge(float(f"{float(share):.{figures}g}"))
    assert number(share).judge(f"{float(100 * share):.{figures}g}%")


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        *[(0.55, "rounding"), (0.6, "rounding"), (0.554, "rounding"), (56, "percent-as-number")],
        *[(9 / 5, "upside-down"), (4 / 9, "complement"), ((0, 56), "wrong-form")],
        *[("5/0", "wrong-form"), (float("nan"), "wrong-form"), (True, "wrong-form"), (0.3, None)],
        (float("inf"), None),
    ],
)
def test_a_near_miss_is_named(answer, mistake):
    verdict = number(Fraction(5, 9)).judge(answer)
    assert (verdict.status, verdict.mistake) == ("incorrect", mistake)
    assert mistake or "Count again." in verdict.message


def test_a_whole_result_is_named_and_not_printed():
    why = NaiveBayes().fit(["win cash", "lunch soon"], ["spam", "ham"]).explain("cash")
    assert "a whole Explanation" in number(0.8).judge(why).message
    assert "several values" in number(0.8).judge([0.2, 0.8]).message


def test_a_count_must_be_exact():
    task = Number(right=981, mistakes=[], is_probability=False, **WORDS)
    assert task.judge("981") and not task.judge(980)


def test_two_mistakes_with_one_number_share_a_message():
    task = number(0.8, Mistake("one", 0.25, "First slip."), Mistake("two", 0.25, "Second slip."))
    verdict = task.judge("1/4")
    assert verdict.mistake == "one"
    assert "First slip." in verdict.message and "Second slip." in verdict.message


def test_a_mistake_is_recognised_when_rounded_or_as_a_percentage():
    task = number(0.8, Mistake("reversed", 4 / 19, "Turned."))
    assert task.judge(0.21).mistake == task.judge(21).mistake == "reversed"


ROWS = pd.DataFrame({"offer": [*"YYYYNNN"], "bought": [*"YYYNNNN"]})
COUNTS = pd.crosstab(ROWS.offer, ROWS.bought)


@pytest.mark.parametrize(
    "answer",
    [
        COUNTS.iloc[::-1, ::-1],
        COUNTS.T,
        COUNTS.astype(float),
        pd.crosstab(ROWS.offer, ROWS.bought, margins=True),
        ROWS.groupby(["offer", "bought"]).size(),
        ROWS.groupby(["bought", "offer"]).size(),
        ROWS.value_counts().unstack(),
        Counter(zip(ROWS.offer, ROWS.bought, strict=True)),
        {"y": {"y": 3, "n": 1}, "n": {"y": 0, "n": 3}},
        COUNTS.to_numpy(),
    ],
)
def test_a_right_table_passes_in_any_layout(answer):
    assert Table(right=COUNTS, mistakes=[], **WORDS).judge(answer)


def test_a_wrong_table_is_told_where_to_look():
    task = Table(right=pd.Series({0: 1 / 3, 1: 2 / 3}), mistakes=[], **WORDS)
    assert task.judge({"1": "2/3", 0.0: 0.33})
    assert task.judge(pd.DataFrame({"share": [1 / 3, 2 / 3]}))
    assert "Start with `1`, where you have 0.5" in task.judge({0: 1 / 3, 1: 0.5}).message
    assert "names one of them" in task.judge(1).message
    assert "lacks `1`" in task.judge({0: 1 / 3}).message
    assert task.judge({0: 33, 1: 67}).mistake == "percent-as-number"
    assert task.judge({0: 0.33, 1: 0.66}).mistake == "rounding"
    assert task.judge({0: 0.33, 1: ...}).status == "unattempted"


def test_choices():
    one = Choice(right=1, options=[0, 1], mistakes=[Mistake("zero", 0, "No.")], **WORDS)
    assert all(map(one.judge, [1, "1", np.int64(1), "Class 1", "the 1", [1]]))
    assert (one.judge(0).mistake, one.judge(7).mistake) == ("zero", "wrong-form")
    assert "`.all()`" in one.judge(pd.Series([True, False])).message
    some = Choice(right={"a", "b"}, options=[*"abc"], mistakes=[], **WORDS)
    assert some.judge(["B", "a"]) and "more to find" in some.judge("a").message
    part = Mistake("part", {"x": "b"}, "Not b.")
    each = Choice(right={"x": "a", "y": "b"}, options=[*"ab"], mistakes=[part], **WORDS)
    assert each.judge({"y": "B", "x": "a"}) and each.judge({"x": "b", "y": "a"}).mistake == "part"


TALLY = Function(
    right=lambda words: Counter(words),
    cases=[(["a", "b", "a", "c"],), (["b", "a", "b"],), (["a"],)],
    mistakes=[Mistake("once", lambda words: Counter(set(words)), "Each counted once.")],
    draw=lambda dice: (dice.choices("abc", k=4),),
    convert=Counter,
    **WORDS,
)


def test_a_function_may_return_another_container():
    assert TALLY.judge(lambda words: pd.Series(words).value_counts())
    as_dict = lambda words: {word: words.count(word) for word in words}  # noqa: E731
    assert TALLY.judge(as_dict)
    assert TALLY.adopt(as_dict)(["a"])["unseen"] == 0


def test_a_wrong_function_is_shown_the_smallest_input_that_differs():
    verdict = TALLY.judge(lambda words: dict.fromkeys(words, 1))
    assert verdict.mistake == "once"
    assert "words = ['b', 'a', 'b']" in verdict.message


def sorts_in_place(words):
    words.sort()
    return Counter(words)


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (lambda words: {}[words[0]], "raises"),
        (lambda: 1, "raises"),
        (lambda words: print(Counter(words)), "returns-none"),
        (sorts_in_place, "changes-input"),
        (lambda words: {"a": 1}, "hard-coded"),
        ({"a": 1}, "wrong-form"),
    ],
)
def test_a_broken_function_gets_a_plain_message(function, mistake):
    assert TALLY.judge(function).mistake == mistake
    assert TALLY.cases[0] == (["a", "b", "a", "c"],)


SHARE = Function(
    right=lambda part, whole: part / whole,
    cases=[(1, 4), (2, 3), (3, 5)],
    draw=lambda dice: (dice.randint(2, 5), dice.randint(6, 9)),
    **WORDS,
)
leftover = 7


@pytest.mark.parametrize(
    ("function", "mistake", "words"),
    [
        (lambda part, whole: part / leftover, "notebook-name", "`leftover` from the notebook"),
        (lambda part, whole: part / 10, "input-unused", "never uses its input `whole`"),
        (lambda part, whole: np.array([part / whole]).sum, "not-called", "`sum` itself"),
        (lambda part, whole: np.ones(2 * part) / whole, "not-reduced", "several values"),
        (lambda part, whole: -part / whole, "sign-dropped", "wrong sign"),
        (lambda part, whole: whole / part, "upside-down", "upside down"),
        (lambda part, whole: 1 - part / whole, "complement", "1 minus"),
        (lambda part, whole: part / whole ^ 1, "raises", "a power is `**`"),
        (lambda part, whole: part(whole), "raises", "at `(lambda part, whole: part(whole)"),
    ],
)
def test_a_slip_of_python_is_named_in_any_exercise(function, mistake, words):
    verdict = SHARE.judge(function)
    assert verdict.mistake == mistake and words in verdict.message


def test_a_function_with_a_blank_is_not_attempted():
    def half_done(words):
        step = ...
        return dict.fromkeys(words, step + 1)

    assert TALLY.judge(half_done).status == TALLY.judge(lambda words: ...).status == "unattempted"
