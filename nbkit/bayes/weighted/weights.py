"""Find the weights that make the rows' own classes most probable.

This is logistic regression on the views' scores, with no weight below 0. A mild penalty pulls the
weights towards one common value, and that towards 1. So with few rows the model stays near naive
Bayes, and with many it does what the rows say.
"""

from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController

from nbkit.bayes.arrays import Floats
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.posterior import log_normalise, normalise
from nbkit.bayes.weighted.search import newton, quasi_newton

PULL = 2  # How hard each weight is pulled towards the common value.
SILENT = 1e-6  # A view whose scores vary less than this says nothing.
FIRST_GUESS = 0.3  # At what the common value will be.
PASSES_SAVED = 50  # Over the scores, roughly, by taking Newton's steps.
ROUGH_ROWS = 500  # Enough to judge the curvature for the first step.
BLOCK_SCORES, BLOCK_VIEWS = 250_000, 256  # How many are worked on at once.


def best_weights(scores: Floats, log_priors: Floats, labels: Labels) -> tuple[Floats, Floats]:
    """Give a weight for each view and a bias for each class.

    `scores` runs by view, class and row. It is large, so it is changed and not copied.
    """
    # On a busy machine, threads spend far longer waiting for each other than on these small sums.
    with _thread_pools().limit(limits=1, user_api="blas"):
        loss = Loss(scores, log_priors, labels)
        weights, offsets = np.split(_lowest_point(loss, labels.sizes()), [len(scores)])
    weights = weights * (loss.shares > 0)
    return weights, offsets - weights @ loss.means


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()  # Finding them takes longer than a small fit.


def _lowest_point(loss: "Loss", sizes: Floats) -> Floats:
    n_views, n_classes, _ = loss.scores.shape
    floors = np.append(np.zeros(n_views), np.full(n_classes, -np.inf))
    start = np.append(FIRST_GUESS * loss.shares, np.zeros(n_classes))
    # A step of Newton's costs the cube of the unknowns, which is too much on a wide, short table.
    is_wide = len(floors) ** 3 > PASSES_SAVED * loss.scores.size
    best = None if is_wide else newton(loss.measure, loss.curvature, start, floors)
    if best is None:
        bends = np.append(loss.spreads**2 / n_classes / 4 + loss.pulls, sizes / 4 + 1)
        best = quasi_newton(loss.measure, bends, floors)
    return best


class Loss:
    """The log loss plus the penalty, at a point: the views' weights, then the classes' offsets."""

    def __init__(self, scores: Floats, log_priors: Floats, labels: Labels) -> None:
        self.n_views, _, n_rows = scores.shape
        self.rows = np.ones(n_rows) if labels.weights is None else labels.weights
        self.truth = labels.codes, np.arange(n_rows)
        # Centred scores give the same probabilities, and the search ends much sooner.
        scores -= scores.mean(axis=1, keepdims=True)
        self.means = scores @ self.rows / self.rows.sum()
        scores -= self.means[:, :, None]
        self.scores, self.log_priors = scores, log_priors
        scores *= np.sqrt(self.rows)  # Undone below, which spares a copy.
        self.spreads, self.shares = _spreads_and_shares(scores.reshape(self.n_views, -1))
        scores /= np.sqrt(self.rows)
        self.pulls = PULL / np.where(self.shares > 0, self.shares, 1)

    def measure(self, point: Floats) -> tuple[float, Floats]:
        """Give the loss, and its slope along each unknown."""
        logs = log_normalise(self._log_scores(point, self.scores))
        errors = np.exp(logs) * self.rows
        errors[self.truth] -= self.rows
        slopes = np.append(self.scores.reshape(self.n_views, -1) @ errors.ravel(), errors.sum(1))
        penalty, pulls = self._penalty(point)
        return float(penalty - self.rows @ logs[self.truth]), slopes + pulls

    def curvature(self, point: Floats, steps: int) -> Floats:
        """Give how each slope changes along each unknown.

        It only steers the search. So it uses float32, and a few rows, and twice as many each step.
        """
        every = max(len(self.rows) // ROUGH_ROWS >> steps, 1)
        span = every * max(BLOCK_SCORES // self.scores[:, :, 0].size, 1)
        heaviest = self.rows.max()  # Dividing by this keeps the sums within float32's range.
        # The penalty is a parabola, so its slopes change alike everywhere.
        total = self._penalty(np.eye(len(point)))[1] - self._penalty(0 * point)[1]
        for first in range(0, len(self.rows), span):
            some = slice(first, first + span, every)
            scores = self.scores[:, :, some].astype(np.float32)
            chances = normalise(self._log_scores(point, scores))
            total += every * heaviest * _covariance(scores, chances, self.rows[some] / heaviest)
        return total

    def _log_scores(self, point: Floats, scores: Floats) -> Floats:
        weights, offsets = point[: self.n_views].astype(scores.dtype), point[self.n_views :]
        sums = (weights @ scores.reshape(self.n_views, -1)).reshape(len(offsets), -1)
        return sums + (self.log_priors + offsets)[:, None]

    def _penalty(self, points: Floats) -> tuple[Floats, Floats]:
        """Give the penalty and its slopes, at one point or at each of a stack."""
        weights, offsets = points[..., : self.n_views], points[..., self.n_views :]
        common = (PULL * weights @ (self.shares > 0) + 1) / (PULL * self.shares.sum() + 1)
        gaps, bias = weights - common[..., None] * self.shares, offsets - weights @ self.means
        penalty = (gaps**2 @ self.pulls + (common - 1) ** 2 + (bias**2).sum(axis=-1)) / 2
        return penalty, np.concatenate([self.pulls * gaps - bias @ self.means.T, bias], axis=-1)


def _covariance(scores: Floats, chances: Floats, rows: Floats) -> Floats:
    """Add up, over the rows, how the views and the offsets vary together from class to class."""
    expected, n_views = chances * rows, len(scores)
    roots = np.sqrt(expected).astype(scores.dtype)
    scores -= np.einsum("vcr,cr->vr", scores, chances.astype(scores.dtype))[:, None]
    scores *= roots
    flat, total = scores.reshape(n_views, -1), np.empty((n_views + len(chances),) * 2)
    total[:n_views, :n_views] = flat @ flat.T
    total[:n_views, n_views:] = np.einsum("vcr,cr->vc", scores, roots)
    total[n_views:, :n_views] = total[:n_views, n_views:].T
    total[n_views:, n_views:] = np.diag(expected.sum(axis=1)) - expected @ chances.T
    return total


def _spreads_and_shares(views: Floats) -> tuple[Floats, Floats]:
    """Measure how much each view varies, and its share of the views that say the same as it.

    Two copies have half a share each, so together they are pulled just as one would be.

    >>> _spreads_and_shares(np.array([[3.0, 0], [6, 0], [0, 1], [0, 0]]))[1].tolist()
    [0.5, 0.5, 1.0, 0.0]
    """
    spreads = np.sqrt(np.vecdot(views, views))
    speaks = spreads > SILENT
    scales = speaks / spreads.clip(SILENT)
    blocks = (slice(i, i + BLOCK_VIEWS) for i in range(0, len(views), BLOCK_VIEWS))
    correlations = (views[some] @ views.T * scales[some, None] * scales for some in blocks)
    # The fourth power counts a near copy, and hardly counts a view that is merely related.
    echoes = np.concatenate([((r.clip(0) ** 2) ** 2).sum(axis=1) for r in correlations])
    return spreads, speaks / echoes.clip(1)
