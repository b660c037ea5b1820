"""Wrong answers to lessons 02 to 07 as a learner might type them, and the slips that they hold."""

# ruff: noqa: B007, RET503

import math
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import nbkit

validation_scored = pd.DataFrame({"label": ["ham", "spam"], "p_spam": [0.95, 0.2]})


def first_clue_only(table, label, clues):
    rows = table[table["extraversion"] == label]
    result = len(rows) / len(table)
    for column, value in clues.items():
        result *= (rows[column] == value).mean()
        return result


def product_from_zero(table, label, clues):
    rows, result = table[table["extraversion"] == label], 0
    for column, value in clues.items():
        result *= (rows[column] == value).mean()
    return result * len(rows) / len(table)


def value_quoted(table, label, clues):
    rows = table[table["extraversion"] == label]
    result = len(rows) / len(table)
    for column, value in clues.items():
        result *= (rows[column] == "value").mean()
    return result


def no_prior_and_added(table, label, clues):
    rows = table[table["extraversion"] == label]
    return sum((rows[column] == value).mean() for column, value in clues.items())


def first_class_only(table, clues):
    scores = {}
    for label in [0, 1, 2]:
        scores[label] = nbkit.use("class-score")(table, label, clues)
        return pd.Series(scores) / sum(scores.values())


def two_of_three(prior, likelihood):
    scores = prior * likelihood
    return scores / (scores.iloc[0] + scores.iloc[1])


def first_likelihood_only(prior, likelihoods):
    total = math.log(prior)
    for each in likelihoods:
        total += math.log(each)
        return total


def last_likelihood_only(prior, likelihoods):
    for each in likelihoods:
        total = math.log(prior) + math.log(each)
    return total


def plain_prior_in_base_10(prior, likelihoods):
    return prior + sum(math.log10(each) for each in likelihoods)


def first_message_only(messages, labels):
    counts = {"ham": Counter(), "spam": Counter()}
    for words, label in zip(messages, labels, strict=True):
        counts[label].update(words)
        return counts


def counters_in_the_loop(messages, labels):
    for words, label in zip(messages, labels, strict=True):
        counts = {"ham": Counter(), "spam": Counter()}
        counts[label].update(words)
    return counts


def own_vocabulary_and_no_prior(words, prior, seen, vocabulary, alpha):
    total = seen.total() + alpha * len(seen)
    return sum(math.log((seen[word] + alpha) / total) for word in words if word in vocabulary)


def blocks_at_the_threshold(rows, threshold, false_alarm_cost):
    blocked, spam = rows["p_spam"] >= threshold, rows["label"] == "spam"
    return false_alarm_cost * (blocked & ~spam).sum() + (~blocked & spam).sum()


def always_nine(rows, threshold, false_alarm_cost):
    blocked, spam = rows["p_spam"] > threshold, rows["label"] == "spam"
    return 9 * (blocked & ~spam).sum() + (~blocked & spam).sum()


def always_a_half(rows, threshold, false_alarm_cost):
    blocked, spam = rows["p_spam"] > 0.5, rows["label"] == "spam"
    return false_alarm_cost * (blocked & ~spam).sum() + (~blocked & spam).sum()


def notebooks_rows(rows, threshold, false_alarm_cost):
    blocked, spam = validation_scored["p_spam"] > threshold, validation_scored["label"] == "spam"
    return false_alarm_cost * (blocked & ~spam).sum() + (~blocked & spam).sum()


def capital_letter(rows, threshold, false_alarm_cost):
    false_alarms = (rows["p_spam"] > threshold) & (rows["label"] == "Ham")
    misses = (rows["p_spam"] <= threshold) & (rows["label"] == "Spam")
    return false_alarm_cost * false_alarms.sum() + misses.sum()


@pytest.mark.parametrize(
    ("id", "answer", "mistakes"),
    [
        ("audit-counts", {"rows": True, "columns": True, "corner": True}, "totals-unchecked"),
        ("rare-disease", 90 / 90 + 891, "brackets-missing"),
        ("bayes-update", two_of_three, "class-dropped"),
        ("class-score", first_clue_only, "early-return"),
        ("class-score", product_from_zero, "wrong-name"),
        ("class-score", no_prior_and_added, "prior-left-out added-for-multiplied"),
        ("posterior-function", first_class_only, "early-return"),
        ("smoothed-barista", 5 / 22, "wrong-class wrong-number-below"),
        ("log-score", first_likelihood_only, "early-return"),
        ("log-score", last_likelihood_only, "overwritten"),
        ("log-score", plain_prior_in_base_10, "logs-left-out wrong-log-base"),
        ("safe-posterior", np.exp, "underflow not-normalised"),
        ("tokenize", str.split, "not-lowered wrong-tokens"),
        ("tokenize", lambda text: re.findall(re.escape(text), "[a-z0-9]+"), "same-result"),
        ("count-words", first_message_only, "early-return"),
        ("count-words", counters_in_the_loop, "overwritten"),
        ("message-log-score", own_vocabulary_and_no_prior, "wrong-number-below prior-left-out"),
        ("threshold-cost", blocks_at_the_threshold, "boundary"),
        ("threshold-cost", always_nine, "value-fixed"),
        ("threshold-cost", always_a_half, "value-fixed"),
        ("threshold-cost", notebooks_rows, "notebook-name"),
        ("threshold-cost", capital_letter, "same-result"),
    ],
)
def test_each_slip_is_named(id, answer, mistakes):
    verdict = nbkit.check(id, answer)
    assert set(verdict.mistakes) == set(mistakes.split()), verdict.message


def test_quotes_round_a_loops_variable_are_suggested():
    assert "quotes" in nbkit.check("class-score", value_quoted).message


def test_the_audit_speaks_of_the_visits_that_the_report_claims():
    verdict = nbkit.check("audit-counts", {"rows": False, "columns": True, "corner": True})
    assert "claims 30 visits" in verdict.message
