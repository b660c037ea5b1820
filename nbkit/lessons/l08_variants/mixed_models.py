"""A kind of likelihood for each column, mixed in one model."""

from typing import Any

import pandas as pd

from nbkit.judging.exercise import exercise
from nbkit.judging.steps import clue_value, posterior, score, smoothed
from nbkit.judging.tasks import Choice, Mistake, Number, Slip, Task
from nbkit.lessons.l08_variants import bell_curves as bells

# Each column's kind, and the fact about it that decides.
BOOKS = {
    "blurb": ("multinomial", "No two blurbs are alike, and it matters how often a word is used."),
    "tags": ("bernoulli", "Each book has several tags, and the tags that it lacks matter too."),
    "pages": ("gaussian", "A book of 301 pages is much like one of 302, and unlike one of 900."),
    "publisher": ("categorical", "There are three publishers, and 202 is not twice 101."),
    "weight": ("gaussian", "A book of 450 g is much like one of 451 g, and unlike one of 2 kg."),
}
KINDS = {
    "categorical": "treats each value as a label that has nothing to do with any other",
    "bernoulli": "asks only yes or no",
    "multinomial": "compares several counts with each other, such as the counts of words",
    "gaussian": "is for measurements, where values that are close mean much the same",
}


@exercise("pick-kinds", "Pick the kinds")
def pick_kinds() -> Task:
    right = {column: kind for column, (kind, _) in BOOKS.items()}
    ids = {"pages": "count-as-multinomial", "tags": "absent-words-ignored"}

    def mistake(column: str, kind: str) -> Mistake:
        id = ids[column] if kind == "multinomial" and column in ids else "wrong-kind"
        message = f"Look again at `{column}`. The {kind} kind {KINDS[kind]}. {BOOKS[column][1]}"
        return Mistake(id, {column: kind}, message)

    return Choice(
        right=right,
        options=list(KINDS),
        synonyms={"normal": "gaussian", "bell curve": "gaussian", "category": "categorical"},
        mistakes=[mistake(c, kind) for c in right for kind in KINDS if kind != right[c]],
        hints=[
            "For words, ask what says more: how often one comes, or whether it is there at all.",
            "For numbers, ask whether close values mean much the same. If not, they are labels.",
        ],
        nudge="Go by what the values mean, not by how they are written.",
        insight="Three columns hold numbers, yet they need two kinds. The meaning decides.",
    )


@exercise("mixed-by-hand", "A mixed model by hand", xp=15)
def mixed_by_hand() -> Task:
    (priors, _, _), penguins = bells.fit_bells(), bells.measured_penguins()
    counts = pd.crosstab(penguins["island"], penguins["species"])

    def method(slip: Slip) -> Any:
        there = counts.loc[clue_value(slip, "Biscoe", counts.index)]
        island = smoothed(slip, there, counts.sum(), len(counts), 1, {"only two islands": 2})
        if slip("factor-for-posterior"):
            return island["Gentoo"]
        island = there + 1 if slip("posteriors-multiplied") else island
        flipper = bells.heights_for_ours(slip)
        if slip("stale-name: scores"):
            return (priors * flipper * island)["Gentoo"] / (priors * flipper).sum()
        if slip("added-for-multiplied: the island's share"):
            return posterior(slip, priors * flipper + island, "Gentoo")
        alone = {"clue-dropped: the island": [flipper], "clue-dropped: the flipper": [island]}
        return posterior(slip, score(slip, priors, slip.pick([flipper, island], alone)), "Gentoo")

    return Number(
        method=method,
        entry="Gentoo",
        tolerance=0.005,  # For a variance over n - 1, or densities that were rounded.
        hints=[
            'In the table, `.loc["Biscoe"]` gives a count for each species, and `.sum()` its size.',
            "Add 1 to the numerator, and the number of islands to the denominator. Multiply by "
            "`priors` and the densities, then divide by the total.",
        ],
        nudge="Each score is the prior, times a density, times P(Biscoe | species).",
        insight="A density and a share went into one product. That is all that a mixed model is.",
    )
