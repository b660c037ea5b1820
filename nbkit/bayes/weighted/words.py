"""Text, weighted: its words and its pairs of words, each counted once a message."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any, Self

import numpy as np
from scipy import sparse

from nbkit.bayes.arrays import Array, Floats, Matrix
from nbkit.bayes.counts import Counts, with_no_evidence
from nbkit.bayes.factors import Factor, Skipped
from nbkit.bayes.inputs.columns import Columns
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.likelihoods.bags import Bags, each_cell
from nbkit.bayes.likelihoods.base import Clues, Evidence, Settings, remembered
from nbkit.bayes.likelihoods.multinomial import Multinomial
from nbkit.bayes.likelihoods.parts import need_sizes
from nbkit.bayes.weighted.excerpts import read_once
from nbkit.bayes.weighted.lifts import LeftOut, log_complement, log_lift
from nbkit.bayes.weighted.views import Weighted, blend
from nbkit.wording import listing

VIEWS = ((log_lift, 0.03), (log_lift, 0.3), (log_lift, 3), (log_complement, 1))
MOST_CELLS = 1_000_000  # Words times classes that are worked on at once, which bounds memory.
CACHED_CELLS = 30_000  # As many as stay in the processor's cache.


class WeightedWords(Weighted, Multinomial):
    """Each word's lift under three alphas and the complement, and each pair's likewise.

    The words of a long message repeat each other, so each is divided by the root of its length.
    """

    kind = "multinomial"
    sizes: Counts  # The rows of each class.

    def __init__(self) -> None:
        super().__init__(pairs=True)

    @property
    def n_views(self) -> int:  # type: ignore[override]
        return len(VIEWS) * len(self._groups([]))

    @property
    def description(self) -> str:
        terms = f"{len(self.counts.levels):,} words and pairs"
        return f"{self.kind} text, {terms}" if self.is_text else self.kind

    def read(self, table: Columns) -> Bags:
        """Count a word of text once. In a matrix the size of a count may be all that tells."""
        if self.is_text:
            return read_once(table).terms(self.column)
        words, matrix, missing = super().read(table)
        return Bags(words, each_cell(_damp, matrix), missing)

    def fit(self, table: Columns, labels: Labels) -> Self:
        sizes = Counts.of_rows(labels)
        return super().fit(table, labels).but(sizes=sizes)

    def merge(self, other: Self) -> Self:
        return super().merge(other).but(sizes=self.sizes + other.sizes)

    def held_out(self, table: Columns, labels: Labels, settings: Settings) -> Floats:
        words, matrix, _ = self.read(table)
        cells, counts = sparse.coo_array(matrix), self.counts.table
        levels, scale = self.counts.find(words)[cells.col], self._scale(words, matrix)
        groups = self._known_groups(None)
        scores = np.zeros((len(groups), len(VIEWS), len(table), len(counts)))
        for is_in, sums in zip(groups, scores, strict=True):
            ours, totals = np.flatnonzero(is_in[levels]), counts @ is_in[:, None]
            for some in np.array_split(ours, 1 + len(ours) * len(counts) // MOST_CELLS):
                rows, amounts = cells.row[some], cells.data[some]
                out = LeftOut.of(levels[some], amounts, labels[rows], totals, self.sizes.table)
                shape, seen = (len(table), len(out.levels)), out.seen(counts)
                holds = sparse.csr_array((amounts * scale[rows], (rows, out.cases)), shape)
                for own, (view, alpha) in zip(sums, VIEWS, strict=True):
                    own += holds @ view(seen, out.totals, alpha).T
        return scores.reshape(-1, len(table), len(counts)).swapaxes(1, 2)

    @remembered
    def log_lifts(self, _: None) -> Floats:
        """Blend the views of every word and pair: classes down, words across."""
        counts, logs = self.counts.table, np.zeros_like(self.counts.table)
        for is_in, weights in self._weighted_groups():
            ours, totals = np.flatnonzero(is_in), counts @ is_in[:, None]
            for some in np.array_split(ours, 1 + len(ours) * len(counts) // CACHED_CELLS):
                seen = counts.take(some, axis=1)
                views = np.array([view(seen, totals, alpha) for view, alpha in VIEWS])
                logs[:, some] = blend(views, weights)
        return with_no_evidence(logs)

    def score(self, table: Columns, settings: Settings) -> Floats:
        words, matrix, _ = self.read(table)
        logs = self.log_lifts(None).take(self.find(words, table), axis=1) * self._weights_of(words)
        return (matrix @ logs.T).T * self._scale(words, matrix)

    def clues(self, row: Columns, settings: Settings) -> Clues:
        [scale], bag = self._scale(*self.read(row)[:2]), self.words_in(row)
        weights = scale * self._weights_of(list(bag)) * list(bag.values())
        for word, weight in zip(bag, weights.tolist(), strict=True):
            position = self.counts.position.get(word)
            if math.isnan(weight):
                yield Skipped(word, None, "missing")
            elif position is not None:
                logs = weight * self.log_lifts(None)[:, position]
                by_class = dict(zip(self.counts.classes, logs.tolist(), strict=True))
                yield Factor(self.column, word, by_class, "word", weight=weight)
            elif " " not in word:  # Most pairs are new, and that is no news.
                yield Skipped(self.column, word, "unseen")

    def word_logs(self, settings: Settings) -> Floats:
        return self.log_lifts(None)

    def occurrences(self, words: Sequence[Any], matrix: Matrix) -> tuple[Matrix, Floats]:
        """Show each word once. How often it comes is part of its weight."""
        cells, times = super().occurrences(words, matrix)
        scales = self._scale(words, cells.tocsr())[cells.row]
        once = sparse.coo_array((np.ones(len(times)), (cells.row, cells.col)), cells.shape)
        return once, times * scales * self._weights_of(words)[cells.col]

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        logs = self.log_lifts(None)[:, :-1]
        for is_in, weights in self._weighted_groups():
            words = list(compress(self.counts.levels, is_in))
            yield Evidence(self.column, words, logs[:, is_in], "word", float(weights.sum()))

    def notes(self, settings: Settings) -> Iterator[str]:
        if lacking := self.counts.empty_classes:
            yield f"Class {listing(lacking)} has no words in {listing(self.columns, 3)}."

    def check_parts(self, sizes: Counts) -> None:
        super().check_parts(sizes)
        need_sizes(self.sizes, sizes)

    def _scale(self, words: Sequence[Any], matrix: Matrix) -> Floats:
        """Give what each message's weights are multiplied by, which is 1 at the usual length."""
        lengths = matrix @ self._groups(words)[0].astype(float)
        return np.sqrt(self._usual_length(None) / lengths.clip(1))

    @remembered
    def _usual_length(self, _: None) -> float:
        words = self.counts.table @ self._known_groups(None)[0]
        return max(float(words.sum() / self.sizes.table.sum()), 1)

    def _groups(self, words: Sequence[Any]) -> Array:
        """Mark the single words and, in text, the pairs: each group has weights of its own."""
        if not self.is_text:
            return np.ones((1, len(words)), dtype=bool)
        is_pair = np.array([" " in word for word in words], dtype=bool)
        return np.array([~is_pair, is_pair])

    @remembered
    def _known_groups(self, _: None) -> Array:
        return self._groups(self.counts.levels)

    def _weights_of(self, words: Sequence[Any]) -> Floats:
        return self.weights.reshape(-1, len(VIEWS)).sum(axis=1) @ self._groups(words)

    def _weighted_groups(self) -> Iterator[tuple[Array, Floats]]:
        weights = self.weights.reshape(-1, len(VIEWS))
        return zip(self._known_groups(None), weights, strict=True)


def _damp(counts: Array) -> Floats:
    return np.log2(1.0 + counts)
