import sys

import numpy as np
import pandas as pd
import pytest

import nbkit
from nbkit.assess.grids import commonest_errors
from nbkit.views import card as views
from nbkit.views import plots
from nbkit.views.evaluation import evaluation_html

HOSTILE = ["<script>$\\x$", "\x1b[2J$a$"]


@pytest.fixture(scope="module")
def card():
    votes = nbkit.load("votes").iloc[:, -4:].add_prefix("<img src=x>")
    votes["<b>"] = votes.pop("<img src=x>party").map({"democrat": 0, "republican": 1})
    return nbkit.model_card(votes.assign(**{"<b>": np.take(HOSTILE, votes["<b>"])}), "<b>")


def test_users_text_stays_text(card):
    for html in (views.card_html(card), evaluation_html(card.evaluation)):
        assert "<script" not in html and "<img" not in html
        assert "&lt;script&gt;" in html
    assert "\x1b" not in repr(card)


def test_figures_draw_and_describe_themselves(card):
    result = card.evaluation
    confusion = plots.confusion(result)
    assert f"{result.is_right.sum()} of 435" in confusion.alt
    table = result.calibration_for(HOSTILE[0], bins=5)
    curves = plots.calibration({"$a": result, "b$": table}, positive=HOSTILE[0])
    assert len(curves.axes[0].lines) == 3
    assert curves.axes[0].lines[2].get_ydata().tolist() == table["happened"].tolist()
    assert "data:image/png" in curves.__html__()
    with pytest.raises(ValueError, match="same probability"):
        plots.calibration({"a": result, "b": table})


def test_many_classes_are_shown_by_their_commonest_errors():
    x = np.random.default_rng(0).normal(size=600)
    y = np.arange(600) % 15
    card = nbkit.model_card(pd.DataFrame({"x": x + y, "y": y}), "y")
    assert "commonest errors" in views.card_html(card)
    assert all(
        abs(int(a.text) - int(b.text)) <= 2 for a, b, _ in commonest_errors(card.evaluation).rows
    )


def test_only_a_large_table_shows_progress_in_a_notebook(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setattr("nbkit.views.status.DELAY", 0)
    people = nbkit.load("people")
    nbkit.model_card(people, "extraversion")
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(views, "LARGE_TABLE", 10)
    nbkit.model_card(people, "extraversion")
    out, err = capsys.readouterr()
    assert "Testing fold 5 of 5" in out and not err


def test_long_names_can_be_told_apart():
    causes = ("price", "delay", "damage")
    table = pd.DataFrame(np.random.default_rng(0).normal(45, 9, (300, 3)))
    table.columns = [f"How much do you agree with this statement about {why}?" for why in causes]
    table["y"] = [f"Customer cancelled the order because of {why}" for why in causes] * 100
    card = nbkit.model_card(table, "y")
    for page in (str(card).lower(), views.card_html(card).lower()):
        for start, end in [("columns", "accuracy"), ("confusion", "calibration")]:
            assert all(why in page.rsplit(start, 1)[1].split(end)[0] for why in causes)
    assert all(value == round(value, 1) for value in card.model.top_evidence()["value"])
