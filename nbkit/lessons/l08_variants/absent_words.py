"""The Bernoulli likelihood, in which an absent word is a clue too."""

import math
from random import Random

from nbkit.judging.dice import chances, some
from nbkit.judging.exercise import exercise
from nbkit.judging.tasks import Function, Slip, Task

Shares = dict[str, float]


def likelihood(slip: Slip, shares: Shares, words: list[str]) -> float:
    """Multiply one factor for each word of the vocabulary."""
    if slip("factor-misapplied: swaps the two cases"):
        shares = {word: 1 - share for word, share in shares.items()}
    if slip("factor-misapplied: takes every word to be there, so it never looks in `words`"):
        words = [*shares]
    over_message = slip("absent-words-ignored: a loop over the message")
    said = words if over_message or slip("repeats-counted") else dict.fromkeys(words)
    present = [shares[word] for word in said if word in shares or slip("unknown-words-scored")]
    has_both = slip("factor-misapplied: gives both factors to a word that is there")
    absent = [1 - share for word, share in shares.items() if has_both or word not in words]
    factors = [] if slip("clue-dropped") else present
    factors += [] if over_message or slip("absent-words-ignored") else absent
    if slip("added-for-multiplied: the factors"):
        return sum(factors)
    product = math.prod(factors, start=0 if slip("product-from-zero") else 1)
    return math.log(product) if product and slip("log-for-probability") else product


@exercise("bernoulli-likelihood", "Absent words count")
def bernoulli_likelihood() -> Task:
    def draw(dice: Random) -> tuple[Shares, list[str]]:
        known = ["win", "lunch", "now", "cash"][: dice.randint(2, 4)]
        shares = dict(zip(known, chances(dice, len(known)), strict=True))
        return shares, some(dice, [*known, "zebra"], 1, 5)

    two, three = {"win": 0.6, "lunch": 0.1}, {"win": 0.6, "lunch": 0.1, "now": 0.7}
    return Function(
        method=likelihood,
        cases=[(two, ["win"]), (two, ["win", "win"]), (three, ["win", "zebra"]), (three, [])],
        draw=draw,
        wording={
            "absent-words-ignored": "Your function has factors only for the words that are there. "
            "Each word of `shares` that the message lacks gives a factor too.",
            "repeats-counted": "Your function gives a repeated word two factors. Bernoulli asks "
            "only whether the word is there.",
            "unknown-words-scored": "Your function looks up a word that `shares` does not have. "
            "Loop over `shares`, not over the message.",
            "clue-dropped": "You left out the words that are there. Each of them gives its share.",
        },
        hints=[
            "Loop over the vocabulary: `for word, share in shares.items():`.",
            "Start from 1. Multiply by `share` if `word in words`, and by `1 - share` if not.",
        ],
        nudge="Each word of `shares` gives exactly one factor, whether or not it is in `words`.",
        insight="Every message gets the same number of factors, however short it is.",
    )
