"""Published examples, and inputs that other tools get wrong."""

import json
from fractions import Fraction
from pathlib import Path

import pandas as pd
import pytest

import nbkit
from nbkit import NaiveBayes

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
CLUES = {"job": "barista", "eyes": "hazel", "country": "italy"}


def cases_with(key):
    return [pytest.param(case, id=case["id"]) for case in CASES if key in case]


def fitted(case):
    return NaiveBayes(**case["params"]).fit(pd.DataFrame(case["X"]), case["y"])


@pytest.mark.parametrize("case", cases_with("posterior"))
def test_posterior(case):
    model, expected = fitted(case), pytest.approx(case["posterior"], rel=1e-9, abs=0)
    [predicted] = model.predict_proba(pd.DataFrame([case["query"]]))
    assert dict(zip(model.classes_, predicted, strict=True)) == expected
    assert {c: float(p) for c, p in model.explain(case["query"]).posterior.items()} == expected


@pytest.mark.parametrize("case", cases_with("error_names"))
def test_error(case):
    with pytest.raises(ValueError, match=case["error_names"]):
        fitted(case).predict(pd.DataFrame([case["query"]]))


def test_people():
    people = nbkit.load("people")
    model = NaiveBayes(alpha=0).fit(people[list(CLUES)], people["extraversion"])
    assert model.explain(CLUES).posterior == {0: Fraction(490, 851), 1: 0, 2: Fraction(361, 851)}
    smoothed = model.set_params(alpha=1).predict_proba(CLUES)
    assert smoothed.round(4).tolist() == [[0.4404, 0.2113, 0.3483]]


def test_votes_agree_with_e1071():
    votes = nbkit.load("votes")
    model = NaiveBayes(alpha=0).fit(votes.drop(columns="party"), votes["party"])
    democrat = model.predict_proba(votes)[:, 0]
    assert democrat[[0, 3]] == pytest.approx([1.0292087e-7, 0.99857985], rel=1e-7)


def test_penguins_agree_with_think_bayes():
    measures = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
    penguins = nbkit.load("penguins").dropna(subset=measures)
    model = NaiveBayes(priors="uniform", ddof=1).fit(penguins[measures], penguins["species"])
    assert len(penguins) == 342
    assert (model.predict(penguins) == penguins["species"]).sum() == 331
