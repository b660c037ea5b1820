"""A message's log score in one class."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from random import Random
from typing import Any

import numpy as np

from nbkit.judging import steps
from nbkit.judging.dice import chances, some
from nbkit.judging.exercise import exercise
from nbkit.judging.tasks import Function, Slip, Task
from nbkit.lessons.l06_spam_filter.counts import WORDS

ALPHAS = [0.5, 1, 2]


def _scored(slip: Slip, words: list[str], seen: Counter[str], known: set[str]) -> Iterable[str]:
    if slip("wrong-words: looped over the vocabulary"):
        return known
    if slip("wrong-words: stopped at the first unknown word"):
        return takewhile(known.__contains__, words)
    wanted = slip.pick(known, {"unknown-words-scored": words, "unseen-words-skipped": seen})
    kept = [word for word in words if word in wanted]
    return set(kept) if slip("repeats-dropped") else kept


def log_score(
    slip: Slip, words: list[str], prior: float, seen: Counter[str], vocabulary: set[str], alpha: Any
) -> float:
    bag = Counter(words) if slip("wrong-words: counted each word in the message itself") else seen
    counts = np.array([bag[word] for word in _scored(slip, words, seen, vocabulary)])
    if slip("count-for-share"):
        return float(steps.log_score(slip, prior, counts + alpha))
    wrong_totals = {
        "wrong-total: the number of different words, `len(seen)`": len(seen),
        "wrong-total: the length of the message, `len(words)`": len(words),
        "example-kept: 47, the size of the ham bag,": 47,
        "example-kept: 27, the size of the spam bag,": 27,
    }
    total = slip.pick(seen.total(), wrong_totals)
    others = {
        "each word that this class has used": len(seen),
        "each word of the message": len(words),
        "each class": 2,
        "27 words, as in the example": 27,
    }
    likelihoods = steps.smoothed(slip, counts, total, len(vocabulary), alpha, others)
    return float(steps.log_score(slip, prior, likelihoods))


@exercise("message-log-score", "Score a message")
def message_log_score() -> Task:
    def draw(dice: Random) -> tuple[Any, ...]:
        words, seen = some(dice, [*WORDS, "zebra"], 2, 6), Counter(some(dice, WORDS))
        return words, *chances(dice, 1), seen, set(WORDS), dice.choice(ALPHAS)

    seen, known = Counter(win=3, now=1), {"win", "now", "tea"}
    return Function(
        method=log_score,
        cases=[
            (["win", "now"], 0.25, seen, known, 1),
            (["win"], 0.25, seen, known, 1),
            (["tea", "now"], 0.75, seen, known, 1),
            (["win", "zebra", "now"], 0.25, seen, known, 1),
            (["win", "win", "now"], 0.4, seen, known, 0.5),
            (["tea"] * 120, 0.4, Counter(win=990, now=7), known, 1),
        ],
        draw=draw,
        convert=float,
        wording={
            "count-for-share": "You took the log of a count. Divide it by the denominator first.",
            "wrong-words: counted each word in the message itself": "You counted each word in the "
            "message itself. Its count in the class is `seen[word]`.",
            "wrong-total": "Your denominator starts from {}. It should start from all the words in "
            "the bag, with their repeats: `seen.total()`.",
        },
        hints=[
            "The denominator is the number of words in the bag, plus alpha for each word of the "
            "vocabulary: `seen.total() + alpha * len(vocabulary)`.",
            "The score starts as `math.log(prior)`.",
            "A word's likelihood is `(seen[word] + alpha) / denominator`. The new score is the old "
            "score plus the log of that.",
        ],
        nudge="Start from the log of the prior, and add the log likelihood of each known word. "
        "`seen` is one class's Counter.",
        insight="You added one log for the prior and one for each word. That is naive Bayes.",
    )
