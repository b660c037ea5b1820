"""Names for the arrays that the classifier passes around, dense or sparse."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Positions: TypeAlias = NDArray[np.integer[Any]]
Array: TypeAlias = NDArray[Any]
Strings: TypeAlias = Any  # Arrow's LargeStringArray: texts end to end, and where each starts.
Matrix: TypeAlias = Any  # Two-dimensional: a NumPy array or a SciPy sparse array.


def dense(matrix: Matrix) -> Array:
    """Fill in the zeros of a sparse matrix."""
    return matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
