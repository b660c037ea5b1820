"""Lesson 08: flags, counts and measurements."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nbkit.bayes.smoothing import smooth
from nbkit.course.answers import Agreement, equal, is_table
from nbkit.course.exercise import core, stretch
from nbkit.course.lessons import lesson08_bernoulli
from nbkit.course.lessons.lesson08_quiz import QUIZ as QUIZ
from nbkit.course.tasks import Choice, Function, Mistake, Number, Task
from nbkit.data.datasets import load

FLIPPER = "flipper_length_mm"
LENGTH = 205
SD_SLIP = "The variance went in where the standard deviation belongs. Pass `sds` as it is."


@dataclass(frozen=True, kw_only=True)
class Approximate(Number):
    """A number that right methods give slightly differently, as with `ddof` 0 and 1."""

    def matches(self, answer: Any, known: Any, agree: Agreement) -> bool:
        is_near = agree is not equal and math.isclose(answer, known, rel_tol=0.01)
        return is_near or super().matches(answer, known, agree)


@dataclass(frozen=True, kw_only=True)
class Posterior(Approximate):
    """One species' posterior, given alone or beside those of the others."""

    species: str

    def read(self, answer: Any) -> float:
        return super().read(answer.get(self.species, answer) if is_table(answer) else answer)


def _penguins() -> pd.DataFrame:
    return load("penguins").dropna(subset=FLIPPER)


def _bells() -> tuple[pd.Series, pd.Series, pd.Series]:
    """Give each species' prior, mean and standard deviation."""
    flippers = _penguins().groupby("species")[FLIPPER]
    return flippers.size() / flippers.size().sum(), flippers.mean(), flippers.std(ddof=0)


def _density(x: Any, mean: Any, sd: Any) -> Any:
    return np.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * np.sqrt(2 * np.pi))


def _share(scores: pd.Series, species: str) -> float:
    return scores[species] / scores.sum()


@core("bernoulli-likelihood", "Absent words count")
def bernoulli_likelihood() -> Task:
    return Function(
        right=lesson08_bernoulli.likelihood,
        cases=lesson08_bernoulli.CASES,
        mistakes=lesson08_bernoulli.MISTAKES,
        hints=[
            "Loop over the vocabulary: `for word, share in shares.items():`.",
            "Start from 1. Multiply by `share` if `word in words`, and by `1 - share` if not.",
        ],
        nudge="Each word of `shares` gives exactly one factor, whether or not it is in `words`.",
        insight="Every message gets the same number of factors, however short it is.",
    )


@core("chinstrap-spread", "How far do they spread?")
def chinstrap_spread() -> Task:
    penguins, (_, means, sds) = _penguins(), _bells()
    lengths = penguins.loc[penguins["species"] == "Chinstrap", FLIPPER]
    adelie = penguins.loc[penguins["species"] == "Adelie", FLIPPER]
    distances = lengths - lengths.mean()
    variance = "That is the variance, in mm². One more step brings it back to millimetres."
    return Approximate(
        right=sds["Chinstrap"],
        is_probability=False,
        mistakes=[
            Mistake("variance-for-sd", lengths.var(ddof=0), variance),
            Mistake("variance-for-sd", lengths.var(ddof=1), variance),
            Mistake(
                "variance-for-sd",
                lengths.var(ddof=0) / 2,
                "That is half the variance. A square root is `** 0.5`.",
            ),
            Mistake(
                "classes-pooled",
                penguins[FLIPPER].std(ddof=0),
                f"That is the spread of all {len(penguins)} penguins. Keep the Chinstraps first.",
            ),
            Mistake("wrong-class", sds["Adelie"], "That is the spread of another species."),
            Mistake(
                "wrong-class",
                ((lengths - means["Adelie"]) ** 2).mean() ** 0.5,
                "You measured from the Adelies' `mean`. The Chinstraps have a mean of their own.",
            ),
            Mistake(
                "wrong-class",
                ((adelie - lengths.mean()) ** 2).mean() ** 0.5,
                "You measured how far the Adelies lie from the Chinstraps' mean.",
            ),
            Mistake(
                "spread-ignored",
                lengths.mean(),
                "That is the mean. Now find how far the lengths lie from it.",
            ),
            Mistake(
                "step-skipped",
                distances.abs().mean(),
                "You averaged the distances. Square them first, and take the root at the end.",
            ),
            Mistake(
                "sum-for-mean",
                (distances**2).sum() ** 0.5,
                f"You added up the {len(lengths)} squares. Average them before you take the root.",
            ),
        ],
        hints=[
            'Start as the cell above does, with `"Chinstrap"` in place of `"Adelie"`.',
            "Subtract their own mean, square, take the mean, and then take the square root.",
        ],
        nudge="Keep the Chinstraps' flipper lengths, find their variance, and take its root.",
        insight=f"Their mean is {means['Chinstrap'] - means['Adelie']:.0f} mm above the Adelies', "
        "which is less than one standard deviation. The two species overlap a great deal.",
    )


