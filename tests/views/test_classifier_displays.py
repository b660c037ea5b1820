"""How a model and an explanation show in IPython, and their plots."""

import sys
from types import SimpleNamespace

import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter

import nbkit
from nbkit import NaiveBayes
from nbkit.views.displays import register_displays

HOSTILE = "<b>$^$</b>"
X = pd.DataFrame({HOSTILE: [HOSTILE, "x"], "job": ["p", "q"], "same": ["k", "k"]})
Y = [HOSTILE, "plain"]


@pytest.fixture
def shown(monkeypatch):
    shell = SimpleNamespace(display_formatter=DisplayFormatter())
    with monkeypatch.context() as patch:
        patch.setattr(sys.modules["IPython"], "get_ipython", lambda: shell)
        register_displays()
    return lambda result: shell.display_formatter.format(result)[0]


def test_a_model_shows_its_priors_kinds_and_notes_and_not_scikit_learns_diagram(shown):
    bundle = shown(NaiveBayes().fit(X, Y))
    assert bundle["text/plain"].startswith("NaiveBayes()\npriors: ")
    assert all(text in bundle["text/html"] for text in ("0.5000", "categorical", "never varies"))
    assert "sk-" not in bundle["text/html"]
    assert HOSTILE not in bundle["text/html"]


def test_an_unfinished_model_still_shows(shown):
    assert "Not fitted" in shown(NaiveBayes())["text/html"]
    half = NaiveBayes(priors=dict.fromkeys(Y, 0.5)).partial_fit(X[:1], Y[:1])
    assert "one prior for each class" in shown(half)["text/html"]


def test_an_explanation_shows_its_counts(shown):
    html = shown(NaiveBayes().fit(X, Y).explain(X.iloc[0]))["text/html"]
    assert "(1+1)/(1+2)" in html
    assert "4/5 = 0.8000" in html
    assert HOSTILE not in html


@pytest.mark.parametrize(("alpha", "bar"), [(1, "×2 for plain"), (0, "×∞ for plain")])
def test_plots_draw_any_text_and_any_zero(alpha, bar):
    model = NaiveBayes(alpha=alpha).fit(X, Y)
    why = model.explain({HOSTILE: HOSTILE, "job": "q", "same": "k"})
    for figure, bars in [(nbkit.plots.evidence(model), 4), (nbkit.plots.explanation(why), 3)]:
        figure.draw_without_rendering()
        assert f"job = q: {bar}" in figure.alt
        assert len(figure.axes[0].patches) == bars
