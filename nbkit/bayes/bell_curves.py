"""The height of a bell curve, for many classes, columns and rows at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nbkit.bayes.arrays import Array, Floats

NEAR = 30  # In standard deviations.
FARTHEST = 1e150  # Any farther from the mean, and a square could overflow.


@dataclass(frozen=True, eq=False)
class BellCurves:
    """A curve for each class (down) and column (across), whose mean is origin + shift.

        log density = −½ [(x − mean)² / variance + log(2π variance)]

    Measure from a centre, so that d = x − centre and m = mean − centre, and multiply out:

        log density = a d² + b d + c
        a = −½ / variance,  b = m / variance,  c = −½ [m² / variance + log(2π variance)]

    The sum over the columns is then a matrix product, which is several times faster.

    >>> standard = BellCurves(origin=np.zeros((1, 1)), shift=np.zeros((1, 1)), variance=np.eye(1))
    >>> np.exp(standard.log_density(np.array([[0.0, 1.0]]))).round(4).tolist()
    [[0.3989, 0.242]]
    """

    origin: Floats
    shift: Floats
    variance: Floats

    def log_density(self, x: Floats, is_known: Array | None = None) -> Floats:
        """Sum over the known columns. Rows run across both `x` and the result."""
        logs = np.empty((len(self.variance), x.shape[1]))
        for classes, centre, a, b, c in self._parabolas:
            d = x - centre if is_known is None else np.where(is_known, x - centre, 0)
            constant = c.sum(axis=1, keepdims=True) if is_known is None else c @ is_known
            logs[classes] = b @ d + constant + a @ np.square(d, out=d)
        return logs

    def reined_in(self, x: Floats) -> Floats:
        """Bring absurdly far values just near enough to square. The widest class still wins."""
        reach = FARTHEST * np.sqrt(self.variance.min(axis=0).clip(max=1))[:, None]
        return x.clip(self.origin[0, :, None] - reach, self.origin[0, :, None] + reach)

    def column(self, i: int) -> "BellCurves":
        """Keep one column's curves."""
        return BellCurves(self.origin[:, [i]], self.shift[:, [i]], self.variance[:, [i]])

    @cached_property
    def _parabolas(self) -> list[tuple[Array, Floats, Floats, Floats, Floats]]:
        parabolas = []
        for classes in self._neighbours():
            centre, variance = self.origin[classes[0]], self.variance[classes]
            m = self.origin[classes] - centre + self.shift[classes]
            c = -0.5 * (m**2 / variance + np.log(2 * np.pi * variance))
            parabolas.append((classes, centre[:, None], -0.5 / variance, m / variance, c))
        return parabolas

    def _neighbours(self) -> Iterator[Array]:
        """Group classes that can share a centre. A far one would lose digits, so it has its own."""
        is_near = (abs(self.origin - self.origin[0]) <= NEAR * np.sqrt(self.variance)).all(axis=1)
        yield np.flatnonzero(is_near)
        yield from np.flatnonzero(~is_near)[:, None]
