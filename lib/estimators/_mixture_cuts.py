"""Divide data into groups of any shape, by cutting one group in two at a time.

k-means cuts long, parallel groups across, because their length outweighs the gap
between them. Here a cut is judged in units of the spread along its own direction.
"""

import numpy as np
from numpy.typing import NDArray

from lib._support.types import Floats, Indices
from lib._support.variance_floor import raise_to_floor

N_TRIED = 3  # of the directions that show the clearest gaps


def divide(X: Floats, k: int, floor: Floats) -> Indices | None:
    """Labels (n,) for k groups of X (n, p), or None if a group would be too small."""
    labels = np.zeros(len(X), dtype=np.intp)
    cuts = {}
    for new in range(1, k):
        for j in range(new):
            if j not in cuts:
                cuts[j] = _best_cut(X[labels == j], floor)
        j = max(cuts, key=lambda j: cuts[j][0])
        _, side = cuts.pop(j)
        if not side.any():
            return None
        labels[np.flatnonzero(labels == j)[side]] = new
    return labels


def whiten(X: Floats, floor: Floats) -> Floats:
    """X (n, p) with mean 0, and with variance 1 in every direction."""
    L = np.linalg.cholesky(_covariance(X, floor))
    return (X - X.mean(axis=0)) @ np.linalg.inv(L).T


def _best_cut(X: Floats, floor: Floats) -> tuple[float, NDArray[np.bool_]]:
    """The gain in ℓ from two Gaussians in place of one, and the second's samples."""
    n, p = X.shape
    options = [(-np.inf, np.zeros(n, dtype=bool))]
    if n < 2 * (p + 1):
        return options[0]
    Z = whiten(X, floor)
    Y = _projections(X, Z)
    # For each direction and each place to cut, the variance between the two sides.
    ordered, n_left = np.sort(Y, axis=0), np.arange(1, n)[:, None]
    between = ordered.cumsum(axis=0)[:-1] ** 2 / (n_left * (n - n_left))
    for direction in np.argsort(-between.max(axis=0), kind="stable")[:N_TRIED]:
        side = Y[:, direction] > ordered[between[:, direction].argmax(), direction]
        if p < side.sum() < n - p:
            parts = _fit(X[side], floor) + _fit(X[~side], floor)
            options.append((parts - _fit(X, floor), side))
    return max(options, key=lambda option: option[0])


def _projections(X: Floats, Z: Floats) -> Floats:
    """The z-scores (n, 2p + 1) along directions in which groups are likely to show.

    These are the principal axes of X and, since a bell curve has neither, the axes of
    unusual kurtosis and the direction of skewness in the whitened data Z.
    """
    D = X - X.mean(axis=0)
    squares = (Z**2).sum(axis=1)
    _, principal_axes = np.linalg.eigh(D.T @ D)
    _, kurtosis_axes = np.linalg.eigh((squares * Z.T) @ Z)
    Y = np.column_stack([D @ principal_axes, Z @ kurtosis_axes, Z @ (squares @ Z)])
    deviations = Y.std(axis=0)
    return (Y - Y.mean(axis=0)) / np.where(deviations > 0, deviations, 1)


def _fit(X: Floats, floor: Floats) -> float:
    """ℓ of one component that owns these samples, without the terms that cancel."""
    _, log_det = np.linalg.slogdet(_covariance(X, floor))
    return len(X) * (np.log(len(X)) - log_det / 2)


def _covariance(X: Floats, floor: Floats) -> Floats:
    D = X - X.mean(axis=0)
    return raise_to_floor((D.T @ D / len(X))[None], floor)[0]
