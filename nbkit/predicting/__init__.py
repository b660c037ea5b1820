"""Predict the rows of a new file, and hand them back with `prediction`, `probability` and `why`.

`sheet` and `header` find the model's columns, and `cells` reads them. `scoring` predicts, `reasons`
names the clues, and `writing` makes the file. `predictions` takes those steps in turn.
"""

import os
from pathlib import Path
from typing import Any

import pandas as pd

from nbkit.bayes.model import Model
from nbkit.data.reader.source import FileSource, read_bytes
from nbkit.files import write_whole
from nbkit.predicting.predictions import SUFFIXES, Predictions, predict_rows
from nbkit.saving import load_model
from nbkit.views.status import status_line

LARGE_FILE = 200_000  # Bytes.
Place = str | os.PathLike[str]


def predict_file(
    model: Model | Place, source: FileSource, output: Place | None = None, **options: Any
) -> pd.DataFrame:
    r"""Predict each row of a CSV, TSV or Excel file, as `nbkit predict` does.

    `model` is a fitted model, or the path of a saved one. The result has the file's own cells as
    text, then `prediction`, `probability` and `why`, and its `attrs["notes"]` lists what was
    decided. `output` names a new CSV or xlsx file to save it in.

    The file is read as the training file was. If it differs, pass `read_table`'s `sheet`, `header`,
    `separator`, `encoding`, `multiline`, `decimal` or `dayfirst`.

    >>> from nbkit import NaiveBayes
    >>> model = NaiveBayes().fit(["win cash now", "lunch at noon"], ["spam", "ham"])
    >>> predict_file(model, b"No.,Text\n007,Cash! Win cash!\n")
       No.             Text prediction  probability           why
    0  007  Cash! Win cash!       spam     0.888889  cash ×2; win
    """
    return predict_and_save(model, source, output, **options).table()


def predict_and_save(
    model: Model | Place, source: FileSource, output: Place | None, **options: Any
) -> Predictions:
    """Check the destination, predict with a line of progress, and write the file whole."""
    path = None if output is None else _destination(Path(output).expanduser())
    if not isinstance(model, Model | str | os.PathLike):
        raise TypeError(f"Give a fitted model or its file first, not {type(model).__name__}.")
    fitted, data = model if isinstance(model, Model) else load_model(model), read_bytes(source)
    with status_line(in_notebooks=len(data) > LARGE_FILE) as show:
        predictions = predict_rows(fitted, data, show, **options)
        if path:
            write_whole(path, predictions.content(path.suffix, show))
    return predictions


def _destination(path: Path) -> Path:
    if path.suffix.lower() not in SUFFIXES:
        raise ValueError(f"Cannot save predictions as {path}. End its name in .csv or .xlsx.")
    if os.path.lexists(path):
        raise FileExistsError(f"{path} exists, and no file is overwritten. Choose another name.")
    if not path.parent.is_dir():
        raise ValueError(f"Cannot save to {path}. Give a file's name, in a folder that exists.")
    return path
