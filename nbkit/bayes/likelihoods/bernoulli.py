"""Each word is there or not: P(word | class) is the share of the class's rows that hold it."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Self

import numpy as np
import pandas as pd

from nbkit.bayes.arrays import Array, Floats, Matrix
from nbkit.bayes.counts import Counts, estimates, probabilities, with_no_evidence
from nbkit.bayes.factors import Estimate, Factor, Skipped
from nbkit.bayes.inputs.columns import Columns, Names
from nbkit.bayes.inputs.guessing import holds_phrases
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.likelihoods.bags import WordLikelihood, add_logs, numbers_and_others, presence
from nbkit.bayes.likelihoods.base import Clues, Evidence, Likelihood, Settings, remembered
from nbkit.bayes.likelihoods.flag import Flag
from nbkit.bayes.likelihoods.parts import need_at_most, need_same, need_sizes
from nbkit.bayes.posterior import log
from nbkit.wording import listing

MOST_EXACT_WORDS = 30


class Bernoulli(WordLikelihood):
    """Text, or a matrix of counts. A word that is absent is evidence too."""

    kind = "bernoulli"
    quantity = "P(a message holds the word | class)"
    rows: Counts  # The rows of each class.
    gaps: Counts  # Those of them in which each word's cell is missing.

    def for_columns(self, names: Names, table: Columns) -> list[Likelihood]:
        """Read a matrix with zeros in it as counts, and any other column as text or as a flag."""
        is_wide = table.is_matrix and len(names) > 1
        if table.is_sparse or (is_wide and (table.numbers(names) == 0).any()):
            return [self.but(is_text=False, columns=names)]
        numbers, others = numbers_and_others(names, table)
        blanks = [name for name in others if not table.column(name).count()]  # They may be numbers.
        among_numbers = Flag(in_matrix=len(numbers) + len(blanks) > 1)
        of_strings = {name: self if holds_phrases(table, name) else Flag() for name in others}
        return [of_strings.get(name, among_numbers).but(columns=[name]) for name in names]

    def fit(self, table: Columns, labels: Labels) -> Self:
        words, matrix, missing = self.read(table)
        present = labels.add_up(presence(matrix))
        gaps = np.zeros_like(present) if missing is None else labels.add_up(missing)
        return self.but(
            counts=Counts(labels.classes, words, present),
            rows=Counts.of_rows(labels),
            gaps=Counts(labels.classes, words, gaps),
        )

    def merge(self, other: Self) -> Self:
        return self.but(
            counts=self.counts + other.counts,
            rows=self.rows + other.rows,
            gaps=self.gaps + other.gaps,
        )

    def take_over(self, other: Any, sizes: Counts) -> Self:
        """Read each value that a flag counted as a message, or as one cell of a row of counts."""
        seen, classes = other.counts, sizes.classes
        if self.is_text:
            values = Columns({self.column: pd.Series(seen.levels)}, self.columns, is_named=True)
            words, matrix, _ = self.read(values)
            present = seen.table @ presence(matrix)
            gaps = np.zeros_like(present)
        else:  # In these rows, the block's other columns are gaps.
            words, is_ours = self.columns, np.array([c in other.columns for c in self.columns])
            present = seen.table @ (np.array(seen.levels) > 0)[:, None] * is_ours
            gaps = sizes.table - seen.totals * is_ours
        return self.but(
            counts=Counts(classes, words, present), rows=sizes, gaps=Counts(classes, words, gaps)
        )

    @property
    def totals(self) -> Floats:
        """The rows of each class in which each word's cell is known."""
        return _less(self.rows.table, self.gaps.table)

    @remembered
    def log_probabilities(self, alpha: float) -> tuple[Floats, Floats]:
        """Give log P(present | class) and log P(absent | class) for each word."""
        totals = self.totals
        present = log(probabilities(self.counts.table, totals, 2, alpha))
        absent = log(probabilities(_less(totals, self.counts.table), totals, 2, alpha))
        if alpha == 0:  # A column of zeros would rule out every class alike.
            unseen = ~self.counts.table.any(axis=0)
            present[:, unseen] = absent[:, unseen] = 0
        return with_no_evidence(present), with_no_evidence(absent)

    @remembered
    def empty_message(self, alpha: float) -> tuple[Floats, Floats]:
        """Score a message with no words: the sum of its finite logs, and its number of zeros."""
        _, absent = self.log_probabilities(alpha)
        return _finite(absent).sum(1, keepdims=True), np.isinf(absent).sum(1, keepdims=True)

    def score(self, table: Columns, settings: Settings) -> Floats:
        """Start from an empty message, and for each word that is there swap absent for present."""
        words, matrix, missing = self.read_lazily(table)
        positions, holds = self.find(words, table), presence(matrix)
        present, absent = (t.take(positions, 1) for t in self.log_probabilities(settings.alpha))
        start, zeros = self.empty_message(settings.alpha)
        scores = start + add_logs(holds, present - _finite(absent))
        if missing is not None:
            scores -= add_logs(missing, _finite(absent))
            holds = holds + missing
        if zeros.any():  # A class whose every row holds some word needs that word.
            scores[add_logs(holds, np.isinf(absent).astype(float)) < zeros] = -np.inf
        return scores

    def clues(self, row: Columns, settings: Settings) -> Clues:
        counts, alpha = self.counts, settings.alpha
        is_absent = np.ones(len(counts.levels), dtype=bool)
        for word, times in self.words_in(row).items():
            position = counts.position.get(word)
            if position is not None:
                is_absent[position] = False
            if math.isnan(times):
                yield Skipped(word, None, "missing")
            elif position is None or not (alpha or counts.table[:, position].any()):
                yield Skipped(self.column, word, "unseen")
            else:
                yield Factor.counted(self.column, word, self._estimates(position, alpha), "word")
        yield from self._absent_words(is_absent.nonzero()[0], alpha)

    def word_logs(self, settings: Settings) -> Floats:
        present, _ = self.log_probabilities(settings.alpha)
        return present

    def occurrences(self, words: Sequence[Any], matrix: Matrix) -> tuple[Matrix, Floats]:
        return super().occurrences(words, presence(matrix))

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        yield Evidence(self.column, self.counts.levels, self.word_logs(settings)[:, :-1], "word")

    def notes(self, settings: Settings) -> Iterator[str]:
        totals = self.totals
        is_ever_absent = _less(totals, self.counts.table).any(axis=0)
        in_every_row = np.flatnonzero(totals.any(axis=0) & ~is_ever_absent).tolist()
        if in_every_row and not self.is_text:
            yield (
                f"Column {listing(self.counts.levels[i] for i in in_every_row)} is above zero, and "
                "so present, in every row. To have its values read as a flag, pass a DataFrame."
            )

    def check_parts(self, sizes: Counts) -> None:
        super().check_parts(sizes)
        need_sizes(self.rows, sizes)
        need_same(self.gaps.levels, self.counts.levels, "two lists of words")
        need_at_most(self.counts.table + self.gaps.table, sizes)

    def _estimates(self, position: int, alpha: float) -> dict[Any, Estimate]:
        totals = _less(self.rows.table[:, 0], self.gaps.table[:, position])
        seen = np.minimum(self.counts.table[:, position], totals)
        return estimates(self.counts.classes, seen, totals, 2, alpha)

    def _absent_words(self, positions: Array, alpha: float) -> Iterator[Factor]:
        """Fold the absent words into one factor. One that rules a class out is named."""
        classes, (_, absent) = self.counts.classes, self.log_probabilities(alpha)
        is_needed = np.isinf(absent[:, positions]).any(axis=0)
        for position in positions[is_needed]:
            present = self._estimates(position, alpha)
            lacks = {
                c: Estimate(_less(e.total, e.count), e.total, 0, 2) for c, e in present.items()
            }
            yield Factor.counted(self.counts.levels[position], "absent", lacks)
        positions = positions[~is_needed]
        if alpha == 0:
            positions = positions[self.counts.table[:, positions].any(axis=0)]
        if len(positions):
            logs = dict(zip(classes, absent[:, positions].sum(axis=1).tolist(), strict=True))
            fractions = self._exactly_absent(positions, alpha)
            yield Factor(self.column, len(positions), logs, "absent", fractions=fractions)

    def _exactly_absent(self, positions: Array, alpha: float) -> dict[Any, Fraction]:
        if len(positions) > MOST_EXACT_WORDS:
            return {}
        words = [self._estimates(position, alpha) for position in positions]
        return {
            c: math.prod((1 - word[c].probability for word in words), start=Fraction(1))
            for c in self.counts.classes
        }


def _finite(logs: Floats) -> Floats:
    return np.where(logs == -np.inf, 0, logs)


def _less(total: Any, part: Any) -> Any:
    """Subtract weighted counts, so that all of a total leaves exactly 0 despite rounding."""
    rest = total - part
    return abs(rest) * (rest > 1e-12 * total)
