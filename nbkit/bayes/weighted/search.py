"""Two ways to find the lowest point of a bowl-shaped loss, where some unknowns have a floor."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import Bounds, minimize, nnls

from nbkit.bayes.arrays import Floats

Measure = Callable[[Floats], tuple[float, Floats]]  # The loss and its slopes, at a point.
Curvature = Callable[[Floats, int], Floats]  # At a point, after so many steps.

SETTLED = 1e-4  # A step that promises to save less than this is the last.
MOST_STEPS, MOST_HALVINGS = 40, 20
LONGEST_FALL = 100  # How far an unknown with no floor may fall in one step.
RIDGE = 1e-6  # Makes up for what rounding takes from the curvature.
STOP = {"ftol": 1e-9, "maxiter": 500}


def newton(measure: Measure, curvature: Curvature, point: Floats, floors: Floats) -> Floats | None:
    """Go to the bottom of the parabola that fits here, and fit another. A few steps are enough.

    It gives None if rounding stops it, as it may when each row weighs millions.

    >>> bowl = lambda x: (((x - [3, -2]) ** 2).sum() / 2, x - [3, -2])
    >>> newton(bowl, lambda x, steps: np.eye(2), np.ones(2), floors=np.zeros(2)).round(3).tolist()
    [3.0, 0.0]
    """
    loss, slopes = measure(point)
    for steps in range(MOST_STEPS):
        lowest = np.maximum(floors - point, -LONGEST_FALL)
        try:
            step = _best_step(slopes, curvature(point, steps), lowest)
        except (ValueError, RuntimeError):
            return None
        if abs(slopes @ step) < SETTLED:
            return point + step
        for _ in range(MOST_HALVINGS):
            if (there := measure(point + step))[0] < loss:
                break
            step /= 2
        else:
            return None
        point, (loss, slopes) = point + step, there
    return None


def quasi_newton(measure: Measure, bends: Floats, floors: Floats) -> Floats:
    """Take many cheap steps from 0, knowing only roughly how the loss bends along each unknown."""
    units = bends**-0.5

    def in_units(point: Floats) -> tuple[float, Floats]:
        loss, slopes = measure(point * units)
        return loss, slopes * units

    start, bounds = np.zeros(len(units)), Bounds(floors / units)
    return units * minimize(in_units, start, (), "L-BFGS-B", True, bounds=bounds, options=STOP).x


def _best_step(slopes: Floats, curvature: Floats, lowest: Floats) -> Floats:
    """Find a parabola's lowest point above `lowest`, which is non-negative least squares."""
    root = np.linalg.cholesky(curvature + RIDGE * np.diag(curvature.diagonal()))
    above, _ = nnls(root.T, -np.linalg.solve(root, slopes) - lowest @ root)
    return lowest + above
