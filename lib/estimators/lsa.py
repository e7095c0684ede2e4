"""Latent semantic analysis as a scikit-learn transformer."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from lib import lsa, pca
from lib._support.svd import is_few_of_many
from lib._support.types import Floats
from lib.estimators import _validation as check
from lib.estimators._base import Transformer

MAX_FULL_RANK = 10_000  # a full decomposition then takes minutes and gigabytes
SPARSE: dict[str, Any] = {"accept_sparse": "csr", "keep_sparse": True}


@dataclass(eq=False, repr=False)
class LSA(Transformer):
    """Latent semantic analysis.

    Rows are documents and columns are terms, as ``CountVectorizer`` gives them.
    Unlike PCA, LSA does not centre. A large sparse matrix stays sparse, unless d
    exceeds a tenth of min(n, p).

    Args:
        n_components: The rank d, at most min(n, p).
        tfidf: Weight the counts by TF-IDF first, as ``TfidfTransformer`` does.

    Attributes:
        components_ (d, p): The right singular vectors as rows.
        singular_values_ (d,): Largest first. Beyond the rank of the data they are 0,
            and so is every coordinate that belongs to them.
        embedding_ (n, d): The documents: U Σ.
        term_embedding_ (p, d): The terms: V Σ.
        idf_ (p,): The term weights if ``tfidf`` is set, else None.
    """

    n_components: int = 2
    _: KW_ONLY
    tfidf: bool = False

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Decompose the document–term matrix X (n, p). ``y`` is ignored."""
        tfidf = check.flag("tfidf", self.tfidf)
        X = check.fit_data(self, X, ensure_non_negative=tfidf, **SPARSE)
        n, p = X.shape
        d = check.count("n_components", self.n_components, n_samples=n, n_features=p)
        check_decomposition_size(X, d)
        is_few = is_few_of_many(X, d)
        X = _as_array(X) if is_few else check.matrix(X, accept_sparse=True)
        self.idf_ = lsa.inverse_document_frequency(X) if tfidf else None

        documents, terms, sigma, V = lsa.latent_semantic_analysis(self._weighted(X), d)
        signs = pca.axis_signs(V)  # a replaced step need not know the rule
        kept = signs * (sigma > 0)  # the other axes are arbitrary
        self.embedding_, self.term_embedding_ = documents * kept, terms * kept
        self.singular_values_, self.components_ = sigma, (V * signs).T
        self._n_features_out = d
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Fold documents or queries X (m, p) in; return their coordinates (m, d)."""
        return self._fold_in(X)

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """Return the (weighted) term vectors (m, p) of the coordinates Z (m, d)."""
        check_is_fitted(self)
        Z = check.codes(Z, len(self.components_))
        check.size("The term vectors", len(Z), self.n_features_in_)
        return Z @ self.components_

    def low_rank(self) -> Floats:
        """Return the best rank-d approximation (n, p) of the (weighted) matrix."""
        check_is_fitted(self)
        check.size("The approximation", len(self.embedding_), self.n_features_in_)
        sigma = self.singular_values_
        U = self.embedding_ / np.where(sigma > 0, sigma, 1)
        return lsa.low_rank_matrix(U, sigma, self.components_.T)

    def similarity(self, X: ArrayLike) -> Floats:
        """Return the cosines (m, n) of the queries X (m, p) and the known documents."""
        queries = self._fold_in(X)
        check.size("The similarities", len(queries), len(self.embedding_))
        return lsa.cosine_similarity(queries, self.embedding_)

    def _fold_in(self, X: ArrayLike) -> Floats:
        check_is_fitted(self)
        are_counts = self.idf_ is not None
        X = check.new_data(self, X, ensure_non_negative=are_counts, **SPARSE)
        check.size("The coordinates", X.shape[0], len(self.components_))
        V = self.components_.T * (self.singular_values_ > 0)
        return lsa.fold_in(self._weighted(_as_array(X)), V)

    def _weighted(self, X: Floats) -> Floats:
        return X if self.idf_ is None else lsa.tf_idf(X, self.idf_)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.positive_only = bool(self.tfidf)
        return tags


def check_decomposition_size(X: Floats, d: int) -> None:
    """Refuse a matrix X (n, p) whose d leading axes would not fit in memory."""
    n, p = X.shape
    check.size("The axes and coordinates", max(n, p), d)
    if not sparse.issparse(X):
        check.size("The working copy of X", n, p)
    if min(n, p) > MAX_FULL_RANK and not is_few_of_many(X, d):
        raise ValueError(
            f"X is {n} × {p}. With more than {MAX_FULL_RANK:,} rows and columns, "
            f"n_components must be an integer of at most {min(n, p) // 50}."
        )


def _as_array(X: Floats) -> Floats:
    """Unlike a sparse matrix, a sparse array multiplies entry by entry."""
    return sparse.csr_array(X, copy=True) if sparse.issparse(X) else X
