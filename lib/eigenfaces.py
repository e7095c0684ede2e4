"""Eigenfaces: recognise a face by its nearest neighbour among PCA scores."""

import numpy as np

from lib import pca
from lib._support.replacing import allow_replacing
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices


def nearest_face(Z_new: Floats, Z: Floats) -> Indices:
    """The closest known face (m,) to each new one.

    Z_new (m, d) and Z (n, d) hold scores. Of faces
    equally close, the first one wins.
    """
    nearest = []
    for z in Z_new:
        distances = np.linalg.norm(Z - z, axis=1)
        nearest.append(first_minimum(distances))
    return np.array(nearest, dtype=int)


def recognize(
    faces: Floats,
    mean: Floats,
    W: Floats,
    Z: Floats,
) -> Indices:
    """The known face (m,) most like each of faces (m, p).

    The mean face (p,), the eigenfaces W (p, d) and
    the scores Z (n, d) are the known faces' PCA.
    """
    Z_new = pca.project(faces - mean, W)
    return nearest_face(Z_new, Z)


allow_replacing(__name__)
