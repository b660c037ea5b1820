"""A bell curve as the likelihood of a penguin's flipper length."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from nbkit.data.datasets import load
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import mean, posterior, score
from nbkit.judging.tasks import Number, Slip, Task

FLIPPER, LENGTH = "flipper_length_mm", 205
EXAMPLE_LENGTH = 200
TOLERANCE = 0.01  # A variance may be divided by n or by n - 1.


@cache
def measured_penguins() -> pd.DataFrame:
    return load("penguins").dropna(subset=FLIPPER)


@cache
def fit_bells() -> tuple[pd.Series, pd.Series, pd.Series]:
    """Give each species' prior, mean and standard deviation."""
    flippers = measured_penguins().groupby("species")[FLIPPER]
    return flippers.size() / flippers.size().sum(), flippers.mean(), flippers.std(ddof=0)


def density(slip: Slip, x: Any, centre: Any, sd: Any) -> Any:
    """Find the height of a bell curve."""
    sd = slip.pick(sd, {"variance-for-sd: squared": sd**2, "variance-for-sd: rooted": sd**0.5})
    if slip("inputs-swapped: the mean and the standard deviation"):
        centre, sd = sd, centre
    return np.exp(-(((x - centre) / sd) ** 2) / 2) / (sd * np.sqrt(2 * np.pi))


def heights_for_ours(slip: Slip) -> Any:
    """Find the height of each species' curve at the length of our penguin's flipper."""
    _, means, sds = fit_bells()
    length = EXAMPLE_LENGTH if slip(f"example-kept: {EXAMPLE_LENGTH} mm") else LENGTH
    return density(slip, length, means, sds)


@exercise("chinstrap-spread", "How far do they spread?")
def chinstrap_spread() -> Task:
    penguins = measured_penguins()
    adelie, chinstrap, gentoo = (lengths for _, lengths in penguins.groupby("species")[FLIPPER])
    others = {
        "wrong-class: the Adelies": adelie,
        "wrong-class: the Gentoos": gentoo,
        "wrong-class: the other two species": pd.concat([adelie, gentoo]),
        "wrong-column: the bills": penguins.loc[chinstrap.index, "bill_length_mm"],
    }
    wrong_counts = {
        "the number of all the penguins": len(penguins),
        "the Adelies' number": len(adelie),
    }
    mixed_up = {
        "wrong-mean: the Chinstraps lie from the Adelies' mean": chinstrap - adelie.mean(),
        "wrong-mean: the Adelies lie from the Chinstraps' mean": adelie - chinstrap.mean(),
        "wrong-mean: the Chinstraps lie from the mean of all": chinstrap - penguins[FLIPPER].mean(),
    }

    def method(slip: Slip) -> Any:
        lengths = slip.pick(chinstrap, {"classes-pooled": penguins[FLIPPER], **others})
        if slip("mean-for-spread"):
            return lengths.mean()
        distances = slip.pick(lengths - lengths.mean(), mixed_up)
        if slip("not-squared"):
            return distances.abs().mean()
        if slip("variance-for-sd: as pandas finds it"):
            return (distances**2).sum() / (len(distances) - 1)
        if slip("not-squared: signs and all"):  # They cancel, but for the last digits of a float.
            return abs(distances.mean()) ** 0.5
        if slip("steps-swapped: took the mean before the squares"):
            return (distances.mean() ** 2) ** 0.5
        if slip("steps-swapped: took the root before the mean"):
            return (distances**2).sum() ** 0.5 / len(distances)
        rows = slip.pick(len(distances), {f"wrong-total: {k}": n for k, n in wrong_counts.items()})
        variance = mean(slip, distances**2) * len(distances) / rows
        unrooted = {"variance-for-sd": variance, "halved-for-root": variance / 2}
        return slip.pick(variance**0.5, unrooted)

    return Number(
        method=method,
        is_probability=False,
        tolerance=TOLERANCE,
        unit="mm",
        wording={
            "variance-for-sd": "That is the variance, in mm². One more step brings it back to "
            "millimetres.",
            "classes-pooled": f"That is the spread of all {len(penguins)} penguins. Keep the "
            "Chinstraps first.",
        },
        hints=[
            'Start as you did for the Adelies, with `"Chinstrap"` in place of `"Adelie"`.',
            "Subtract their own mean, square, take the mean, and then take the square root.",
        ],
        nudge="Keep the Chinstraps' flipper lengths, find their variance, and take its root.",
        insight=f"Their mean is {chinstrap.mean() - adelie.mean():.0f} mm above the Adelies', "
        "which is less than one standard deviation. The two species overlap a great deal.",
    )


