"""What must hold for any table: one random table has a column of every kind, with gaps."""

from functools import reduce
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.special import softmax
from scipy.stats import norm

from nbkit import NaiveBayes, SimpleLikelihood

WORDS = ["win", "cash", "lunch", "soon", "£", "don't", "😀"]
SEEDS = st.integers(0, 10**6)
quick = settings(max_examples=10)


class Exponential(SimpleLikelihood):
    def count(self, values):
        return {"rows": 1, "total": values}

    def log_probability(self, values, sums):
        rate = sums["rows"] / sums["total"]
        return np.log(rate) - rate * values


KINDS = {
    "colour": "categorical",
    "flag": "bernoulli",
    "pair": "bernoulli",
    "tally": "bernoulli",
    "size": "gaussian",
    "steps": "gaussian",
    "body": "multinomial",
    "subject": "bernoulli",
    "wins": "multinomial",
    "losses": "multinomial",
    "wait": Exponential(),
}


def random_table(seed, n=24):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "colour": rng.choice(list("rgbyk"), n),
            "flag": rng.choice(["yes", "no"], n),
            "pair": rng.choice([1, 2], n),
            "tally": rng.poisson(1, n),
            "size": rng.normal(size=n),
            "steps": rng.integers(3, size=n),
            "body": [" ".join(rng.choice(WORDS, rng.integers(5))) for _ in range(n)],
            "wins": rng.poisson(2, n),
            "losses": rng.poisson(1, n),
            "wait": rng.exponential(size=n),
        }
    )
    X = X.mask(rng.random(X.shape) < 0.15)
    X["subject"] = [" ".join(rng.choice(WORDS, 2)) for _ in range(n)]
    return X, pd.Series(["c", "c", "a", "b", *rng.choice(list("abc"), n - 4)])


def assert_same(model, other, X, other_X=None):
    expected = model.predict_proba(X)
    actual = other.predict_proba(X if other_X is None else other_X)
    np.testing.assert_allclose(actual, expected, rtol=0, atol=1e-9)


def assert_explained(model, row):
    why = model.explain(row)
    [scores] = model.predict_joint_log_proba(row)
    np.testing.assert_allclose(list(why.log_scores.values()), scores, rtol=1e-9)
    if why.is_impossible:
        with pytest.raises(ValueError, match="impossible"):
            model.predict(row)
    else:
        [posterior] = model.predict_proba(row)
        assert posterior.sum() == pytest.approx(1)
        assert [float(p) for p in why.posterior.values()] == pytest.approx(posterior, abs=1e-9)
        assert why.prediction == model.predict(row)[0]


@quick
@given(SEEDS, st.sampled_from([0, 0.3, 1]))
def test_explain_equals_predict_proba(seed, alpha):
    X, y = random_table(seed)
    model = NaiveBayes(KINDS, alpha=alpha).fit(X, y)
    new, _ = random_table(seed + 1, n=4)
    for i in range(3):
        assert_explained(model, new[i : i + 1].assign(tally=X["tally"].max()))


@quick
@given(SEEDS, st.sampled_from([0, 1]), st.sampled_from(["multinomial", "bernoulli"]))
def test_sparse_equals_dense_and_is_explained(seed, alpha, kind):
    rng = np.random.default_rng(seed)
    X, y = rng.poisson(0.8, (12, 5)).astype(float), np.arange(12) % 3
    X[0], X[1:][rng.random((11, 5)) < 0.1] = 1, np.nan
    X[1] = 0
    weights = rng.uniform(0.1, 2, 12)
    dense = NaiveBayes(kind, alpha=alpha).fit(X, y, weights)
    model = NaiveBayes(kind, alpha=alpha).fit(sparse.csr_array(X), y, weights)
    assert_same(dense, model, X, sparse.csr_array(X))
    for row in [X[2:3], X[3:4], rng.poisson(0.8, (1, 5))]:
        assert_explained(model, sparse.csr_array(row))


