"""Each quick way of the weighted model gives what the plain way gives."""

import numpy as np
import pandas as pd
import pytest

from nbkit import NaiveBayes, WeightedNaiveBayes
from nbkit.bayes.inputs.forms import as_table
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.weighted import weights
from nbkit.bayes.weighted.excerpts import Excerpt, ReadOnce
from nbkit.bayes.weighted.numbers import _find_bins

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("model", [NaiveBayes, WeightedNaiveBayes])
def test_an_excerpt_teaches_and_asks_what_its_rows_alone_would(model):
    rng = np.random.default_rng(0)
    y = rng.integers(3, size=120)
    X = pd.DataFrame(
        {
            "town": [f"town {i}" for i in rng.integers(60, size=120) + 20 * y],
            "size": rng.normal(y),
            "rooms": pd.array(rng.poisson(3 + y), "Int64"),
            "price": [f"${price:,.2f}" for price in rng.normal(1000 + 100 * y, 100)],
            "day": pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(40 + 30 * y), "D"),
            "text": [" ".join(f"w{i}" for i in rng.integers(20 * c, 200, size=4)) for c in y],
        }
    ).mask(rng.random((120, 6)) < 0.1)
    kinds = {"town": "categorical", "rooms": "categorical", "price": "gaussian"}
    whole, (known, new) = ReadOnce(as_table(X)), np.split(rng.permutation(120), [80])
    ours = model(kinds).fit(Excerpt(whole, known), y[known])
    afresh = model(kinds).fit(X.take(known), y[known])
    for name in ("town", "rooms", "text"):
        levels, expected = (each.likelihoods_[name].counts.levels for each in (ours, afresh))
        assert sorted(levels) == sorted(expected)
    chances = ours.predict_proba(Excerpt(whole, new))
    assert chances == pytest.approx(afresh.predict_proba(X.take(new)), abs=1e-5)


def test_an_excerpt_names_a_bad_row_as_the_user_knows_it():
    whole = ReadOnce(as_table(pd.DataFrame({"size": [1, 2, np.inf]}, index=list("abc"))))
    with pytest.raises(ValueError, match="holds inf in row 'c'"):
        WeightedNaiveBayes("binned").fit(Excerpt(whole, np.array([2, 0])), ["yes", "no"])


@pytest.mark.parametrize("scale", [5e-324, 1e-9, 1, 1.7e308])
def test_the_grid_finds_the_bins_that_a_search_finds(scale):
    values = np.random.default_rng(0).uniform(-1, 1, 5_000) ** 5 * scale
    edges = np.unique(values[:127])
    values = np.concatenate([values, np.nextafter(edges, 9), np.nextafter(edges, -9), [-1.7e308]])
    assert (_find_bins(values, edges) == edges.searchsorted(values, "right")).all()


def problem(rows, heaviness=1.0):
    """Views that echo each other, one that misleads and one that says nothing."""
    rng = np.random.default_rng(0)
    codes = rng.choice(3, rows, p=[0.7, 0.28, 0.02])
    hint = (codes == np.arange(3)[:, None]) + rng.normal(size=(3, rows))
    scores = np.array([1, 1, 2, 0.5, -1, 0])[:, None, None] * (hint + rng.normal(size=(6, 3, rows)))
    scores[4] -= codes == np.arange(3)[:, None]
    labels = Labels(("a", "b", "c"), codes, heaviness * rng.lognormal(size=rows))
    return scores, np.log([0.7, 0.28, 0.02]), labels


def test_the_curvature_is_how_the_slopes_change(monkeypatch):
    monkeypatch.setattr(weights, "BLOCK_SCORES", 1_000)
    loss, point = weights.Loss(*problem(200)), np.linspace(0.1, 0.5, 9)
    nudged = [loss.measure(point + nudge)[1] for nudge in 1e-6 * np.eye(9)]
    changes = (nudged - loss.measure(point)[1]) / 1e-6
    assert loss.curvature(point, steps=0) == pytest.approx(changes, rel=1e-3, abs=1e-3)


@pytest.mark.parametrize(("rows", "heaviness"), [(60, 1), (5_000, 1), (500, 1e7), (500, 1e40)])
def test_both_searches_find_the_same_weights(rows, heaviness, monkeypatch):
    found, bias = weights.best_weights(*problem(rows, heaviness))
    monkeypatch.setattr(weights, "PASSES_SAVED", 0)
    expected, expected_bias = weights.best_weights(*problem(rows, heaviness))
    assert found == pytest.approx(expected, abs=1e-3) and found[-2:].tolist() == [0, 0]
    assert bias - bias[0] == pytest.approx(expected_bias - expected_bias[0], abs=1e-2)