@core("flipper-posterior", "Which species?")
def flipper_posterior() -> Task:
    priors, means, sds = _bells()
    heights = _density(LENGTH, means, sds)
    scores, penguins = priors * heights, _penguins()
    exactly = penguins.loc[penguins[FLIPPER] == LENGTH, "species"]
    return Posterior(
        species="Chinstrap",
        right=_share(scores, "Chinstrap"),
        mistakes=[
            Mistake(
                "density-as-probability",
                heights["Chinstrap"],
                f"{heights['Chinstrap']:.3f} is the height of the Chinstraps' curve: a density, "
                "per mm. It stands in for the likelihood, and a posterior takes two more steps.",
            ),
            Mistake(
                "not-normalised",
                scores["Chinstrap"],
                f"{scores['Chinstrap']:.4f} is the Chinstraps' score. Divide it by the total of "
                "all three scores.",
            ),
            Mistake(
                "prior-left-out",
                _share(heights, "Chinstrap"),
                "You compared the three densities alone. Chinstraps are the rarest species, so "
                "multiply each density by its prior first.",
            ),
            Mistake(
                "variance-for-sd",
                _share(priors * _density(LENGTH, means, sds**2), "Chinstrap"),
                SD_SLIP,
            ),
            Mistake(
                "variance-for-sd",
                _share(priors * _density(LENGTH, means, sds**0.5), "Chinstrap"),
                "You took the root of `sds`. They are standard deviations already.",
            ),
            Mistake(
                "likelihood-left-out",
                priors["Chinstrap"],
                "That is the prior: the flipper is unused, or every species got the same curve. "
                "Pass `means` and then `sds`, not the Adelies' `mean` and `sd`.",
            ),
            Mistake(
                "wrong-total",
                scores["Chinstrap"] / heights.sum(),
                "You divided by the total of the densities. Each needs its prior there too.",
            ),
            Mistake(
                "odds-for-probability",
                scores["Chinstrap"] / scores.drop("Chinstrap").sum(),
                "You divided by the other two scores. The total has the Chinstraps' own in it too.",
            ),
            Mistake(
                "sample-size-ignored",
                (exactly == "Chinstrap").mean(),
                f"You counted the {len(exactly)} penguins of exactly {LENGTH} mm. The curves "
                "learn from all the others too.",
            ),
            *(
                Mistake("wrong-class", _share(scores, other), f"That is P({other} | {LENGTH} mm).")
                for other in ("Adelie", "Gentoo")
            ),
        ],
        hints=[
            f"`density({LENGTH}, means, sds)` gives the three likelihoods.",
            "Multiply by `priors`. Then divide the Chinstrap score by the `.sum()` of all three.",
        ],
        nudge="Each score is a prior times a density. The posterior is one score over their total.",
        insight="The densities were per millimetre. The unit cancelled, and left a probability.",
    )


@core("pick-kinds", "Pick the kinds")
def pick_kinds() -> Task:
    right = {
        "blurb": "multinomial",
        "tags": "bernoulli",
        "pages": "gaussian",
        "publisher": "categorical",
        "weight": "gaussian",
    }
    reasons = {
        "categorical": "takes each whole value as a label, unrelated to any other",
        "bernoulli": "asks only yes or no",
        "multinomial": "needs several counts that share out a total",
        "gaussian": "needs an amount, where near values mean much the same",
    }
    facts = {
        "blurb": "No two blurbs are alike, and it matters how often each word is used.",
        "tags": "Each book has several tags, and lacks the others.",
        "pages": "A book of 301 pages is much like one of 302, and unlike one of 900.",
        "publisher": "There are three publishers, and 202 is not twice 101.",
        "weight": "A book of 450 g is much like one of 451 g, and unlike one of 2 kg.",
    }
    named = {
        ("pages", "multinomial"): (
            "count-as-multinomial",
            "`pages` is a count, but a lone one. It would be the whole total in every class, so "
            "the multinomial would give it a factor of 1.",
        ),
        ("tags", "multinomial"): (
            "absent-words-ignored",
            "The multinomial gives no factor to a tag that is absent from `tags`.",
        ),
    }

    def mistake(column: str, kind: str) -> Mistake:
        usual = "wrong-kind", f"`{column}`: the {kind} kind {reasons[kind]}. {facts[column]}"
        name, message = named.get((column, kind), usual)
        return Mistake(name, {column: kind}, message)

    return Choice(
        right=right,
        options=list(reasons),
        mistakes=[mistake(c, kind) for c in right for kind in reasons if kind != right[c]],
        hints=[
            "For words, ask what says more: how often one comes, or whether it is there at all.",
            "For numbers, ask whether near values mean much the same. If not, they are labels.",
        ],
        nudge="Go by what the values mean, not by how they are written.",
        insight="Three columns of numbers, and two kinds among them. The meaning decides.",
    )


