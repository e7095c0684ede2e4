"""Principal component analysis as a scikit-learn transformer."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.extmath import randomized_svd
from sklearn.utils.validation import check_is_fitted

from lib import pca
from lib._support.blocks import in_fast_order
from lib._support.svd import is_few_of_many
from lib._support.types import Floats, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, signed
from lib.estimators.lsa import check_decomposition_size

# Below this share of the largest, an eigenvalue of S has under six right digits.
RELIABLE_SHARE = 1e-10
STRONG_SHARE = 1e-4  # above it, an axis has about twelve
ROUNDING = 1e-13

Decomposition = tuple[Floats, Floats, Floats, float]  # as from `principal_components`


@dataclass(eq=False, repr=False)
class PCA(Transformer):
    """Principal component analysis.

    The axes are the eigenvectors of the covariance matrix. When features outnumber
    samples, they come from the small n × n matrix instead. For a few axes of a large
    matrix, a randomised SVD first narrows the search. The data are centred but not
    scaled.

    Args:
        n_components: The number d of axes, at most min(n, p), which None stands for. A
            float between 0 and 1 keeps as many as that share of the variance needs.

    Attributes:
        mean_ (p,): The mean sample.
        components_ (d, p): Orthonormal axes as rows.
        explained_variance_ (d,): Along each, with divisor n − 1; 0 beyond the rank.
        explained_variance_ratio_ (d,): Each axis's share of the total variance.
        singular_values_ (d,): Those of the centred data.
        n_components_: The number of axes kept.

    >>> PCA().fit([[0, 0], [1, 1], [2, 2]]).explained_variance_.round(6)
    array([2., 0.])
    """

    n_components: int | float | None = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Find the axes of X (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X, ensure_min_samples=2)
        n, p = X.shape
        d, wanted_share = self._check_n_components(n, p)
        check_decomposition_size(X, d)

        decompose = _decompose_large if is_few_of_many(X, d) else _decompose
        mean, W, variances, total = decompose(in_fast_order(X), d)
        variances = np.maximum(variances, 0)
        shares = variances / total if total > 0 else np.zeros(d)
        if wanted_share is not None:
            is_enough = shares.cumsum() >= wanted_share - 1e-12
            d = int(is_enough.argmax()) + 1

        self.mean_ = mean
        self.components_ = signed(W[:, :d]).T.copy()
        self.explained_variance_ = variances[:d]
        self.explained_variance_ratio_ = shares[:d]
        self.singular_values_ = np.sqrt((n - 1) * variances[:d])
        self.n_components_ = self._n_features_out = d
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Return the scores (m, d) of X (m, p)."""
        X = check.new_data(self, X)
        return pca.project(X - self.mean_, self.components_.T)

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """Return the points (m, p) that the scores Z (m, d) stand for."""
        check_is_fitted(self)
        Z = check.codes(Z, self.n_components_)
        check.size("The reconstruction", len(Z), len(self.mean_))
        return pca.reconstruct(Z, self.components_.T, self.mean_)

    def sample(self, n: int = 1, random_state: Seed = None) -> Floats:
        """Generate new points (n, p) from normally distributed scores."""
        check_is_fitted(self)
        n = check.integer("n", n)
        check.size("The sample", n, len(self.mean_))
        Z = pca.sample_scores(self.explained_variance_, n, check.rng(random_state))
        return pca.reconstruct(Z, self.components_.T, self.mean_)

    def _check_n_components(self, n: int, p: int) -> tuple[int, float | None]:
        """Return how many axes to compute, and the share of variance to keep."""
        wanted = self.n_components
        if wanted is None:
            return min(n, p), None
        if isinstance(wanted, Real) and not isinstance(wanted, Integral):
            if not 0 < wanted < 1:
                raise ValueError(
                    "n_components must be an integer or a share strictly between "
                    f"0 and 1, got {wanted!r}."
                )
            return min(n, p), float(wanted)
        return check.count("n_components", wanted, n_samples=n, n_features=p), None


def _decompose_large(X: Floats, d: int) -> Decomposition:
    """Run the steps within a subspace that very nearly holds the d leading axes."""
    X_centered, mean = pca.center(X)
    _, _, basis = randomized_svd(
        X_centered, 3 * d + 20, n_oversamples=0, n_iter=12, random_state=0
    )
    _, W, variances, _ = _decompose(X_centered @ basis.T, d)
    return mean, basis.T @ W, variances, pca.total_variance(X_centered)


def _decompose(X: Floats, d: int, noise: Floats | None = None) -> Decomposition:
    """Run the steps, and run them again for variances that were lost in rounding.

    Products of the data keep half its digits, so a variance can vanish beside the
    largest: degrees beside Unix times. It shows once the strong axes are taken out.
    ``noise`` (p,) is the length that rounding alone then leaves of each column.
    """
    n = len(X)
    mean, W, variances, total = pca.principal_components(X, d)
    largest = np.abs(variances).max()
    k = len(np.trim_zeros(np.abs(variances) > STRONG_SHARE * largest, "b"))
    rank = min(d, n - 1)  # n centred points span at most n − 1 directions
    if 0 < k < rank and abs(variances[rank - 1]) < RELIABLE_SHARE * largest:
        X_centered, _ = pca.center(X)
        if noise is None:
            lengths = np.linalg.norm(X_centered, axis=0)
            noise = ROUNDING * lengths + np.spacing(lengths.max())
        rest = _unexplained(X_centered, W[:, :k])
        weak_axes, weak = W[:, k:], np.zeros(d - k)
        if np.any(np.linalg.norm(rest, axis=0) > noise):
            _, weak_axes, weak, _ = _decompose(rest, d - k, noise)
        # A greater difference is no rounding, but the work of a replaced step.
        if np.abs(weak - variances[k:]).max() <= 10 * ROUNDING * largest:
            W = np.hstack([W[:, :k], weak_axes])
            variances = np.append(variances[:k], weak)
    if d == n and abs(variances[-1]) <= ROUNDING * largest:
        variances = np.append(variances[:-1], 0)
    if k < d:
        W = _straightened(W, k)
    return mean, W, variances, total


def _unexplained(X_centered: Floats, W: Floats) -> Floats:
    """What a regression on the scores leaves (n, p), however W (p, k) was rounded."""
    Z = pca.unit_columns(X_centered @ W)
    return X_centered - Z @ np.linalg.lstsq(Z.T @ Z, Z.T @ X_centered)[0]


def _straightened(W: Floats, k: int) -> Floats:
    """Make W (p, d) orthonormal: rounding tilts weak axes and invents null ones.

    If the first k, which are strong, would move, a replaced step wants them so.
    """
    Q, R = np.linalg.qr(W)
    moves = np.abs(np.abs(R) - np.eye(len(R)))[:, :k]
    return Q if (moves < 1e-4).all() else W
