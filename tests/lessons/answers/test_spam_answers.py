"""Answers to lessons 06 and 07 as a learner might type them: none refused, and the slips named."""

import math
import re
from collections import Counter, defaultdict

import numpy as np
import pandas as pd
import pytest

import nbkit


def by_hand(text):
    return "".join(c if c.isascii() and c.isalnum() else " " for c in text.lower()).split()


def with_plain_dicts(messages, labels):
    counts = defaultdict(dict)
    for words, label in zip(messages, labels, strict=True):
        for word in words:
            counts[label][word] = counts[label].get(word, 0) + 1
    return counts


def by_word(messages, labels):
    return pd.DataFrame(with_plain_dicts(messages, labels)).fillna(0)


def with_numpy(words, prior, seen, vocabulary, alpha):
    counts = np.array([seen[word] for word in words if word in vocabulary])
    total = sum(seen.values()) + alpha * len(vocabulary)
    return np.log(prior) + np.log((counts + alpha) / total).sum()


def row_by_row(rows, threshold, false_alarm_cost):
    prices = {("ham", True): false_alarm_cost, ("spam", False): 1}
    return sum(prices.get((row.label, row.p_spam > threshold), 0) for row in rows.itertuples())


def returns_early(words, prior, seen, vocabulary, alpha):
    score = math.log(prior)
    for word in words:
        if word in vocabulary:
            score += math.log((seen[word] + alpha) / (seen.total() + alpha * len(vocabulary)))
            return score
    return score


def one_log_at_the_end(words, prior, seen, vocabulary, alpha):
    for word in words:
        if word in vocabulary:
            prior *= (seen[word] + alpha) / (seen.total() + alpha * len(vocabulary))
    return math.log(prior)


def with_and(rows, threshold, false_alarm_cost):
    return false_alarm_cost * (rows["p_spam"] > threshold and rows["label"] == "ham").sum()


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("tokenize", by_hand),
        ("tokenize", lambda text: map(str.lower, re.findall("[A-Za-z0-9]+", text))),
        ("count-words", with_plain_dicts),
        ("count-words", by_word),
        ("lunch-given-ham", "5/74"),
        ("message-log-score", with_numpy),
        ("precision-recall", {"recall": 0.92, "precision": "97%"}),
        ("threshold-cost", row_by_row),
    ],
)
def test_other_right_answers_pass(id, answer):
    assert nbkit.check(id, answer)


@pytest.mark.parametrize("count_words", [with_plain_dicts, by_word])
def test_later_cells_get_counters_whatever_passed(count_words):
    nbkit.check("count-words", count_words)
    counts = nbkit.use("count-words")([["ham", "tea"], ["win", "win"]], ["ham", "spam"])
    assert counts == {"ham": Counter(ham=1, tea=1), "spam": Counter(win=2)}
    assert counts["spam"]["tea"] == 0


@pytest.mark.parametrize(
    ("id", "answer", "mistake"),
    [
        ("tokenize", lambda text: text.lower().split(" "), "wrong-tokens"),
        ("tokenize", lambda text: re.findall(r"\w+", text.lower()), "wrong-tokens"),
        ("tokenize", lambda text: re.findall(r"[^\W_]+", text.lower()), "wrong-tokens"),
        ("tokenize", lambda text: re.findall("[A-z0-9]+", text.lower()), "wrong-tokens"),
        ("tokenize", lambda text: re.split(r"\W+", text.lower()), "wrong-tokens"),
        ("tokenize", lambda text: re.sub(r"[^\w\s]", "", text.lower()).split(), "wrong-tokens"),
        ("lunch-given-ham", 4 / 10, "messages-for-words"),
        ("lunch-given-ham", 5 / (47 + 22), "wrong-number-below"),
        ("message-log-score", returns_early, "early-return"),
        ("message-log-score", one_log_at_the_end, "underflow"),
        ("held-out-errors", 20, "scored-on-training"),
        ("precision-recall", {"precision": 0.92, "recall": 0.97}, "precision-for-recall"),
        ("threshold-cost", with_and, "raises"),
    ],
)
def test_natural_slips_are_named(id, answer, mistake):
    assert nbkit.check(id, answer).mistake == mistake
