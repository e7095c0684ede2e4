"""Cut large data into pieces that stay in the processor's cache."""

from lib._support.types import Floats


def blocks(X: Floats, k: int = 1) -> list[slice]:
    """Slices of the rows of X (n, p), so that no n × k matrix is ever held."""
    n, p = X.shape
    size = max(min(2**16 // p, 2**20 // k), 128)
    return [slice(start, start + size) for start in range(0, n, size)]
