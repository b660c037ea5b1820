"""Counting a filter's errors on messages that it has not seen."""

from functools import cache
from typing import Any

import pandas as pd

from nbkit.judging.exercise import exercise
from nbkit.judging.steps import accuracy, count_of
from nbkit.judging.tasks import Number, Slip, Table, Task
from nbkit.lessons.l07_is_it_any_good.held_out import HELD_OUT, piles


@exercise("held-out-errors", "A fair test")
def held_out_errors() -> Task:
    from nbkit.bayes.classifier import NaiveBayes

    rows = piles()._asdict() | {"all": pd.concat(piles())}
    wrong_piles = {
        "scored-on-training: predicted `train`": ("train", "train"),
        "scored-on-training: fitted on all the messages": ("all", "test"),
        "scored-on-training: fitted on `test`": ("test", "test"),
        "scored-on-training: fitted and scored on all the messages": ("all", "all"),
        "wrong-rows: `validation`": ("train", "validation"),
        "wrong-rows: `validation`, to learn from": ("validation", "test"),
        "wrong-rows: all the messages, to score": ("train", "all"),
    }

    @cache
    def guesses(learned: str, scored: str) -> Any:
        model = NaiveBayes().fit(rows[learned]["text"], rows[learned]["label"])
        return model.predict(rows[scored]["text"])

    def method(slip: Slip) -> Any:
        learned, scored = slip.pick(("train", "test"), wrong_piles)
        blocked = guesses(learned, scored) == "spam"
        is_spam = rows[scored]["label"].to_numpy() == "spam"
        wrong_marks = {
            "opposite-counted: the right guesses": blocked == is_spam,
            "right-as-error: all that it blocks": blocked,
            "right-as-error: all that it lets through": ~blocked,
            "right-as-error: all the spam": is_spam,
            "wrong-rows: the spam alone, which leaves out the false alarms": is_spam & ~blocked,
            "wrong-rows: the ham alone, which leaves out the misses": ~is_spam & blocked,
            "wrong-column: `text`, which no guess equals": is_spam | ~is_spam,
        }
        return count_of(slip, slip.pick(blocked != is_spam, wrong_marks))

    on_train = HELD_OUT * (rows["train"]["label"] != rows["train"]["guess"]).mean()
    return Number(
        method=method,
        is_probability=False,
        wording={
            "scored-on-training": "You {}, so the model had seen the answers. Fit on `train` "
            "alone, and predict `test`.",
            "right-as-error": "You counted {}. Compare each guess with its label.",
            "share-for-count": "That is the error rate, which is a share. The question asks how "
            "many messages the model gets wrong, so count them with `.sum()`.",
        },
        hints=[
            'Fit as in the first cell, but on `train["text"]` and `train["label"]`.',
            'Predict `test["text"]`, compare with `test["label"]` by `!=`, and take the `.sum()`.',
        ],
        nudge="Learn from `train`, predict `test`, and count the wrong guesses.",
        insight=f"It makes {method(Slip())} errors in {HELD_OUT:,} new messages. On its own "
        f"training rows it makes {on_train:.1f} errors in every {HELD_OUT:,}.",
    )


