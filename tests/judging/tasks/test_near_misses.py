"""A function that no known slip fits is shown the one place that spoils it, if there is one."""

import math
from collections import Counter

import numpy as np
import pytest

import nbkit


def total_of_the_logs(log_scores):
    scores = np.exp(log_scores - log_scores.max())
    return scores / log_scores.sum()


def one_on_top(counts, alpha):
    return (counts + 1) / (counts.sum() + alpha * len(counts))


def alpha_added_to_the_values(counts, alpha):
    return (counts + alpha) / (counts.sum() + alpha + len(counts))


def log_divided(words, prior, seen, vocabulary, alpha):
    denominator = seen.total() + alpha * len(vocabulary)
    known = [word for word in words if word in vocabulary]
    return math.log(prior) + sum(math.log(seen[word] + alpha) / denominator for word in known)


def both_priors_below(posterior, old, new):
    scores = posterior / (old * new)
    return scores / scores.sum()


def caught_for_missed(rows, threshold, false_alarm_cost):
    blocked, spam = rows["p_spam"] > threshold, rows["label"] == "spam"
    return false_alarm_cost * (blocked & ~spam).sum() + (blocked & spam).sum()


def others_kept(table, column, value):
    return table[table[column] != value]["extraversion"].value_counts().idxmax()


def mean_for_total(prior, likelihood):
    scores = prior * likelihood
    return scores / scores.mean()


def first_every_time(prior, likelihoods):
    total = math.log(prior)
    for _likelihood in likelihoods:
        total += math.log(likelihoods[0])
    return total


def zipped_backwards(messages, labels):
    bags = {"ham": Counter(), "spam": Counter()}
    for words, label in zip(labels, messages, strict=True):
        bags[label].update(words)
    return bags


def all_the_messages(messages, labels):
    """One edit of this puts `bags` inside itself."""
    bags = {"ham": Counter(), "spam": Counter()}
    for _words, label in zip(messages, labels, strict=True):
        bags[label].update(messages)
    return bags


@pytest.mark.parametrize(
    ("id", "function", "mistake", "place"),
    [
        ("safe-posterior", total_of_the_logs, "wrong-total", "the total of the log scores"),
        ("smooth-column", one_on_top, "value-fixed", "`1` where its input `alpha` belongs"),
        ("message-log-score", log_divided, "bracket-misplaced", "alpha) / denominator`"),
        ("best-guess", others_kept, "test-reversed", "`table[column] != value`"),
        ("bayes-update", mean_for_total, "wrong-name", "`mean` in `scores.mean`"),
        ("log-score", first_every_time, "wrong-name", "`likelihoods[0]` in"),
        ("count-words", zipped_backwards, "raises", "the two inputs of `zip(labels, messages"),
        ("count-words", all_the_messages, "raises", "`messages` in `bags[label].update("),
        ("new-prior", both_priors_below, "bracket-misplaced", "`posterior / (old * new)`"),
        ("threshold-cost", caught_for_missed, "test-reversed", "`blocked & spam`"),
        ("smooth-column", alpha_added_to_the_values, "wrong-operation", "`+` in `counts.sum() +"),
    ],
)
def test_the_place_is_named(id, function, mistake, place):
    verdict = nbkit.check(id, function)
    assert verdict.mistakes == (mistake,)
    assert place in verdict.message


def test_a_function_that_is_far_off_gets_no_name():
    def far_off(prior, likelihood):
        return (prior + 2) ** likelihood.max()

    verdict = nbkit.check("bayes-update", far_off)
    assert verdict.status == "incorrect"
    assert not verdict.mistakes