@quick
@given(SEEDS, st.lists(st.integers(0, 24), max_size=4))
def test_batches_equal_one_fit(seed, cuts):
    X, y = random_table(seed)
    whole, streamed, parts = NaiveBayes(KINDS).fit(X, y), NaiveBayes(KINDS), []
    for start, stop in pairwise(sorted([0, 1, *cuts, 24])):
        streamed.partial_fit(X[start:stop], y[start:stop])
        columns = X.columns[:: 1 if start % 2 else -1]
        parts.append(NaiveBayes(KINDS).partial_fit(X[start:stop][columns], y[start:stop]))
    for model in (streamed, reduce(NaiveBayes.merge, parts[::-1])):
        assert_same(whole, model, X)
        assert sorted(model.notes_) == sorted(whole.notes_)
        assert model.top_evidence()["clue"].tolist() == whole.top_evidence()["clue"].tolist()


@quick
@given(SEEDS)
def test_a_weight_repeats_a_row(seed):
    X, y = random_table(seed)
    weights = np.append([1, 0, 2, 3], np.random.default_rng(seed).integers(3, size=20))
    repeated = X.index.repeat(weights)
    model = NaiveBayes(KINDS, ddof=1).fit(X.loc[repeated], y[repeated])
    assert_same(model, NaiveBayes(KINDS, ddof=1).fit(X, y, weights), X.loc[repeated])


@quick
@given(SEEDS, st.sampled_from(["auto", KINDS]))
def test_the_order_of_rows_and_columns_changes_nothing(seed, kind):
    X, y = random_table(seed)
    shuffled = X.sample(frac=1, random_state=seed).sample(frac=1, axis=1, random_state=seed)
    other = NaiveBayes(kind).fit(shuffled, y[shuffled.index])
    assert_same(NaiveBayes(kind).fit(X, y), other, X)


@quick
@given(SEEDS, st.sampled_from([1e-100, 1e-9, -3, 1e12, 1e100]), st.sampled_from([1.7e9, -1e15]))
def test_names_units_and_offsets_change_nothing(seed, scale, offset):
    X, y = random_table(seed)
    changed = X.assign(
        colour=X["colour"].map(dict(zip("rgbyk", [505, 101, 303, 202, -1], strict=True))),
        flag=X["flag"].map({"yes": "absent", "no": "present"}),
        size=X["size"] * scale,
        steps=X["steps"] + offset,
    )
    assert_same(NaiveBayes(KINDS).fit(X, y), NaiveBayes(KINDS).fit(changed, y), X, changed)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("outlier", [1e8, -1e200, 1.7e308])
def test_a_far_outlier_goes_to_the_widest_class(outlier):
    model = NaiveBayes().fit([[0.1], [0.2], [-5.0], [5.0]], ["narrow", "narrow", "wide", "wide"])
    assert model.predict_proba([[outlier]]).tolist() == [[0, 1]]
    assert model.explain([outlier]).prediction == "wide"


@pytest.mark.parametrize("gap", [1, 25, 1e4, 1e9])
def test_classes_far_apart_keep_their_precision(gap):
    x = np.array([0, 1, 3, gap, gap + 1, gap + 3, gap + 0.5, gap + 2, gap + 2.5])
    model = NaiveBayes("gaussian").fit(x[:, None], list("aaabbbccc"))
    centred = (x - gap).reshape(3, 3)
    logs = norm.logpdf(1.25, centred.mean(axis=1), centred.std(axis=1))
    assert model.predict_proba([[gap + 1.25]])[0] == pytest.approx(softmax(logs), abs=1e-11)


def test_a_very_long_message_gives_no_nan():
    model = NaiveBayes().fit(["win cash", "lunch soon"], ["spam", "ham"])
    message = "win lunch " * 20_000 + "cash"
    assert model.predict_proba([message])[0] == pytest.approx([1 / 3, 2 / 3])
    assert model.explain(message).posterior["spam"] == pytest.approx(2 / 3)
