"""What every kind of question shares: find the simplest account of an answer."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from nbkit.judging.answers import Agreement, equal, is_blank, rounds_to, same, show
from nbkit.judging.mistakes import Mistake, named
from nbkit.judging.tasks.slips import Attempt, Search, Slip
from nbkit.judging.verdict import Verdict

EITHER = "More than one slip fits this answer. See which is yours."
BOTH = "Two slips together give this answer."
EITHER_PAIR = "Two slips together give this answer, in more than one way. See which is yours."


class Account(NamedTuple):
    """One way to reach a result: with no mistake, with one, or with two."""

    mistakes: tuple[Mistake, ...]
    result: Any


class Unreadable(Exception):
    """The answer is not the sort of thing that the question asks for."""


@dataclass(frozen=True, kw_only=True)
class Task:
    """A question's answer, and all that the tutor can say about it.

    Give a `method`, and `right` is what it does with no slip. `wording` puts some of its slips in
    this problem's own numbers. `mistakes` lists the wrong answers that no method leads to.
    """

    method: Callable[..., Any] | None = field(default=None, compare=False)
    wording: Mapping[str, str] = field(default_factory=dict)
    right: Any = None
    mistakes: Sequence[Mistake] = ()
    hints: Sequence[str]
    nudge: str  # The next step after a wrong answer that we do not recognise.
    insight: str  # What the right answer shows.

    def __post_init__(self) -> None:
        if self.method:
            object.__setattr__(self, "right", self.answer_with(Slip()))

    def plus(self, wrong: Mapping[str, Any], wording: Mapping[str, str] | None = None) -> Self:
        """Add some slips of this exercise's own to a problem, with the answer that each gives."""
        return replace(
            self,
            method=lambda slip: slip.pick(self.answer_with(slip), wrong),
            wording={**self.wording, **(wording or {})},
        )

    def judge(self, answer: Any) -> Verdict:
        """Say whether the answer is right and, if not, which mistakes lead to it."""
        if is_blank(answer):
            return Verdict("unattempted", "Replace each `...` and run the cell again.")
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                return self.compare(self.read(answer))
        except Unreadable as reason:
            return Verdict("incorrect", str(reason), "wrong-form")

    def compare(self, answer: Any) -> Verdict:
        found = next(filter(None, self._accounts_of(answer)), None)
        if found is None:
            return self.examine(answer)
        if found[0].mistakes:
            return self.diagnose(answer, found)
        return Verdict("correct", self.insight)

    def _accounts_of(self, answer: Any) -> Iterator[list[Account]]:
        """Yield the accounts that fit, from the simplest sort to the most involved."""

        def fitting(accounts: Iterable[Account], agree: Agreement) -> list[Account]:
            return [each for each in accounts if self.matches(answer, each.result, agree)]

        faultless = [Account((), self.expected)]
        twists = self._twisted(faultless)
        foreseen = [twist for twist in twists if twist.mistakes[0].id in self.wording]
        agree: Agreement
        # Exact matches go first, so that a near mistake cannot pass as a rounding.
        for agree in (equal, rounds_to):
            yield fitting(faultless, agree)
            yield fitting(self._singles + foreseen, agree)
            yield fitting(twists, agree)[:1]
        yield self.mended(answer, faultless)
        for agree in self.trusted(answer):
            yield _unlike(fitting(self._pairs, agree))[: 1 if self.is_telling(answer) else 2]
        yield self.mended(answer, self._firsts)

    @cached_property
    def expected(self) -> Any:
        return self.result_of(self.right)

    @cached_property
    def search(self) -> Search:
        return Search(lambda slip: self.method and self.result_of(self.answer_with(slip)))

    @property
    def wrong_answers(self) -> list[Mistake]:
        """List each mistake that shows in this problem, with the answer that it gives alone."""
        return [account.mistakes[0] for account in self._singles]

    def accounts(self) -> tuple[list[Account], list[Account]]:
        """List the accounts with one mistake or none, and those with two, each simplest first."""
        faultless = [Account((), self.expected)]
        return [*faultless, *self._singles, *self._twisted(faultless)], self._pairs

    @cached_property
    def _listed(self) -> list[Account]:
        return [Account((each,), self.result_of(each.answer)) for each in self.mistakes]

    @cached_property
    def _singles(self) -> list[Account]:
        return self._listed + self._showing(self._accounts(self.search.singles, is_alone=True))

    @cached_property
    def _firsts(self) -> list[Account]:
        """The single slips again, in words that stay true when another slip follows."""
        return self._listed + self._showing(self._accounts(self.search.singles, is_alone=False))

    @cached_property
    def _pairs(self) -> list[Account]:
        twisted = [each for each in self._twisted(self._firsts) if self.is_telling(each.result)]
        return [*self._accounts(self.search.pairs, is_alone=False), *twisted]

    def _accounts(self, attempts: Iterable[Attempt], is_alone: bool) -> Iterator[Account]:
        for made, result, _ in attempts:
            answer = self.answer_of(result)
            yield Account(tuple(self.mistake(name, answer, is_alone) for name in made), result)

    def _twisted(self, accounts: Iterable[Account]) -> list[Account]:
        return self._showing(
            self.after(mistakes, name, twisted)
            for mistakes, result in accounts
            for name, twisted in self.twists(result)
            if all(name != mistake.id for mistake in mistakes)
        )

    def _showing(self, accounts: Iterable[Account]) -> list[Account]:
        return [account for account in accounts if not self.hides(account.result)]

    def after(self, mistakes: tuple[Mistake, ...], name: str, result: Any) -> Account:
        """Add a last slip to those that came before it."""
        return Account((*mistakes, self.mistake(name, is_alone=not mistakes)), result)

    def mistake(self, name: str, answer: Any = None, is_alone: bool = True) -> Mistake:
        """A second slip changes the numbers that `wording` quotes, so a pair gets plain words."""
        return named(name, self.wording if is_alone else {}, answer)

    def verdict(self, name: str) -> Verdict:
        """Name one mistake, in its usual words."""
        id, _, message = self.mistake(name)
        return Verdict("incorrect", message, id)

    # Each kind of task changes some of the steps below.

    def answer_with(self, slip: Slip) -> Any:
        """Give the answer that a learner who made these slips would hand in."""
        assert self.method
        return self.method(slip)

    def read(self, answer: Any) -> Any:
        """Bring a learner's answer into the form that `matches` takes, or raise `Unreadable`."""
        return answer

    def result_of(self, answer: Any) -> Any:
        """Bring one of our own answers into that form."""
        return answer

    def answer_of(self, result: Any) -> Any:
        return result

    def matches(self, answer: Any, known: Any, agree: Agreement) -> bool:
        return same(answer, known, agree)

    def hides(self, result: Any) -> bool:
        """Say whether a slip happens to give the right answer, or a fair rounding of it."""
        return same(result, self.expected, rounds_to)

    def twists(self, result: Any) -> Iterable[tuple[str, Any]]:
        """Yield each slip that can follow any method, and what it makes of the result."""
        return ()

    def mended(self, answer: Any, accounts: Sequence[Account]) -> list[Account]:
        """Find an account that fits once one fault in the answer itself has been put right."""
        return []

    def trusted(self, answer: Any) -> Iterable[Agreement]:
        """Say how an answer may match a pair. Pairs are many, so one can match by chance."""
        return [equal]

    def is_telling(self, result: Any) -> bool:
        """Say whether a result is hard to hit by chance. Several pairs can lead to a round one."""
        return True

    def diagnose(self, answer: Any, found: Sequence[Account]) -> Verdict:
        """Name the mistakes. Where several accounts fit, one message covers them all."""
        told = [dict.fromkeys(each.message for each in account.mistakes) for account in found]
        said = list(told[0] if len(found) == 1 else dict.fromkeys(map(" ".join, told)))
        if len(said) > 1:
            are_pairs = len(found[0].mistakes) > 1
            said.insert(0, BOTH if len(found) == 1 else EITHER_PAIR if are_pairs else EITHER)
        first, *further = dict.fromkeys(mistake.id for mistake in found[0].mistakes)
        return Verdict("incorrect", "\n\n".join(said), first, tuple(further))

    def examine(self, answer: Any) -> Verdict:
        """Say what can be said about a wrong answer that no account fits."""
        return Verdict("incorrect", self.nudge)

    def adopt(self, answer: Any) -> Any:
        """Give later cells an answer that passed, in the form and precision that they expect."""
        return self.right


def uncalled(function: object) -> str:
    return f"`{show(function)}` is a function. Call it, with brackets: `()`."


def _unlike(accounts: Iterable[Account]) -> list[Account]:
    """Keep the first of the accounts that name the same mistakes."""
    firsts: dict[frozenset[str], Account] = {}
    for account in accounts:
        firsts.setdefault(frozenset(mistake.id for mistake in account.mistakes), account)
    return list(firsts.values())


def agreements(figures: int) -> list[Agreement]:
    """Say how a number with so many significant figures may match one of a hundred pairs."""
    return [equal, rounds_to] if figures >= 4 else [equal]
