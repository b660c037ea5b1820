"""Cutting a message into words."""

import re
from collections.abc import Collection
from random import Random

from nbkit.judging.dice import some
from nbkit.judging.exercise import exercise
from nbkit.judging.tasks import Function, Slip, Task

LETTERS = "a-z0-9"
WORD = f"[{LETTERS}]+"
WRONG_LETTERS = {
    "wrong-tokens: keeps `_` and letters such as `é`, as `\\w` does": r"\w",
    "wrong-tokens: keeps `_` inside the words": f"{LETTERS}_",
    "wrong-tokens: keeps letters such as `é`, which are not among a to z": f"{LETTERS}à-ÿ",
}
WRONG_PATTERNS = {
    "wrong-tokens: splits at spaces only, so punctuation sticks to the words": r"\S+",
    "wrong-tokens: drops the digits, and spam is full of them": "[a-z]+",
    "wrong-tokens: drops the digit 0": "[a-z1-9]+",
    "wrong-tokens: finds only digits, and no letters": "[0-9]+",
    "wrong-tokens: finds single characters, because a `+` is missing after the `]`": "[a-z0-9]",
    "wrong-tokens: cuts `50p` in two, between the digits and the letter": "[a-z]+|[0-9]+",
    "wrong-tokens: keeps commas, because the square brackets hold one": "[a-z,0-9]+",
    "wrong-tokens: keeps spaces, because the square brackets hold one": "[a-z 0-9]+",
    "wrong-tokens: keeps commas and spaces, because the square brackets hold them": "[a-z, 0-9]+",
    "wrong-tokens: wants a letter and then digits, because it has two pairs of `[]`": "[a-z][0-9]+",
    "wrong-tokens: wants letters and then digits, because it has two pairs of `[]`": "[a-z]+[0-9]+",
    "wrong-tokens: finds the marks between the words, because of the `^`": "[^a-z0-9]+",
    "wrong-tokens: keeps apostrophes inside the words": "[a-z0-9']+",
    "wrong-tokens: finds empty words too, because it has `*` where `+` belongs": "[a-z0-9]*",
    "wrong-tokens: loses a word that touches `_` or `é`, because of the `\\b`": r"\b[a-z0-9]+\b",
}


def words_of(slip: Slip, text: str) -> Collection[str]:
    keeps_capitals = slip("not-lowered: keeps the capitals, so `Win` and `win` are counted apart")
    if not (keeps_capitals or slip("not-lowered: loses the capital letters")):
        text = text.lower()
    letters = slip.pick(LETTERS, WRONG_LETTERS)
    if slip("wrong-tokens: deletes punctuation, which joins `win,win` into one word"):
        return re.sub(f"[^{letters}A-Z ]", "", text).split()
    if slip("wrong-tokens: looks for capitals, with `A-Z`, and loses the small letters"):
        return re.findall("[A-Z0-9]+", text)
    if slip("wrong-tokens: splits at the words, with `re.split`, and keeps what lies between"):
        return re.split(WORD, text)
    if slip("wrong-tokens: splits at the marks, which leaves empty strings in the list"):
        return re.split(f"[^{letters}A-Z]+", text)
    pattern = slip.pick(WORD, WRONG_PATTERNS).replace(LETTERS, letters)
    words = re.findall(pattern, text, re.I if keeps_capitals else 0)
    return set(words) if slip("repeats-dropped") else words


@exercise("tokenize", "From a message to words")
def tokenize() -> Task:
    def draw(dice: Random) -> tuple[str]:
        words = some(dice, ["Win", "quiz", "FREE", "box", "87690", "12345", "a", "Jump", "4u"])
        return ("".join(word + dice.choice("  ,.!?-/:&") for word in words).strip(),)

    return Function(
        method=words_of,
        cases=[
            ("Win now",),
            ("win,win!",),
            ("Only 50p a day",),
            ("I can't call you. Sorry b4.",),
            ("Get my_mp3 at the café",),
        ],
        draw=draw,
        convert=list,
        wording={
            "wrong-tokens": "Your function {}. A word is a run of the letters a to z and digits, "
            "and anything else ends it.",
            "same-result": "Your function always gives `{}`. In `re.findall`, the pattern goes "
            "before the text. Put letters and digits in one pair of square brackets.",
        },
        hints=[
            "Turn the text into lower case first. Then one call of `re.findall` does the rest.",
            "Square brackets can hold two ranges side by side: `[A-Z0-9]` is a capital or a digit.",
        ],
        nudge="Turn `text` into lower case, and return a list of its runs of letters and digits.",
        insight="From here on the filter never sees a message, only these words.",
    )
