"""A question whose answer is a function, which is tried on hand-made and random inputs."""

import inspect
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial, wraps
from itertools import chain, count, islice, takewhile
from random import Random
from typing import Any

from nbkit.judging.answers import Agreement, each, equal, is_blank, is_near, show
from nbkit.judging.mistakes import Mistake, named
from nbkit.judging.tasks import symptoms
from nbkit.judging.tasks.forms import alike, conform
from nbkit.judging.tasks.guard import Stopped, guarded
from nbkit.judging.tasks.near_misses import ROUGH, near_misses
from nbkit.judging.tasks.repairs import Editor, hasty_returns, repairs
from nbkit.judging.tasks.slips import Search, Slip
from nbkit.judging.tasks.task import Account, Task, Unreadable
from nbkit.judging.tasks.trials import Case, Changed, Run, smallest_difference
from nbkit.judging.verdict import Verdict

# The slips that can follow any method, and what undoes each of them in a result.
UNDOING: dict[str, Callable[[float], float]] = {
    "nan-left": lambda number: 0 if math.isnan(number) else number,
    "sign-dropped": lambda number: -number,
    "complement": lambda number: 1 - number,
    "upside-down": lambda number: 1 / number,
    "percent-as-number": lambda number: number / 100,
    "odds-for-probability": lambda odds: 1 if odds == math.inf else odds / (1 + odds),
}
PATIENCE = 3.0  # Seconds of work, for all the cases together.
LAST_TRY = 0.25  # Seconds for the pairs of edits, of which there are thousands.
WORDING = {
    "percent-as-number": "Yours gives a percentage. A share runs from 0 to 1.",
    "rounding": "If your function rounds, let it keep every digit.",
}
Mend = tuple[tuple[str, ...], Run]  # The slips that were undone, and what the function does then.


