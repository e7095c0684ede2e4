"""The decompositions by hand and the proofs of chapter 11."""

import numpy as np
from numpy.testing import assert_allclose

from lib import Eigenfaces


def test_the_full_svd_by_hand():
    a, b = np.sqrt([2, 3])
    U = np.array([[2, 0, a], [1, b, -a], [1, -b, -a]]) / np.sqrt(6)
    V = np.array([[1, 1], [1, -1]]) / a
    assert_allclose(U.T @ U, np.eye(3), atol=1e-12)
    product = U @ [[b, 0], [0, 1], [0, 0]] @ V.T
    assert_allclose(product, [[1, 1], [1, 0], [0, 1]], atol=1e-12)


def test_the_svd_of_the_paper_exercise():
    U, sigma, Vt = np.linalg.svd([[3, 0], [4, 5]])
    assert_allclose(sigma**2, [45, 5])
    assert_allclose(abs(U), np.array([[1, 3], [3, 1]]) / np.sqrt(10))
    assert_allclose(sigma[0] * np.outer(U[:, 0], Vt[0]), [[1.5, 1.5], [4.5, 4.5]])


def test_each_step_towards_eckart_and_young():
    rng = np.random.default_rng(0)
    for d in [1, 2, 3] * 10:
        X = rng.normal(size=(4, 6))
        _, sigma, Vt = np.linalg.svd(X, full_matrices=False)
        W = np.linalg.qr(rng.normal(size=(6, d))).Q
        t = np.sum((Vt @ W) ** 2, axis=1)
        error = np.sum((X - X @ W @ W.T) ** 2)
        assert t.max() <= 1 and t.sum() <= d
        assert_allclose(error, sigma**2 @ (1 - t))
        assert np.sum((X - rng.normal(size=(4, d)) @ W.T) ** 2) >= error
        least = np.sum(sigma[d:] ** 2)
        assert_allclose(np.sum((X - X @ Vt[:d].T @ Vt[:d]) ** 2), least)
        assert error >= least
        assert np.linalg.norm(X @ W[:, 0]) <= sigma[0]


def test_the_small_matrix_gives_orthonormal_faces_and_their_coordinates():
    X = np.random.default_rng(1).normal(size=(4, 9))
    X -= X.mean(axis=0)
    squares, U = np.linalg.eigh(X @ X.T)
    sigma, U = np.sqrt(squares[1:]), U[:, 1:]
    W = X.T @ U / sigma
    assert_allclose(W.T @ W, np.eye(3), atol=1e-12)
    assert_allclose(X @ W, U * sigma)


def test_recognising_and_rebuilding_a_photo_by_hand():
    X, x = np.array([[7, 6, 4, 1], [2, 7, 3, 6], [3, 2, 8, 5]]), [[7, 5, 4, 2]]
    model = Eigenfaces(2).fit(X, [1, 2, 3])
    z = model.transform(x)
    assert_allclose(np.sum((model.transform(X) - z) ** 2, axis=1), [1, 45, 49])
    assert_allclose(2 * (X.mean(axis=0) + z @ model.components_), [[13, 11, 9, 3]])


def test_enlarged_photos_with_a_watermark_have_doubled_coordinates():
    rng = np.random.default_rng(0)
    photos = rng.normal(size=(7, 9))
    enlarged = photos.repeat(4, axis=1) + rng.normal(size=36)
    old, new = (Eigenfaces(3).fit(X[:5], range(5)) for X in (photos, enlarged))
    assert_allclose(new.components_, old.components_.repeat(4, axis=1) / 2)
    assert_allclose(new.transform(enlarged), 2 * old.transform(photos))
