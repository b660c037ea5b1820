"""What to notice in an untidy field sheet before trusting a model of it."""

from functools import cache
from random import Random
from typing import Any

import pandas as pd

from nbkit.data.datasets import sample_file
from nbkit.judging.dice import random_table
from nbkit.judging.exercise import exercise
from nbkit.judging.steps import count_of, share
from nbkit.judging.tasks import Choice, Function, Number, Slip, Task


@cache
def read_sheet() -> pd.DataFrame:
    from nbkit.data.reader import read_table

    return read_table(sample_file("penguins-field-sheet.csv"))


@exercise("sheet-repeats", "Entered twice")
def sheet_repeats() -> Task:
    sheet = read_sheet()
    rest = sheet.drop(columns="id")

    def method(slip: Slip) -> Any:
        for name, column in rest.items():
            if slip(f"wrong-column: `{name}`"):
                return column.duplicated().sum()
        birds = sheet if slip("identifier-as-clue") else rest
        is_copy = birds.duplicated(keep=False if slip("first-entries-counted") else "first")
        return count_of(slip, ~is_copy if slip("opposite-counted: the first entries") else is_copy)

    return Number(
        method=method,
        is_probability=False,
        wording={
            "wrong-column": "You compared the rows by {} alone. Use all but the `id`.",
            "identifier-as-clue": "No two whole rows are equal, because each copy has an id of its "
            "own. Drop that column first.",
        },
        hints=[
            "A copy differs from its first entry in one column. Drop that column.",
            "`.duplicated()` marks the copies with `True`, and `.sum()` counts the marks.",
        ],
        nudge="Drop only the `id`, mark the rows that repeat, and add up the marks.",
        insight=f"So the {len(sheet)} rows hold {len(sheet) - method(Slip())} birds. The id hid "
        "every copy.",
    )


@exercise("sheet-alone", "One column alone")
def sheet_alone() -> Task:
    def method(slip: Slip, table: pd.DataFrame, column: str, target: str) -> Any:
        counts = table.value_counts([column, target]).unstack(fill_value=0)
        rows = len(counts) if slip("wrong-total: the number of different values") else len(table)
        counts = counts.T if slip("wrong-axis") else counts
        hits = counts.max(axis="columns")
        if slip("groups-unweighted"):
            return (hits / counts.sum(axis="columns")).mean()
        wrong = {"baseline-for-accuracy": counts.sum().max(), "wrong-rows": hits.max()}
        return share(slip, slip.pick(hits.sum(), wrong), rows)

    def case(clues: str, classes: str) -> tuple[pd.DataFrame, str, str]:
        return pd.DataFrame({"size": clues.split(), "pet": classes.split()}), "size", "pet"

    def draw(dice: Random) -> tuple[Any, ...]:
        values = {"sky": ["blue", "grey", "white"], "wind": ["low", "high"], "rain": ["no", "yes"]}
        return random_table(dice, dice.randint(5, 10), **values), *dice.sample([*values], 2)

    return Function(
        method=method,
        cases=[
            case("big big big small mid", "dog dog cat cat cat"),
            case("big big big big small small", "dog dog dog cat fish fish"),
            case("big big big big", "dog cat dog dog"),
        ],
        draw=draw,
        draws=10,
        convert=float,
        wording={
            "wrong-axis": "You took the largest count for each class, which guesses the clue from "
            "the class. Take the largest count for each value of `column`.",
            "groups-unweighted": "You averaged the shares of the values, but some values have more "
            "rows than others. Add up the right guesses, then divide once.",
            "wrong-rows": "You counted only the largest cell. Every value has some right guesses.",
            "not-reduced": "You have a number for each value of the column. Add them up.",
        },
        hints=[
            "`pd.crosstab(table[column], table[target])` has a row for each value of the column.",
            'Add up `.max(axis="columns")` of that table, and divide by `len(table)`.',
        ],
        nudge="Count `table` by `column` and `target`, and add up each value's largest count.",
        insight="Try this on any new table. If one column is perfect by itself, find out why.",
    )


@exercise("sheet-leave-out", "What would you know in time?")
def sheet_leave_out() -> Task:
    useless = {"tag": "leak-missed", "id": "identifier-as-clue", "station": "constant-as-clue"}

    def method(slip: Slip) -> set[str]:
        if slip("opposite-counted"):
            return {"island"}
        if slip("leak-missed: chose by accuracy"):
            return {"station", "island"}
        found = {column for column, overlooked in useless.items() if not slip(overlooked)}
        return found | {"island"} if slip("clue-dropped") else found

    return Choice(
        method=method,
        options=["id", "station", "island", "tag"],
        wording={
            "leak-missed": "Does a bird get its `tag` before its species is known, or after?",
            "identifier-as-clue": "Each `id` has one row. Has the model seen a new bird's id?",
            "constant-as-clue": "`station` has only one value. Can that tell two birds apart?",
            "clue-dropped": "`island` can help. The islands have different mixes of species, and "
            "you know where you are standing before you know the species.",
            "opposite-counted": "That column can help. The question asks for those that cannot.",
            "leak-missed: chose by accuracy": "`id` and `tag` fit the sheet's own birds best. But "
            "that is of no use if a new bird does not have the clue, and it has an `island`.",
        },
        hints=[
            "Picture the new bird in your hands. Which of the four could you fill in?",
            "A clue must be known in time, must vary, and must have values that come again.",
        ],
        nudge="Is it known in time? Does it vary? Do its values come again?",
        insight="The id never comes again, the station never varies, and the tag comes too late.",
    )
