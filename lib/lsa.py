"""Latent semantic analysis: a truncated SVD of the document–term matrix.

A large matrix of documents may be one of SciPy's sparse arrays.
"""

import numpy as np

from lib import pca
from lib._support.replacing import allow_replacing
from lib._support.svd import drops_rounding, for_any_size_and_rank
from lib._support.types import Floats
from lib._support.zeros import divide


def inverse_document_frequency(counts: Floats) -> Floats:
    """Weights (p,) of the terms in counts (n, p).

    Rare terms weigh more. The ones keep the weight
    finite and positive, as in scikit-learn.
    """
    n = counts.shape[0]
    n_j = (counts > 0).sum(axis=0)
    return np.log((1 + n) / (1 + n_j)) + 1


def lengths(X: Floats) -> Floats:
    """‖x‖ (n,) for each row of X (n, p)."""
    return np.sqrt((X * X).sum(axis=1))


def unit_rows(X: Floats) -> Floats:
    """x / ‖x‖ for each row of X (n, p); 0 stays 0."""
    return divide(X, lengths(X)[:, None])


def tf_idf(counts: Floats, idf: Floats) -> Floats:
    """Weight counts (n, p) by idf (p,).

    Long and short documents all get length 1.
    """
    return unit_rows(counts * idf)


@for_any_size_and_rank
def truncated_svd(
    X: Floats,
    d: int,
) -> tuple[Floats, Floats, Floats]:
    """X ≈ U Σ Vᵀ with the d largest singular values.

    X is (n, p). Returns U (n, d), σ (d,), V (p, d).
    """
    U, sigma, Vt = np.linalg.svd(X, full_matrices=False)
    U, sigma, V = U[:, :d], sigma[:d], Vt[:d].T
    signs = pca.axis_signs(V)  # choose between v and −v
    return U * signs, sigma, V * signs


def low_rank_matrix(
    U: Floats,
    sigma: Floats,
    V: Floats,
) -> Floats:
    """U Σ Vᵀ (n, p) from U (n, d), σ (d,), V (p, d)."""
    return (U * sigma) @ V.T


@drops_rounding
def fold_in(X: Floats, V: Floats) -> Floats:
    """Place documents X (m, p) in the space V (p, d).

    A known document lands on its row of U Σ.
    """
    return X @ V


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

    Returns the documents (n, d), the terms (p, d),
    σ (d,) and the topics V (p, d).
    """
    U, sigma, V = truncated_svd(X, d)
    documents = fold_in(X, V)  # X V = U Σ
    terms = fold_in(X.T, U)  # Xᵀ U = V Σ
    return documents, terms, sigma, V


allow_replacing(__name__)
