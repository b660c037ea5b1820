"""Lines with too many cells or too few, whose values may stand in the wrong columns."""

import pandas as pd

from nbkit.data.reader.header import SAMPLE_ROWS, belonging
from nbkit.data.reader.reading import Reading
from nbkit.wording import quoted

FEW_LINES = 10


def check_widths(names: pd.Series, body: pd.DataFrame, widths: pd.Series, reading: Reading) -> None:
    """Refuse a line that is too long, and a short one unless it lacks only its last cells."""
    if widths.min() == widths.max():
        return
    named, header_width, widths = names.index[names != ""], widths[names.name], widths[body.index]
    usual = widths.mode()[0]
    expected, needed = (header_width, named[-1] + 1) if len(named) else (usual, usual)
    beyond = (body.loc[:, needed:] != "").any(axis="columns")
    if (spilt := (widths > expected) & (beyond | (widths > usual))).any():
        line = spilt.idxmax()
        raise ValueError(
            f"Line {line} has {widths[line]} cells where the table has {expected}, and ends in "
            f"{quoted([cell for cell in body.loc[line] if cell][-1])}. Put double quotation marks "
            f"round any cell that holds {reading.separator!r}, or add the missing column name."
        )
    if (short := widths[widths < needed]).empty:
        return
    full = body.loc[widths >= needed, : needed - 1].head(SAMPLE_ROWS)
    # Some programs never write the empty cells at the end of a line.
    habit = len(short) > FEW_LINES and reading.separator != " " and all(full.iloc[:, -1])
    for line, width in short.head(0 if habit else SAMPLE_ROWS).items():
        row = body.loc[line]
        own = row.index[row != ""][-1]
        if _may_have_shifted(row[own], full.loc[:, own : own + needed - width]):
            raise ValueError(
                f"Line {line} has only {width} of the table's {needed} cells, so "
                f"{quoted(row[own])} may be in the wrong column. "
                f"Add a {reading.separator!r} for each missing cell, or delete the line."
            )
    reading.note(f"Too few cells in {reading.at(*short.index)}: the last are missing.")


def _may_have_shifted(cell: str, columns: pd.DataFrame) -> bool:
    """Say whether a cell fits one of the later columns as well as it fits the first."""
    own, *later = columns.to_numpy().T.tolist()
    return any(belonging(cell, other) >= belonging(cell, own) for other in later if any(other))
