"""What the multinomial and Bernoulli likelihoods share: rows as bags of words.

The words come from one column of text, or are the columns of a matrix of counts.
"""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from scipy import sparse

from nbkit.advice import Advice, Argument
from nbkit.bayes.arrays import Floats, Matrix, Positions, dense
from nbkit.bayes.counts import Counts
from nbkit.bayes.factors import name_clue
from nbkit.bayes.inputs.columns import INFINITY, Columns, Names, is_numeric
from nbkit.bayes.inputs.tokens import tokenize
from nbkit.bayes.inputs.word_counts import count_words
from nbkit.bayes.inputs.word_pairs import count_words_and_pairs
from nbkit.bayes.likelihoods.base import Likelihood, Settings
from nbkit.bayes.likelihoods.parts import need, need_same
from nbkit.bayes.likelihoods.reasons import Reasons, Rivals
from nbkit.wording import amount, plural, shorten

NEGATIVE = Advice(
    "and counts cannot be negative. For measurements use ", Argument("kind", "gaussian"), "."
)


class Bags(NamedTuple):
    """How often each row holds each word, and which cells are missing (None if none is)."""

    words: Sequence[Any]
    matrix: Matrix
    missing: Matrix = None


class WordLikelihood(Likelihood):
    """A likelihood over bags of words."""

    has_formula = False
    is_text = True
    once = pairs = False
    counts: Counts

    def __init__(self, *, once: bool = False, pairs: bool = False) -> None:
        """With `once`, a word counts once a message. `pairs` adds neighbouring words."""
        self.once = once
        self.pairs = pairs

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}=True' for name in self._options)})"

    @property
    def _options(self) -> list[str]:
        return [name for name in ("once", "pairs") if getattr(self, name)]

    @property
    def column(self) -> Hashable:
        """The column of text, or None for a matrix of counts."""
        return self.columns[0] if self.is_text else None

    @property
    def is_blank(self) -> bool:
        return not self.counts.width

    @property
    def is_block(self) -> bool:  # type: ignore[override]
        return not self.is_text

    @property
    def reading(self) -> str:
        options = f" ({', '.join(self._options)})" if self._options else ""
        return f"{self.kind} {'text' if self.is_text else 'counts'}{options}"

    @property
    def description(self) -> str:
        words = plural(len(self.counts.levels), "word")
        return f"{self.reading}, {words}" if self.is_text else self.kind

    def read(self, table: Columns) -> Bags:
        """Count the words in each row."""
        words, matrix, missing = self.read_lazily(table)
        return Bags(words.to_pylist() if isinstance(words, pa.Array) else words, matrix, missing)

    def read_lazily(self, table: Columns) -> Bags:
        """Do the same, but words that are only to be looked up may stay in an Arrow array."""
        bags = self._read_text(table) if self.is_text else self._read_counts(table)
        return bags._replace(matrix=presence(bags.matrix)) if self.once else bags

    def _read_text(self, table: Columns) -> Bags:
        count = count_words_and_pairs if self.pairs else count_words
        return Bags(*count(table.messages(self.column)))

    def _read_counts(self, table: Columns) -> Bags:
        matrix = table.numbers(self.columns)
        cells = matrix.data if sparse.issparse(matrix) else matrix
        if cells.size == 0 or (cells.min() >= 0 and cells.max() < np.inf):  # NaN fails both.
            return Bags(self.columns, matrix)
        table.refuse_any(self.columns, each_cell(np.isinf, matrix), INFINITY)
        table.refuse_any(self.columns, matrix < 0, NEGATIVE)
        return Bags(self.columns, each_cell(np.nan_to_num, matrix), each_cell(np.isnan, matrix))

    def find(self, words: Sequence[Any], table: Columns) -> Positions:
        """Give each word's position in the vocabulary, or -1 if no class has seen it."""
        find = self.counts.find_words if isinstance(words, pa.Array) else self.counts.find
        positions = find(words)
        if self.is_text and positions.max(initial=-1) < 0 and not self.is_blank:
            table.knew_nothing(self.column)
        return positions

    def words_in(self, row: Columns) -> dict[Any, float]:
        """Count the words of one row, in the order in which they come. NaN marks a missing cell."""
        words, matrix, missing = self.read(row)
        times = dense(matrix)[0].astype(float)
        if missing is not None:
            times[dense(missing)[0]] = np.nan
        bag = {words[i]: float(times[i]) for i in np.flatnonzero(times).tolist()}
        if self.is_text:
            tokens = tokenize(row.messages(self.column)[0].as_py())
            pairs = map(" ".join, pairwise(tokens)) if self.pairs else ()
            return {word: bag[word] for word in chain(tokens, pairs)}
        return bag

    @abstractmethod
    def word_logs(self, settings: Settings) -> Floats:
        """Give the log of each word's factor: classes down, words across."""

    def occurrences(self, words: Sequence[Any], matrix: Matrix) -> tuple[Matrix, Floats]:
        """Give the counts that clues show, in COO form, and what each multiplies its log by."""
        cells = sparse.coo_array(matrix)
        return cells, cells.data

    def reasons(self, table: Columns, settings: Settings, rivals: Rivals) -> Iterator[Reasons]:
        words, matrix, _ = self.read(table)
        cells, multiples = self.occurrences(words, matrix)
        places = self.counts.find(words)[cells.col]
        order = places.argsort(kind="stable")  # Of equal clues, the model's first word comes first.
        rows, places, times = cells.row[order], places[order], cells.data[order]
        strengths = multiples[order] * rivals.gap(self.word_logs(settings), rows, places)

        @cache
        def name(place: int, n: float) -> str:
            word = shorten(name_clue(self.column, self.counts.levels[place], "word"))
            return word if n == 1 else f"{word} ×{amount(n)}"

        where = f" in {self.column}" if self.is_text else ""
        yield Reasons(rows, strengths, lambda i: name(places.item(i), times.item(i)), where)

    def check_parts(self, sizes: Counts) -> None:
        super().check_parts(sizes)
        words, otherwise = self.counts.levels, "counts of something other than its words"
        if self.is_text:
            need(set(map(type, words)) <= {str}, otherwise)
        else:
            need_same(words, self.columns, otherwise)


def numbers_and_others(names: Names, table: Columns) -> tuple[Names, Names]:
    """Sort the columns. One with no values may be anything, though pandas stores it as numbers."""
    if table.is_matrix:
        return names, []
    columns = {name: table.column(name) for name in names}
    numbers = [name for name, c in columns.items() if is_numeric(c) and c.count()]
    return numbers, [name for name in names if name not in numbers]


def each_cell(function: Any, matrix: Matrix) -> Matrix:
    """Apply a function that leaves zero as zero to a dense or a sparse matrix."""
    if not sparse.issparse(matrix):
        return function(matrix)
    return sparse.csr_array((function(matrix.data), matrix.indices, matrix.indptr), matrix.shape)


def presence(matrix: Matrix) -> Matrix:
    """Turn each count above zero into 1."""
    return each_cell(lambda counts: (counts > 0).astype(float), matrix)


def add_logs(matrix: Matrix, logs: Floats) -> Floats:
    """Add up count × log over the words of each row, where 0 × log 0 is 0."""
    is_zero = logs == -np.inf
    if not is_zero.any():
        return (matrix @ logs.T).T
    sums = (matrix @ np.where(is_zero, 0, logs).T).T
    return np.where((matrix @ is_zero.T.astype(float)).T > 0, -np.inf, sums)
