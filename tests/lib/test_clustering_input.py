"""What DBSCAN and the hierarchy, which have no estimator, take and refuse."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from lib import dbscan, hierarchy

ROWS = [[0, 1], [1, 1], [200, 9], [201, 9]]
every_method = pytest.mark.parametrize(
    "cluster",
    [
        lambda X: dbscan.cluster_labels(X, 2, 2),
        lambda X: hierarchy.cluster_labels(X, 2, hierarchy.ward),
    ],
    ids=["dbscan", "hierarchy"],
)


@every_method
@pytest.mark.parametrize(
    "X",
    [
        ROWS,
        np.array(ROWS, np.float32),
        pd.DataFrame(ROWS, index=[*"dcba"], columns=["x", "y"]),
        pd.DataFrame(ROWS).astype({0: "Int64"}),
        pd.Series([0, 1, 200, 201], index=[3, 2, 1, 0]),
    ],
)
def test_tables_of_any_kind_are_clustered(cluster, X):
    assert cluster(X).tolist() == [0, 0, 1, 1]


@every_method
@pytest.mark.parametrize(
    ("X", "cause"),
    [
        ([[0, 1], [np.nan, 2]], "missing value .* row 1"),
        ([[0, 1], [None, 2]], "missing value"),
        ([[0, 1], [np.inf, 2]], "infinity"),
        (np.ma.masked_equal(ROWS, 9), "missing value"),
        (pd.DataFrame({"x": pd.array([1, None]), "y": [1.5, 2]}), "missing value"),
        (pd.DataFrame({"x": [1, 2], "town": ["Ulm", "Jena"]}), "text.*Ulm"),
        (pd.to_datetime(["2020-01-01", None]), "date"),
        ([[1j], [2]], "real numbers"),
        ([[1, 2], [3]], "table"),
        (sparse.eye(3), "dense"),
        ([], "a row for each point"),
        (np.ones((2, 2, 2)), "a row for each point"),
        ([1e200, 0], "another unit"),
        ([1e-200, 0], "another unit"),
        (np.zeros((10_001, 2)), "random sample"),
        (np.zeros((1_001, 1_000)), "limit is 1,000"),
    ],
)
def test_a_refusal_names_its_cause(cluster, X, cause):
    with pytest.raises(ValueError, match=cause):
        cluster(X)


@pytest.mark.parametrize(
    ("eps", "min_samples", "cause"),
    [
        (0, 2, "eps"),
        (np.nan, 2, "eps"),
        ("1", 2, "eps"),
        (1, 0, "min_samples"),
        (1, 2.5, "min_samples"),
    ],
)
def test_the_loop_refuses_a_parameter_before_its_first_state(eps, min_samples, cause):
    with pytest.raises(ValueError, match=cause):
        dbscan.dbscan(ROWS, eps, min_samples)
