"""P(class | several clues), from a table of counts by class, with no smoothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Any

from nbkit.bayes.frequencies import decimal
from nbkit.bayes.smoothing import smooth
from nbkit.judging.problems.problem import Problem
from nbkit.judging.steps import class_name, posterior, score
from nbkit.judging.tasks import Slip

ClassCounts = Mapping[Any, int]  # By class.
Scores = dict[Any, Fraction]


def several_clues(
    sizes: ClassCounts,
    counts: Mapping[str, ClassCounts],
    wanted: Any,
    *,
    rows: str = "rows",
    levels: Mapping[str, int] | None = None,
) -> Problem:
    """Ask for the posterior of the class `wanted`, given two or more clues.

    `sizes` counts each class's rows, and `counts` those with each clue. `rows` says what the rows
    are. `levels` gives the number of values in each clue's column, and two if it is left out.

    >>> counts = {"cloud": {"wet": 3, "dry": 2}, "wind": {"wet": 2, "dry": 3}}
    >>> several_clues({"wet": 4, "dry": 6}, counts, "wet", rows="days").right
    Fraction(3, 5)
    """
    tally = _Tally(sizes, counts, wanted, rows, levels or dict.fromkeys(counts, 2))
    scores, name = tally.scores(Slip()), class_name(wanted)
    if not any(scores.values()):
        raise ValueError("Every class has a count of 0, so there is no posterior. Change a count.")
    right = tally.posterior(Slip())
    products = "; ".join(
        f"{class_name(c)}, {tally.product(c)} = {_brief(scores[c])}" for c in sizes
    )
    return Problem(
        method=tally.posterior,
        wording=_wording(tally),
        hints=[
            "Give every class a score: its prior, times one likelihood for each clue. A likelihood "
            "has the size of the class as its denominator.",
            f"The score of {name} is {tally.product(wanted)}. Score every class in that way, then "
            "divide this score by the total.",
        ],
        nudge="Score each class as its prior times its likelihoods. Then divide the score of "
        f"{name} by the total of all the scores.",
        insight=f"Of the total of the scores, {name} holds {decimal(right)}. That share is its "
        "posterior.",
        working=f"Each score is the prior times the likelihoods: {products}. The scores add up to "
        f"{_brief(sum(scores.values()))}, of which {name} holds {decimal(right)}.",
    )


def favourites(scores: Mapping[Any, Any]) -> list[Any]:
    """List the classes with the highest count or score: one, or several in a tie."""
    return [label for label, score in scores.items() if score == max(scores.values())]


def votes(counts: Iterable[ClassCounts]) -> Scores:
    """Give each clue one vote, for the commonest class among its rows. A tie splits the vote.

    >>> votes([{"wet": 3, "dry": 2}, {"wet": 1, "dry": 1}])
    {'wet': Fraction(3, 2), 'dry': Fraction(1, 2)}
    """
    cast: Scores = {}
    for by_class in counts:
        chosen = favourites(by_class)
        for label in by_class:
            cast[label] = cast.get(label, 0) + Fraction(label in chosen, len(chosen))
    return cast


@dataclass(frozen=True)
class _Tally:
    """One problem's counts, and the method that works on them."""

    sizes: ClassCounts
    counts: Mapping[str, ClassCounts]
    wanted: Any
    rows: str
    levels: Mapping[str, int]

    @property
    def total(self) -> int:
        return sum(self.sizes.values())

    def prior(self, label: Any) -> Fraction:
        return Fraction(self.sizes[label], self.total)

    def one_clue_posteriors(self, label: Any) -> list[Fraction]:
        return [Fraction(each[label], sum(each.values())) for each in self.counts.values()]

    def likelihoods(self, slip: Slip, label: Any) -> list[Fraction]:
        alpha = 1 if slip("smoothed-unasked") else 0
        return [
            smooth(Fraction(by_class[label]), self.sizes[label], self.levels[clue], alpha)
            for clue, by_class in self.counts.items()
            if not slip(f"clue-dropped: {clue}")
            if not (slip("clue-dropped: a count of 0") and by_class[label] == 0)
        ]

    def scores(self, slip: Slip) -> Scores:
        scores = {c: score(slip, self.prior(c), self.likelihoods(slip, c)) for c in self.sizes}
        turned = {c: self.one_clue_posteriors(c) for c in self.sizes}
        shortcuts: dict[str, dict[Any, Any]] = {
            "posteriors-multiplied: alone": {c: prod(turned[c]) for c in turned},
            "posteriors-multiplied: with the prior": {
                c: self.prior(c) * prod(turned[c]) for c in turned
            },
            "averaged-posteriors": {c: sum(turned[c]) for c in turned},
            "vote-for-product": votes(self.counts.values()),
        }
        if shortcut := slip.pick(None, shortcuts):
            return shortcut
        for above, c in pairwise(self.sizes):  # A copied line keeps the denominators above it.
            if slip(f"wrong-total: the size of {class_name(above)} to score {class_name(c)}"):
                clues = len(self.likelihoods(slip, c))
                scores[c] *= Fraction(self.sizes[c], self.sizes[above]) ** clues
        return scores

    def posterior(self, slip: Slip) -> Fraction:
        if slip("condition-reversed"):
            return prod(self.likelihoods(slip, self.wanted), start=Fraction(1))
        if slip("posteriors-multiplied: for one class"):
            return prod(self.one_clue_posteriors(self.wanted), start=Fraction(1))
        scores = self.scores(slip)
        if slip("independent-overall"):
            overall = (Fraction(sum(each.values()), self.total) for each in self.counts.values())
            return scores[self.wanted] / prod(overall)
        return posterior(slip, scores, self.wanted)

    def product(self, label: Any) -> str:
        size = self.sizes[label]
        likelihoods = (f"{by_class[label]}/{size}" for by_class in self.counts.values())
        return " × ".join([f"{size}/{self.total}", *likelihoods])


