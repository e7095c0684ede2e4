"""Eigenfaces as a scikit-learn classifier."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from lib import eigenfaces, pca
from lib._support.blocks import in_fast_order
from lib._support.types import Floats
from lib.estimators import _validation as check
from lib.estimators._base import Transformer
from lib.estimators.pca import PCA


@dataclass(eq=False, repr=False)
class Eigenfaces(ClassifierMixin, Transformer):
    """Face recognition by PCA and the nearest neighbour.

    A sample is one image, flattened to a row of p pixels. Scores are not whitened.

    Args:
        n_components: The number d of eigenfaces, or a share of variance, as in ``PCA``.

    Attributes:
        mean_ (p,): The mean face.
        components_ (d, p): The eigenfaces as rows.
        pca_ (PCA): The fitted PCA, with the explained variances.
        scores_ (n, d): The scores of the known faces.
        labels_ (n,): The person on each known face.
        classes_: The distinct persons, sorted.
    """

    n_components: int | float | None = None

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn the faces X (n, p) of the persons y (n,)."""
        check.not_missing(X)
        check.not_missing(y, "y")
        faces, persons = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(persons)
        self.pca_ = PCA(self.n_components).fit(faces)
        self.mean_, self.components_ = self.pca_.mean_, self.pca_.components_
        self.scores_ = self._scores(faces)
        self.labels_ = persons.copy()
        self.classes_ = np.unique(persons)
        self._n_features_out = self.pca_.n_components_
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Return the scores (m, d) of the faces X (m, p)."""
        return self._scores(check.new_data(self, X))

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """Rebuild faces (m, p) from their scores Z (m, d)."""
        check_is_fitted(self)
        return self.pca_.inverse_transform(Z)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return the person (m,) on the known face closest to each row of X (m, p)."""
        faces = check.new_data(self, X)
        Z = in_fast_order(self.scores_)
        nearest = eigenfaces.recognize(faces, self.mean_, self.components_.T, Z)
        return self.labels_[nearest]

    def _scores(self, faces: Floats) -> Floats:
        return pca.project(faces - self.mean_, self.components_.T)
