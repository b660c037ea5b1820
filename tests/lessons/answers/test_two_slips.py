"""Slips at each step of a method, alone and in pairs, and the slips that must not be blamed."""

import inspect
import linecache
import math
from collections import Counter

import pandas as pd
import pytest

import nbkit
from nbkit.judging.tasks import function


@pytest.mark.parametrize(
    ("id", "answer", "slips"),
    [
        ("barista", 1 / 40, "wrong-class joint-for-conditional"),
        ("hazel", 0.05, "wrong-class joint-for-conditional"),
        ("hazel", 5 / 36, "size-for-len"),
        ("barista-given-0", 13 / 19, "wrong-value"),
        ("barista-given-0", 19 / 5, "part-from-all-rows upside-down"),
        ("job-accuracy", 24, "tie-mishandled count-for-share"),
        ("purchase-given-low", 4 / 6, "wrong-class condition-reversed"),
        ("positive-counts", {"ill": 10, "healthy": 900}, "complement rate-on-wrong-group"),
        ("second-test", 0.008, "clue-dropped not-normalised"),
        ("second-test", 90 / 981 * 16, "probability-for-odds"),
        ("expected-pair", 4 * 2 / 14, "wrong-value"),
        ("expected-pair", 4 / 14 + 12 / 14, "added-for-multiplied share-for-count"),
        ("three-clues", 0.04879, "clue-dropped prior-left-out"),
        ("three-clues", 0.9157, "wrong-total"),
        ("logs-to-probability", math.exp(-4.1) / 0.0061, "example-kept"),
        ("one-more-clue", {0: 0.6, 1: 0.5, 2: 0.3}, "posteriors-multiplied not-normalised"),
        ("smoothed-barista", 4 / 18, "wrong-number-above"),
        ("smoothed-barista", 1 / 11, "wrong-total"),
        ("held-out-errors", 0.017, "wrong-rows share-for-count"),
        (
            "precision-recall",
            {"precision": 9 / 119, "recall": 3 / 113},
            "precision-for-recall complement",
        ),
        ("flipper-area", 1.5777, "wrong-strips"),
        ("sure-and-wrong", 1 - 370, "sum-for-mean"),
        ("sure-and-wrong", 1 - 370 / 391, "inputs-swapped"),
        ("sheet-repeats", 350, "wrong-column"),
        ("new-site", 725 / 3000, "wrong-total"),
        ("sheet-precision", 348 / 356, "wrong-rows"),
        ("sheet-precision", 155 / 155 + 6, "brackets-missing"),
    ],
)
def test_a_number_gets_the_names_of_its_slips(id, answer, slips):
    assert set(nbkit.check(id, answer).mistakes) == set(slips.split())


def test_two_pairs_that_meet_at_a_round_number_are_both_told():
    message = nbkit.check("barista", 1 / 40).message
    assert "more than one way" in message and "class 2" in message and "by all the rows" in message


@pytest.mark.parametrize(
    ("id", "answer", "words"),
    [
        ("smoothed-barista", 1 / 43, "each value in the worked example, or for each class"),
        ("positive-counts", {"ill": 9000, "healthy": 9000}, "a rate to the whole crowd, in both"),
        ("precision-recall", {"precision": 3 / 113, "recall": 9 / 119}, "the share of errors"),
        ("logs-to-probability", -6.88 / (-4.1 - 6.88), "numerator is not that of the spam class"),
        ("chinstrap-spread", 50.1159 * 0.5, "`x * 0.5`"),
    ],
)
def test_the_words_fit_what_was_done(id, answer, words):
    assert words in nbkit.check(id, answer).message


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("hazel", 0.555),
        ("audit-counts", {"rows": 0, "columns": 1, "corner": 0}),
        ("audit-claim", "(c)"),
        ("sheet-leave-out", "id, station and tag"),
    ],
)
def test_a_right_answer_passes_in_an_unusual_form(id, answer):
    assert nbkit.check(id, answer)


def update(prior, likelihood):
    scores = prior * likelihood
    return scores / scores.sum()