def _wording(tally: _Tally) -> dict[str, str]:
    wanted, size, total, n = tally.wanted, tally.sizes[tally.wanted], tally.total, len(tally.counts)
    name, prior = class_name(wanted), f"{size}/{total}"
    clue, by_class = next(iter(tally.counts.items()))
    overall = " × ".join(f"{sum(each.values())}/{total}" for each in tally.counts.values())
    multiply = "Multiply the prior by the likelihoods."
    return {
        "prior-left-out": "You multiplied only the likelihoods, as if the classes were equally "
        f"common. Start each score from its prior: {prior} for {name}.",
        "prior-repeated: for each clue": f"You used each prior {n} times, once for each clue. "
        f"That also happens if you divide every count by {total}. The prior, {prior} for {name}, "
        "goes in once.",
        "posteriors-multiplied": f"You multiplied shares such as P({wanted} | {clue}) = "
        f"{by_class[wanted]}/{sum(by_class.values())}, or bare counts, or counts out of all "
        f"{total}. A score needs P({clue} | {wanted}), which is out of the {size} {tally.rows} "
        f"in {name}.",
        "clue-dropped": "That is the posterior with one clue left out: {}. Each score needs all "
        f"{n} likelihoods.",
        "clue-dropped: a count of 0": "You skipped a count of 0. It is a likelihood like any "
        "other, so multiply by it. Lesson 05 finds a kinder way.",
        "not-normalised": f"You have {tally.product(wanted)}: the score of {name}. Score every "
        "class, then divide this score by the total.",
        "condition-reversed": f"You have P({', '.join(tally.counts)} | {wanted}): the likelihoods "
        "alone. Multiply by the prior, do the same for every class, and divide by the total.",
        "independent-overall": f"You divided by {overall}. The clues are taken as independent "
        "only within a class. Divide by the total of the scores.",
        "odds-for-probability": f"You set the score of {name} against the rest, which gives odds. "
        "The total in the denominator includes its own score too.",
        "wrong-class": f"That is the posterior of {{}}. The question asks for {name}.",
        "vote-for-product": f"That is a vote: {name} wins "
        f"{float(votes(tally.counts.values())[wanted]):g} of the {n} clues. A vote ignores how "
        f"strong each clue is. {multiply}",
        "averaged-posteriors": f"You averaged P({wanted} | clue) over the {n} clues. In an "
        f"average, clues that agree cannot strengthen each other. {multiply}",
        "likelihood-left-out": f"You have {prior}: the prior, with the clues unused. Multiply it "
        "by one likelihood for each clue.",
    }


def _brief(score: float | Fraction) -> str:
    return f"{float(score):.4g}"
