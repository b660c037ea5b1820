"""Bayes' theorem: its four names, and the update from prior to posterior."""

from random import Random
from typing import Any

import pandas as pd

from nbkit.judging.dice import chances, shares
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import normalised, score
from nbkit.judging.tasks import Choice, Function, Mistake, Slip, Table, Task

OLD_EVIDENCE = 0.1 * 0.8 + 0.9 * 0.05  # What the worked table leaves in the name `evidence`.

WORDING = {
    "condition-reversed": "Those are the likelihoods, P(clue | class). Multiply them by the "
    "priors, and divide by the total.",
    "added-for-multiplied": "You added the prior and the likelihood. Multiply them instead.",
    "wrong-total": "You divided by {}. The evidence is the total of the scores.",
}


def _update(slip: Slip, prior: pd.Series, likelihood: pd.Series) -> pd.Series:
    if slip("condition-reversed"):
        return likelihood
    divided = {
        "divided-for-multiplied: the prior by the likelihood": prior / likelihood,
        "divided-for-multiplied: the likelihood by the prior": likelihood / prior,
    }
    scores = slip.pick(score(slip, prior, [likelihood]), divided)
    if slip("wrong-total: the total of the likelihoods"):
        return scores / likelihood.sum()
    return scores / OLD_EVIDENCE if slip("stale-name: evidence") else normalised(slip, scores)


@exercise("four-names", "Four names")
def four_names() -> Task:
    likelihood = "share of frauds that are made at night"
    evidence = "share of all payments that are made at night"
    posterior = "share of night payments that are frauds"
    prior = "share of all payments that are frauds"
    right = {likelihood: "likelihood", evidence: "evidence", posterior: "posterior", prior: "prior"}
    mix_ups = {
        (evidence, "prior"): "says how common the clue is. A prior says how common a class is.",
        (evidence, "likelihood"): "counts every payment. A likelihood looks within one class.",
        (prior, "posterior"): "makes no use of the clue. A posterior comes after the clue.",
        (prior, "evidence"): "says how common a class is. The evidence is about the clue.",
        (prior, "likelihood"): "makes no use of the clue. A likelihood is about the clue.",
        (evidence, "posterior"): "says nothing of fraud. A posterior is the chance of a class.",
        (posterior, "prior"): "already uses the clue. A prior comes before the clue.",
        (posterior, "evidence"): "is the chance of a class. The evidence is that of the clue.",
        (likelihood, "prior"): "is about the clue. A prior says only how common a class is.",
        (likelihood, "evidence"): "looks within one class. The evidence counts every payment.",
    }
    reversals = {
        (likelihood, "posterior"): "is P(night | fraud). A posterior starts from the clue.",
        (posterior, "likelihood"): "is P(fraud | night). In everyday speech a likelihood is any "
        "chance, but here it is only P(clue | class).",
    }
    return Choice(
        options=["prior", "likelihood", "evidence", "posterior"],
        right=right,
        mistakes=[
            Mistake(id, {share: name}, f"The {share} {why}")
            for id, slips in [("condition-reversed", reversals), ("names-mixed-up", mix_ups)]
            for (share, name), why in slips.items()
        ],
        hints=[
            'Write each one as a probability. What follows "share of" goes after the bar.',
            "The class is fraud, and the clue is night. Match each to a row of the table above.",
        ],
        nudge="Write it as a probability, with fraud as the class and night as the clue.",
        insight="The records of fraud give the likelihood, but the bank acts on the posterior.",
    )


