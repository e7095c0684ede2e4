"""Classical multidimensional scaling as a scikit-learn transformer."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist
from sklearn.utils import Tags, gen_batches

from lib import mds
from lib._support.types import Floats
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, signed, warn
from lib.scaling import varies

METRICS = ("euclidean", "manhattan", "precomputed")


@dataclass(eq=False, repr=False)
class ClassicalMDS(Transformer):
    """Classical (Torgerson) multidimensional scaling, for at most 5,000 samples.

    On Euclidean distances the result is PCA's scores, up to sign. Other distances
    can give negative eigenvalues. ``fit`` warns when one of them matters: when its
    size exceeds 1 % of the largest eigenvalue, or exceeds the last one kept.

    Args:
        n_components: The dimension d of the result, at most n.
        metric: ``"euclidean"``, ``"manhattan"`` or ``"precomputed"``. With the last,
            ``fit`` takes the distances (n, n), and ``transform`` those (m, n) from new
            points to the known ones.

    Attributes:
        embedding_ (n, d): The coordinates; 0 where the eigenvalue is not positive.
        eigenvalues_ (n,): All of the Gram matrix, largest first, negative ones too.
    """

    n_components: int = 2
    _: KW_ONLY
    metric: str = "euclidean"

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Embed the points X (n, p), or the distances X (n, n). ``y`` is ignored."""
        metric = check.choice("metric", self.metric, METRICS)
        X = check.fit_data(self, X)
        check.pairwise_size(len(X), "ClassicalMDS")
        d = check.count("n_components", self.n_components, n_samples=len(X))
        if metric == "precomputed":
            X = check.distance_matrix(X)
            self._points = None
        else:
            self._points = X = np.where(varies(X), X, X[0])
        distances = self._distances_to_known(X)
        self._mean_squares = (distances**2).mean(axis=0)

        Z, self.eigenvalues_ = mds.classical_mds(distances, d)
        self.embedding_ = signed(Z)
        _warn_if_not_euclidean(self.eigenvalues_, d)
        self._n_features_out = d
        return self

    def fit_transform(self, X: ArrayLike, y: object = None) -> Floats:
        """Fit, and return the coordinates (n, d)."""
        return self.fit(X).embedding_.copy()

    def transform(self, X: ArrayLike) -> Floats:
        """Return coordinates (m, d) of new points; the known ones stay in place."""
        X = check.new_data(self, X)
        if self._points is None:
            X = check.distances(X)
        # Gower's formula relies on centred columns, which rounding spoils in weak axes.
        Z, c = self.embedding_ - self.embedding_.mean(axis=0), self._mean_squares
        blocks = [
            mds.place_new_points(self._distances_to_known(X[rows]), c, Z)
            for rows in gen_batches(len(X), 256)
        ]
        return np.vstack(blocks)

    def _distances_to_known(self, X: Floats) -> Floats:
        if self._points is None:
            return X
        metric = "cityblock" if self.metric == "manhattan" else self.metric
        return cdist(X, self._points, metric)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        is_precomputed = self.metric == "precomputed"
        tags.input_tags.pairwise = tags.input_tags.positive_only = is_precomputed
        return tags


def _warn_if_not_euclidean(eigenvalues: Floats, d: int) -> None:
    largest, last_kept, smallest = eigenvalues[[0, d - 1, -1]]
    # The lower bound lets distances pass that were rounded to float32.
    if -smallest > np.clip(last_kept, 1e-6 * largest, 1e-2 * largest):
        warn(
            "The distances are not Euclidean: the Gram matrix has the negative "
            f"eigenvalue {smallest:.3g} (the largest is {largest:.3g}). No "
            "coordinates can reproduce them exactly.",
            UserWarning,
        )
