"""The weighted classifier: what its weights do, and that it reads and explains as the plain one."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.stats import poisson
from sklearn.metrics import log_loss

import nbkit
from nbkit import NaiveBayes, WeightedNaiveBayes
from nbkit.bayes.inputs.forms import as_table
from nbkit.bayes.inputs.labels import labelled
from nbkit.bayes.model import UnknownColumnWarning
from nbkit.bayes.weighted import classifier
from nbkit.views.model import weighted_html


class Poisson(nbkit.SimpleLikelihood):
    def count(self, values):
        return {"rows": 1, "events": values}

    def log_probability(self, values, sums):
        return poisson.logpmf(values, sums["events"] / sums["rows"])


def mixed(rows=300, seed=0):
    """A column of each sort, with gaps, and three classes."""
    rng = np.random.default_rng(seed)
    y = rng.choice(3, rows, p=[0.6, 0.3, 0.1])
    X = pd.DataFrame(
        {
            "colour": np.array(["red", "green", "blue", "grey"])[y + rng.integers(2, size=rows)],
            "size": rng.normal(y, 1),
            "calls": rng.poisson(6 + 4 * y),
            "day": pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(40 + 30 * y), "D"),
            "text": [" ".join(f"w{i}" for i in rng.integers(5 * c, 40, size=6)) for c in y],
            "flag": rng.random(rows) < 0.3 + 0.2 * y,
            "same": "always",
        }
    )
    for name in ("colour", "size", "day", "text"):
        X[name] = X[name].mask(rng.random(rows) < 0.1)
    return X, pd.Series(np.array(["a", "b", "c"])[y])


def dataset(name, target):
    table = nbkit.load(name)
    return table.drop(columns=target), table[target]


KINDS = [
    "auto",
    {"calls": Poisson(), "flag": "bernoulli", "text": "bernoulli", "colour": "tickbox"},
    {"size": nbkit.Binned(4), "text": nbkit.Complement(once=True), "calls": "categorical"},
]


@pytest.mark.parametrize("kind", KINDS)
def test_an_explanation_adds_up_to_the_prediction(kind):
    model, (new, _) = WeightedNaiveBayes(kind).fit(*mixed()), mixed(30, seed=1)
    new.loc[0, ["colour", "text"]] = "pink", "w3 zebra w3 w7"
    for i, scores in enumerate(model.predict_joint_log_proba(new)):
        why = model.explain(new.iloc[i])
        assert list(why.log_scores.values()) == pytest.approx(scores, abs=1e-10)
        assert why.factors[0].logs == model.bias_
        assert all(factor.weight >= 0 for factor in why.factors[1:])


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_a_matrix_of_counts_is_explained(form):
    y = np.arange(90) % 3
    counts = np.random.default_rng(0).poisson(0.5 + (np.arange(8) == y[:, None])).astype(float)
    counts[0, 0] = np.nan
    model = WeightedNaiveBayes("multinomial").fit(form(counts), y)
    for row in (form(counts[:1]), form(counts[1:2])):
        logs = list(model.explain(row).log_scores.values())
        assert logs == pytest.approx(model.predict_joint_log_proba(row)[0])
    assert model.score(form(counts), y) > 0.6


def test_each_row_of_an_explanation_shows_its_weight():
    X, y = dataset("heart", "disease")
    model = WeightedNaiveBayes().fit(X, y)
    why = model.explain(X.iloc[0])
    assert {factor.column: factor.weight for factor in why.factors[1:]} == model.weights_
    assert f"age = 63 (weight {model.weights_['age']:.2f})" in repr(why)
    assert why.strongest(3)[0].label == "bias"


def test_held_out_scores_are_those_of_a_model_that_never_saw_the_row():
    X, y = dataset("votes", "party")
    X, y = X.iloc[:60, [1]], y[:60]
    [whole] = WeightedNaiveBayes().fit(X, y).likelihoods_.values()
    held_out = whole.held_out(*labelled(as_table(X), y, None), None)
    for row in range(12):
        rest = whole.fit(*labelled(as_table(X.drop(row)), y.drop(row), None))
        for view, weights in enumerate(np.eye(rest.n_views)):
            scores = rest.but(weights=weights).score(as_table(X), None)
            assert held_out[view, :, row] == pytest.approx(scores[:, row])


@pytest.mark.parametrize(
    ("name", "target", "column"),
    [("heart", "disease", "thal"), ("heart", "disease", "age"), ("people", "extraversion", "job")],
)
def test_copies_of_a_column_share_its_weight(name, target, column):
    X, y = dataset(name, target)
    copies = {f"copy {i}": X[column] for i in range(5)}
    once, often = (WeightedNaiveBayes().fit(table, y) for table in (X, X.assign(**copies)))
    assert often.predict_proba(X.assign(**copies)) == pytest.approx(once.predict_proba(X), abs=0.02)
    shared = sum(often.weights_[each] for each in [column, *copies])
    assert shared == pytest.approx(once.weights_[column], abs=0.03)


@pytest.mark.parametrize(("name", "target"), [("votes", "party"), ("wholesale", "channel")])
def test_it_is_far_less_often_sure_and_wrong_than_the_plain_model(name, target):
    X, y = dataset(name, target)
    plain, weighted = (
        log_loss(y[1::2], model.fit(X[::2], y[::2]).predict_proba(X[1::2]))
        for model in (NaiveBayes(), WeightedNaiveBayes())
    )
    assert weighted < 0.6 * plain


def test_noise_and_ids_are_not_believed():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(800, 20))).assign(id=[f"n{i}" for i in range(800)])
    y = rng.integers(2, size=800)
    model = WeightedNaiveBayes().fit(X[:400], y[:400])
    assert model.weights_["id"] == 0
    assert log_loss(y, model.predict_proba(X), sample_weight=np.arange(800) >= 400) < 0.73


def test_word_pairs_catch_a_negation():
    messages, y = ["good, not bad", "bad, not good"] * 10, ["liked", "disliked"] * 10
    assert WeightedNaiveBayes().fit(messages, y).score(messages, y) == 1


def test_an_empty_cell_is_a_clue_only_if_training_had_one():
    X = pd.DataFrame({"gaps": [np.nan, 1.5, np.nan, 2.5] * 10, "full": list("abba") * 10})
    model = WeightedNaiveBayes().fit(X, ["empty", "filled"] * 20)
    why = model.explain({"gaps": None, "full": None})
    assert why.posterior["empty"] > 0.9
    assert [clue.column for clue in why.skipped] == ["full"]


@pytest.mark.parametrize(
    "X",
    [
        ["win cash now", "lunch at noon"],
        [["red"], ["blue"]],
        [[1.5], [9.5]],
        [[-1.7e308], [1.7e308]],
        [[1.0], [np.nextafter(1, 2)]],
    ],
)
def test_two_rows_are_enough(X):
    model = WeightedNaiveBayes().fit(X, ["b", "a"])
    assert model.predict(X).tolist() == ["b", "a"]
    assert model.predict_proba(X).max() < 0.99


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize(("messages", "best"), [(["win", "lunch"], "spam"), (["", " "], "ham")])
def test_messages_may_have_no_pairs_or_no_words(messages, best):
    model = WeightedNaiveBayes("multinomial").fit(messages * 10, ["spam", "ham"] * 10)
    assert model.predict(["win win"]).tolist() == [best]
    assert model.explain("win win").prediction == best


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("rows", [4, 7, 15, 200])
def test_a_class_of_one_row_and_an_empty_column_break_nothing(rows):
    X, y = mixed(rows)
    X, y = X.assign(nothing=np.nan), y.mask(y.index == 0, "rare")
    model = WeightedNaiveBayes({"nothing": "binned", "text": "multinomial"}).fit(X, y)
    assert model.predict_proba(X).min() > 0
    assert model.weights_["same"] == model.weights_["nothing"] == 0


def test_a_weight_of_two_is_the_row_twice():
    X, y = mixed()
    times = np.random.default_rng(0).integers(4, size=len(X))
    rows = X.index.repeat(times)
    kind = {"text": "multinomial"}
    weighted = WeightedNaiveBayes(kind).fit(X, y, times)
    repeated = WeightedNaiveBayes(kind).fit(X.loc[rows], y[rows])
    assert weighted.predict_proba(X) == pytest.approx(repeated.predict_proba(X), abs=1e-3)


def test_weights_from_a_sample_are_nearly_those_from_every_row(monkeypatch):
    (X, y), (new, truth) = mixed(4000), mixed(2000, seed=1)
    whole = log_loss(truth, WeightedNaiveBayes().fit(X, y).predict_proba(new))
    monkeypatch.setattr(classifier, "MOST_ROWS", 1000)
    model = WeightedNaiveBayes().fit(X, y)
    assert model.class_count_.sum() == 4000
    assert whole != log_loss(truth, model.predict_proba(new)) < 1.1 * whole


@pytest.mark.parametrize("kind", [{"text": "multinomial"}, {"calls": Poisson(), "size": "binned"}])
def test_dask_gives_the_model_that_fit_gives(kind):
    dd = pytest.importorskip("dask.dataframe")
    X, y = mixed()
    table = X.assign(y=y.mask(y.index < 70), w=np.arange(300) % 3)
    frame = dd.from_pandas(table, npartitions=5)
    ours = nbkit.fit_dask(WeightedNaiveBayes(kind), frame, "y", "w")
    whole = WeightedNaiveBayes(kind).fit(X, table["y"], table["w"])
    assert ours.predict_proba(X) == pytest.approx(whole.predict_proba(X), abs=1e-3)


def test_new_rows_keep_their_meaning():
    model = WeightedNaiveBayes().fit(*mixed())
    row = {"colour": "red", "size": 1200.5, "calls": 7, "day": pd.Timestamp("2024-02-01")}
    written = {"Colour": " RED", "size": "$1,200.50", "calls": "7", "day": "1 Feb 2024"}
    rest = {"text": "w1 w2", "flag": True, "same": "always"}
    assert (model.predict_proba(written | rest) == model.predict_proba(row | rest)).all()
    with pytest.raises(ValueError, match="'size' holds inf"):
        model.predict(row | rest | {"size": np.inf})


@pytest.mark.parametrize(("column", "value"), [("colour", "?!"), ("calls", None), ("text", "zz")])
def test_an_unknown_column_is_named_at_the_users_line(column, value):
    X, y = mixed()
    with pytest.warns(UnknownColumnWarning, match=repr(column)) as caught:
        WeightedNaiveBayes().fit(X, y).predict(X.assign(**{column: value}))
    assert caught[0].filename == __file__


def test_new_priors_need_no_refit():
    X, y = mixed()
    model = WeightedNaiveBayes().fit(X, y)
    before = model.predict_joint_log_proba(X) - np.log(model.class_count_ / len(X))
    after = model.set_params(priors="uniform").predict_joint_log_proba(X)
    assert after == pytest.approx(before + np.log(1 / 3))


@pytest.mark.parametrize("kind", KINDS)
def test_it_pickles_displays_and_plots(kind):
    X, y = mixed()
    X = X.rename(columns={"same": "<b>"})
    model = pickle.loads(pickle.dumps(WeightedNaiveBayes(kind).fit(X, y)))
    assert "&lt;b&gt;" in weighted_html(model)
    assert model.top_evidence(5)["ratio"].min() > 1
    assert "strongest clue" in nbkit.plots.evidence(model).get_suptitle()
    for column in X.columns[:-1]:
        assert "likeliest" in nbkit.plots.likelihood(model, column).get_suptitle()


def test_hundreds_of_classes_are_learned_and_more_are_refused():
    y = np.arange(1002) // 2
    with pytest.raises(ValueError, match=r"501 classes.* at most 500\. Use NaiveBayes"):
        WeightedNaiveBayes().fit(y[:, None], y)
    X, y = y[:400, None], y[:400]
    assert WeightedNaiveBayes("categorical").fit(X, y).score(X, y) == 1