@exercise("three-machines", "Three machines")
def three_machines() -> Task:
    prior = pd.Series({"A": 0.6, "B": 0.3, "C": 0.1})
    likelihood = pd.Series({"A": 0.01, "B": 0.04, "C": 0.07})
    scores = prior * likelihood
    misread = {
        **{
            f"percent-misread: {m}": likelihood.mask(prior.index == m, 10 * likelihood)
            for m in "ABC"
        },
        "percent-misread: all three": 10 * likelihood,
        "percent-as-number: the faults": 100 * likelihood,
        "opposite-counted: the sound bolts": 1 - likelihood,
    }

    def method(slip: Slip) -> Any:
        if slip("prior-left-out: in the numerator"):
            return likelihood / scores.sum()
        if slip("wrong-total: the mean of the scores"):
            return scores / scores.mean()
        priors = 100 * prior if slip("percent-as-number: the priors") else prior
        found = _update(slip, priors, slip.pick(likelihood, misread))
        columns = {"prior": prior, "likelihood": likelihood, "score": scores, "posterior": found}
        return pd.DataFrame(columns) if slip("table-for-column: posterior") else found

    task = Table(
        method=method,
        wording=WORDING,
        hints=[
            "The classes are the machines, and the clue is a faulty bolt. The shares of all bolts "
            "are the priors, and the fault rates are the likelihoods.",
            "Give `bolts` a prior, a likelihood and a score, as `table` has. Its posterior is the "
            "scores divided by their total.",
        ],
        nudge='Give just `bolts["posterior"]`: the scores over their total. Note that 1% is 0.01.',
        insight=f"{scores.idxmax()} is the best guess, though {prior.idxmax()} makes the most "
        f"bolts and {likelihood.idxmax()} is the least reliable. The product decides.",
    )
    return task.plus(
        {"labels-unpaired": scores * float("nan"), "count-for-share": (1000 * scores).round()},
        wording={
            "count-for-share": "Those are the faulty bolts in every 1,000. What share of them "
            "comes from each machine?",
        },
    )


@exercise("bayes-update", "Bayes' theorem in two lines")
def bayes_update() -> Task:
    def method(slip: Slip, prior: pd.Series, likelihood: pd.Series) -> Any:
        if slip("brackets-missing"):
            return likelihood * likelihood.sum()
        if slip("marginal-for-conditional"):
            return (prior * likelihood).sum()
        found = _update(slip, prior, likelihood)
        if slip("table-for-column: posterior"):
            columns = {"prior": prior, "likelihood": likelihood, "score": prior * likelihood}
            return pd.DataFrame({**columns, "posterior": found})
        return found.idxmax() if slip("class-for-probability") else found

    def case(classes: str, *columns: list[float]) -> tuple[pd.Series, ...]:
        return tuple(pd.Series(column, index=classes.split()) for column in columns)

    def draw(dice: Random) -> tuple[pd.Series, pd.Series]:
        classes = dice.sample(["cat", "dog", "fish", "bird"], dice.randint(2, 4))
        return shares(dice, classes), pd.Series(chances(dice, len(classes)), classes)

    name = "Give the scores a name, and divide them by their own sum."
    return Function(
        method=method,
        cases=[
            case("wet dry", [0.2, 0.8], [0.6, 0.1]),
            case("ill healthy", [0.25, 0.75], [0.4, 0.4]),
            case("cat dog fish", [0.5, 0.3, 0.2], [0.2, 0.5, 0.0]),
        ],
        draw=draw,
        wording={
            **WORDING,
            "class-for-probability": "That is the best guess. Return every class's posterior.",
            "brackets-missing": f"Python reads `a * b / a * b.sum()` from left to right. {name}",
            "prior-left-out": "The prior is missing from your result. Did you leave it out, or "
            f"divide by `prior * likelihood.sum()`, which cancels it? {name}",
            "marginal-for-conditional": "That is the evidence. Divide each score by it.",
        },
        hints=[
            "`prior * likelihood` gives every class's score at once.",
            "`.sum()` of the scores is the evidence. Divide the scores by it, and return them.",
        ],
        nudge="Multiply `prior` by `likelihood`, and divide the result by its own total.",
        insight="You multiplied, and then you normalised. Naive Bayes does that with more clues.",
    )
