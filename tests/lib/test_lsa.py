import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.linalg import block_diag
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer, TfidfVectorizer
from sklearn.metrics import pairwise
from sklearn.pipeline import make_pipeline

from lib import LSA
from lib import lsa as steps
from lib.datasets import load_help_pages
from lib.lsa import cosine_similarity


@pytest.fixture
def titles(reference):
    return np.array(reference["deerwester"]["matrix"]).T


def test_deerwester_decomposition(titles, reference):
    example = reference["deerwester"]
    assert_allclose(
        LSA(9).fit(titles).singular_values_, example["recomputed"]["singular_values"]
    )
    low_rank = LSA(2).fit(titles).low_rank()
    assert_allclose(low_rank.T, example["published"]["rank2"], atol=0.005)
    below_diagonal = np.corrcoef(low_rank)[np.tril_indices(9, -1)]
    published = np.concatenate(example["published"]["rank2_doc_corr_lower"])
    assert_allclose(below_diagonal, published, atol=0.01)


@pytest.mark.parametrize(("d", "name"), [(9, "raw_corr"), (2, "rank2_corr")])
def test_deerwester_correlations(d, name, titles, reference):
    example = reference["deerwester"]
    matrix = LSA(d).fit(titles).low_rank()
    human = dict(zip(example["terms"], np.corrcoef(matrix.T)[0], strict=True))
    r = np.corrcoef(matrix)
    found = {
        "human_user": human["user"],
        "human_minors": human["minors"],
        "mean_within_c": r[:5, :5][np.tril_indices(5, -1)].mean(),
        "mean_within_m": r[5:, 5:][np.tril_indices(4, -1)].mean(),
        "mean_between": r[:5, 5:].mean(),
    }
    assert found == pytest.approx(example["recomputed"][name])


@pytest.mark.parametrize("tfidf", [False, True])
@pytest.mark.parametrize("container", [np.array, sparse.csr_matrix, sparse.coo_array])
def test_agrees_with_scikit_learn(tfidf, container, rng):
    X, queries = rng.poisson(0.7, (2, 15, 40))
    ours = LSA(4, tfidf=tfidf).fit(container(X))
    svd = TruncatedSVD(4, algorithm="arpack", random_state=0)
    theirs = make_pipeline(TfidfTransformer() if tfidf else None, svd)
    Z = theirs.fit_transform(X)
    Z_queries = theirs.transform(queries)
    assert_allclose(ours.singular_values_, svd.singular_values_)
    assert_allclose(ours.embedding_, Z, atol=1e-9)
    assert_allclose(
        ours.term_embedding_, svd.components_.T * svd.singular_values_, atol=1e-9
    )
    assert_allclose(ours.transform(container(queries)), Z_queries, atol=1e-9)
    assert_allclose(ours.inverse_transform(Z), ours.low_rank(), atol=1e-9)
    assert_allclose(
        ours.similarity(queries), pairwise.cosine_similarity(Z_queries, Z), atol=1e-9
    )


@pytest.mark.parametrize(
    ("language", "tokens"),
    [("de", {}), ("zh", {"analyzer": "char", "ngram_range": (2, 2)})],
)
def test_the_nearest_help_page_has_the_same_topic(language, tokens, reference):
    pages = load_help_pages()
    weighting = TfidfVectorizer(min_df=2, max_df=0.5, sublinear_tf=True, **tokens)
    Z = make_pipeline(weighting, LSA(20)).fit_transform(pages[language])
    nearest = (cosine_similarity(Z, Z) - 2 * np.eye(len(Z))).argmax(axis=1)
    topic = pages["topic"].to_numpy()
    # The figure depends on tokenising and weighting, so it is only a guide.
    expected = pytest.approx(reference["help_pages"][language], abs=0.02)
    assert (topic[nearest] == topic).mean() == expected


