"""Keep the components of a Gaussian mixture from collapsing onto a point or a line."""

import numpy as np

from lib._support.types import Floats

N_PIECES = 16
THINNEST = 1e-12  # share of a component's variance that rounding still resolves


def feature_scales(X: Floats) -> Floats:
    """A positive spread (p,) for each column of X (n, p), in the column's unit.

    The standard deviation will not do: the gap between two far groups would raise
    the floor above the variance inside them. So the sorted distinct values are cut
    into pieces, and the median piece, which spans no such gap, sets the scale.
    """
    scales = np.zeros(X.shape[1])
    for feature, column in enumerate(X.T):
        values = np.unique(column)
        pieces = min(N_PIECES, len(values) - 1)
        if pieces:
            cuts = values[np.arange(pieces + 1) * (len(values) - 1) // pieces]
            median_width = np.sort(np.diff(cuts))[(pieces - 1) // 2]
            scales[feature] = median_width * pieces / 3  # about σ for a bell curve
    varies = scales > 1e-140  # the square of anything less would vanish
    return np.where(varies, scales, scales[varies].min() if varies.any() else 1.0)


def raise_to_floor(covariances: Floats, floor: Floats) -> Floats:
    """Widen covariances (k, p, p) in the directions where they are below floor (p,).

    Unlike adding to the diagonal, this leaves sound components alone, and it is the
    best M-step that respects the floor, so the likelihood still never falls.
    """
    scaled, units = _in_floors(covariances, floor)
    eigenvalues, axes = np.linalg.eigh(scaled)
    missing = units * axes * np.sqrt(np.maximum(1 - eigenvalues, 0))[:, None, :]
    return covariances + missing @ missing.mT


def n_collapsed(covariances: Floats, floor: Floats) -> int:
    """The number of directions, in all components, that only the floor keeps open."""
    scaled, _ = _in_floors(covariances, floor)
    return int((np.linalg.eigvalsh(scaled) < 1.01).sum())


def is_needle(covariances: Floats) -> bool:
    """Whether a component is so thin for its length that rounding blurs its width."""
    units = np.sqrt(covariances.diagonal(axis1=1, axis2=2))[:, :, None]
    correlations = covariances / units / units.mT
    return bool(np.linalg.eigvalsh(correlations).min() < 1e4 * THINNEST)


def _in_floors(covariances: Floats, floor: Floats) -> tuple[Floats, Floats]:
    """The covariances in units (k, p, 1) in which the floor is 1, and those units."""
    variances = covariances.diagonal(axis1=1, axis2=2)
    units = np.sqrt(np.maximum(floor, THINNEST * variances))[:, :, None]
    return covariances / units / units.mT, units
