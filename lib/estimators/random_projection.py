"""Random projection as a scikit-learn transformer."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

from numpy.typing import ArrayLike

from lib import random_projection
from lib._support.types import Floats, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer


@dataclass(eq=False, repr=False)
class RandomProjection(Transformer):
    """Multiply each sample by one Gaussian random matrix.

    With d of the order log(n) / ε², all distances between n points very probably
    change by a factor within 1 ± ε (Johnson–Lindenstrauss).

    Args:
        n_components: The dimension d of the result.
        random_state: Seeds the matrix.

    Attributes:
        components_ (d, p): The matrix R. Its entries have mean 0 and variance 1 / d.
    """

    n_components: int = 2
    _: KW_ONLY
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Draw the matrix; of X (n, p) only p matters. ``y`` is ignored."""
        X = check.fit_data(self, X, any_magnitude=True)
        d = check.integer("n_components", self.n_components)
        check.size("The random matrix", d, X.shape[1])
        rng = check.rng(self.random_state)
        self.components_ = random_projection.random_matrix(d, X.shape[1], rng)
        self._n_features_out = d
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Return the projection (m, d) of X (m, p)."""
        X = check.new_data(self, X, any_magnitude=True)
        check.size("The projection", len(X), len(self.components_))
        return random_projection.project_randomly(X, self.components_)
