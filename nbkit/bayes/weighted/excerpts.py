"""Read each column once, though a fit looks at it twice and a model card fits many times.

An excerpt holds what a table of only its rows would hold. No value or word of another row is in it,
so nothing of a held-out row can reach a model.
"""

from collections.abc import Hashable
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
from scipy import sparse

from nbkit.bayes.arrays import Array, Matrix, Positions
from nbkit.bayes.inputs.columns import Columns, Levels, Names
from nbkit.bayes.inputs.word_pairs import count_words_and_pairs
from nbkit.bayes.likelihoods.bags import Bags, presence


class ReadOnce(Columns):
    """A table that keeps the words and pairs of its text, as any table keeps its levels."""

    def __init__(self, table: Columns) -> None:
        vars(self).update(vars(table))
        self._terms: dict[Hashable, Bags] = {}

    def but(self, **changes: Any) -> Columns:
        return super().but(**changes, _terms={})

    def terms(self, name: Hashable) -> Bags:
        """Read a column of text as the words and pairs that each row holds."""
        if name not in self._terms:
            self._terms[name] = self._find_terms(name)
        return self._terms[name]

    def _find_terms(self, name: Hashable) -> Bags:
        words, matrix = count_words_and_pairs(self.messages(name))
        return Bags(words, presence(matrix))


def read_once(table: Columns) -> ReadOnce:
    """Have a table keep what it reads, unless it does already."""
    return table if isinstance(table, ReadOnce) else ReadOnce(table)


class Excerpt(ReadOnce):
    """Some rows of a table. It asks the whole table for a column, and keeps its own part.

    >>> from nbkit.bayes.inputs.forms import as_table
    >>> letters = ReadOnce(as_table([["a"], ["b"], ["c"]]))
    >>> codes, values = Excerpt(letters, np.array([2, 0])).levels(0)
    >>> codes.tolist(), values.tolist()
    ([1, 0], ['a', 'c'])
    """

    def __init__(self, whole: ReadOnce, positions: Positions) -> None:
        super().__init__(whole.but())
        del self.data, self.rows
        self.whole, self.positions = whole, positions

    def __len__(self) -> int:
        return len(self.positions)

    def take(self, positions: Positions) -> Columns:
        return Excerpt(self.whole, self.positions[positions]).but(styles=self.styles)

    def floats(self, name: Hashable, epoch: Any = None) -> Array:
        if epoch is None and self._are_numbers([name]):
            return self.whole.floats(name).take(self.positions)
        return super().floats(name, epoch)

    def numbers(self, names: Names, epochs: Any = None) -> Matrix:
        if not epochs and self._are_numbers(names):
            return np.array([self.floats(name) for name in names]).T
        return super().numbers(names, epochs)

    def not_numeric(self, names: Names) -> Names:
        return [] if self._are_numbers(names) else super().not_numeric(names)

    def holds(self) -> dict[Hashable, str]:
        return self.whole.holds()

    def _are_numbers(self, names: Names) -> bool:
        """Say whether these are stored as numbers. How text is read depends on the rows."""
        return all(self.whole.column(name).dtype.kind in "biuf" for name in names)

    def _factorize(self, name: Hashable) -> Levels:
        codes, values = self.whole.levels(name)
        codes, is_seen = _renumber(codes.take(self.positions), len(values))
        return Levels(codes, values if is_seen.all() else values[is_seen])

    def _find_terms(self, name: Hashable) -> Bags:
        words, matrix, _ = self.whole.terms(name)
        matrix = matrix[self.positions]
        columns, is_seen = _renumber(matrix.indices, len(words))
        words, cells = (
            list(compress(words, is_seen.tolist())),
            (matrix.data, columns, matrix.indptr),
        )
        return Bags(words, sparse.csr_array(cells, (len(self), len(words))))

    # The cells themselves, and the rows' names, are copied only if something asks for them.

    @cached_property
    def data(self) -> Any:
        return self.whole.take(self.positions).data

    @cached_property
    def rows(self) -> Any:
        return self.positions if self.whole.rows is None else self.whole.rows[self.positions]


def _renumber(codes: Positions, size: int) -> tuple[Positions, Array]:
    """Close the gaps between the codes that are left, and mark those. A missing cell keeps -1."""
    is_seen = np.zeros(size + 1, bool)
    is_seen[codes] = True
    is_seen = is_seen[:-1]
    return codes if is_seen.all() else np.append(is_seen.cumsum() - 1, -1)[codes], is_seen