def score(table, label, clues):
    rows = table[table["extraversion"] == label]
    result = len(rows) / len(table)
    for column, value in clues.items():
        result = result * (rows[column] == value).mean()
    return result


def count_words(messages, labels):
    bags = {"ham": Counter(), "spam": Counter()}
    for words, label in zip(messages, labels, strict=True):
        bags[label].update(words)
    return bags


def log_score(words, prior, seen, vocabulary, alpha):
    denominator = seen.total() + alpha * len(vocabulary)
    total = math.log(prior)
    for word in words:
        if word in vocabulary:
            total = total + math.log((seen[word] + alpha) / denominator)
    return total


def bernoulli(shares, words):
    result = 1
    for word, share in shares.items():
        result = result * share if word in words else result * (1 - share)
    return result


def right_alone(table, column, target):
    counts = pd.crosstab(table[column], table[target])
    return counts.max(axis="columns").sum() / len(table)


KEYS = {
    "bayes-update": update,
    "class-score": score,
    "count-words": count_words,
    "message-log-score": log_score,
    "bernoulli-likelihood": bernoulli,
    "sheet-alone": right_alone,
}
EARLY = {"\n    return": "\n        return"}
ROUNDED = {"scores / scores.sum()": "(scores / scores.sum()).round(3)"}


def spoilt(key, changes):
    """Define a function as a notebook's cell would, with some of its text changed."""
    text = inspect.getsource(key)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    name = f"<cell {changes}>"
    linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
    names = {"math": math, "pd": pd, "Counter": Counter, "class_sizes": pd.Series([19, 14, 7])}
    names["class_1"] = nbkit.load("people").query("extraversion == 1")
    exec(compile(text, name, "exec"), names)
    return names[key.__name__]


@pytest.mark.parametrize(
    ("id", "changes", "slips"),
    [
        ("bayes-update", {"prior * ": "prior + ", **ROUNDED}, "added-for-multiplied rounding"),
        (
            "bayes-update",
            {"prior * ": "prior - ", " / scores.sum()": ""},
            "wrong-operation not-normalised",
        ),
        ("bayes-update", {"scores.sum()": "class_sizes"}, "notebook-name"),
        ("class-score", {"(rows[": "(class_1["}, "notebook-name"),
        (
            "class-score",
            {'table[table["extraversion"] == label]': 'table["extraversion"] == label'},
            "rows-not-kept",
        ),
        ("count-words", {"zip(messages, labels, strict=True)": "messages, labels"}, "zip-missing"),
        (
            "message-log-score",
            {"total = total +": "total =", "] + alpha": "] + 1"},
            "overwritten value-fixed",
        ),
        (
            "message-log-score",
            {"total + math": "total - math", "alpha * len": "len"},
            "wrong-operation wrong-number-below",
        ),
        (
            "message-log-score",
            {"seen.total()": "47", "len(vocabulary)": "27"},
            "example-kept wrong-number-below",
        ),
        ("bernoulli-likelihood", {"word in words": "word in shares"}, "factor-misapplied"),
        (
            "bernoulli-likelihood",
            {"result * ": "result + ", **EARLY},
            "wrong-operation early-return",
        ),
        ("bernoulli-likelihood", {"return result": "return math.sqrt(result)"}, "step-too-many"),
        ("sheet-alone", {"len(table)": "356"}, "value-fixed"),
        ("sheet-alone", {"len(table)": "table.size"}, "size-for-len"),
        ("sheet-alone", {"target])": "target], margins=True)"}, "totals-counted-twice"),
    ],
)
def test_a_function_gets_the_names_of_its_slips(id, changes, slips, monkeypatch):
    monkeypatch.setattr(function, "LAST_TRY", 10)  # A slow computer must find the same.
    assert set(nbkit.check(id, spoilt(KEYS[id], changes)).mistakes) == set(slips.split())


def test_a_slip_that_an_edit_would_make_is_not_blamed_on_the_learner():
    verdict = nbkit.check(
        "bayes-update", spoilt(update, {"scores / scores.sum()": "scores**2 / 7"})
    )
    assert verdict.status == "incorrect"
    assert "not-normalised" not in verdict.mistakes
