"""Bins, the complement, and the ways to count words."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import ComplementNB, MultinomialNB
from sklearn.pipeline import make_pipeline

import nbkit
from nbkit import Binned, Complement, Multinomial, NaiveBayes
from nbkit.bayes.inputs import word_counts
from nbkit.bayes.inputs.word_pairs import count_words_and_pairs

RNG = np.random.default_rng(0)
SMS = nbkit.load("sms").head(500)


def with_pairs(message):
    tokens = nbkit.tokenize(message)
    return tokens + [f"{a} {b}" for a, b in pairwise(tokens)]


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize("n_classes", [2, 11])
def test_the_complement_agrees_with_scikit_learn(form, n_classes):
    X, y = form(RNG.poisson(0.7, (300, 12)) * (np.arange(12) != 5)), RNG.choice(n_classes, 300)
    weights = RNG.uniform(0.1, 3, 300)
    ours = NaiveBayes("complement", alpha=0.5).fit(X, y, weights)
    peer = ComplementNB(alpha=0.5).fit(X, y, weights)
    assert ours.predict_proba(X) == pytest.approx(peer.predict_proba(X), abs=1e-9)


def test_the_complement_uses_a_prior_if_asked_or_beside_other_kinds():
    X, y = SMS.assign(long=SMS["text"].str.len() > 99)[["text", "long"]], SMS["label"]
    given = NaiveBayes("complement", priors={"ham": 0.9, "spam": 0.1}).fit(X["text"], y)
    assert float(given.priors_["ham"]) == 0.9
    assert NaiveBayes({"text": "complement"}).fit(X, y).priors_ == NaiveBayes().fit(X, y).priors_
    with pytest.raises(ValueError, match="alpha above 0"):
        given.set_params(alpha=0).predict(["hello"])


@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize("pairs", [False, True])
@pytest.mark.parametrize(
    ("kind", "peer"), [(Multinomial, MultinomialNB), (Complement, ComplementNB)]
)
def test_once_and_pairs_agree_with_scikit_learn(kind, peer, once, pairs):
    text, y = SMS["text"], SMS["label"]
    words = CountVectorizer(analyzer=with_pairs if pairs else nbkit.tokenize, binary=once)
    expected = make_pipeline(words, peer()).fit(text[:400], y[:400]).predict_proba(text)
    model = NaiveBayes(kind(once=once, pairs=pairs))
    model.fit(text[:150], y[:150]).partial_fit(text[150:400], y[150:400])
    assert model.predict_proba(text) == pytest.approx(expected, abs=1e-9)
    for row in range(400, 410):
        assert list(model.explain(text[row]).posterior.values()) == pytest.approx(expected[row])


def test_models_that_count_words_differently_do_not_merge():
    a, b = (NaiveBayes(Multinomial(once=o)).fit(SMS["text"], SMS["label"]) for o in (True, False))
    with pytest.raises(ValueError, match=r"multinomial text \(once\) in one model"):
        a.merge(b)


@pytest.mark.parametrize("batch_bytes", [300, 10**6])
def test_pairs_are_those_of_the_one_tokeniser(monkeypatch, batch_bytes):
    monkeypatch.setattr(word_counts, "FEW_BYTES", batch_bytes)
    monkeypatch.setattr(word_counts, "BATCH_BYTES", batch_bytes)
    letters = list("ab B  .'’£5ßİ免费领😀\u00a0\n-")
    messages = ["".join(RNG.choice(letters, RNG.integers(25))) for _ in range(300)]
    terms, counts = count_words_and_pairs(pa.array(messages, pa.large_string()))
    for message, row in zip(messages, counts.toarray(), strict=True):
        assert {terms[i]: row[i] for i in row.nonzero()[0]} == Counter(with_pairs(message))


def test_bins_are_categories_of_equal_size():
    x, y = pd.DataFrame({"x": RNG.exponential(size=200)}), RNG.choice(3, 200)
    binned = NaiveBayes(Binned(bins=5)).fit(x, y).predict_proba(x)
    quintiles = x.apply(pd.qcut, q=5, labels=False)
    assert binned == pytest.approx(
        NaiveBayes("categorical").fit(quintiles, y).predict_proba(quintiles)
    )


def test_a_common_value_takes_one_bin_and_leaves_the_rest():
    x = pd.DataFrame({"x": [0] * 910 + list(range(1, 91))})
    model = NaiveBayes("binned").fit(x, np.arange(1000) % 2)
    assert model.likelihoods_["x"].counts.table.sum(axis=0).tolist() == [910] + [10] * 9


def test_a_bin_is_named_in_the_explanation():
    X = pd.DataFrame(
        {"age": [20, 30, 40, 50], "day": pd.date_range("2024-01-01", periods=4, freq="2D")}
    )
    why = NaiveBayes(Binned(2)).fit(X, list("aabb")).explain({"age": "99", "day": "2020-05-05"})
    assert [factor.label for factor in why.factors] == [
        "age = 35 or more",
        "day = under 2024-01-04",
    ]
    assert why.factors[0].working("b") == "(2+1)/(2+2)"


def test_the_first_batch_with_values_fixes_the_bins():
    model = NaiveBayes(Binned(2)).partial_fit({"x": [None, None]}, ["a", "b"])
    model.partial_fit({"x": [1, 3]}, ["a", "b"]).partial_fit({"x": [50, 70]}, ["a", "b"])
    assert model.likelihoods_["x"].counts.table.tolist() == [[1, 1], [0, 2]]
    with pytest.raises(ValueError, match="different bins"):
        model.merge(NaiveBayes(Binned(2)).fit({"x": [5, 9]}, ["a", "b"]))


@pytest.mark.parametrize("bins", [1, 2.5, "many"])
def test_bins_must_be_a_whole_number(bins):
    with pytest.raises(ValueError, match="2 or more"):
        Binned(bins)
