"""Split well-formed records into cells, which Arrow does."""

from statistics import mode

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from nbkit.data.reader.packed import Packed
from nbkit.data.reader.source import check_shape

BLOCK = 1_000_000  # Bytes. Arrow is quickest on what fits in the processor's cache.


def split(records: pd.Series, separator: str) -> tuple[pd.DataFrame, pd.Series]:
    """Return the grid of cells, and how many each record had before it was padded to fit."""
    usual = mode(count_cells(records.iloc[:: 1 + len(records) // 100], separator))
    table, widths = _read(records, separator, usual)
    grid = _as_grid(table, records.index[widths == usual])
    if len(odd := widths[widths != usual]):
        check_shape(len(records), widest := odd.max())
        padded = records[odd.index] + [separator * (widest - width) for width in odd]
        rest = _as_grid(_read(padded, separator, widest)[0], odd.index)
        grid = pd.concat([grid, rest]).sort_index().fillna("")
    return grid, widths


def count_cells(records: pd.Series, separator: str) -> list[int]:
    """Count each record's cells.

    >>> count_cells(pd.Series(['a,b', '"a,b"']), ",")
    [2, 1]
    """
    return _read(records, separator, 1)[1].tolist() if len(records) else []


def _read(records: pd.Series, separator: str, width: int) -> tuple[pa.Table, pd.Series]:
    """Split the records of one width, and find the width of every record."""
    check_shape(len(records), width)
    widths = np.full(len(records), width)

    def measure(row: pyarrow.csv.InvalidRow) -> str:
        widths[row.number - 1] = row.actual_columns
        return "skip"

    text = Packed.of(records + "\n")
    block = BLOCK + int(text.sizes().max())  # A block must have room for the longest record.
    names = [str(i) for i in range(width)]
    table = pyarrow.csv.read_csv(
        pa.BufferReader(pa.py_buffer(text.codes)),
        # Arrow numbers the rows only when it has one thread.
        pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=block),
        pyarrow.csv.ParseOptions(
            delimiter=separator,
            newlines_in_values=True,
            ignore_empty_lines=False,  # Arrow drops a byte order mark, which may be all of a line.
            invalid_row_handler=measure,
        ),
        pyarrow.csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.large_string()), check_utf8=False
        ),
    )
    return table, pd.Series(widths, records.index)


def _as_grid(table: pa.Table, lines: pd.Index) -> pd.DataFrame:
    columns = (pd.array(column.combine_chunks(), "str") for column in table.columns)
    return pd.DataFrame(dict(enumerate(columns)), lines, copy=False)