@dataclass(frozen=True, kw_only=True)
class Function(Task):
    """The `method` takes a `Slip`, and then the inputs of the learner's function.

    `cases` holds tuples of arguments. `draw` makes one more from some dice, or returns None to
    pass over a throw that has no single right result, such as a tie. `draws` says how many.
    """

    cases: Sequence[Case]
    draw: Callable[[Random], Case | None]
    draws: int = 20
    convert: Callable[[Any], Any] | None = None

    def drawn(self, seed: object, number: int) -> list[Case]:
        dice = Random(str(seed))
        return list(islice(filter(None, (self.draw(dice) for _ in count())), number))

    @cached_property
    def all_cases(self) -> list[Case]:
        return [*self.cases, *self.drawn("check", self.draws)]

    @cached_property
    def allowance(self) -> float:
        """Allow for a slow task or a slow computer, by how long our own answer takes."""
        start = time.process_time()
        list(self.expected)
        return 5 * (time.process_time() - start)

    def answer_with(self, slip: Slip) -> Any:
        assert self.method
        return partial(self.method, slip)

    def function_of(self, answer: Any) -> Callable[..., Any]:
        return answer

    def parts_of(self, answer: Any) -> list[Callable[..., Any]]:
        """List the functions that the learner wrote."""
        return [answer]

    def edits_of(self, answer: Any, editor: Editor) -> Iterator[tuple[str, Any]]:
        return editor(answer)

    def result_of(self, answer: Any) -> Run:
        return Run(answer, self.function_of(answer), self.all_cases)

    def answer_of(self, result: Run) -> Any:
        return result.answer

    @cached_property
    def search(self) -> Search:
        def start(slip: Slip) -> Run | None:
            run = self.result_of(self.answer_with(slip)) if self.method else None
            next(iter(run or []), None)  # The first case shows which switches the method meets.
            return run

        list(start(every := Slip()) or [])
        return Search(start, elsewhere=every.reached)

    def read(self, answer: Any) -> Run:
        if not callable(answer):
            raise Unreadable("Pass the function itself: its name, with no brackets after it.")
        run = self.result_of(answer)
        run.printed = self._guarded(lambda: list(run), answer, PATIENCE)
        return run

    def _guarded(self, job: Callable[[], object], answer: Any, seconds: float) -> bool:
        names = getattr(self.parts_of(answer)[0], "__globals__", {})
        return guarded(job, names, seconds + self.allowance)

    def judge(self, answer: Any) -> Verdict:
        try:
            return super().judge(answer)
        except Stopped as reason:
            return self.verdict(f"never-ends: {reason}")

    def compare(self, answer: Run) -> Verdict:
        parts = self.parts_of(answer.answer)
        is_stuck = any(trial.raised or is_blank(trial.result) for trial in answer)
        if is_stuck and any(map(symptoms.has_blank, parts)):
            is_attempt = answer.printed or self._fits(answer, self._without_one_slip(answer))
            return self.verdict("blank-left") if is_attempt else super().judge(...)
        # Many slips give one result for every input, but these are plain to see in the code.
        is_plain = answer.is_constant and not is_stuck and any(map(symptoms.notebook_names, parts))
        verdict = self.examine(answer) if is_plain else super().compare(answer)
        if verdict:
            return verdict
        parameters = list(inspect.signature(self.expected.function).parameters)
        example = smallest_difference(answer, self.expected, parameters)
        return replace(verdict, message=f"{verdict.message}\n\n{example}")

    def matches(self, answer: Run, known: Run, agree: Agreement) -> bool:
        return answer.agrees(known, agree if known is self.expected else equal)

    def mistake(self, name: str, answer: Any = None, is_alone: bool = True) -> Mistake:
        return named(name, {**WORDING, **self.wording}, answer)  # These words quote no result.

    def hides(self, result: Run) -> bool:
        return False  # To find out would mean running every slip on every case.

    def trusted(self, answer: Run) -> Iterable[Agreement]:
        return [] if answer.is_constant else [equal]

    def mended(self, answer: Run, accounts: Sequence[Account]) -> list[Account]:
        found = self._fits(answer, self._without_one_slip(answer), accounts)
        is_pair = bool(found) and len(found[0].mistakes) > 1
        is_beaten = is_pair and self._fits(answer, self._edited(answer, near_misses))
        return [] if is_beaten else found

    def _fits(
        self,
        answer: Run,
        changed: Iterable[Mend],
        accounts: Sequence[Account] | None = None,
    ) -> list[Account]:
        """Find the first change that makes a function fit one of `accounts`, or else be right."""
        found: list[Account] = []
        fitting = (
            Account((*mistakes, *map(self.mistake, names)), run)
            for names, run in changed
            for mistakes, result in ([Account((), self.expected)] if accounts is None else accounts)
            if run.agrees(result, equal) and not (mistakes and run.is_constant)
        )
        with suppress(Stopped):  # An edit can make a loop endless.
            self._guarded(lambda: found.extend(islice(fitting, 1)), answer.answer, PATIENCE / 2)
        return found

    def _edited(self, answer: Run, editor: Editor) -> Iterator[Mend]:
        for name, edited in self.edits_of(answer.answer, editor):
            yield (name,), self.result_of(edited)

    def _undone(self, answer: Run) -> Iterator[Mend]:
        return (((name,), Changed(answer, partial(each, undo))) for name, undo in UNDOING.items())

    def _without_one_slip(self, answer: Run) -> Iterator[Mend]:
        return chain(self._edited(answer, repairs), self._undone(answer))

    def _without_two_slips(self, repaired: list[Mend], near: list[Mend]) -> Iterator[Mend]:
        """Follow each edit with a second, the likeliest pairs first."""
        nearly = partial(self._edited, editor=near_misses)
        # A name from the notebook can stand for a whole step, so a second edit would prove nothing.
        sure = [mend for mend in repaired if not mend[0][0].startswith("notebook-name")]
        rounds: list[tuple[list[Mend], Callable[[Run], Iterator[Mend]]]] = [
            (repaired, self._without_one_slip),
            (near, self._undone),
            (sure, nearly),
            (near, nearly),
        ]
        for firsts, follow in rounds:
            for first, run in firsts:
                yield from ((first + second, mended) for second, mended in follow(run))

    def examine(self, answer: Run) -> Verdict:
        verdict = next(self._symptoms(answer), None)
        if verdict is None:
            return super().examine(answer)
        return replace(verdict, message=f"{verdict.message}\n\n{self.nudge}")

    def _symptoms(self, answer: Run) -> Iterator[Verdict]:
        """List what can be seen to be wrong, the most telling first."""
        parts = self.parts_of(answer.answer)
        borrowed = [f"notebook-name: {name}" for f in parts for name in symptoms.notebook_names(f)]
        unused = [f"input-unused: {name}" for name in symptoms.unused_inputs(answer.function)]
        in_code = [self.verdict(name) for name in borrowed + unused]
        for error in (trial.result for trial in answer if trial.raised):
            said = max((symptoms.explain_error(error, part) for part in parts), key=len)
            cause = next(chain(self._near_miss(answer), in_code), None)
            yield Verdict(
                "incorrect", said if cause is None else f"{said} {cause.message}", "raises"
            )
        yield from map(self.verdict, symptoms.in_results(answer, self.expected))
        if in_code and answer.is_constant:
            cause = next(self._near_miss(answer), in_code[0])
            yield self.verdict(f"hard-coded: {cause.message}")
        yield from self._near_miss(answer)
        for part in parts:
            yield from (self.verdict(f"early-return: {line}") for line in hasty_returns(part))
        yield from in_code
        if answer.is_constant:
            yield self.verdict(f"same-result: {show(answer.results[0])}")
        if answer.agrees(self.expected, lambda a, b: is_near(a, b) or abs(a - b) <= 0.005):
            yield self.verdict("rounding")

    def _near_miss(self, answer: Run) -> Iterator[Verdict]:
        """Look for one wrong place: alone, beside a known slip, or beside another."""
        repaired, near = (list(self._edited(answer, editor)) for editor in (repairs, near_misses))
        gentle = [mend for mend in near if not mend[0][0].startswith(ROUGH)]
        if found := (
            self._fits(answer, repaired + near)
            or self._fits(answer, repaired + gentle, self._firsts)
            or self._fits(answer, _for_a_while(self._without_two_slips(repaired, near)))
        ):
            yield self.diagnose(answer, found)

    def adopt(self, answer: Any) -> Any:
        if convert := self.convert:
            return lambda *arguments, **keywords: convert(answer(*arguments, **keywords))
        if answer is self.right:
            return answer
        if all(map(alike, self.read(answer).results, self.expected.results)):
            return answer

        @wraps(answer)
        def in_our_form(*arguments: Any, **keywords: Any) -> Any:
            inputs = inspect.signature(answer).bind(*arguments, **keywords).args
            theirs = answer(*inputs)
            theirs = list(theirs) if isinstance(theirs, Iterator) else theirs
            return conform(theirs, self.right(*inputs))

        return in_our_form


def _for_a_while(mends: Iterable[Mend]) -> Iterator[Mend]:
    deadline = time.process_time() + LAST_TRY
    return takewhile(lambda _: time.process_time() < deadline, mends)
