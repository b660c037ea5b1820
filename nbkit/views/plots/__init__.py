"""Matplotlib figures of models and their results. This package is `nbkit.plots`."""

from nbkit.views.plots.clues import evidence, explanation
from nbkit.views.plots.likelihoods import likelihood
from nbkit.views.plots.scores import calibration, confusion

__all__ = ["calibration", "confusion", "evidence", "explanation", "likelihood"]
