"""Correcting a model when the base rate has changed."""

from functools import cache
from random import Random
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.dice import shares
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import accuracy, normalised
from nbkit.judging.tasks import Function, Number, Slip, Task


@exercise("new-prior", "Swap the prior")
def new_prior() -> Task:
    def method(slip: Slip, posterior: pd.Series, old: pd.Series, new: pd.Series) -> Any:
        if slip("inputs-swapped: `old` and `new`"):
            old, new = new, old
        if slip("added-for-multiplied"):
            return posterior - old + new
        kept = {"old-prior-kept": posterior, "old-prior-kept: and multiplied in": posterior * old}
        likelihoods = slip.pick(posterior / old, {**kept, "likelihood-left-out": 1 / old})
        return normalised(slip, likelihoods if slip("prior-left-out") else likelihoods * new)

    def case(classes: str, *rows: list[float]) -> tuple[pd.Series, ...]:
        return tuple(pd.Series(row, classes.split()) for row in rows)

    def draw(dice: Random) -> tuple[pd.Series, ...]:
        classes = list("abcd")[: dice.randint(2, 4)]
        return tuple(shares(dice, classes) for _ in range(3))

    return Function(
        method=method,
        cases=[
            case("ham spam", [0.4, 0.6], [0.8, 0.2], [0.4, 0.6]),
            case("ill well", [0.9, 0.1], [0.3, 0.7], [0.01, 0.99]),
            case("a b c", [0.2, 0.3, 0.5], [0.5, 0.3, 0.2], [0.1, 0.6, 0.3]),
        ],
        draw=draw,
        wording={
            "prior-left-out": "You took the old prior out, and did not put the new one in.",
            "likelihood-left-out": "You left out `posterior`, which holds all that the clues say.",
            "added-for-multiplied": "You subtracted the old prior and added the new one. A prior "
            "is a factor, so divide and multiply.",
        },
        hints=[
            "A posterior is in proportion to prior times likelihood. How do you undo a factor?",
            "Divide by `old` and multiply by `new`. Then divide the result by its `.sum()`.",
        ],
        nudge="Take the old prior out, put the new one in, and make the total 1.",
        insight="You needed no rows and no training, only the new base rate.",
    )


@exercise("new-site", "From phones to restaurants", xp=15)
def new_site() -> Task:
    from sklearn.model_selection import train_test_split

    from nbkit.assess.validation import evaluate
    from nbkit.bayes.classifier import NaiveBayes

    reviews = load("reviews")
    amazon, imdb, yelp = (rows for _, rows in reviews.groupby("site"))
    earlier, held_out = train_test_split(
        reviews, test_size=0.3, random_state=0, stratify=reviews["sentiment"]
    )
    wrong_splits = {
        "scored-on-training: Amazon": (amazon, amazon),
        "scored-on-training: Yelp": (yelp, yelp),
        "scored-on-training: all three sites": (reviews, yelp),
        "scored-on-training: all three sites, as the earlier model did": (earlier, yelp),
        "inputs-swapped: the Amazon rows and the Yelp rows": (yelp, amazon),
        "wrong-rows: the IMDb sentences": (amazon, imdb),
        "wrong-rows: the earlier cell's `test`": (amazon, held_out),
        "wrong-rows: every site but Yelp": (amazon, pd.concat([amazon, imdb])),
        "wrong-rows: Amazon's texts, beside Yelp's labels": (
            amazon,
            amazon.assign(sentiment=yelp["sentiment"].to_numpy()),
        ),
        "wrong-rows: the IMDb sentences, to learn from": (imdb, yelp),
        "wrong-rows: both other sites, to learn from": (pd.concat([amazon, imdb]), yelp),
        "wrong-rows: the sentences of both other sites": (amazon, pd.concat([yelp, imdb])),
        "wrong-rows: the sentences of all three sites": (amazon, reviews),
    }
    wrong_wholes = {"wrong-total: the number of all the reviews": len(reviews)}

    @cache
    def guessed(split: str) -> tuple[Any, Any]:
        train, test = wrong_splits.get(split, (amazon, yelp))
        model = NaiveBayes().fit(train["text"], train["sentiment"])
        return model.predict(test["text"]), test["sentiment"].to_numpy()

    def method(slip: Slip) -> Any:
        for site, rows in {"Amazon": amazon, "Yelp": yelp}.items():
            if slip(f"wrong-tool: `nbkit.evaluate` on {site}"):
                return evaluate(NaiveBayes(), rows["text"], rows["sentiment"]).accuracy
        guesses, labels = guessed(next(filter(slip, wrong_splits), ""))
        if slip("wrong-rows: Amazon's labels, beside Yelp's texts"):
            labels = amazon["sentiment"].to_numpy()
        return accuracy(slip, guesses, labels, wrong_wholes)

    return Number(
        method=method,
        wording={
            "scored-on-training": "You tested the model on sentences that it had learned from. It "
            "was fitted on {}. Fit a new one on Amazon alone, and test it on Yelp.",
            "wrong-tool": "You used {}. It both fits and tests on the rows that you give it, so "
            "that accuracy is for one site alone. Call `.fit` and `.predict` yourself.",
        },
        hints=[
            'Fit on `amazon["text"]` and `amazon["sentiment"]`. Keep the `yelp` rows likewise.',
            "Compare `.predict` of the Yelp text with its `sentiment`, and take the `.mean()`.",
        ],
        nudge="Fit on the Amazon rows only, and test on the Yelp rows only.",
        insight="That is still better than a coin, but well below the accuracy on Amazon's own "
        "held-out sentences.",
    )
