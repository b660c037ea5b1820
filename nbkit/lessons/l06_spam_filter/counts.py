"""Counting each class's words, and turning a count into a likelihood."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

from nbkit.data.datasets import load
from nbkit.judging.dice import some
from nbkit.judging.exercise import exercise
from nbkit.judging.problems.smoothing import smoothing
from nbkit.judging.tasks import Function, Slip, Task
from nbkit.lessons.l06_spam_filter.tokens import words_of

CLASSES = ("ham", "spam")
WORDS = ["win", "now", "tea", "at", "big"]
WordCounts = dict[str, Counter[str]]


def _counted(slip: Slip, messages: list[Any], labels: list[str]) -> WordCounts:
    counts: WordCounts = {label: Counter() for label in CLASSES}
    if slip("classes-pooled: Both of your classes share one Counter"):
        counts = dict.fromkeys(CLASSES, counts["ham"])
    in_two_loops = slip("classes-pooled: Your two loops pair every message with every label")
    rows = list(product(messages, labels) if in_two_loops else zip(messages, labels, strict=True))
    for words, label in rows[:3] if slip("wrong-rows: only the first three, with `[:3]`") else rows:
        if slip("tokenized-twice"):
            words = words.lower()
        if slip("overwritten: A class's Counter"):
            counts[label].clear()
        joined = {"wrong-tokens": "".join(words), "wrong-tokens: and spaces": " ".join(words)}
        pieces = slip.pick(words, {**joined, "messages-for-words: whole": [" ".join(words)]})
        counts[label].update(set(pieces) if slip("repeats-dropped") else pieces)
    return counts


@exercise("count-words", "Training is counting")
def count_words() -> Task:
    def method(slip: Slip, messages: list[list[str]], labels: list[str]) -> Any:
        counts = _counted(slip, messages, labels)
        forms: dict[str, Any] = {
            "classes-pooled: You counted all the words together": counts["ham"] + counts["spam"],
            "words-not-counted: one total": {c: counts[c].total() for c in counts},
            "words-not-counted: a list of words": {c: [*counts[c].elements()] for c in counts},
            "labels-dropped": tuple(counts.values()),
            "messages-for-words": Counter(labels),
        }
        return slip.pick(counts, forms)

    def draw(dice: Random) -> tuple[list[list[str]], list[str]] | None:
        labels = some(dice, CLASSES, most=6)
        messages = [sorted(some(dice, WORDS, 1, 4)) for _ in labels]
        return (messages, labels) if len(set(labels)) > 1 else None

    return Function(
        method=method,
        cases=[
            ([["win", "win"], ["tea"]], ["spam", "ham"]),
            ([["tea", "now"], ["win", "now"], ["tea"]], ["ham", "spam", "ham"]),
            ([["win"], ["win", "big", "win"], ["hi"], ["big"]], ["spam", "spam", "ham", "spam"]),
        ],
        draw=draw,
        wording={
            "classes-pooled": "{}. Each class needs a Counter of its own, for its own messages.",
            "wrong-tokens": "You counted letters. When `.update` is given one word, it takes the "
            "word apart, so give it the whole list.",
            "labels-dropped": 'Put your two Counters in a dict, under `"ham"` and `"spam"`.',
            "messages-for-words": "You counted each class's messages. Count the words in them.",
        },
        hints=[
            'Start with `counts = {"ham": Counter(), "spam": Counter()}`.',
            "`for words, label in zip(messages, labels):` takes one message at a time.",
            "In the loop, `counts[label]` is the Counter to `.update`. Return after the loop.",
        ],
        nudge="Before the loop, make an empty Counter for each class. Add each message, which is "
        "already a list of words, to its class's Counter.",
        insight="That is all the training there is: you go through the messages once, and count.",
    )


@exercise("lunch-given-ham", "One word's likelihood")
def lunch_given_ham() -> Task:
    emails = load("emails")
    messages = [words_of(Slip(), text) for text in emails["text"]]
    ham, spam = _counted(Slip(), messages, emails["label"]).values()
    count, total, size = ham["lunch"], ham.total(), len(ham + spam)
    rows = int((emails["label"] == "ham").sum())
    task = smoothing(
        count,
        total,
        size,
        value="lunch",
        label="ham",
        values="words of the vocabulary",
        rows="words",
        seen=len(ham),
        misread={
            "wrong-number-below: ham's total a second time": (count, total, total),
            "wrong-number-below: alpha for each word of both bags, with the shared ones twice": (
                count,
                total,
                len(ham) + len(spam),
            ),
            "messages-for-words: of both classes": (count, len(emails), size),
            "wrong-number-below: the number of messages": (count, total, len(emails)),
            "wrong-total: the number of different words in ham": (count, len(ham), size),
            "wrong-total: spam's total": (count, spam.total(), size),
            "wrong-total: the vocabulary alone": (count, 0, size),
            "messages-for-words: with or without": (count, rows, 2),
            "messages-for-words: with the vocabulary": (count, rows, size),
            "joint-for-conditional": (count, total + spam.total(), size),
            'example-kept: the count of "meeting"': (ham["meeting"], total, size),
            "wrong-class: spam": (spam["lunch"], spam.total(), size),
        },
    )
    start = "Start the denominator from all the words in ham, with their repeats."
    wording = {
        "wrong-total": f"Your denominator uses {{}}. {start}",
        "messages-for-words": f"You started from a number of messages. {start}",
        "joint-for-conditional": f"You started from the words of both classes. {start}",
    }
    task = task.plus({"messages-for-words: unsmoothed": Fraction(count, rows)}, wording)
    where = '`counts["ham"]["lunch"]` is the count, and `counts["ham"].total()` is the total.'
    return replace(task, hints=[where, *task.hints])