@exercise("precision-recall", "Two questions, two shares")
def precision_recall() -> Task:
    _, validation, test = piles()
    ours, pictured = (
        pd.crosstab(rows["label"], rows["guess"]).to_numpy().tolist() for rows in (test, validation)
    )
    (delivered, false_alarms), (misses, caught) = ours

    def measure(slip: Slip, name: str) -> Any:
        def pick(right: Any, wrong: dict[str, Any]) -> Any:
            """Each slip can be made in the two measures at once, or in this one alone."""
            places = ("both", f"the {name}")
            return slip.pick(
                right, {f"{how}, in {at}": wrong[how] for how in wrong for at in places}
            )

        matrix = pictured if slip("wrong-rows: `validation`, as the picture does") else ours
        (delivered, false_alarms), (misses, caught) = matrix
        own, other = (false_alarms, misses) if name == "precision" else (misses, false_alarms)
        hits, own, other = pick((caught, own, other), {"wrong-class: ham": (delivered, other, own)})
        own, other = pick((own, other), {"precision-for-recall: the other measure": (other, own)})
        part = pick(
            hits, {"complement: the errors": own, "part-from-all-rows: a total": hits + other}
        )
        wrong = {
            "count-for-share: a count": part,
            "joint-for-conditional: all the messages": part / len(test),
            "wrong-total: the hits and both kinds of error": part / (hits + own + other),
            "wrong-total: the total of the ham": part / (delivered + other),
            "brackets-missing: the denominator": part / hits + own,
            "odds-for-probability: the errors": part / own if part != own else own / hits,
            "accuracy-misread: the accuracy": (caught + delivered) / len(test),
        }
        return pick(part / (hits + own), wrong)

    start = "Precision starts from the blocked messages, and recall from the real spam."
    numerator = "The numerator of both shares is the spam that was caught."
    return Table(
        method=lambda slip: {name: measure(slip, name) for name in ("precision", "recall")},
        wording={
            "precision-for-recall": f"You have one measure in place of the other. {start}",
            "joint-for-conditional": f"You divided by all {len(test):,} messages. {start}",
            "accuracy-misread": f"You have the accuracy, which counts the ham too. {start}",
            "wrong-class": f"You used the {delivered} ham messages that got through. {numerator}",
            "complement": f"You have the share of errors, not of hits. {numerator}",
            "part-from-all-rows": f"You divided one total by another. {numerator}",
        },
        hints=[
            numerator,
            "The denominator of precision is the total of the spam column. The denominator of "
            "recall is the total of the spam row.",
        ],
        nudge="Divide the spam that was caught by all that was blocked, and by all the real spam.",
        insight=f"Both count the same {caught} messages, out of {caught + false_alarms} blocked "
        f"and out of {caught + misses} spam. The filter is seldom wrong when it blocks, but it "
        "lets some spam through.",
    )


@exercise("memoriser", "A filter that only remembers", xp=15)
def memoriser() -> Task:
    train, validation, test = piles()
    wrong_defaults = {"default-mishandled: no guess": "", "default-mishandled: spam": "spam"}
    wrong_memories = {
        "scored-on-training": test,
        "baseline-for-accuracy": train[:0],
        "wrong-rows: `validation`, to remember": validation,
    }
    wrong_wholes = {
        "wrong-total: the size of `train`": len(train),
        "wrong-total: the size of `sms`": sum(map(len, piles())),
    }

    def method(slip: Slip) -> Any:
        rows = slip.pick(train, wrong_memories)
        scored = validation if slip("wrong-rows: `validation`") else test
        remembered = scored["text"].map(dict(zip(rows["text"], rows["label"], strict=True)))
        guesses = remembered.astype(object).fillna(slip.pick("ham", wrong_defaults))
        guesses = scored["guess"] if slip("stale-name: guesses") else guesses
        labels = scored["guess"] if slip("wrong-column: the model's guesses") else scored["label"]
        return accuracy(slip, guesses, labels, wrong_wholes)

    return Number(
        method=method,
        wording={
            "scored-on-training": "It is perfect only on messages that it has seen. Remember "
            "`train`, and score all of `test`.",
            "baseline-for-accuracy": "That is the baseline, so no text was found. The texts must "
            'be the keys of a dict. (`text in train["text"]` searches only the row numbers.)',
        },
        hints=[
            '`dict(zip(train["text"], train["label"]))` remembers the label of each text.',
            'A dict\'s `.get(text, "ham")` gives `"ham"` for a text that it does not hold.',
        ],
        nudge="Guess the label of each test message, and take the share that are right.",
        insight="It is perfect on its training rows. On new rows it beats the baseline only "
        "because some texts come twice. A score on training rows cannot tell this from learning.",
    )
