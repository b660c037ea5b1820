"""Catching a table, or a claim about one, that cannot be right."""

from random import Random
from typing import Any

import numpy as np
import pandas as pd

from nbkit.judging.exercise import exercise
from nbkit.judging.tasks import Choice, Function, Mistake, Slip, Task

TABLE_B = [[21, 2, 11], [3, 4, 8], [24, 6, 19]]  # As printed, with its totals.


def _report(numbers: Any) -> pd.DataFrame:
    rows = ["High", "Low", "None"][: len(numbers) - 1]
    columns = ["Yes", "No", "Later"][: len(numbers[0]) - 1]
    return pd.DataFrame(numbers, index=[*rows, "Total"], columns=[*columns, "Total"])


def _rows_add_up(slip: Slip, report: pd.DataFrame) -> bool:
    if slip("totals-unchecked: the corner"):
        report = report.drop(index="Total")
    cells = report if slip("totals-counted-twice") else report.drop(columns="Total")
    agree = cells.sum(axis="columns") == report["Total"]
    return bool(agree.any() if slip("some-for-all: `.any()`") else agree.all())


@exercise("audit-counts", "Do the counts add up?")
def audit_counts() -> Task:
    report = _report(TABLE_B)
    (yes, no, total), corner = TABLE_B[0], TABLE_B[-1][-1]
    visits = report.iloc[:-1, :-1].to_numpy().sum()
    claim = f"The report claims {visits} visits."
    rows, columns = _rows_add_up(Slip(), report), _rows_add_up(Slip(), report.T)
    return Choice(
        options=[True, False],
        right={"rows": rows, "columns": columns, "corner": bool(corner == visits)},
        mistakes=[
            Mistake(
                "totals-unchecked",
                {"rows": True},
                f"You passed the rows. Add up the `High` row yourself: is {yes} + {no} = {total}?",
            ),
            Mistake(
                "sound-total-doubted",
                {"columns": False},
                "You failed the columns. This test asks only whether each column adds up to the "
                "number at its foot. Try all three.",
            ),
            Mistake(
                "totals-unchecked",
                {"corner": True},
                f"You passed the corner, which says {corner}. {claim} Do the two agree?",
            ),
        ],
        hints=[
            "A row runs across, and a column runs down. One wrong sum is enough to fail a test.",
            f"The corner is at the bottom right, and it should count every visit. {claim}",
        ],
        nudge="Do each sum yourself, and compare it with the printed total.",
        insight="The columns add up, and the table is still wrong. A table has to pass every test.",
    )


@exercise("audit-claim", "What is the denominator?")
def audit_claim() -> Task:
    which = "Which visits does it say there are 24 of?"
    return Choice(
        options=list("abcd"),
        synonyms={"P(Yes | Low)": "a", "P(Low and Yes)": "b", "P(Low | Yes)": "c", "P(Low)": "d"},
        method=lambda slip: slip.pick(
            "c",
            {
                "condition-reversed": "a",
                "joint-for-conditional": "b",
                "marginal-for-conditional": "d",
            },
        ),
        wording={
            "condition-reversed": "The denominator of P(Yes | Low) counts the visits with a low "
            f"review, and table C says that there are 8. {which}",
            "joint-for-conditional": "The denominator of a joint probability counts all the "
            f"visits, and table C says that there are 30. {which}",
            "marginal-for-conditional": f"Table C has P(Low) in its margin, as 8/30. {which}",
        },
        hints=[
            "Find 24 among the totals of table C. Does it belong to a row or to a column?",
            "The denominator counts the group that is given, and that group stands after the bar.",
        ],
        nudge="Find out which visits the 24 counts. They stand after the bar.",
        insight="Even with the right counts, that would answer another question. The denominator "
        "tells you what is given.",
    )


@exercise("totals-add-up", "An auditor", xp=15)
def totals_add_up() -> Task:
    def method(slip: Slip, report: pd.DataFrame) -> bool:
        if slip("wrong-column: only `Yes` and `No`"):
            report = report[["Yes", "No", "Total"]]
        if slip("totals-unchecked: the rows and the columns"):
            return report.iloc[:-1, :-1].to_numpy().sum() == report.iloc[-1, -1]
        across = slip("totals-unchecked: the rows") or _rows_add_up(slip, report)
        down = slip("totals-unchecked: the columns") or _rows_add_up(slip, report.T)
        return (across or down) if slip("some-for-all: `or`") else (across and down)

    def draw(dice: Random) -> tuple[pd.DataFrame]:
        shape = dice.randint(2, 3), dice.randint(2, 3)
        cells = np.reshape(dice.choices(range(1, 9), k=shape[0] * shape[1]), shape)
        cells = np.vstack([cells, cells.sum(axis=0)])
        cells = np.column_stack([cells, cells.sum(axis=1)])
        cells[dice.randint(0, shape[0]), dice.randint(0, shape[1])] += dice.choice([-1, 0, 0, 1])
        return (_report(cells),)

    reports = [
        [[1, 2, 3], [4, 0, 4], [5, 2, 7]],
        [[1, 2, 3], [4, 0, 4], [5, 2, 8]],  # Only the corner is wrong.
        [[1, 2, 4], [4, 0, 3], [5, 2, 7]],  # From here on, the columns are right.
        [[1, 2, 4], [4, 0, 4], [5, 2, 8]],
        [[1, 2, 2], [4, 0, 4], [5, 2, 6]],
        [[1, 2, 4], [4, 0, 5], [5, 2, 9]],  # No row is right.
        [[1, 2, 4], [4, 0, 5], [6, 3, 1]],  # Nor is any column.
    ]
    return Function(
        method=method,
        cases=[(_report(cells),) for each in reports for cells in (each, np.transpose(each))],
        draw=draw,
        wording={
            "totals-unchecked": "Your function does not test {}, so a wrong total there can pass.",
            "totals-counted-twice": "Your function fails every table, even a right one. Does it "
            "add each total into its own sum? Drop the totals before you add. Or does it "
            "compare with `!=`?",
            "wrong-column": "Your function adds up {}. A report may have other columns too.",
            "complement": "Your function says `True` for a wrong table and `False` for a good one.",
        },
        hints=[
            '`report.drop(columns="Total").sum(axis="columns")` gives each row its true sum.',
            'Compare that with `report["Total"]`, and call `.all()`. Do the same down the columns, '
            "and join the two with `and`.",
        ],
        nudge='To test the rows, drop only the `"Total"` column and add across. Test the columns '
        "likewise, and end each test with `.all()`.",
        insight="It catches table B. It cannot catch a table that adds up but counts the wrong "
        "rows: for that you need the data.",
    )
