"""Accept X in each form that people pass it, and match its columns with a model's."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like
from scipy import sparse

from nbkit.bayes.inputs.columns import Columns, Names, explains_broken_text, is_numeric
from nbkit.bayes.inputs.meanings import find_names
from nbkit.bayes.inputs.storage import without_views
from nbkit.wording import listing

MESSAGES = "text"  # The name given to a list of strings.


@explains_broken_text
def as_table(X: Any) -> Columns:
    """Read a DataFrame, a Series, a dict, a list, an array or a sparse matrix.

    >>> as_table(["win cash", "lunch?"]).names, as_table(np.ones((5, 2))).names
    (['text'], range(0, 2))
    """
    table = X if isinstance(X, Columns) else _wrap(X)
    if isinstance(X, pd.DataFrame | pd.Series):
        table.styles = X.attrs.get("styles", {})  # As `read_table` found them.
        table.reading = X.attrs.get("reading")
    if not table.names:
        raise ValueError(
            f"X has 0 feature(s) (shape={np.shape(X)}) while a minimum of 1 is required. "
            "Give it at least one column."
        )
    return table


def as_row(row: Any, names: Names) -> Columns:
    """Read the one row that is to be explained."""
    if hasattr(row, "_asdict") and isinstance(names[0], str):  # A row from itertuples.
        row = row._asdict()
    elif isinstance(row, pd.Series) and (len(row) > 1 or find_names(names, row.index)):
        both_named = isinstance(names[0], str) and isinstance(row.index[0], str)
        row = row.to_dict() if both_named or any(n in row.index for n in names) else row.tolist()
    elif sparse.issparse(row) and row.ndim == 1:
        row = row.reshape(1, -1)
    if isinstance(row, list | tuple | np.ndarray):
        if len(row) == len(names) and not any(map(is_list_like, row)):
            row = [row]
    elif not is_list_like(row) and not sparse.issparse(row):
        row = [[row]]
    table = as_table(row)
    if len(table) != 1:
        raise ValueError(
            f"explain takes one row, and this has {len(table)}. Pass a dict, a row or one message."
        )
    return table


def row_or_column(series: pd.Series, names: Names) -> Any:
    """Take a Series as a row if its index names the columns, or else as one named column."""
    is_worded = all(isinstance(name, str) for name in names) and series.index.dtype.kind == "O"
    if is_worded and len(find_names(names, series.index)) == len(names):
        return series.to_dict()
    return series.to_frame() if isinstance(series.name, str) else series


def matched(table: Columns, names: Names, by_name: bool) -> Columns:
    """Match columns with the model's: by name if both sides have names, or else by position."""
    if table.names == names:
        return table
    if table.is_named:
        found = find_names(names, table.names)
        absent = [name for name in names if name not in found]
        if not absent:
            return table if list(found) == list(found.values()) else table.renamed(found)
        if by_name or len(table.names) != len(names):
            raise ValueError(
                f"The model was fitted with {listing(absent)}, which X lacks. "
                f"X has {listing(table.names)}. "
                "Add each missing column, with None where the value is unknown."
            )
    if len(table.names) != len(names):
        raise ValueError(
            f"X has {len(table.names)} features, but NaiveBayes is expecting {len(names)} features "
            f"as input: {listing(names)}. Reshape your data to one column for each."
        )
    return table.renamed(dict(zip(names, table.names, strict=True)))


def _wrap(X: Any) -> Columns:
    if isinstance(X, str):
        X = [X]
    if isinstance(X, list | tuple):
        if X and isinstance(X[0], Mapping):
            return _from_frame(pd.DataFrame(X))
        return _from_array(np.array(X, dtype=object))  # So numbers stay numbers among strings.
    if sparse.issparse(X):
        return _from_matrix(_one_entry_a_cell(sparse.csr_array(X)))
    if isinstance(X, Mapping):
        if any(map(is_list_like, X.values())):
            return _from_frame(pd.DataFrame(X))
        return Columns({name: pd.Series([X[name]]) for name in X}, list(X), is_named=True)
    if isinstance(X, pd.DataFrame):
        return _from_frame(X)
    if isinstance(X, pd.Series):
        X = without_views(X)
        name = X.name if X.name is not None else 0 if is_numeric(X) else MESSAGES
        return Columns({name: X}, [name], is_named=False, rows=X.index)
    if isinstance(X, np.ma.MaskedArray):
        X = np.ma.filled(X.astype(float if X.dtype.kind in "biuf" else object), np.nan)
    if isinstance(X, Iterator):
        return _wrap(list(X))
    return _wrap(X.to_pandas()) if hasattr(X, "to_pandas") else _from_array(np.asarray(X))


def _from_frame(frame: pd.DataFrame) -> Columns:
    if not frame.columns.is_unique:
        twice = frame.columns[frame.columns.duplicated()].unique().tolist()
        raise ValueError(f"X has more than one column named {listing(twice)}. Rename or drop one.")
    return Columns(frame, frame.columns.tolist(), is_named=True, rows=frame.index)


def _from_array(array: Any) -> Columns:
    if array.dtype.names:
        return _from_frame(pd.DataFrame(array))
    if array.dtype.kind in "UT":
        array = array.astype(object)
    if array.ndim == 1 and (any(isinstance(cell, str) for cell in array) or pd.isna(array).all()):
        return Columns({MESSAGES: array}, [MESSAGES], is_named=False)
    if array.ndim == 1 and isinstance(array[0], bytes):
        raise ValueError("X holds bytes, not text. Pass [message.decode() for message in X].")
    if array.ndim == 1 and is_list_like(array[0]):
        raise ValueError(
            "X holds lists of different lengths. A table needs a value for each column in every "
            'row. For lists of words, pass [" ".join(words) for words in X].'
        )
    if array.ndim != 2 or array.dtype.kind in "biufc":
        return _from_matrix(array)
    columns = {i: pd.Series(values).infer_objects() for i, values in enumerate(array.T)}
    return Columns(columns, range(len(columns)), is_named=False)


def _one_entry_a_cell(matrix: Any) -> Any:
    """Add up repeated entries, which a sparse matrix may hold, without changing the user's."""
    if not matrix.has_canonical_format:
        matrix = matrix.copy()
        matrix.sum_duplicates()
    return matrix


def _from_matrix(matrix: Any) -> Columns:
    if matrix.ndim != 2:
        raise ValueError(
            f"X should be a table or a list of messages, but it has the shape {matrix.shape}. "
            "Reshape your data: X.reshape(-1, 1) for one column, or X.reshape(1, -1) for one row."
        )
    if matrix.dtype.kind == "c":
        raise ValueError(
            "Complex data not supported. Give X's real and imaginary parts a column each."
        )
    return Columns(matrix, range(matrix.shape[1]), is_named=False)
