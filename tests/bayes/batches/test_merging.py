"""Batches too small to show how a column should be read still add up to one fit."""

import pickle
from copy import copy
from functools import reduce

import numpy as np
import pandas as pd
import pytest

from nbkit import NaiveBayes, SimpleLikelihood
from nbkit.bayes import counts
from nbkit.bayes.likelihoods.base import Likelihood

Y, WEIGHTS = list("abcabab"), [1, 2, 0.5, 1, 3, 1, 1]
MESSAGES = [None, "Ok", "ok!", "yes", "", "win cash", "ok see you"]
COUNTS = {
    "a": [None, 2, 3, 0, None, 4, 1],
    "b": [1, None, None, 0, 2, 1, 3],
    "c": [None, 1] * 3 + [2],
}
SIZES = {"a": [None, None, 1.5, 2.5, 7.5, 3.5, 9.5], "b": [0.5, 1.5, 2.5, 3.5, 0.5, None, 4.5]}


def in_batches(kind, rows):
    """Learn one row at a time: by `partial_fit`, and by `merge` in both directions."""
    streamed, parts = NaiveBayes(kind), []
    for row, label, weight in zip(rows, Y, WEIGHTS, strict=True):
        streamed.partial_fit(row, [label], sample_weight=[weight])
        parts.append(NaiveBayes(kind).partial_fit(row, [label], sample_weight=[weight]))
    return streamed, reduce(NaiveBayes.merge, parts), reduce(NaiveBayes.merge, parts[::-1])


def assert_equal_to_one_fit(kind, X, rows):
    whole = NaiveBayes(kind).fit(X, Y, WEIGHTS)
    for model in in_batches(kind, rows):
        assert (model.kinds_, sorted(model.notes_)) == (whole.kinds_, sorted(whole.notes_))
        np.testing.assert_allclose(model.predict_proba(X), whole.predict_proba(X), atol=1e-9)
        assert model.explain(rows[-1]).log_scores == pytest.approx(
            whole.explain(rows[-1]).log_scores
        )


@pytest.mark.parametrize("gap", [None, np.nan])
@pytest.mark.parametrize(
    ("kind", "columns"),
    [
        ("bernoulli", {"text": MESSAGES}),
        ("bernoulli", COUNTS),
        ("multinomial", COUNTS | {"text": MESSAGES}),
        ("multinomial", {"subject": MESSAGES, "body": MESSAGES}),
        ("auto", SIZES | {"text": [None, None, "a b", "b c", "c d", "a d", "b d"]}),
    ],
)
def test_gaps_and_short_messages_settle_nothing(kind, columns, gap):
    rows = [
        {name: gap if cells[i] is None else cells[i] for name, cells in columns.items()}
        for i in range(len(Y))
    ]
    assert_equal_to_one_fit(kind, pd.DataFrame(columns), rows)


def test_an_array_is_counts_whichever_row_holds_the_zero():
    X = np.array([[1, 2, 1], [2, 1, 2], [3, 1, 1], [0, 2, 2], [1, 0, 1], [1, 1, 2], [0, 0, 1]])
    assert_equal_to_one_fit("bernoulli", X, X[:, None])


def test_a_third_value_is_refused_at_once_by_a_plain_flag_and_later_by_a_doubtful_one():
    plain = NaiveBayes("bernoulli").fit(["yes", "no"] * 10, ["a", "b"] * 10)
    with pytest.raises(ValueError, match="two values"):
        plain.partial_fit(["maybe"], ["a"])
    assert plain.predict(["no"]).tolist() == ["b"]
    doubtful = NaiveBayes("bernoulli").partial_fit(["yes", "no", "maybe"], list("aba"))
    with pytest.raises(ValueError, match="two values"):
        doubtful.predict(["no"])


def test_a_kind_of_your_own_never_merges_with_its_namesake():
    def named_gaussian(total):
        class Gaussian(SimpleLikelihood):
            def count(self, values):
                return {"rows": 1, total: values}

            def log_probability(self, values, sums):
                return -((values - sums[total] / sums["rows"]) ** 2)

        return Gaussian()

    kinds = named_gaussian("sum"), named_gaussian("total"), "gaussian"
    ours, *others = (NaiveBayes(kind).fit({"x": np.arange(7.0)}, Y) for kind in kinds)
    for other in others:
        with pytest.raises(ValueError, match=r"Column 'x' .* in one model"):
            ours.merge(other)


def test_four_methods_make_a_likelihood():
    class Silent(Likelihood):
        def fit(self, table, labels):
            return self

        def merge(self, other):
            return self

        def score(self, table, settings):
            return np.zeros((3, len(table)))

        def clues(self, row, settings):
            return []

    model = NaiveBayes(Silent).fit({"x": np.arange(7.0)}, Y)
    blank = NaiveBayes().fit({"x": [None] * 7}, Y)
    assert "silent: 'x'" in str(blank.merge(model))
    assert model.predict_proba({"x": 1})[0] == pytest.approx([3 / 7, 3 / 7, 1 / 7])


@pytest.mark.parametrize("kind", ["multinomial", "bernoulli", "categorical"])
def test_a_long_stream_adds_up_without_copying_the_vocabulary_for_each_row(kind, monkeypatch):
    monkeypatch.setattr(counts, "FEW_LEVELS", 4)
    copied, plus = [], counts.Counts._plus
    monkeypatch.setattr(counts.Counts, "_plus", lambda a, b: copied.append(a.width) or plus(a, b))
    X, y = [f"word{i} again{i % 7}" for i in range(150)], ["a", "b"] * 74 + ["late"] * 2
    model = NaiveBayes(kind)
    for i in range(150):
        model.partial_fit([X[i]], [y[i]])
        if i == 100:
            halfway, chances = copy(model), model.predict_proba(X)
    assert np.mean(copied) < 10
    whole = NaiveBayes(kind).fit(X, y)
    assert pickle.loads(pickle.dumps(model)).top_evidence().equals(whole.top_evidence())
    np.testing.assert_array_equal(model.predict_proba(X), whole.predict_proba(X))
    np.testing.assert_array_equal(halfway.predict_proba(X), chances)