@exercise("flipper-posterior", "Which species?")
def flipper_posterior() -> Task:
    (priors, means, sds), penguins = fit_bells(), measured_penguins()
    exactly = penguins.loc[penguins[FLIPPER] == LENGTH, "species"]
    wrong_priors = {"prior-repeated": priors**2, "divided-for-multiplied: by the prior": 1 / priors}

    def method(slip: Slip) -> Any:
        if slip(f"counted-for-curve: the {len(exactly)} penguins of exactly {LENGTH} mm"):
            return (exactly == "Chinstrap").mean()
        heights = heights_for_ours(slip)
        if slip("density-as-probability"):
            return heights["Chinstrap"]
        wrong_totals = {
            "wrong-total: the total of the densities, without their priors": heights,
            "wrong-total: the mean of the scores": priors * heights / len(priors),
            "stale-name: scores_at_200": priors * density(Slip(), EXAMPLE_LENGTH, means, sds),
        }
        if (added := slip.pick(None, wrong_totals)) is not None:
            return (priors * heights)["Chinstrap"] / added.sum()
        return posterior(slip, score(slip, slip.pick(priors, wrong_priors), [heights]), "Chinstrap")

    return Number(
        method=method,
        entry="Chinstrap",
        tolerance=TOLERANCE,
        wording={
            "density-as-probability": "That is the height of the Chinstraps' curve, which is a "
            "density. It takes the place of the likelihood, so two more steps are needed.",
            "likelihood-left-out": "That is the prior. Either you did not use the flipper, or "
            "every species got the same curve. Pass `means` and `sds`, which hold all three.",
        },
        hints=[
            f"`density({LENGTH}, means, sds)` gives the three likelihoods.",
            "Multiply by `priors`. Then divide the Chinstrap score by the `.sum()` of all three.",
        ],
        nudge="Each score is a prior times a density. Divide one score by the total of the three.",
        insight="The heights of the curves served as likelihoods. Every other step was as before.",
    )


@exercise("flipper-area", "From a density to a probability", xp=15)
def flipper_area() -> Task:
    (priors, means, sds), penguins = fit_bells(), measured_penguins()
    low, high, width = 195, 200, 0.5
    edges = np.arange(low, high + width, width)
    wrong_strips = {
        "wrong-strips: each height at the left edge of its strip": edges[:-1],
        f"wrong-strips: a height at both {low} and {high}, which is one too many": edges,
        f"wrong-strips: a last strip that lies beyond {high}": edges + width / 2,
        "wrong-strips: a strip too few, since `arange` leaves out `stop`": edges[:-2] + width / 2,
        "wrong-strips: every second strip, with a step of 1": edges[:-1:2] + width / 2,
        "wrong-strips: each height at the right edge of its strip": edges[1:],
        "wrong-strips: twice as many strips, with a step of 0.25": np.arange(
            low + 0.25, high, 0.25
        ),
        "wrong-strips: one wide strip": np.full(len(edges) - 1, (low + high) / 2),
    }

    def method(slip: Slip) -> Any:
        name = slip.pick("Adelie", {f"wrong-class: the {s}s": s for s in ("Chinstrap", "Gentoo")})
        if slip("counted-for-curve: real penguins, whose lengths are rounded"):
            return penguins.loc[penguins["species"] == name, FLIPPER].between(low, high).mean()
        if slip("density-as-probability: a difference"):
            return np.subtract(*density(slip, np.array([low, high]), means[name], sds[name]))
        middles = slip.pick(edges[:-1] + width / 2, wrong_strips)
        centre = means["Chinstrap" if slip("stale-name: mean") else name]
        sd = sds["Chinstrap" if slip("stale-name: sd") else name]
        heights = density(slip, middles, centre, sd)
        wrong_widths = {
            "density-as-probability: a sum": 1,
            "density-as-probability: a mean": 1 / len(heights),
            f"wrong-strips: the whole {high - low} mm as the width of each strip": high - low,
            "mean-for-sum": width / len(heights),
            "prior-unasked": width * priors[name],
            "wrong-strips: each height divided by the width": 1 / width,
        }
        return heights.sum() * slip.pick(width, wrong_widths)

    return Number(
        method=method,
        tolerance=TOLERANCE,
        wording={
            "density-as-probability": "You worked with heights alone, and a height is a density. "
            "A probability is an area, so multiply each height by the width of its strip.",
        },
        hints=[
            f"`np.arange({low + width / 2}, {high}, {width})` gives the middles of the strips.",
            'Find their heights with `means["Adelie"]` and `sds["Adelie"]`. Multiply each by the '
            "width, and add them up.",
        ],
        nudge="A strip's area is its height, from `density`, times its width.",
        insight="A density is a share per millimetre. Multiplied by millimetres, it gives a share.",
    )
