"""Latent semantic analysis: a truncated SVD of the document–term matrix.

A large matrix of documents may be one of SciPy's sparse arrays.
"""

import numpy as np

from lib._support.types import Floats
from lib.pca import axis_signs

EPSILON = np.finfo(float).eps


def inverse_document_frequency(counts: Floats) -> Floats:
    """Weights (p,) of the terms in counts (n, p).

    Rare terms weigh more. The ones keep the weight
    finite and positive, as in scikit-learn.
    """
    n = counts.shape[0]
    documents = (counts > 0).sum(axis=0)
    return np.log((1 + n) / (1 + documents)) + 1


def tf_idf(counts: Floats, idf: Floats) -> Floats:
    """Weight counts (n, p) by idf (p,).

    Long and short documents all get length 1.
    """
    return unit_rows(counts * idf)


def truncated_svd(
    X: Floats,
    d: int,
) -> tuple[Floats, Floats, Floats]:
    """X ≈ U Σ Vᵀ with the d largest singular values.

    X is (n, p). Returns U (n, d), σ (d,), V (p, d).
    """
    if is_few_of_many(X, d):
        U, sigma, Vt = iterative_svd(X, d)
    else:
        U, sigma, Vt = np.linalg.svd(X, full_matrices=False)
    U, sigma, V = U[:, :d], sigma[:d], Vt[:d].T
    # Beyond the rank of X, only rounding is left.
    noise = EPSILON * np.sqrt(sum(X.shape)) * sigma[0]
    sigma[sigma < noise] = 0
    signs = axis_signs(V)
    return U * signs, sigma, V * signs


def low_rank_matrix(
    U: Floats,
    sigma: Floats,
    V: Floats,
) -> Floats:
    """U Σ Vᵀ (n, p) from U (n, d), σ (d,), V (p, d)."""
    return (U * sigma) @ V.T


def fold_in(X: Floats, V: Floats) -> Floats:
    """Place documents X (m, p) in the space V (p, d).

    A known document lands on its row of U Σ.
    """
    Z = X @ V
    # A cosine would blow mere rounding up to ±1.
    Z[lengths(Z) < 1e-11 * lengths(X)] = 0
    return Z


def cosine_similarity(A: Floats, B: Floats) -> Floats:
    """Cosines (m, n) of rows of A (m, d) and B (n, d).

    An empty document has similarity 0 to all.
    """
    return unit_rows(A) @ unit_rows(B).T


def latent_semantic_analysis(
    X: Floats,
    d: int,
) -> tuple[Floats, Floats, Floats, Floats]:
    """Place documents and terms of X (n, p) in d topics.

    Returns the documents U Σ (n, d), the terms
    V Σ (p, d), σ (d,) and the topics V (p, d).
    """
    U, sigma, V = truncated_svd(X, d)
    is_topic = sigma > 0  # other axes are arbitrary
    documents = fold_in(X, V * is_topic)
    terms = fold_in(X.T, U * is_topic)
    return documents, terms, sigma, V


def lengths(X: Floats) -> Floats:
    """The length (n,) of each row of X (n, p)."""
    return np.sqrt((X * X).sum(axis=1))


def unit_rows(X: Floats) -> Floats:
    """Scale each nonzero row of X (n, p) to length 1."""
    length = lengths(X)[:, None]
    return X / np.where(length > 0, length, 1)


def is_few_of_many(X: Floats, d: int) -> bool:
    """Whether iterating for d singular values beats computing all of them."""
    n, p = X.shape
    if isinstance(X, np.ndarray):
        return min(n, p) > 1000 and d <= min(n, p) / 50
    return n * p > 100_000 and d <= min(n, p) / 10


def iterative_svd(X: Floats, d: int) -> tuple[Floats, Floats, Floats]:
    """U (n, d), σ (d,) and Vᵀ (d, p), by Lanczos' method.

    It only multiplies X by vectors, so a sparse X stays sparse.
    """
    from scipy.sparse.linalg import svds  # the other steps run without SciPy

    n, p = X.shape
    size = max(X.max(), -X.min())
    if size == 0:
        return np.eye(n, d), np.zeros(d), np.eye(d, p)
    # Scaled, because the solver's test for convergence has an absolute floor.
    U, sigma, Vt = svds(X / size, d, rng=np.random.default_rng(0))
    return U[:, ::-1], size * sigma[::-1], Vt[::-1]
