"""Count the tokens of many messages quickly. The result is what `tokenize` gives for each.

Text repeats itself. So the messages are cut into pieces at ASCII spaces and punctuation, and only
the distinct pieces are cut into words. Each cut gives a table, and the counts are their product:

    (messages by pieces) @ (pieces by words) = (messages by words)
"""

import multiprocessing
import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import count, pairwise
from operator import matmul
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from nbkit.bayes.arrays import Matrix, Positions, Strings
from nbkit.bayes.inputs.cutting import into_pieces, into_words, offsets, simplify
from nbkit.bayes.inputs.tokens import tokenize

FEW_BYTES = 20_000  # Up to this many, a loop is done before the arrays would be ready.
BATCH_BYTES = 1_000_000
MOST_THREADS = 2  # Each needs the memory for a batch, and much of the work cannot be shared.


class Batch(NamedTuple):
    """Some texts, cut into strings, with a code for each distinct string."""

    codes: Positions
    starts: Positions  # Text i is `codes[starts[i] : starts[i + 1]]`.
    places: Positions  # Where each code's string is, among those of all the batches.


def count_words(messages: Strings) -> tuple[Strings, Matrix]:
    """Return the words found, and a sparse matrix of counts: messages by words.

    >>> words, counts = count_words(pa.array(["Win, win!", "we win"], pa.large_string()))
    >>> words.to_pylist(), counts.toarray().tolist()
    (['win', 'we'], [[2, 0], [1, 1]])
    """
    if messages.nbytes > FEW_BYTES:
        return _by_arrays(messages, matmul)
    words, counts = _by_loop(messages)
    counts.sum_duplicates()
    return words, counts


def list_words(messages: Strings) -> tuple[list[str], Positions, Positions]:
    """Return the words found, and for each token in order, its message and its word."""
    are_many = messages.nbytes > FEW_BYTES
    words, tokens = _by_arrays(messages, _in_order) if are_many else _by_loop(messages)
    rows = np.arange(len(messages)).repeat(np.diff(tokens.indptr))
    return words.to_pylist(), rows, tokens.indices


def _by_loop(messages: Strings) -> tuple[Strings, Matrix]:
    column_of: dict[str, int] = defaultdict(count().__next__)  # A new word gets the next column.
    columns, starts, tokens_of = [], [0], cache(tokenize)
    for message in messages.to_pylist():
        for piece in filter(None, simplify(message.encode()).decode().split(" ")):
            if piece.isascii() and piece.isalnum():  # Most pieces are one token already.
                columns.append(column_of[piece])
            else:
                columns += [column_of[token] for token in tokens_of(piece)]
        starts.append(len(columns))
    words = pa.array(list(column_of), pa.large_string())
    return words, _tally(np.array(columns, np.int32), np.array(starts, np.int32), len(words))


def _by_arrays(messages: Strings, product: Callable[..., Matrix]) -> tuple[Strings, Matrix]:
    pieces, batches = _cut(messages, into_pieces, BATCH_BYTES)
    words, parts = _cut(pieces, into_words, BATCH_BYTES // 4)  # This needs more for each byte.
    by_piece = sparse.vstack([_tally(p.places.take(p.codes), p.starts, len(words)) for p in parts])

    def by_message(batch: Batch) -> Matrix:
        return product(_tally(batch.codes, batch.starts, len(batch.places)), by_piece[batch.places])

    return words, sparse.vstack(_each(by_message, batches))


def _cut(
    texts: Strings, cut: Callable[[Strings], pa.ListArray], size: int
) -> tuple[Strings, list[Batch]]:
    """Cut about `size` bytes at a time, and list the distinct strings as they first come."""

    def encode(rows: tuple[int, int]) -> tuple[Strings, Positions, Positions]:
        lists = cut(texts[slice(*rows)])
        found = lists.values.dictionary_encode()
        codes = np.array(found.indices, np.min_scalar_type(len(found.dictionary)))
        return pc.ascii_rtrim_whitespace(found.dictionary), codes, np.asarray(lists.offsets)

    edges = offsets(texts)
    firsts = {0, *(bisect_left(edges, byte) for byte in range(edges[0], edges[-1], size))}
    rows = list(pairwise([*sorted(firsts), len(texts)]))
    strings, codes, starts = zip(*_each(encode, rows), strict=True)
    ends, strings = np.cumsum(list(map(len, strings))), pa.concat_arrays(strings)
    pooled = pc.dictionary_encode(strings)
    places = np.split(np.asarray(pooled.indices), ends[:-1])
    return pooled.dictionary, list(map(Batch, codes, starts, places))


def _tally(columns: Positions, starts: Positions, width: int) -> Matrix:
    """Make a matrix whose row i has a 1 for each of `columns[starts[i] : starts[i + 1]]`."""
    ones = np.ones(len(columns), np.int32)
    return sparse.csr_array((ones, columns, starts), (len(starts) - 1, width))


def _in_order(pieces: Matrix, by_piece: Matrix) -> Matrix:
    """Multiply two tallies, but keep an entry for each token, in reading order."""
    tokens = by_piece[pieces.indices]
    return _tally(tokens.indices, tokens.indptr[pieces.indptr], by_piece.shape[1])


def _each(job: Callable[[Any], Any], batches: Sequence[Any]) -> list[Any]:
    """Share the batches among threads, which can run together while Arrow or NumPy works.

    Arrow's count of cores obeys OMP_NUM_THREADS. A worker, such as Dask's, keeps to its own thread.
    """
    threads = min(len(batches), pa.cpu_count(), MOST_THREADS)
    is_main = threading.current_thread() is threading.main_thread()
    if threads < 2 or not is_main or multiprocessing.parent_process():
        return list(map(job, batches))
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(job, batches))
