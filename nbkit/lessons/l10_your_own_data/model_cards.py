"""Reading the field sheet's model card, and predicting a new bird."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from nbkit.judging.exercise import exercise
from nbkit.judging.problems.one_clue import one_clue
from nbkit.judging.steps import class_label, conditional, posterior
from nbkit.judging.tasks import Number, Slip, Task
from nbkit.lessons.l10_your_own_data.field_sheet import read_sheet

BILLS = ("bill_length_mm", "bill_depth_mm")
NEW_BIRDS = {
    "island": ["Dream", "Dream"],
    "bill_length_mm": [44.0, 43.0],
    "bill_depth_mm": [18.5, 18.0],
    "flipper_length_mm": [193, 190],
    "body_mass_g": [3900, 3800],
    "sex": [None, "female"],
}


@cache
def _card(leave_out: tuple[str, ...] = (), keep: tuple[str, ...] = ()) -> Any:
    from nbkit.assess.card.making import model_card

    return model_card(read_sheet(), "species", leave_out=leave_out, keep=keep)


@exercise("sheet-precision", "When it says Adelie", xp=15)
def sheet_precision() -> Task:
    result = _card().evaluation
    called, really = result.predictions == "Adelie", result.actual == "Adelie"
    task = one_clue(called, really, rows="birds that", clue="get the label", outcome="are Adelies")

    def method(slip: Slip) -> Any:
        name = class_label(slip, "Adelie", result.actual)
        truly, said = result.actual == name, result.predictions == name
        both = {"wrong-total: the hits and both kinds of error": (truly | said).sum()}
        return conditional(slip, truly, said, wholes=both)

    task = replace(task, method=method).plus(
        {
            "wrong-rows: all the birds, fold by fold": result.accuracy,
            "wrong-rows: all the birds": result.is_right.mean(),
        },
        wording={
            "wrong-rows": "That is the accuracy over all the birds. Keep only those that the model "
            "calls Adelies.",
            "condition-reversed": "That is the recall, which starts from the birds that really are "
            "Adelies. Start from those that the model calls Adelies: a column, not a row.",
        },
    )
    return replace(
        task,
        hints=[
            "In the confusion table, each column is a predicted class.",
            "In the Adelie column, divide the count in the Adelie row by the column's total.",
        ],
        nudge="Of the birds in the Adelie column, what share are in the Adelie row?",
        insight="That is the precision. It tells your colleague how far to trust this answer.",
    )


@exercise("sheet-no-bills", "Without the bills", xp=15)
def sheet_no_bills() -> Task:
    wrong_columns = {
        "column-kept: both bill columns. Make a new card with `leave_out=`, and ask that one": (),
        **{f"column-kept: `{kept}`": (gone,) for gone, kept in (BILLS, BILLS[::-1])},
        "column-kept: both bill columns, and leaves out `sex` and `island`": ("sex", "island"),
    }

    def method(slip: Slip) -> Any:
        if slip("baseline-for-accuracy"):
            return _card(BILLS).evaluation.baseline
        if slip("leak-missed"):
            return _card(BILLS, ("tag",)).evaluation.accuracy
        return _card(slip.pick(BILLS, wrong_columns)).evaluation.accuracy

    return Number(
        method=method,
        attributes=["evaluation", "accuracy"],
        wording={"leak-missed": "That accuracy comes from `tag`. Let the card leave it out."},
        hints=[
            "The two columns are `bill_length_mm` and `bill_depth_mm`.",
            'Call `nbkit.model_card(sheet, "species", leave_out=[...])` with both in the list.',
        ],
        nudge="Make a card from `sheet` with both bill columns left out, and nothing else changed.",
        insight="Now the team can weigh what a measurement costs against what it is worth.",
    )


@exercise("sheet-new-bird", "A new bird")
def sheet_new_bird() -> Task:
    model, birds = _card().model, pd.DataFrame(NEW_BIRDS)

    def scores_of(bird: pd.Series) -> Any:
        return np.exp(pd.Series(model.explain(bird).log_scores))

    wrong = {
        "wrong-rows: the first bird": scores_of(birds.iloc[0]),
        "wrong-rows: the second row of `sheet`": scores_of(read_sheet().iloc[1]),
        "likelihood-left-out": pd.Series(model.priors_).astype(float),
    }
    second = scores_of(birds.iloc[1])

    def method(slip: Slip) -> Any:
        found = posterior(slip, slip.pick(second, wrong), "Chinstrap")
        return np.log(second["Chinstrap"]) if slip("logs-as-scores") else found

    return Number(
        method=method,
        attributes=["posterior"],
        entry="Chinstrap",
        wording={
            "logs-as-scores": "That is the log score. Look for the posterior.",
            "wrong-rows: the first bird": "That is the answer for the first bird. Python counts "
            "rows from 0.",
            "likelihood-left-out": "That is the prior, before any clue. Look for the posterior.",
        },
        hints=[
            "The second bird is `new_birds.iloc[1]`.",
            'Explain that row, and look up `"Chinstrap"` in the `.posterior` of the result.',
        ],
        nudge="Take the second row of `new_birds`, and find its posterior for Chinstrap.",
        insight="The model is unsure. Report the probability, so that someone checks this bird.",
    )
