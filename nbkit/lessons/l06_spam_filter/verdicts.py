"""Setting spam against ham: the verdict on a message, and the pull of one word."""

import math
from collections import Counter
from random import Random
from typing import Any

import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.dice import shares, some
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import best, logarithm, smoothed
from nbkit.judging.tasks import Function, Slip, Task
from nbkit.lessons.l06_spam_filter.counts import CLASSES, WORDS, WordCounts
from nbkit.lessons.l06_spam_filter.scores import ALPHAS, log_score

KNOWN = {"tea", "now", "win"}
COUNTS = {"ham": Counter(tea=4, now=2), "spam": Counter(win=3, now=1)}


def _random_counts(dice: Random) -> WordCounts:
    return {label: Counter(some(dice, WORDS)) for label in CLASSES}


def _predict(
    slip: Slip, words: list[str], priors: Any, counts: Any, vocabulary: set[str], alpha: float
) -> Any:
    if slip("all-classes-passed: priors"):
        return math.log(priors)
    if slip("all-classes-passed: counts"):
        return counts.total()
    priors = dict.fromkeys(priors, 1) if slip("prior-left-out") else priors
    words = [] if slip("likelihood-left-out") else words
    alpha = 1 if slip("alpha-ignored") else alpha
    scores = {c: log_score(Slip(), words, priors[c], counts[c], vocabulary, alpha) for c in CLASSES}
    forms = {"count-for-class: both": scores, "truth-for-class": scores["spam"] > scores["ham"]}
    found = slip.pick(None, forms)
    if slip("wrong-value: a capital letter"):
        scores = {label.title(): score for label, score in scores.items()}
    return best(slip, pd.Series(scores)) if found is None else found


@exercise("predict-class", "The verdict")
def predict_class() -> Task:
    def draw(dice: Random) -> tuple[Any, ...] | None:
        words, priors = some(dice, [*WORDS, "zebra"], 1, 4), shares(dice, CLASSES).to_dict()
        case = words, priors, _random_counts(dice), set(WORDS), dice.choice(ALPHAS)
        is_tie = math.isclose(*_predict(Slip("count-for-class: both"), *case).values())
        return None if is_tie else case

    usual = {"ham": 0.6, "spam": 0.4}
    return Function(
        method=_predict,
        cases=[
            (["win"], usual, COUNTS, KNOWN, 1),
            (["tea"], usual, COUNTS, KNOWN, 1),
            (["now"], {"ham": 0.2, "spam": 0.8}, COUNTS, KNOWN, 1),
            (["win", "now"], {"ham": 0.9, "spam": 0.1}, COUNTS, KNOWN, 1),
            (["win", "now"], usual, COUNTS, KNOWN, 20),
        ],
        draw=draw,
        convert=str,
        wording={
            "count-for-class: both": "You gave both scores. Return the class with the higher one.",
            "wrong-value": 'The classes are `"ham"` and `"spam"`, in small letters.',
            "prior-left-out": "The priors make no difference to your verdict. Did you leave them "
            "out, or give both classes the same one?",
            "likelihood-left-out": "Your verdict follows the prior, whatever the words are. Give "
            "each class its own Counter.",
            "same-result": "Your function always says {}. Do both calls score the same class? Do "
            "you compare a score with 0? Or do you take `max` of a dict, which compares its keys?",
        },
        hints=[
            "Call `log_score` twice, once for each class, and compare the results.",
            'For spam, its second and third arguments are `priors["spam"]` and `counts["spam"]`.',
        ],
        nudge="`log_score` takes one class's prior and Counter. Call it for each class, "
        "and return the name of the class with the higher score.",
        insight="The filter is finished. Dividing both scores by their total would not change "
        "which is higher, so a verdict needs no posterior.",
    )


@exercise("word-pull", "The spammiest words", xp=15)
def word_pull() -> Task:
    p_spam = load("emails")["label"].eq("spam").mean()

    def likelihood(slip: Slip, word: str, seen: Counter[str], vocabulary: set[str]) -> float:
        if slip("count-for-share"):
            return seen[word] + 1
        others = {"each word that this class has used": len(seen), "each class": 2}
        return smoothed(slip, seen[word], seen.total(), len(vocabulary), 1, others)

    def method(slip: Slip, word: str, counts: WordCounts, vocabulary: set[str]) -> float:
        ham, spam = (likelihood(slip, word, counts[label], vocabulary) for label in CLASSES)
        if slip("wrong-class"):
            ham, spam = spam, ham
        if slip("prior-unasked"):
            ham, spam = (1 - p_spam) * ham, p_spam * spam
        if slip("logs-left-out: the ratio"):
            return spam / ham
        if slip("logs-left-out: the difference"):
            return spam - ham
        log = logarithm(slip)
        if slip("class-overlooked: the likelihood in spam"):
            return log(spam)
        if slip("log-of-sum"):
            return log(spam - ham)
        return float(log(spam) / log(ham) if slip("logs-divided") else log(spam) - log(ham))

    return Function(
        method=method,
        cases=[(word, COUNTS, KNOWN) for word in ("now", "win", "tea")],
        draw=lambda dice: (dice.choice(WORDS), _random_counts(dice), set(WORDS)),
        convert=float,
        wording={
            "wrong-class": "You have the pull towards ham. Subtract ham's log from spam's.",
            "logs-left-out": "You gave {} of the two likelihoods. Subtract their logs instead.",
            "log-of-sum": "You took the log of a difference. Take each log first, then subtract.",
            "count-for-share": "You compared counts, or divided both by the same total. Each class "
            "has a total of its own.",
            "same-result": "Your pull is always {}. Do both sides use the same class? Or did you "
            "give `log_score` a bare word? It needs a list, `[word]`, or it reads the letters.",
        },
        hints=[
            "Work out the word's smoothed likelihood in each class, as you did for `lunch`.",
            "Or use `log_score` on the message `[word]`, with a prior of 1 for both classes.",
        ],
        nudge="Return log P(word | spam) minus log P(word | ham), with alpha 1 and no prior.",
        insight="Add up the pulls of the words and of the prior. A total above 0 means spam.",
    )
