"""Principal component analysis: the axes along which the data vary most."""

import numpy as np

from lib._support.replacing import allow_replacing
from lib._support.rounding import removes_leftover_mean
from lib._support.types import Floats
from lib._support.zeros import divide


@removes_leftover_mean
def center(X: Floats) -> tuple[Floats, Floats]:
    """Move the mean of X (n, p) to the origin.

    Returns the centred data (n, p) and the mean (p,).
    """
    mean = X.mean(axis=0)
    return X - mean, mean


def covariance_matrix(X_centered: Floats) -> Floats:
    """S (p, p) from centred data (n, p)."""
    n = len(X_centered)
    return X_centered.T @ X_centered / (n - 1)


def sorted_eigenpairs(S: Floats) -> tuple[Floats, Floats]:
    """Solve S w = λ w for a symmetric S (p, p).

    Returns the eigenvalues (p,), largest first, and
    the unit eigenvectors as the columns of W (p, p).
    """
    eigenvalues, W = np.linalg.eigh(S)  # ascending
    W = W * axis_signs(W)  # choose between w and −w
    return eigenvalues[::-1], W[:, ::-1]


def project(X_centered: Floats, W: Floats) -> Floats:
    """Scores Z (n, d) on the axes W (p, d)."""
    return X_centered @ W


def reconstruct(Z: Floats, W: Floats, mean: Floats) -> Floats:
    """Points (n, p) from Z (n, d) and W (p, d)."""
    return Z @ W.T + mean


def sample_scores(
    variances: Floats,
    n: int,
    rng: np.random.Generator,
) -> Floats:
    """Draw Z (n, d) with the given variances (d,)."""
    noise = rng.standard_normal((n, len(variances)))
    return noise * np.sqrt(variances)


def small_matrix_trick(
    X_centered: Floats,
    d: int,
) -> tuple[Floats, Floats]:
    """The first d eigenpairs of S, without forming S.

    For centred data (n, p) and d up to their rank.
    Returns the eigenvalues (d,) and the axes W (p, d).
    """
    n = len(X_centered)
    B = X_centered @ X_centered.T
    squares, U = sorted_eigenpairs(B)  # σ² and u
    W = X_centered.T @ U[:, :d]
    W = unit_columns(W)  # divides by the lengths σ
    return squares[:d] / (n - 1), W * axis_signs(W)


def principal_components(
    X: Floats,
    d: int,
) -> tuple[Floats, Floats, Floats, float]:
    """PCA of X (n, p) with d components.

    Returns the mean (p,), the axes W (p, d), their
    variances (d,) and the total variance.
    """
    n, p = X.shape
    X_centered, mean = center(X)
    if p <= n:
        S = covariance_matrix(X_centered)
        variances, W = sorted_eigenpairs(S)
        total = variances.sum()
    else:  # the same result from an n × n matrix
        variances, W = small_matrix_trick(X_centered, d)
        total = total_variance(X_centered)
    return mean, W[:, :d], variances[:d], total


def total_variance(X_centered: Floats) -> float:
    """The sum of all features' variances: trace S."""
    n = len(X_centered)
    return float(np.linalg.norm(X_centered)) ** 2 / (n - 1)


def unit_columns(W: Floats) -> Floats:
    """Scale each nonzero column of W (p, d) to length 1."""
    return divide(W, np.linalg.norm(W, axis=0))


def axis_signs(W: Floats) -> Floats:
    """A sign (d,) for each column of W (p, d).

    w and −w are the same axis. The sign makes the
    entry of largest magnitude positive; of entries
    that tie up to rounding, the first one counts.
    """
    size = np.abs(W)
    is_top = size >= (1 - 1e-8) * size.max(axis=0)
    rows = is_top.argmax(axis=0)
    top = W[rows, np.arange(W.shape[1])]
    return np.where(top < 0, -1.0, 1.0)


allow_replacing(__name__)
