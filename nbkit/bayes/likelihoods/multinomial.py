"""Words drawn one at a time: P(word | class) is that word's share of the class's words."""

import math
from collections.abc import Iterator
from typing import Any, Self

from nbkit.advice import Advice, Argument
from nbkit.bayes.arrays import Floats
from nbkit.bayes.counts import Counts, estimates, probabilities, with_no_evidence
from nbkit.bayes.factors import Factor, Skipped
from nbkit.bayes.inputs.columns import Columns, Names
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.likelihoods.bags import WordLikelihood, add_logs, numbers_and_others
from nbkit.bayes.likelihoods.base import Clues, Evidence, Likelihood, Settings, remembered
from nbkit.bayes.posterior import log
from nbkit.wording import listing


class Multinomial(WordLikelihood):
    """Text, or a block of counts. A word that comes twice is a factor twice."""

    kind = "multinomial"
    quantity = "P(a word is this one | class)"

    def for_columns(self, names: Names, table: Columns) -> list[Likelihood]:
        """Give all the columns of counts one likelihood, and each column of text its own."""
        counts, texts = numbers_and_others(names, table)
        block = [self.but(is_text=False, columns=counts)] if counts else []
        return [*block, *(self.but(is_text=True, columns=[name]) for name in texts)]

    def fit(self, table: Columns, labels: Labels) -> Self:
        words, matrix, _ = self.read(table)
        return self.but(counts=Counts(labels.classes, words, labels.add_up(matrix)))

    def merge(self, other: Self) -> Self:
        counts = self.counts + other.counts
        return self.but(counts=counts, columns=self.columns if self.is_text else counts.levels)

    def check(self) -> None:
        if self.is_block and len(self.columns) == 1:
            raise ValueError(
                Advice(
                    f"Column {self.columns[0]!r} is the only multinomial count, and the "
                    "multinomial compares counts with each other. Use ",
                    Argument("kind", "gaussian"),
                    ' or "categorical", or a Poisson likelihood.',
                )
            )

    @remembered
    def log_probabilities(self, alpha: float) -> Floats:
        """Give log P(word | class): classes down, words across."""
        counts = self.counts
        logs = log(probabilities(counts.table, counts.totals, len(counts.levels), alpha))
        if alpha == 0:  # A column of zeros would rule out every class alike.
            logs[:, ~counts.table.any(axis=0)] = 0
        return with_no_evidence(logs, "F")  # Scoring picks words, so keep each one's logs together.

    def word_logs(self, settings: Settings) -> Floats:
        return self.log_probabilities(settings.alpha)

    def score(self, table: Columns, settings: Settings) -> Floats:
        words, matrix, _ = self.read_lazily(table)
        by_word = self.log_probabilities(settings.alpha).T
        return add_logs(matrix, by_word.take(self.find(words, table), axis=0).T)

    def clues(self, row: Columns, settings: Settings) -> Clues:
        counts, alpha = self.counts, settings.alpha
        for word, times in self.words_in(row).items():
            position = counts.position.get(word)
            if math.isnan(times):
                yield Skipped(word, None, "missing")
            elif position is None or not (alpha or counts.table[:, position].any()):
                yield Skipped(self.column, word, "unseen")
            else:
                yield self.factor(word, int(times) if times.is_integer() else times, alpha)

    def factor(self, word: Any, times: float, alpha: float) -> Factor:
        """Give the factor of a known word that comes so many times."""
        counts = self.counts
        seen = counts.table[:, counts.position[word]]
        by_class = estimates(counts.classes, seen, counts.totals, len(counts.levels), alpha)
        return Factor.counted(self.column, word, by_class, "word", times)

    def evidence(self, settings: Settings) -> Iterator[Evidence]:
        logs = self.log_probabilities(settings.alpha)[:, :-1]
        yield Evidence(self.column, self.counts.levels, logs, "word")

    def notes(self, settings: Settings) -> Iterator[str]:
        if lacking := self.counts.empty_classes:
            yield (
                f"Class {listing(lacking)} has no words in {listing(self.columns, 3)}, "
                "so there all words are taken as equally likely."
            )
