"""From log scores to probabilities and a prediction. Classes run down the first axis."""

import numpy as np

from nbkit.bayes.arrays import Array, Floats

TIE = 1e-10  # Log scores this close differ only by rounding.


def normalise(log_scores: Floats) -> Floats:
    """Turn log scores into probabilities that sum to 1.

    >>> normalise(np.array([-1004.10, -1006.88])).round(4).tolist()
    [0.9416, 0.0584]
    """
    scores = np.exp(log_scores - log_scores.max(axis=0))  # The best is 1, so it cannot underflow.
    return scores / scores.sum(axis=0)


def log_normalise(log_scores: Floats) -> Floats:
    """Turn log scores into log probabilities, which keep their size however small."""
    shifted = log_scores - log_scores.max(axis=0)
    return shifted - np.log(np.exp(shifted).sum(axis=0))


def is_best(log_scores: Floats) -> Array:
    """Mark the class with the highest score, and any that tie with it.

    >>> is_best(np.log([0.1 * 3, 0.3, 0.2])).tolist()
    [True, True, False]
    """
    return log_scores >= log_scores.max(axis=0) - TIE


def log(probabilities: Floats) -> Floats:
    """Take natural logs, where the log of an exact zero is minus infinity."""
    with np.errstate(divide="ignore"):
        return np.log(probabilities)
