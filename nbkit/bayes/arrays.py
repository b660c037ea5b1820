"""Names for the arrays that the classifier passes around."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Positions: TypeAlias = NDArray[np.integer[Any]]
Array: TypeAlias = NDArray[Any]
Matrix: TypeAlias = Any  # Two-dimensional: a NumPy array or a SciPy sparse array.
