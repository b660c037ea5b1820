"""Whatever the user passed as X, as named columns, and the checks on what those columns hold."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api import types
from scipy import sparse

from nbkit.advice import Advice, Argument
from nbkit.bayes.arrays import Array, Matrix, Positions
from nbkit.bayes.inputs.meanings import Style, as_numbers, as_written, says_nothing
from nbkit.bayes.inputs.storage import without_views
from nbkit.bayes.inputs.times import epoch_of, seconds_since
from nbkit.wording import listing
from nbkit.written.cells import in_one_piece

Names = Sequence[Hashable]
P = ParamSpec("P")
T = TypeVar("T")

HOLDS = {"i": "number", "u": "number", "f": "number", "M": "date", "m": "duration"}
INFINITY = "and infinity cannot be used. Replace it with a number, or with NaN for missing."


def explains_broken_text(function: Callable[P, T]) -> Callable[P, T]:
    """Reword the error that pandas and Arrow raise for half of a character."""

    @wraps(function)
    def explained(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except UnicodeEncodeError as error:
            nearby = error.object[max(error.start - 20, 0) : error.end + 20]
            raise ValueError(
                f"The text {nearby!r} holds a broken character, such as half of an emoji. "
                'Mend each message with text.encode(errors="replace").decode().'
            ) from None

    return explained


class Levels(NamedTuple):
    """A column's distinct values, and each row's position among them (-1 if it is missing)."""

    codes: Positions
    values: Any

    @classmethod
    def of(cls, cells: Any) -> "Levels":
        return cls(*pd.factorize(cells))


class Columns:
    """Named columns, held as a DataFrame, a dict of columns or a matrix of numbers.

    Each method reads columns in the form that one kind of likelihood needs.
    """

    def __init__(self, data: Any, names: Names, *, is_named: bool, rows: Any = None) -> None:
        self.data = data
        self.names = names
        self.is_named = is_named
        self.is_sparse = sparse.issparse(data)
        self.is_matrix = self.is_sparse or isinstance(data, np.ndarray)
        self.rows = rows  # What to call each row in a message, if not its position.
        self.styles: Mapping[Hashable, Style] = {}
        self.reading: Mapping[str, Any] | None = None  # How `read_table` read their file.
        self.unknown: set[Hashable] = set()  # The columns in which scoring knew no value.
        self._columns: dict[Hashable, pd.Series] = {}
        self._levels: dict[Hashable, Levels] = {}

    def __len__(self) -> int:
        return len(self.data[self.names[0]]) if isinstance(self.data, dict) else self.data.shape[0]

    def take(self, positions: Positions) -> "Columns":
        """Keep some of the rows."""
        if isinstance(self.data, dict):
            data = {name: without_views(cells).take(positions) for name, cells in self.data.items()}
        else:
            data = (
                self.data[positions] if self.is_matrix else without_views(self.data).iloc[positions]
            )
        rows = positions if self.rows is None else self.rows[positions]
        return self.but(data=data, rows=rows)

    def in_blocks(self, blocks: int, job: Callable[["Columns"], Array]) -> Array:
        """Do a job on one block of rows after another. In its results, the rows run across."""
        results, self.unknown = None, set(self.names)
        for rows in np.array_split(np.arange(len(self)), blocks):
            part = job(block := self.take(rows))
            if results is None:
                results = np.empty((*part.shape[:-1], len(self)), part.dtype)
            results[..., rows[0] : rows[-1] + 1] = part
            self.unknown &= block.unknown
        return np.asarray(results)

    def renamed(self, sources: Mapping[Hashable, Hashable]) -> "Columns":
        """Make each new name stand for one of the columns. A matrix keeps all of its own."""
        data = self.data if self.is_matrix else {new: self.data[sources[new]] for new in sources}
        styles = {new: self.styles[old] for new, old in sources.items() if old in self.styles}
        return self.but(data=data, names=list(sources), styles=styles)

    def but(self, **changes: Any) -> "Columns":
        """Copy this table with some attributes changed."""
        changed = copy(self)
        vars(changed).update(changes, unknown=set(), _columns={}, _levels={})
        return changed

    def row_name(self, position: int) -> Any:
        """Name a row as the user knows it."""
        return int(position) if self.rows is None else self.rows[[position]].tolist()[0]

    def column(self, name: Hashable) -> pd.Series:
        """Read one column as it is."""
        if not self.is_matrix:
            if name not in self._columns:
                cells = without_views(self.data[name])
                is_ready = isinstance(cells, pd.Series)
                self._columns[name] = cells if is_ready else pd.Series(cells).infer_objects()
            return self._columns[name]
        position = self.names.index(name)
        values = self.data[:, position : position + 1]
        return pd.Series((values.toarray() if self.is_sparse else values)[:, 0], copy=False)

    def cell(self, name: Hashable, position: int = 0) -> Any:
        """Read one value as a plain Python object."""
        return self.column(name).iloc[position : position + 1].tolist()[0]

    def levels(self, name: Hashable) -> Levels:
        """Read a column of categories."""
        if name not in self._levels:
            self._levels[name] = self._factorize(name)
        return self._levels[name]

    def forget_levels(self, name: Hashable) -> None:
        """Free the memory that `levels` keeps for a column."""
        del self._levels[name]

    @explains_broken_text
    def messages(self, name: Hashable) -> pa.LargeStringArray:
        """Read a column of text, in which a missing message is an empty one."""
        is_ready = self.is_matrix or name in self._columns
        column = self.column(name) if is_ready else without_views(self.data[name])
        if types.infer_dtype(column, skipna=False) != "string":
            column = (
                pd.Series(column, dtype=object).map(as_written, na_action="ignore").astype("str")
            )
        text = in_one_piece(column)
        return text.fill_null("") if text.null_count else text

    def numbers(self, names: Names, epochs: Mapping[Hashable, Any] | None = None) -> Matrix:
        """Read columns as one matrix of numbers, with NaN for a missing cell.

        Those in `epochs` must hold dates or durations, which become seconds. No other may.
        """
        if epochs:
            return np.array([self.floats(name, epochs.get(name)) for name in names]).T
        if self.is_matrix:
            if names == self.names or list(names) == list(self.names):
                return self.data
            position = {name: i for i, name in enumerate(self.names)}
            return self.data[:, [position[name] for name in names]]
        if isinstance(self.data, pd.DataFrame):
            block = self.data
            if names != self.names:  # `loc` would take the names True and False for a mask.
                block = block.iloc[:, [block.columns.get_loc(name) for name in names]]
            if all(isinstance(t, np.dtype) and t.kind in "biuf" for t in set(block.dtypes)):
                return block.to_numpy(float)
        return np.array([self.floats(name) for name in names]).T

    def floats(self, name: Hashable, epoch: Any = None) -> Array:
        """Read one column as `numbers` does."""
        column, style = self.column(name), self.styles.get(name, {})
        if epoch is None and column.dtype.kind in "biuf":
            return column.to_numpy(float)
        codes, values = self.levels(name)
        if epoch is None:
            numbers = as_numbers(values.tolist(), style)
        else:
            numbers = seconds_since(pd.Series(values), epoch, style).to_numpy(
                float, na_value=np.nan
            )
        if len(unread := np.flatnonzero(np.isnan(numbers))):
            for code in unread[~says_nothing(values[unread])]:
                raise self.refuse(name, int((codes == code).argmax()), _not_like(epoch, style))
        return np.append(numbers, np.nan)[codes]  # A missing cell's code is -1.

    def not_numeric(self, names: Names) -> Names:
        """Pick out the columns that are not stored as numbers."""
        if self.is_matrix or not names:
            return []
        if isinstance(self.data, pd.DataFrame):  # Spares fetching each column of plain numbers.
            dtypes = dict(zip(self.data.columns.tolist(), self.data.dtypes.tolist(), strict=True))
            names = [name for name in names if dtypes[name].kind not in "biuf"]
        return [name for name in names if not is_numeric(self.column(name))]

    def holds(self) -> dict[Hashable, str]:
        """Say which columns are stored as numbers, dates or durations."""
        if not isinstance(self.data, pd.DataFrame):
            return {}
        dtypes = zip(self.data.columns.tolist(), self.data.dtypes.tolist(), strict=True)
        plain = ((name, dtype.kind) for name, dtype in dtypes if not hasattr(dtype, "tz"))
        return {name: HOLDS[kind] for name, kind in plain if kind in HOLDS}

    def epochs(self, names: Names) -> dict[Hashable, Any]:
        """For each column of dates or durations, give the value that counts as 0 seconds."""
        found = {name: epoch_of(self.column(name)) for name in self.not_numeric(names)}
        return {name: epoch for name, epoch in found.items() if epoch is not None}

    def knew_nothing(self, name: Hashable) -> None:
        """Record a column that gave no evidence. One row may well leave a cell empty on purpose."""
        if len(self) > 1 or self.column(name).notna().any():
            self.unknown.add(name)

    def refuse(self, name: Hashable, position: int, because: str) -> ValueError:
        """Make the error for one bad cell."""
        value, row = listing([self.cell(name, position)]), self.row_name(position)
        return ValueError(Advice(f"Column {name!r} holds {value} in row {row!r}, ", because))

    def refuse_any(self, names: Names, is_bad: Matrix, because: str) -> None:
        """Raise the error for the first marked cell of a matrix, if there is one."""
        rows, columns = is_bad.nonzero()
        if len(rows):
            raise self.refuse(names[columns[0]], rows[0], because)

    @explains_broken_text
    def _factorize(self, name: Hashable) -> Levels:
        column = self.column(name)
        try:
            codes, values = Levels.of(column.array if column.dtype.kind in "OU" else column)
        except TypeError:
            position = int(column.map(types.is_hashable).argmin())
            because = "but each cell of the argument must be a string or a number."
            raise TypeError(*self.refuse(name, position, because).args) from None
        if not types.is_string_dtype(column):
            for code in np.flatnonzero(pd.Index(values, dtype=object).isin([np.inf, -np.inf])):
                raise self.refuse(name, int((codes == code).argmax()), INFINITY)
        return Levels(codes, values)


def is_numeric(column: pd.Series) -> bool:
    """Say whether a column holds numbers or booleans, however they are stored."""
    numeric = ("integer", "floating", "mixed-integer-float", "decimal", "boolean")
    return column.dtype.kind in "biuf" or types.infer_dtype(column) in numeric


def _not_like(epoch: Any, style: Style) -> str:
    if epoch is None:
        unit = f" in {style['unit']}" if "unit" in style else ""
        problem = f"which is not a number{unit}, or not plainly one. Write it like 1234.5, or use "
        return Advice(problem, Argument("kind", "categorical"), ".")
    if isinstance(epoch, pd.Timedelta):
        return 'but it is a column of durations. Write one as "01:30:00", or as a pd.Timedelta.'
    return 'but it is a column of dates. Write one as "2024-01-31", or as a pd.Timestamp.'
