"""A question whose answer is chosen: one option, a set, or one for each of several names."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from numbers import Integral
from typing import Any

import pandas as pd

from nbkit.judging.answers import Agreement, is_table, label, show
from nbkit.judging.mistakes import Mistake
from nbkit.judging.tasks.task import Account, Task, Unreadable
from nbkit.judging.verdict import Verdict

_PADDING = r"^(the |an? (?=\w\w))?(class |option )?| (distribution|kind|naive bayes)$"
_BETWEEN = r"\s*(?:[,;&]|\band\b)\s*"


@dataclass(frozen=True, kw_only=True)
class Choice(Task):
    """Forgives letter case, and a near spelling that fits only one option.

    Where `right` is a dict, a listed mistake may give only the part that it spoils.
    `synonyms` holds other ways to say an option, each with the option that it means.
    """

    options: Sequence[Any]
    synonyms: Mapping[str, Any] = field(default_factory=dict)

    def read(self, answer: Any) -> Any:
        if isinstance(self.right, Mapping):
            given = list(answer.items()) if is_table(answer) else []
            entries = {_meant(name, self.right): value for name, value in given}
            if entries.keys() != self.right.keys() or len(entries) < len(given):
                raise Unreadable(f"Give a dict with one entry for each of {show([*self.right])}.")
            return {name: self._option(value) for name, value in entries.items()}
        chosen = list(answer) if pd.api.types.is_list_like(answer) else [answer]
        if isinstance(self.right, Set):
            chosen = (
                [*filter(None, re.split(_BETWEEN, answer))] if isinstance(answer, str) else chosen
            )
            return set(map(self._option, chosen))
        return self._option(chosen[0] if len(chosen) == 1 else answer)

    def matches(self, answer: Any, known: Any, agree: Agreement) -> bool:
        return bool(known.items() <= answer.items() if is_table(known) else answer == known)

    def hides(self, result: Any) -> bool:
        return bool(result == self.right)

    def mistake(self, name: str, answer: Any = None, is_alone: bool = True) -> Mistake:
        return super().mistake(name, answer)  # These words quote no number, so they suit a pair.

    def diagnose(self, answer: Any, found: Sequence[Account]) -> Verdict:
        if not isinstance(self.right, Mapping) or len(found) == 1:
            return super().diagnose(answer, found)
        # Each of these spoils a part of its own, so all of them were made.
        made = [mistake for account in found for mistake in account.mistakes]
        first, *further = dict.fromkeys(mistake.id for mistake in made)
        said = dict.fromkeys(["More than one slip was made.", *(each.message for each in made)])
        return Verdict("incorrect", "\n\n".join(said), first, tuple(further))

    def examine(self, answer: Any) -> Verdict:
        if isinstance(self.right, Mapping):
            name = next(name for name in self.right if answer[name] != self.right[name])
            return Verdict("incorrect", f"Think again about `{name}`. {self.nudge}")
        if isinstance(self.right, Set):
            extra = sorted(answer - self.right, key=str)
            start = f"Think again about `{extra[0]}`." if extra else "There is more to find."
            return Verdict("incorrect", f"{start} {self.nudge}")
        return super().examine(answer)

    def _option(self, answer: object) -> Any:
        if isinstance(answer, Integral) and isinstance(self.options[0], bool) and answer in (0, 1):
            return bool(answer)
        if (option := _meant(answer, [*self.options, *self.synonyms])) is not None:
            return self.synonyms.get(option, option)
        if isinstance(answer, pd.Series) and answer.dtype == bool:
            raise Unreadable(
                "That is True or False for each row. `.all()` makes one answer of them."
            )
        listed = ", ".join(f"`{show(option)}`" for option in self.options)
        raise Unreadable(f"`{show(answer)}` is not one of the choices: {listed}.")


def _meant(answer: object, options: Iterable[Any]) -> Any:
    """Find the one option that was meant, or return None.

    >>> [_meant(a, ["Bernoulli", "ripe"]) for a in ("bernouli", "the ripe", "unripe")]
    ['Bernoulli', 'ripe', None]
    """
    text, spellings = _fold(answer), {_fold(option): option for option in options}
    near = [spelling for spelling in spellings if _is_misspelt(text, spelling)]
    return spellings.get(near[0] if len(near) == 1 and text not in spellings else text)


def _is_misspelt(text: str, word: str) -> bool:
    """Another start or another digit makes another word, as in "unripe" and "site 2"."""
    if re.search(r"[^\w\s]", word):  # In a formula, every sign counts.
        return False
    starts_alike = text[:1] == word[:1] and re.findall(r"\d", text) == re.findall(r"\d", word)
    is_like = len(word) > 3 and SequenceMatcher(None, text, word).ratio() >= 0.8
    return starts_alike and abs(len(text) - len(word)) <= 2 and is_like


def _fold(option: object) -> str:
    text = re.sub(r"(?<=\w)[\s_-]+", " ", label(option).strip().casefold()).rstrip(".")
    text = re.sub(r"^\(?([a-z])\)$", r"\1", re.sub(_PADDING, "", text))  # "(c)" is "c".
    text = re.sub(r"\s*([^\w\s])\s*", r"\1", text)  # Spaces mean nothing in a formula.
    return {"true": "yes", "false": "no"}.get(text, text)
