"""Methods with named slips: each alone, each pair, and the simplest account first."""

import json
import math
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest

import nbkit
from nbkit.judging import steps
from nbkit.judging.mistakes import MISTAKES, named
from nbkit.judging.tasks import Choice, Function, Number, Slip, Table
from nbkit.judging.tasks.kind import Kind

WORDS = {"hints": ["a", "b"], "nudge": "Count again.", "insight": "So it is."}
PRIORS = pd.Series({"wet": 0.2, "dry": 0.5, "fog": 0.3})
CLUES = [pd.Series([0.9, 0.3, 0.7], PRIORS.index), pd.Series([0.7, 0.1, 0.4], PRIORS.index)]


def wet(slip):
    return steps.posterior(slip, steps.score(slip, PRIORS, CLUES), "wet")


WET = Number(method=wet, wording={"prior-left-out": "You have no 0.2."}, **WORDS)


def test_the_right_answer_is_the_method_with_no_slip():
    assert WET.right == pytest.approx(0.126 / (0.126 + 0.015 + 0.084))
    assert WET.judge(0.56).mistakes == ()


def test_a_slip_alone_gets_the_problems_own_words_and_a_pair_gets_words_that_stay_true():
    assert WET.judge(0.63 / 0.94).message == "You have no 0.2."
    pair = WET.judge(0.28 / 0.94)
    assert (pair.mistake, pair.mistakes) == ("prior-left-out", ("prior-left-out", "wrong-class"))
    assert pair.message.startswith("Two slips") and "no 0.2" not in pair.message
    twisted = WET.judge(100 * 0.63 / 0.94)
    assert len(twisted.mistakes) == 2 and "no 0.2" not in twisted.message


def test_two_figures_name_a_pair_only_if_they_are_its_exact_result():
    assert WET.judge(0.2979).mistakes == ("prior-left-out", "wrong-class")
    named = {n / 100 for n in range(1, 100) if len(WET.judge(n / 100).mistakes) > 1}
    assert {0.9 * 0.7} <= named <= {round(pair.result, 12) for pair in WET.search.pairs}


def test_one_slip_is_preferred_to_two_that_give_the_same():
    def method(slip):
        ones = slip("wrong-rows") + slip("wrong-class")
        return 0.12345 + 0.1 * (ones + 2 * slip("clue-dropped"))

    assert Number(method=method, **WORDS).judge(0.32345).mistakes == ("clue-dropped",)


def test_a_switch_behind_another_is_found():
    def method(slip):
        if slip("wrong-rows"):
            return 0.321 if slip("wrong-class") else 0.4
        return 0.5

    assert Number(method=method, **WORDS).judge(0.321).mistakes == ("wrong-rows", "wrong-class")


def test_a_slip_that_these_numbers_hide_never_refuses_a_right_answer():
    task = Number(method=lambda slip: 0.56 if slip("wrong-rows") else 5 / 9, **WORDS)
    assert task.judge(0.56) and not task.wrong_answers


def test_a_method_is_run_once_for_each_choice_of_slips():
    runs = Counter()
    task = Number(method=lambda slip: runs.update([slip.made]) or wet(slip), **WORDS)
    for answer in (0.123456, 0.654321, 0.67):
        task.judge(answer)
    assert {times for made, times in runs.items() if made} == {1}


def test_a_table_composes():
    task = Table(method=lambda s: steps.normalised(s, steps.score(s, PRIORS, CLUES)), **WORDS)
    assert task.judge(CLUES[0] * CLUES[1]).mistakes == ("prior-left-out", "not-normalised")
    assert task.judge([0.63, 0.03, 0.28][::-1]).status == "incorrect"
    verdict = task.judge({"wet": 0.56, "dry": 0.067, "fog": 0.5})
    assert verdict.mistake == "one-cell-wrong" and "`fog`, where you have 0.5" in verdict.message
    both = task.judge(100 * CLUES[0] * CLUES[1] / 0.94)
    assert both.mistakes == ("prior-left-out", "percent-as-number")