@stretch("mixed-by-hand", "A mixed model by hand")
def mixed_by_hand() -> Task:
    (priors, means, sds), penguins = _bells(), _penguins()
    counts = pd.crosstab(penguins["island"], penguins["species"])
    there, sizes = counts.loc["Biscoe"], counts.sum()
    island, heights = smooth(there, sizes, len(counts), 1), _density(LENGTH, means, sds)
    scores = priors * heights * island
    slips = [
        (
            "not-smoothed",
            priors * heights * there / sizes,
            "You did not smooth the island's counts.",
        ),
        *(
            (
                "wrong-number-below",
                priors * heights * (there + 1) / (sizes + added),
                f"You added {added} below the line. Add 1 for each island.",
            )
            for added in (0, 1, 2)
        ),
        ("clue-dropped", priors * heights, "That uses the flipper alone. Bring in the island."),
        ("clue-dropped", priors * island, "That uses the island alone. Bring in the flipper."),
        ("prior-left-out", heights * island, "You left out the priors."),
        (
            "posteriors-multiplied",
            priors * heights * (there + 1),
            "Each species' size counts twice there. Use the prior once, and for the island, the "
            "share of that species that lives on Biscoe: not its count, or its share of Biscoe.",
        ),
        ("variance-for-sd", priors * _density(LENGTH, means, sds**2) * island, SD_SLIP),
        (
            "added-for-multiplied",
            priors * (heights + island),
            "You added the two likelihoods. Clues multiply, whatever their kind.",
        ),
    ]
    return Posterior(
        species="Gentoo",
        right=_share(scores, "Gentoo"),
        mistakes=[
            *(Mistake(name, _share(wrong, "Gentoo"), message) for name, wrong, message in slips),
            Mistake(
                "condition-reversed",
                island["Gentoo"],
                "That is P(Biscoe | Gentoo), just one factor of the Gentoos' score.",
            ),
            Mistake(
                "not-normalised",
                scores["Gentoo"],
                "That is the Gentoos' score. Divide it by the total of all three scores.",
            ),
        ],
        hints=[
            'In the table, `.loc["Biscoe"]` gives a count for each species, and `.sum()` its size.',
            "Add 1 above the line and the number of islands below. Multiply by `priors` and the "
            "densities, then divide by the total.",
        ],
        nudge="Each score is the prior, times a density, times P(Biscoe | species).",
        insight="A density and a share went into one product. That is all that a mixed model is.",
    )


@stretch("flipper-area", "From a density to a probability")
def flipper_area() -> Task:
    (_, means, sds), penguins = _bells(), _penguins()
    mean, sd, low, high, width = means["Adelie"], sds["Adelie"], 195, 200, 0.5
    edges = np.arange(low, high, width)
    heights = _density(edges + width / 2, mean, sd)
    lengths = penguins.loc[penguins["species"] == "Adelie", FLIPPER]
    no_width = "You added up heights, which are densities. Multiply each by its strip's width."
    at_edges = "You took each height at the strip's edge. Start half a strip further on."
    return Approximate(
        right=heights.sum() * width,
        mistakes=[
            Mistake("density-as-probability", heights.sum(), no_width),
            Mistake("density-as-probability", 5 * heights.sum(), no_width),  # Strips of 0.1 mm.
            Mistake("density-as-probability", _density(edges, mean, sd).sum(), no_width),
            Mistake(
                "density-as-probability",
                heights.mean(),
                "That is a typical height in the range: a density. An area needs a width too.",
            ),
            Mistake(
                "density-as-probability",
                _density(low, mean, sd) - _density(high, mean, sd),
                "You subtracted two heights. The probability is the area between them.",
            ),
            Mistake("step-skipped", _density(edges, mean, sd).sum() * width, at_edges),
            Mistake(
                "step-skipped",
                _density(np.append(edges, high), mean, sd).sum() * width,
                f"You took a height at both {low} and {high}, which makes one strip too many.",
            ),
            Mistake(
                "step-skipped",
                _density(np.append(edges, high) + width / 2, mean, sd).sum() * width,
                f"Your last strip lies beyond {high}. Stop one strip sooner.",
            ),
            Mistake(
                "step-skipped",
                _density((low + high) / 2, mean, sd) * (high - low),
                "That is one wide strip. It comes close here, but a curve needs narrow ones.",
            ),
            Mistake(
                "wrong-class",
                _density(edges + width / 2, means["Chinstrap"], sds["Chinstrap"]).sum() * width,
                "That is the Chinstraps' curve. Use the Adelies' mean and sd.",
            ),
            Mistake("variance-for-sd", _density(edges, mean, sd**2).sum() * width, SD_SLIP),
            Mistake(
                "step-skipped",
                lengths.between(low, high).mean(),
                "You counted real penguins, whose lengths are rounded. Use the bell curve.",
            ),
        ],
        hints=[
            f"`np.arange({low + width / 2}, {high}, {width})` gives the middles of the strips.",
            'Find their heights with `means["Adelie"]` and `sds["Adelie"]`. Multiply each by the '
            "width, and add them up.",
        ],
        nudge="A strip's area is its height, from `density`, times its width.",
        insight="A share per millimetre, times millimetres, is a share.",
    )
