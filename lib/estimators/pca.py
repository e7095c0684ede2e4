"""Principal component analysis as a scikit-learn transformer."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.validation import check_is_fitted

from lib import pca
from lib._support.types import Floats, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer
from lib.estimators.lsa import check_decomposition_size
from lib.lsa import is_few_of_many, truncated_svd

# Below this share of the largest, an eigenvalue of S has under six right digits.
RELIABLE_SHARE = 1e-10
KRYLOV_STEPS = 16


@dataclass(eq=False, repr=False)
class PCA(Transformer):
    """Principal component analysis.

    The axes are the eigenvectors of the covariance matrix. When features outnumber
    samples, they come from the small n × n matrix instead. A few axes of a large
    matrix come from an iteration. The data are centred but not scaled.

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

        # Column means of a tall matrix are several times faster in Fortran order.
        mean, W, variances, total = _decompose(np.asfortranarray(X) if p < 50 else X, d)
        variances[n - 1 :] = 0  # n centred points span at most n − 1 directions
        shares = variances / total if total > 0 else np.zeros(d)
        if wanted_share is not None:
            is_enough = shares.cumsum() >= wanted_share - 1e-12
            d = int(is_enough.argmax()) + 1

        self.mean_ = mean
        self.components_ = W[:, :d].T.copy()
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


def _decompose(X: Floats, d: int) -> tuple[Floats, Floats, Floats, float]:
    """`principal_components`, or an SVD where that is too slow or too coarse."""
    n, p = X.shape
    if is_few_of_many(X, d):
        X_centered, mean = pca.center(X)
        basis = _krylov_basis(X_centered, d)
        _, sigma, V = truncated_svd(pca.project(X_centered, basis), d)
        W = basis @ V
        total = pca.total_variance(X_centered)
        return mean, W * pca.axis_signs(W), sigma**2 / (n - 1), total

    mean, W, variances, total = pca.principal_components(X, d)
    # Products of the data keep half its digits, so a variance can be lost in the
    # rounding of the largest: degrees beside Unix times.
    if variances[min(d, n - 1) - 1] < RELIABLE_SHARE * variances[0]:
        _, sigma, W = truncated_svd(pca.center(X)[0], d)
        variances = sigma**2 / (n - 1)
    elif p > n and variances[-1] <= 1e-4 * variances[0]:
        # Rounding tilts weak axes and leaves noise for null ones; QR mends both.
        W, _ = np.linalg.qr(W)
        W *= pca.axis_signs(W)
    return mean, W, variances, total


def _krylov_basis(X_centered: Floats, d: int) -> Floats:
    """Orthonormal columns (p, m) whose span very nearly holds the d leading axes.

    They span S B, S² B, … for a fixed random block B. Starting from a single vector
    would be quicker, but can miss one of two axes of equal variance.
    """
    p = X_centered.shape[1]
    block = np.random.default_rng(0).standard_normal((d + 6, p))
    rows = np.empty((0, p))
    for _ in range(KRYLOV_STEPS):
        block = block @ X_centered.T @ X_centered
        for _ in range(2):  # once leaves rounding errors along the earlier rows
            block = np.linalg.qr((block - block @ rows.T @ rows).T).Q.T
        rows = np.vstack([rows, block])
    return np.linalg.qr(rows.T).Q
