"""The card chooses between two models, and no row has a say in the choice that it scores."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import PredefinedSplit

import nbkit
from nbkit import NaiveBayes, WeightedNaiveBayes, model_card
from nbkit.assess.card import contest, fitting
from nbkit.assess.card.fitting import Rows
from nbkit.bayes.inputs.labels import Labels

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def votes():
    return nbkit.load("votes")


@pytest.fixture(scope="module")
def card(votes):
    return model_card(votes, "party")


def words(card):
    return " ".join(repr(card).split())


def test_echoing_columns_get_the_weighted_model_fitted_to_every_row(card, votes):
    X, y = votes[card.used], votes["party"]
    assert card.chosen == "weighted"
    assert np.allclose(
        card.model.predict_proba(votes), WeightedNaiveBayes().fit(X, y).predict_proba(X)
    )
    assert card.evaluation.probabilities.equals(card.evaluations["weighted"].probabilities)


def test_both_models_are_shown_as_evaluate_would_score_them(card, votes):
    folds, top = PredefinedSplit(card.evaluation.fold), repr(card).split("\n\n")[0]
    for name, model in [("plain", NaiveBayes()), ("weighted", WeightedNaiveBayes())]:
        afresh = nbkit.evaluate(model, votes[card.used], votes["party"], folds)
        assert np.allclose(card.evaluations[name].probabilities, afresh.probabilities)
        assert f"{afresh.accuracy:.1%}" in top and f"{afresh.log_loss:.3f}" in top


def test_the_plain_model_stays_where_its_assumption_holds(table):
    card = model_card(table, "y")
    assert type(card.model) is NaiveBayes
    assert card.evaluation.probabilities.equals(card.evaluations["plain"].probabilities)


def test_a_handful_of_rows_cannot_make_a_lead_clear():
    assert set(model_card(nbkit.load("emails"), "label").contest.picks) == {"plain"}


def test_either_model_can_be_forced(table, votes):
    assert type(model_card(table, "y", model="weighted").model) is WeightedNaiveBayes
    plain = model_card(votes, "party", model="plain")
    assert list(plain.evaluations) == ["plain"]
    assert plain.model.set_params(alpha=2).partial_fit(votes[plain.used], votes["party"])


def test_alpha_asks_for_the_model_that_has_one(votes):
    assert model_card(votes, "party", alpha=1).model.alpha == 1


def test_the_priors_do_not_sway_the_choice(card, votes):
    skewed = model_card(votes, "party", priors={"democrat": 0.01, "republican": 0.99})
    assert skewed.contest.picks == card.contest.picks
    assert float(skewed.model.priors_["democrat"]) == pytest.approx(0.01)


@pytest.mark.parametrize("kind", ["auto", "binned"])
def test_a_fold_is_predicted_alike_whatever_its_own_rows_hold(kind):
    """Spoil a fold's classes, and all but ten of its rows. Those ten must get the same answers."""
    random = np.random.default_rng(0)
    codes = random.integers(2, size=400)
    X = pd.DataFrame((random.normal(size=400) + codes)[:, None] + random.normal(0, 0.1, (400, 6)))
    folds, seen = np.split(np.arange(400), 4), slice(0, 10)
    blanks = {"plain": NaiveBayes(kind), "weighted": WeightedNaiveBayes(kind)}
    data = Rows(X, Labels(("a", "b"), codes), np.arange(400))
    spoilt = Rows(X.copy(), Labels(("a", "b"), np.r_[1 - codes[:100], codes[100:]]), data.first)
    spoilt.X.iloc[10:100] *= 50
    (one, _, first), (other, _, second) = (
        contest.hold_contest(blanks, "auto", rows, folds, 0, str) for rows in (data, spoilt)
    )
    assert one.picks[0] == other.picks[0] == "weighted"
    pairs = [(first, second), *((one.evaluations[m], other.evaluations[m]) for m in blanks)]
    for before, after in pairs:
        assert np.array_equal(before.probabilities[seen], after.probabilities[seen])
        assert not np.allclose(before.probabilities[100:], after.probabilities[100:])


def test_each_choice_is_made_without_its_fold_and_with_groups_and_twins_together(
    table, monkeypatch
):
    rows = pd.concat([table, table.head(50)], ignore_index=True).assign(ward=np.arange(350) // 2)
    dealt, deal = [], contest._parts
    monkeypatch.setattr(contest, "_parts", lambda *given: dealt.append(deal(*given)) or dealt[-1])
    fold = model_card(rows, "y", groups="ward").evaluation.fold
    assert len(dealt) == 5
    for number, parts in enumerate(dealt, 1):
        part = pd.concat([pd.Series(k, positions) for k, positions in enumerate(parts)])
        assert sorted(part.index) == fold.index[fold != number].tolist()
        assert all(part.groupby(rows[key]).nunique().max() == 1 for key in ("ward", "size"))


def test_folds_that_disagree_are_each_scored_with_their_own_choice(votes, monkeypatch):
    picks = iter(["weighted", "plain", "weighted", "plain", "weighted"])
    monkeypatch.setattr(contest, "pick", lambda *given: next(picks))
    card = model_card(votes, "party")
    plain, weighted = (each.probabilities for each in card.evaluations.values())
    expected = weighted.where(card.evaluation.fold % 2 == 1, plain, axis=0)
    assert card.evaluation.probabilities.equals(expected)
    assert card.chosen == "weighted" and "3 of the 5 folds" in words(card)
    assert (
        replace(card, contest=card.contest._replace(picks=("weighted", "plain"))).chosen == "plain"
    )


def test_two_folds_are_enough_to_choose(votes):
    assert model_card(votes, "party", folds=2).chosen == "weighted"


def test_a_model_that_is_too_sure_is_offered_the_cure(card, votes):
    plain = words(model_card(votes, "party", model="plain"))
    assert "It is too sure" in plain and 'model="weighted"' in plain and "--model weighted" in plain
    assert "too sure" not in words(card)
    kept = replace(card, evaluation=card.evaluations["plain"])
    kept = replace(kept, contest=card.contest._replace(picks=("plain",)))
    assert "The weighted model is 9" in words(kept)


def test_many_values_are_counted_again_with_the_same_result(votes, monkeypatch):
    added_up = model_card(votes, "party", model="plain")
    monkeypatch.setattr(fitting, "MOST_COUNTS_KEPT", 0)
    monkeypatch.delattr(fitting, "reduce")
    counted_again = model_card(votes, "party", model="plain")
    assert np.allclose(counted_again.evaluation.probabilities, added_up.evaluation.probabilities)
    assert np.allclose(*(each.model.predict_proba(votes) for each in (added_up, counted_again)))
