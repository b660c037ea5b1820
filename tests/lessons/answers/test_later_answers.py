"""Answers to lessons 08 to 15, written as learners write them."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import nbkit

BOOKS = {"blurb": "multinomial", "tags": "bernoulli", "publisher": "categorical"}
USES = {"inbox": "a good ranking", "audit": "rank", "block": "probabilities"}


def errors_of_a_new_model(batches):
    errors, texts, labels = [], *map(list, batches[0])
    for new_texts, new_labels in batches[1:]:
        model = make_pipeline(CountVectorizer(), MultinomialNB()).fit(texts, labels)
        errors.append(sum(model.predict(new_texts) != new_labels))
        texts, labels = texts + new_texts, labels + new_labels
    return errors


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("chinstrap-spread", "7.1 mm"),
        ("chinstrap-spread", "0.71 cm"),
        ("chinstrap-spread", 7.131894),  # As pandas finds it, over n - 1.
        ("audit-claim", "p(low|yes)"),
        ("merged-mean", "4.2 kg"),
        ("pick-kinds", BOOKS | {"pages": "normal", "weight": "a Gaussian distribution"}),
        ("rank-or-probability", USES | {"patient": "calibrated probability"}),
        ("test-then-train", lambda _: errors_of_a_new_model),
        ("wet-tomorrow", lambda _: lambda rain: [mm > 0 for mm in rain[1:]]),
    ],
)
def test_a_right_answer_passes_in_another_form(id, answer):
    assert nbkit.check(id, answer(nbkit.use(id)) if callable(answer) else answer)


def test_the_posteriors_pass_with_the_standard_deviation_of_pandas():
    penguins = nbkit.load("penguins").dropna(subset="flipper_length_mm")
    flippers = penguins.groupby("species")["flipper_length_mm"]
    scores = flippers.size() * norm.pdf(205, flippers.mean(), flippers.std())
    assert nbkit.check("flipper-posterior", scores["Chinstrap"] / scores.sum())
    counts = pd.crosstab(penguins["island"], penguins["species"])
    scores *= (counts.loc["Biscoe"] + 1) / (counts.sum() + 3)
    assert nbkit.check("mixed-by-hand", scores["Gentoo"] / scores.sum())


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("chinstrap-spread", "7.1 cm"),
        ("audit-claim", "P(Low & Yes)"),
        ("audit-claim", "a c"),
        ("pick-kinds", BOOKS | {"pages": "not normal", "weight": "gaussian"}),
        ("rank-or-probability", USES | {"patient": "uncalibrated probability"}),
    ],
)
def test_a_wrong_answer_that_sounds_alike_does_not(id, answer):
    assert nbkit.check(id, answer).status == "incorrect"


def returns_early(shares, words):  # noqa: RET503
    product = 1
    for word, share in shares.items():
        product *= share if word in words else 1 - share
        return product


def keeps_the_last(shares, words):
    product = 1
    for word, share in shares.items():
        product = share if word in words else 1 - share
    return product


def no_brackets(shares, words):
    product = 1
    for word, share in shares.items():
        product = product * share if word in words else product * 1 - share
    return product


def dry_is_wet(precipitation):
    return precipitation.shift(-1).iloc[:-1] >= 0


def dry_is_wet_to_the_end(precipitation):
    return precipitation.shift(-1) >= 0


def eats_at_the_threshold(chances, is_poisonous, threshold):
    eaten = chances <= threshold
    return 1000 * (eaten & is_poisonous).sum() + (~eaten & ~is_poisonous).sum()


def always_one_half(chances, is_poisonous, threshold):
    eaten = chances < 0.5
    return 1000 * (eaten & is_poisonous).sum() + (~eaten & ~is_poisonous).sum()


def open_sigmoid(x, weights, bias):
    return 1 / 1 + np.exp(-(x @ weights + bias))


def always_two(x, weights, bias):
    odds = np.exp(x @ weights + bias)
    return odds / odds + 1


def one_batch(batches):  # noqa: RET503
    model, errors = nbkit.NaiveBayes(kind="multinomial").fit(*batches[0]), []
    for texts, labels in batches[1:]:
        errors.append((model.predict(texts) != labels).sum())
        model.partial_fit(texts, labels)
        return errors


def plain_sum(first, second):
    return first + second


def positive_sum(said, happened):
    return np.log(np.where(happened, said, 1 - said)).sum()


@pytest.mark.parametrize(
    ("id", "answer", "mistakes"),
    [
        ("bernoulli-likelihood", returns_early, {"early-return"}),
        ("bernoulli-likelihood", keeps_the_last, {"overwritten"}),
        ("bernoulli-likelihood", no_brackets, {"product-unbracketed"}),
        ("log-loss", positive_sum, {"sum-for-mean", "sign-dropped"}),
        ("sheet-leave-out", ["tag"], {"identifier-as-clue", "constant-as-clue"}),
        ("wet-tomorrow", dry_is_wet, {"boundary"}),
        ("wet-tomorrow", dry_is_wet_to_the_end, {"boundary", "unknown-as-known"}),
        ("forager-cost", eats_at_the_threshold, {"boundary"}),
        ("forager-cost", always_one_half, {"value-fixed"}),
        ("one-neuron", open_sigmoid, {"brackets-missing"}),
        ("one-neuron", always_two, {"brackets-missing"}),
        ("sparse-share", 0.0554, {"percent-as-number"}),
        ("test-then-train", one_batch, {"early-return"}),
        ("merge-counts", plain_sum, {"counts-lost", "nan-left"}),
    ],
)
def test_each_slip_is_named(id, answer, mistakes):
    assert set(nbkit.check(id, answer).mistakes) == mistakes


@pytest.mark.parametrize(
    ("id", "answer", "advice"),
    [
        ("head-to-head", lambda truth, a, b: (a == truth & b != truth).sum(), "`&` before `==`"),
        ("sklearn-pipeline", lambda x, y, text: CountVectorizer().fit(text), "list of messages"),
        ("sklearn-pipeline", lambda x, y, text: MultinomialNB().fit(x, y), "table of numbers"),
        ("test-then-train", lambda batches: nbkit.NaiveBayes().predict(["win"]), "must learn"),
    ],
)
def test_an_error_comes_with_its_usual_cause(id, answer, advice):
    assert advice in nbkit.check(id, answer).message


def test_lesson15_says_what_the_loss_of_a_failing_case_is():
    verdict = nbkit.check("best-weight", lambda candidates, loss: max(candidates, key=loss))
    assert "loss = a function that gives abs(weight - " in repr(verdict)