def test_a_choice_composes():
    def method(slip):
        return {
            "age": "b" if slip("wrong-kind") else "a",
            "job": "a" if slip("leak-missed") else "b",
        }

    task = Choice(method=method, options=[*"ab"], **WORDS)
    assert task.judge({"age": "b", "job": "b"}).mistakes == ("wrong-kind",)
    assert task.judge({"age": "b", "job": "a"}).mistakes == ("wrong-kind", "leak-missed")


def test_a_function_composes():
    def log_score(prior, likelihoods):
        return prior + sum(math.log10(likelihood) for likelihood in likelihoods)

    verdict = nbkit.check("log-score", log_score)
    assert verdict.mistakes == ("wrong-log-base", "logs-left-out")
    assert "base 10" in verdict.message and "the prior as it stands" in verdict.message


def test_ignoring_alpha_is_that_slip_and_no_other():
    task = Function(
        method=lambda slip, count, alpha: steps.smoothed(slip, count, 20, 4, alpha),
        cases=[(3, 1), (0, 0.5), (7, 2)],
        draw=lambda dice: (dice.randint(0, 9), dice.choice([0.5, 2])),
        **WORDS,
    )
    assert task.judge(lambda count, alpha: (count + 1) / 24).mistakes == ("alpha-ignored",)


def test_a_kind_composes():
    def method(slip):
        class Exponential(nbkit.SimpleLikelihood):
            def count(self, values):
                return {"rows": 1, "total": values}

            def log_probability(self, values, sums):
                rate = (1 if slip("sum-for-mean") else sums["rows"]) / sums["total"]
                return steps.logarithm(slip)(rate) - rate * values

        return Exponential

    def draw(dice):
        return [[dice.randint(1, 9) for _ in range(3)]], [dice.randint(1, 9)]

    task = Kind(method=method, cases=[([[1, 3], [8]], [0, 3])], draw=draw, draws=2, **WORDS)
    assert task.judge(method(Slip()))
    twice_wrong = method(Slip("wrong-log-base: 2", "sum-for-mean"))
    assert task.judge(twice_wrong).mistakes == ("sum-for-mean", "wrong-log-base")


@pytest.mark.parametrize(
    ("exercise", "answer", "mistakes"),
    [
        ("rare-disease", 90 / 90 + 891, ("brackets-missing",)),
        ("rare-disease", "90/90+891", ("brackets-missing",)),
        ("barista", 4, ("count-for-share",)),
        ("hazel", ~4 / 9, ("negated-total",)),
        ("hazel", 5 / 4, ("odds-for-probability",)),
        ("barista", 15 / 19, ("condition-reversed", "complement")),
        ("job-accuracy", 27 / 13, ("odds-for-probability",)),
    ],
)
def test_slips_that_any_number_can_have(exercise, answer, mistakes):
    assert nbkit.check(exercise, answer).mistakes == mistakes


def test_a_count_and_a_share_need_no_method_to_have_those_slips():
    assert Number(right=90 / 981, **WORDS).judge(90 / 90 + 891).mistake == "brackets-missing"
    assert Number(right=12, is_probability=False, **WORDS).judge(~1103).mistake == "negated-total"


def test_each_id_has_a_phrase_and_a_message_of_its_own():
    assert len(set(MISTAKES.values())) == len(MISTAKES)
    assert len({named(f"{id}: x", {}).message for id in MISTAKES}) == len(MISTAKES)


def test_every_id_that_an_earlier_release_stored_still_reads():
    kept = Path(__file__).parents[2] / "released" / "0.1.0" / "progress.jsonl"
    stored = {json.loads(line)["mistake"] for line in kept.read_text(encoding="utf-8").splitlines()}
    assert stored - {None} <= MISTAKES.keys()
