"""Complement naive Bayes: a word speaks for a class by being rare in all the other classes."""

from collections.abc import Iterator
from typing import Any

from nbkit.bayes.arrays import Floats
from nbkit.bayes.counts import probabilities, with_no_evidence
from nbkit.bayes.factors import Factor
from nbkit.bayes.likelihoods.base import Settings, remembered
from nbkit.bayes.likelihoods.multinomial import Multinomial
from nbkit.bayes.posterior import log


class Complement(Multinomial):
    """Text, or a block of counts. Each word's factor is 1 / P(word | any other class).

    The other classes together have more words than a small class has, so the estimate is steadier.
    """

    kind = "complement"
    quantity = "1 / P(a word is this one | any other class)"
    uses_prior = False

    @remembered
    def log_probabilities(self, alpha: float) -> Floats:
        """Give −log P(word | any other class): classes down, words across."""
        others = self.counts.table.sum(axis=0) - self.counts.table
        shares = probabilities(others, others.sum(axis=1, keepdims=True), others.shape[1], alpha)
        if alpha == 0:
            raise ValueError(
                "The complement divides by each word's probability, so none may be 0. "
                "Use an alpha above 0."
            )
        return with_no_evidence(-log(shares), "F")

    def factor(self, word: Any, times: float, alpha: float) -> Factor:
        logs = times * self.log_probabilities(alpha)[:, self.counts.position[word]]
        by_class = dict(zip(self.counts.classes, logs.tolist(), strict=True))
        return Factor(self.column, word, by_class, "word", times)

    def notes(self, settings: Settings) -> Iterator[str]:
        yield "Under the complement, each word's factor is 1 / P(word | any other class)."