@pytest.mark.parametrize("tfidf", [False, True])
def test_rank_below_n_components_and_an_empty_document(tfidf):
    X = [[1, 1, 0], [1, 1, 0], [0, 0, 0]]
    lsa = LSA(2, tfidf=tfidf).fit(X)
    assert_allclose(lsa.singular_values_, [np.sqrt(2) if tfidf else 2, 0])
    assert_allclose(lsa.components_ @ lsa.components_.T, np.eye(2), atol=1e-12)
    assert_allclose(lsa.similarity(X), X)
    # The arbitrary second direction must not pull a query away.
    assert_allclose(lsa.similarity([[1, 0, 1]]), [[1, 1, 0]])


def test_a_document_outside_the_kept_space_is_similar_to_nothing(rng):
    rows, columns = rng.permutation(10), rng.permutation(12)
    X = block_diag(10 * rng.random((5, 6)), rng.random((5, 6)))[rows][:, columns]
    lsa = LSA(1).fit(X)
    assert_allclose(lsa.similarity(X), np.outer(rows < 5, rows < 5))
    assert_array_equal(lsa.term_embedding_[columns >= 6], 0)


@pytest.mark.parametrize("unit", [1e-6, 1e6])
def test_coordinates_follow_the_unit(unit, titles):
    plain, scaled = LSA(3).fit(titles), LSA(3).fit(titles * unit)
    assert_allclose(scaled.embedding_ / unit, plain.embedding_)
    assert_allclose(scaled.similarity(titles * unit), plain.similarity(titles))


def test_tf_idf_needs_counts(titles):
    with pytest.raises(ValueError, match="Negative"):
        LSA(tfidf=True).fit(-titles)
    with pytest.raises(ValueError, match="Negative"):
        LSA(tfidf=True).fit(titles).transform(-titles)
    with pytest.raises(ValueError, match="tfidf"):
        LSA(tfidf="no").fit(titles)


@pytest.mark.parametrize(("tfidf", "unit"), [(True, 1), (False, 1), (False, 1e-30)])
def test_a_large_sparse_matrix_gives_the_dense_result(tfidf, unit, rng):
    X = rng.poisson(0.02, (300, 400)) * unit
    X[7] = X[:, 9] = 0
    dense = LSA(5, tfidf=tfidf).fit(X)
    lsa = LSA(5, tfidf=tfidf).fit(sparse.csr_matrix(X))
    assert_allclose(lsa.embedding_, dense.embedding_, atol=1e-9 * unit)
    assert_allclose(lsa.term_embedding_, dense.term_embedding_, atol=1e-9 * unit)
    assert_allclose(lsa.similarity(sparse.coo_array(X)), dense.similarity(X), atol=1e-7)


@pytest.mark.parametrize("values", [[3, 2, 1], [3, 0, 0], [0, 0, 0]])
def test_a_matrix_too_large_to_unpack_stays_sparse(values):
    X = sparse.coo_array((values, ([5, 6, 7], [1, 2, 3])), shape=(30_000, 40_000))
    lsa = LSA(2).fit(X)
    assert_allclose(lsa.singular_values_, values[:2])
    assert_allclose(lsa.transform(X)[5:7], np.diag(values[:2]), atol=1e-12)
    for too_much in lsa.low_rank, lambda: lsa.similarity(X), lambda: LSA(4000).fit(X):
        with pytest.raises(ValueError, match="at most"):
            too_much()


@pytest.mark.parametrize(
    ("step", "replacement"),
    [
        ("inverse_document_frequency", lambda counts: np.ones(counts.shape[1])),
        ("tf_idf", lambda counts, idf: counts * idf),
        ("truncated_svd", lambda X, d: (np.eye(9, d), np.ones(d), np.eye(12, d))),
        ("fold_in", lambda X, V: X**2 @ V),
        ("cosine_similarity", lambda A, B: A @ B.T),
    ],
)
def test_the_estimator_follows_a_replaced_step(step, replacement, titles, monkeypatch):
    before = LSA(tfidf=True).fit(titles).similarity(titles)
    monkeypatch.setattr(steps, step, replacement)
    after = LSA(tfidf=True).fit(titles).similarity(titles)
    assert np.abs(after - before).max() > 0.01
