"""A file's rows with their predictions, ready to be shown or written."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import count
from typing import Any

import pandas as pd

from nbkit.bayes.model import Model
from nbkit.data.reader.reading import Reading
from nbkit.predicting.cells import read_column, style_of
from nbkit.predicting.header import Wanted
from nbkit.predicting.scoring import score_rows
from nbkit.predicting.sheet import Sheet, open_sheet
from nbkit.predicting.writing import as_csv, as_xlsx, own_separator
from nbkit.wording import ShowProgress, listing, plural
from nbkit.written.cells import fold

OPTIONS = ("sheet", "header", "separator", "encoding", "multiline", "decimal", "dayfirst")
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")


@dataclass(frozen=True, eq=False)
class Predictions:
    """`added` has the three new columns, and a row for each of the sheet's."""

    original: bytes
    sheet: Sheet
    added: pd.DataFrame
    decimal: str

    @property
    def notes(self) -> list[str]:
        """What was decided in reading, and which rows have no prediction."""
        return self.sheet.reading.notes

    @property
    def summary(self) -> str:
        """How many rows went to each class."""
        classes = self.added.iloc[:, 0].value_counts()
        shares = listing(classes.items(), 6, lambda pair: f"{pair[1]:,} {listing(pair[:1])}")
        return f"Predicted {plural(int(classes.sum()), 'row')}: {shares}."

    def table(self) -> pd.DataFrame:
        """Give the file's own cells as text, and then the new columns."""
        grid, lines = self.sheet.grid, self.sheet.header.lines
        names = grid.loc[lines[0]].tolist() if lines else [f"column_{i + 1}" for i in grid]
        own = self.sheet.body.set_axis(names, axis="columns")
        table = pd.concat([own, self.added.infer_objects()], axis="columns").reset_index(drop=True)
        table.attrs["notes"] = self.notes
        return table

    def content(self, suffix: str, progress: ShowProgress = lambda step: None) -> bytes:
        """Write the file whose name ends in this way."""
        if suffix.lower() == ".xlsx":
            return as_xlsx(self.sheet, self.added, self.decimal, progress)
        progress("Writing the rows")
        separator = "\t" if suffix.lower() == ".tsv" else own_separator(self.sheet)
        return as_csv(self.sheet, self.added, separator, self.decimal, self.original)


def predict_rows(
    model: Model, data: bytes, progress: ShowProgress = lambda step: None, **options: Any
) -> Predictions:
    """Read a file as the model's training file was read, and predict each of its rows."""
    if others := [name for name in options if name not in OPTIONS]:
        raise ValueError(
            f"New rows take no option {others[0]!r}. They are read as the training file was, "
            f"and only {listing(OPTIONS)} can differ."
        )
    model._learned.check()
    plan = model._learned.plan
    progress("Reading the file")
    wanted = Wanted(plan.names, plan.is_named, model.classes_.tolist(), plan.reading or {})
    sheet = open_sheet(data, wanted, Reading(as_written=True, **options))
    spilt, reading = sheet.spilt_rows(), sheet.reading
    rows = pd.DataFrame({name: read_column(sheet, name, plan) for name in plan.names})
    found, faults, unknown = score_rows(model, rows[sheet.are_data].drop(list(spilt)), progress)
    if faults := dict(sorted((spilt | faults).items())):
        first = f"In {reading.at(min(faults))}: {faults[min(faults)]}"
        if found.empty:
            raise ValueError(f"No row could be predicted. {first}")
        cause = first if len(faults) > 1 else faults[min(faults)]
        reading.note(f"There is no prediction for {reading.at(*faults)}. {cause}")
    for name in unknown:
        reading.note(_never_told(name, rows[name]))
    added = found.reindex(rows.index)
    added.loc[list(faults), "why"] = [f"No prediction. {fault}" for fault in faults.values()]
    mark = "." if sheet.cells else style_of(None, plan, sheet).get("decimal", ".")
    return Predictions(data, sheet, _with_free_names(added, sheet), mark)


def _never_told(name: Hashable, column: pd.Series) -> str:
    holds = listing(column.dropna().unique().tolist(), 3) or "nothing"
    return (
        f"Column {name!r} gave no evidence: it holds {holds}, and the model knows no value there."
    )


def _with_free_names(added: pd.DataFrame, sheet: Sheet) -> pd.DataFrame:
    """Give all the new columns one number, if the file has any of their names already."""
    taken = set(map(fold, sheet.grid.loc[sheet.header.lines[:1]].to_numpy().ravel()))
    endings = (f"_{number}" if number > 1 else "" for number in count(1))
    ending = next(e for e in endings if taken.isdisjoint(name + e for name in added))
    if ending:
        names = listing(name + ending for name in added)
        sheet.reading.note(f"Called the new columns {names}, as the usual names are taken.")
    return added.add_suffix(ending)
