"""Lesson 06: a spam filter of your own."""

import re
import string
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import product
from typing import Any

from nbkit.bayes.smoothing import smooth
from nbkit.course.answers import cells
from nbkit.course.exercise import core, stretch
from nbkit.course.lessons import lesson06_scoring, lesson06_verdicts
from nbkit.course.lessons.lesson06_quiz import QUIZ as QUIZ
from nbkit.course.tasks import Function, Mistake, Number, Task
from nbkit.data.datasets import load

CLASSES = ("ham", "spam")
Counts = dict[str, Counter[str]]


def _tokenize(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


def _count_words(messages: Iterable[Iterable[str]], labels: Iterable[str]) -> Counts:
    counts: Counts = {label: Counter() for label in CLASSES}
    for words, label in zip(messages, labels, strict=False):
        counts[label].update(words)
    return counts


def _as_counters(table: Any) -> Counts:
    """Make a Counter for each class from any table of counts, either way round."""
    flat = cells(table)
    is_by_class = all(first in CLASSES for first, _ in flat)
    counts: Counts = {label: Counter() for label in CLASSES}
    for key, count in flat.items():
        label, word = key if is_by_class else key[::-1]
        if count > 0:
            counts[label][word] = int(count)
    return counts


@core("tokenize", "From a message to words")
def tokenize() -> Task:
    def finding(pattern: str, prepare: Callable[[str], str] = str.lower) -> Callable[[str], Any]:
        return lambda text: re.findall(pattern, prepare(text))

    no_marks = str.maketrans("", "", string.punctuation)
    together = "Put letters and digits in one pair of square brackets."
    on_spaces = "Yours splits at spaces only, so punctuation sticks to the words. Use `re.findall`."
    slips: list[tuple[Callable[[str], Any], str]] = [
        (lambda text: text.lower().split(), on_spaces),
        (str.split, f"{on_spaces} It keeps the capitals, too."),
        (
            lambda text: text.lower().translate(no_marks).split(),
            "Yours deletes punctuation, which glues `win,win` into one word. A mark ends a word.",
        ),
        (
            finding("[a-zA-Z0-9]+", str),
            "Yours keeps capitals, so `Win` and `win` would be counted apart. `text.lower()` "
            "gives a new string, and leaves `text` as it was.",
        ),
        *(
            (
                finding(pattern, str),
                "Yours loses the capital letters. Lower the text before you search it.",
            )
            for pattern in ("[a-z0-9]+", "[a-z]+")
        ),
        (finding("[a-z]+"), "Yours drops digits, which spam is full of. Add `0-9` to the pattern."),
        (finding("[0-9]+"), "Yours finds only digits. Add the letters `a-z` to the pattern."),
        (finding("[a-z0-9]"), "Yours finds single characters. A `+` after the `]` finds a run."),
        (finding("[a-z]+|[0-9]+"), f"Yours cuts `50p` in two. {together}"),
        (lambda text: [], f"Yours finds nothing. The pattern goes before the text. {together}"),
        (finding("[a-z0-9']+"), "Yours keeps apostrophes. In this rule, any mark ends a word."),
        *(
            (split, "Yours leaves empty strings in the list. Find runs with `re.findall` and `+`.")
            for split in (finding("[a-z0-9]*"), lambda text: re.split(r"\W+", text.lower()))
        ),
    ]
    return Function(
        right=_tokenize,
        cases=[("Win now",), ("win,win!",), ("Only 50p a day",), ("I can't call you. Sorry.",)],
        convert=list,
        mistakes=[
            *(Mistake("wrong-tokens", slip, message) for slip, message in slips),
            Mistake(
                "messages-for-words",
                lambda text: set(_tokenize(text)),
                "A set drops the repeats, and the filter counts them. Return a list.",
            ),
        ],
        hints=[
            "Lower the text first. Then one call of `re.findall` does the rest.",
            "Square brackets can hold two ranges side by side: `[A-Z0-9]` is a capital or a digit.",
        ],
        nudge="Lower `text`, and return every run of letters and digits in it, as a list.",
        insight="The filter never sees a message again, only these words.",
    )


@core("count-words", "Training is counting")
def count_words() -> Task:
    def pooled(messages: list[list[str]], labels: list[str]) -> Counter[str]:
        return Counter(word for words in messages for word in words)

    def each_class(measure: Callable[[Counter[str]], Any]) -> Callable[..., Any]:
        return lambda *rows: {c: measure(seen) for c, seen in _count_words(*rows).items()}

    apart = "Each class needs a Counter of its own, with only its own messages' words."
    return Function(
        right=_count_words,
        cases=[
            ([["win", "win"], ["tea"]], ["spam", "ham"]),
            ([["tea", "now"], ["win", "now"], ["tea"]], ["ham", "spam", "ham"]),
            ([["win"], ["win", "big", "win"], ["hi"], ["big"]], ["spam", "spam", "ham", "spam"]),
        ],
        convert=_as_counters,
        mistakes=[
            Mistake(
                "messages-for-words",
                lambda messages, labels: _count_words(map(set, messages), labels),
                "Yours counts the messages that hold a word. Count each time that it is used.",
            ),
            Mistake("classes-pooled", pooled, f"Yours counts all the words together. {apart}"),
            Mistake(
                "classes-pooled",
                lambda *rows: dict.fromkeys(CLASSES, pooled(*rows)),
                f"Both of your classes hold the words of every message. {apart}",
            ),
            Mistake(
                "loop-slip",
                lambda messages, labels: dict(zip(labels, map(Counter, messages), strict=True)),
                "Each message replaces the one before it. Make each class's Counter once, before "
                "the loop, and add to it with `.update`.",
            ),
            Mistake(
                "loop-slip",
                lambda messages, labels: _count_words(messages[:1], labels),
                "Yours stops after the first message. Is the `return` inside the loop?",
            ),
            Mistake(
                "loop-slip",
                lambda messages, labels: _count_words(messages[:3], labels),
                "Yours stops after three messages. Leave out the example's `[:3]`.",
            ),
            Mistake(
                "loop-slip",
                lambda messages, labels: _count_words(messages[-1:], labels[-1:]),
                "Only the last message counts in yours. Make the Counters before the loop.",
            ),
            Mistake(
                "classes-pooled",
                lambda messages, labels: _count_words(
                    *zip(*product(messages, labels), strict=True)
                ),
                "Your two loops pair every message with every label. Use one loop, with `zip`.",
            ),
            Mistake(
                "wrong-tokens",
                lambda messages, labels: _count_words(map("".join, messages), labels),
                "Yours counts letters. Given one word, `.update` takes it apart: give it the list.",
            ),
            Mistake(
                "wrong-form",
                each_class(Counter.total),
                "Yours gives one total for each class. Keep a count for each word.",
            ),
            Mistake(
                "wrong-form",
                each_class(lambda seen: list(seen.elements())),
                "Yours gathers each class's words in a list. Now count them, with `Counter`.",
            ),
            Mistake(
                "wrong-form",
                lambda *rows: tuple(_count_words(*rows).values()),
                'Yours gives two Counters side by side. Put them in a dict, under `"ham"` and '
                '`"spam"`.',
            ),
            Mistake(
                "raises",
                lambda messages, labels: _tokenize(messages[0]),
                "Yours calls a method that is not there. Each message is a list of words already, "
                "so do not tokenise it. A Counter takes that list with `.update`.",
            ),
            Mistake(
                "raises",
                lambda messages, labels: dict[str, int]()[labels[0]],
                "Yours looks in a dict for a key that is not there yet. Before the loop, give "
                "each class an empty `Counter()`.",
            ),
            Mistake(
                "messages-for-words",
                lambda messages, labels: Counter(labels),
                "Yours counts each class's messages. Count the words in them.",
            ),
        ],
        hints=[
            'Start with `counts = {"ham": Counter(), "spam": Counter()}`.',
            "`for words, label in zip(messages, labels):` takes one message at a time.",
            "In the loop, `counts[label]` is the Counter to `.update`. Return after the loop.",
        ],
        nudge="Make an empty Counter for each class. Add each message, which is already a list of "
        "words, to its class's Counter.",
        insight="That is all the training there is: one pass over the messages, counting.",
    )


@core("lunch-given-ham", "One word's likelihood")
def lunch_given_ham() -> Task:
    emails = load("emails")
    counts = _count_words(map(_tokenize, emails["text"]), emails["label"])
    ham, everything = counts["ham"], counts["ham"] + counts["spam"]
    count, total, size = ham["lunch"], ham.total(), len(everything)
    rows = int((emails["label"] == "ham").sum())

    def slip(id: str, above: int, below: int, message: str) -> Mistake:
        return Mistake(id, Fraction(above, below), f"You have {above}/{below}. {message}")

    each_word = "Each word of the whole vocabulary gets 1 more."
    by_words = f"That starts from the {rows} ham messages. Start from all the words in them."
    return Number(
        right=smooth(Fraction(count), total, size, 1),
        mistakes=[
            slip("not-smoothed", count, total, "That is the plain share. Now smooth it."),
            slip("added-above-only", count + 1, total, f"The total must grow too. {each_word}"),
            slip("not-smoothed", count, total + size, "The count above the line gets its 1 too."),
            *(
                slip(
                    "wrong-number-below", count + 1, total + added, f"That adds {what}. {each_word}"
                )
                for added, what in [
                    (1, "only 1 below the line"),
                    (len(counts), "the number of classes"),
                    (len(ham), f"the {len(ham)} words that ham has used"),
                    (total, "ham's total a second time"),
                ]
            ),
            slip(
                "wrong-number-below",
                count + 1,
                len(ham) + size,
                f"Ham has {len(ham)} different words, but its total counts the repeats too.",
            ),
            slip("messages-for-words", count, rows, by_words),
            slip("messages-for-words", count + 1, rows + 2, by_words),
            slip("messages-for-words", count + 1, rows + size, by_words),
            slip(
                "joint-for-conditional",
                count + 1,
                everything.total() + size,
                "That starts from the words of both classes. Only ham's count here.",
            ),
            slip(
                "wrong-class",
                count + 1,
                counts["spam"].total() + size,
                "That has spam's total below the line. Use ham's.",
            ),
            slip("wrong-class", 1, counts["spam"].total() + size, "That is P(lunch | spam)."),
            slip("wrong-total", count + 1, size, "Ham's total belongs below the line too."),
            Mistake(
                "brackets-missing",
                count + 1 / total + size,
                "Python divides before it adds. Put brackets round the top and round the bottom.",
            ),
        ],
        hints=[
            '`counts["ham"]["lunch"]` is the count, and `counts["ham"].total()` is the total.',
            "Add 1 above the line. Below it, add 1 for each word of `vocabulary`.",
        ],
        nudge="Take the count of the word in ham and the total of ham's words, then smooth.",
        insight=f"({count} + 1)/({total} + {size}). Smoothed like this, the likelihoods of all "
        f"{size} words still add up to 1.",
    )


@core("message-log-score", "Score a message")
def message_log_score() -> Task:
    return Function(
        right=lesson06_scoring.log_score,
        cases=lesson06_scoring.CASES,
        convert=float,
        mistakes=lesson06_scoring.MISTAKES,
        hints=[
            "Start with `score = math.log(prior)`. Then loop over `words`, and add to the score.",
            "In the loop, do nothing unless `word in vocabulary`.",
            "A word's likelihood is `(seen[word] + alpha)` over "
            "`(seen.total() + alpha * len(vocabulary))`. Add its log.",
        ],
        nudge="Start from the log of the prior, and add the log likelihood of each known word. "
        "`seen` is one class's Counter.",
        insight="One prior and one log for each word: this is the whole of naive Bayes.",
    )


@core("predict-class", "The verdict")
def predict_class() -> Task:
    return Function(
        right=lesson06_verdicts.predict,
        cases=lesson06_verdicts.PREDICT_CASES,
        convert=str,
        mistakes=lesson06_verdicts.PREDICT_MISTAKES,
        hints=[
            "Call `log_score` twice, once for each class, and compare the results.",
            'For spam, its second and third arguments are `priors["spam"]` and `counts["spam"]`.',
        ],
        nudge="`log_score` takes one class's prior and Counter. Call it for each class, "
        "and return the name of the higher.",
        insight="The filter is finished. Dividing both scores by their total would not change "
        "which is higher, so a verdict needs no posterior.",
    )


@stretch("word-pull", "The spammiest words")
def word_pull() -> Task:
    return Function(
        right=lesson06_verdicts.pull,
        cases=lesson06_verdicts.PULL_CASES,
        convert=float,
        mistakes=lesson06_verdicts.pull_mistakes(load("emails")["label"].eq("spam").mean()),
        hints=[
            "Work out the word's smoothed likelihood in each class, as in exercise 6.3.",
            "Or use `log_score` on the message `[word]`, with a prior of 1 for both classes.",
        ],
        nudge="Return log P(word | spam) minus log P(word | ham), with alpha 1 and no prior.",
        insight="Add up its words' pulls and the prior's, and a total above 0 means spam.",
    )
