import warnings
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.optimize import nnls
from scipy.special import kl_div
from sklearn import decomposition
from sklearn.datasets import load_wine
from sklearn.exceptions import ConvergenceWarning

from lib import NMF, nmf
from lib.datasets import load_customers, load_gene_expression

pytestmark = pytest.mark.filterwarnings("error")

both_costs = pytest.mark.parametrize("loss", ["frobenius", "kullback-leibler"])
matrices = arrays(
    float,
    array_shapes(min_dims=2, max_dims=2, min_side=2),
    elements=st.just(0) | st.floats(1e-3, 1e3),
)


@both_costs
def test_agrees_with_scikit_learn_from_the_same_start(loss, rng):
    X, W, H = rng.poisson(2, (20, 12)), rng.random((20, 3)), rng.random((3, 12))
    W.flags.writeable = H.flags.writeable = False
    settings = {"beta_loss": loss, "init": "custom", "max_iter": 30, "tol": 0}
    ours, theirs = NMF(3, **settings), decomposition.NMF(3, solver="mu", **settings)
    Z = ours.fit_transform(X, W=W, H=H)
    assert_allclose(Z, theirs.fit_transform(X, W=W.copy(), H=H.copy()), atol=1e-10)
    assert_allclose(ours.components_, theirs.components_, atol=1e-10)
    assert ours.reconstruction_err_ == pytest.approx(theirs.reconstruction_err_)
    assert ours.n_iter_ == 30


@both_costs
def test_the_history_holds_the_cost_of_every_iteration(loss, rng):
    X = rng.poisson(1, (12, 9))
    settings = {"beta_loss": loss, "tol": 0, "random_state": 0}
    history = NMF(3, max_iter=8, **settings).fit(X).cost_history_
    assert len(history) == 9
    for t in range(1, 9):
        model = NMF(3, max_iter=t, **settings)
        X_hat = model.inverse_transform(model.fit_transform(X))
        cost = (X - X_hat) ** 2 if loss == "frobenius" else kl_div(X, X_hat)
        assert history[t] == pytest.approx(cost.sum(), rel=1e-10)


@both_costs
@given(X=matrices, d=st.integers(1, 2), seed=st.integers(0, 99))
def test_the_cost_never_rises(loss, X, d, seed):
    model = NMF(d, beta_loss=loss, max_iter=40, tol=0, random_state=seed)
    Z = model.fit_transform(X)
    assert np.diff(model.cost_history_).max() <= 1e-12 * (X**2 + X).sum()
    assert Z.min() >= 0 and model.components_.min() >= 0


@both_costs
@pytest.mark.parametrize(
    "X", [[[1, 2], [0, 0], [2, 4]], [[1, 0, 2], [2, 0, 4]], [[0, 0], [0, 0]]]
)
def test_zero_rows_and_columns_are_fitted_exactly(loss, X):
    model = NMF(1, beta_loss=loss, random_state=0)
    assert_allclose(model.fit_transform(X) @ model.components_, X)
    assert_allclose(model.inverse_transform(model.transform(X)), X)
    assert model.reconstruction_err_ < 1e-6


@both_costs
def test_rank_below_n_components(loss):
    X = np.outer([1, 2, 3, 4], [1, 5, 2])
    model = NMF(3, beta_loss=loss, random_state=0)
    assert_allclose(model.fit_transform(X) @ model.components_, X, rtol=0.01)


@both_costs
def test_a_feature_unseen_in_training_is_ignored(loss):
    model = NMF(1, beta_loss=loss, random_state=0).fit([[1, 0, 2], [2, 0, 4]])
    assert_allclose(model.inverse_transform(model.transform([[3, 9, 6]])), [[3, 0, 6]])


@both_costs
@pytest.mark.parametrize("unit", [1e-6, 1e6, 1e-95, 1e95])
def test_the_factors_follow_the_unit(loss, unit, rng):
    X = rng.poisson(2, (15, 8))
    plain, scaled = (NMF(3, beta_loss=loss, random_state=0) for _ in range(2))
    Z, root = plain.fit_transform(X), np.sqrt(unit)
    assert_allclose(scaled.fit_transform(X * unit) / root, Z, atol=1e-9)
    assert_allclose(scaled.components_ / root, plain.components_, atol=1e-9)
    assert_allclose(scaled.transform(X * unit) / root, plain.transform(X), atol=1e-9)
    assert scaled.n_iter_ == plain.n_iter_


@both_costs
def test_the_cost_is_right_at_a_large_offset(loss, rng):
    X = 1.7e9 + rng.integers(0, 12, (6, 5))
    model = NMF(1, beta_loss=loss, random_state=0, max_iter=10, tol=0)
    X_hat = model.inverse_transform(model.fit_transform(X))
    # This close to a match, the divergence is a weighted squared error.
    weights = 1 if loss == "frobenius" else 1 / (2 * X)
    expected = (weights * (X - X_hat) ** 2).sum()
    assert_allclose(model.cost_history_[-3:], expected, rtol=1e-5)


@pytest.mark.parametrize("likeness", [0, 30])
def test_transform_solves_non_negative_least_squares(likeness, rng):
    W, H = rng.random((60, 4)), likeness + rng.random((4, 10))
    X = W @ H + 0.1 * rng.random((60, 10))
    model = NMF(4, init="custom", max_iter=1, tol=0).fit(X, W=W, H=H)
    new = X + rng.random(X.shape)
    expected = [nnls(model.components_.T, row)[0] for row in new]
    assert_allclose(model.transform(new), expected, atol=0.01)


def test_sparse_input_gives_the_dense_result(rng):
    X = rng.poisson(0.5, (10, 8))
    model = NMF(random_state=0)
    assert_array_equal(model.fit_transform(sparse.csc_array(X)), model.fit_transform(X))


def test_not_converging_warns(rng):
    with pytest.warns(ConvergenceWarning, match="max_iter=2"):
        NMF(init="random", max_iter=2, random_state=0).fit(rng.random((10, 8)))


@both_costs
@pytest.mark.parametrize("table", ["genes", "customers", "wine"])
@pytest.mark.parametrize("seed", [2, 3])
def test_the_defaults_are_as_good_as_scikit_learns(loss, table, seed):
    X = {
        "genes": lambda: load_gene_expression().select_dtypes("number").iloc[:, :100],
        "customers": lambda: load_customers().select_dtypes("number"),
        "wine": lambda: load_wine().data,
    }[table]()
    solver = "cd" if loss == "frobenius" else "mu"
    theirs = decomposition.NMF(2, beta_loss=loss, solver=solver, random_state=seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        theirs.fit(X)
    ours = NMF(beta_loss=loss, random_state=seed)
    Z = ours.fit_transform(X)
    assert ours.reconstruction_err_**2 <= 1.05 * theirs.reconstruction_err_**2
    assert_array_equal(ours.transform(X), Z)


@both_costs
def test_a_plateau_is_not_taken_for_convergence(loss):
    twins = {"W": np.ones((178, 2)), "H": np.ones((2, 13))}  # they never part
    with pytest.warns(ConvergenceWarning, match="plateau"):
        NMF(beta_loss=loss, init="custom").fit(load_wine().data, **twins)


@both_costs
@pytest.mark.parametrize("offset", [1e4, 1.7e9])
def test_data_far_from_zero_leave_the_plateau(loss, offset, rng):
    X = offset + 10 * rng.random((60, 2)) @ rng.random((2, 6)) + rng.random((60, 6))
    model = NMF(3, beta_loss=loss, random_state=0)
    error = np.linalg.norm(X - model.fit_transform(X) @ model.components_)
    assert error < 1.02 * np.linalg.norm(np.linalg.svdvals(X)[3:])


def test_an_edited_step_shows_its_true_cost(rng, monkeypatch):
    update = nmf.update_codes
    monkeypatch.setattr(nmf, "update_codes", lambda X, Z, H: (Z + update(X, Z, H)) / 2)
    X, Z, H = rng.random((9, 7)), rng.random((9, 2)), rng.random((2, 7))
    model = NMF(init="custom", max_iter=5, tol=0).fit(X, W=Z, H=H)
    for cost in model.cost_history_:
        assert cost == pytest.approx(((X - Z @ H) ** 2).sum())
        Z = nmf.update_codes(X, Z, H)
        H = nmf.update_parts(X, Z, H)


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ({}, ["update_codes", "update_parts"]),
        ({}, ["update_codes"]),
        ({}, ["update_parts"]),
        ({}, ["sweep_codes", "sweep_parts"]),
        ({"solver": "mu"}, ["update_codes", "update_parts"]),
        ({"beta_loss": "kullback-leibler"}, ["update_codes_kl", "update_parts_kl"]),
    ],
)
def test_the_shown_steps_do_the_work(settings, steps, monkeypatch):
    X, model = load_wine().data, NMF(random_state=0, **settings)
    cost = model.fit(X).cost_history_[-1]
    for step in steps:
        idle = (lambda X, Z, H: Z) if "codes" in step else (lambda X, Z, H: H)
        monkeypatch.setattr(nmf, step, idle)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        assert model.fit(X).cost_history_[-1] > 1.3 * cost


@pytest.mark.parametrize("n", [20, 2000])  # whole, and in the span of the parts
def test_transform_follows_a_students_sparse_update(n, rng, monkeypatch):
    X = rng.random((n, 8))
    model = NMF(random_state=0).fit(X[:20])
    monkeypatch.setattr(
        nmf, "update_codes", lambda X, Z, H: Z * (X @ H.T - 0.5) / (Z @ H @ H.T)
    )
    Z, H = model.transform(X), model.components_
    slope = (Z @ H - X) @ H.T + 0.5  # of the squared error with an L1 penalty
    assert_allclose(np.minimum(Z, slope), 0, atol=1e-5)


@pytest.mark.parametrize("shape", [(20, 12), (150, 90)])  # whole, and in the spans
def test_coordinate_descent_agrees_with_scikit_learn(shape, rng):
    X, W, H = rng.random(shape), rng.random((shape[0], 3)), rng.random((3, shape[1]))
    H[2] = 0  # a part may be unused, and return
    settings = {"solver": "cd", "init": "custom", "max_iter": 10, "tol": 0}
    ours, theirs = NMF(3, **settings), decomposition.NMF(3, **settings)
    W /= 9
    Z = ours.fit_transform(X, W=W, H=H)
    assert_allclose(Z, theirs.fit_transform(X, W=W.copy(), H=H.copy()), atol=1e-9)
    assert_allclose(ours.components_, theirs.components_, atol=1e-9)


@pytest.mark.parametrize(
    ("solver", "loop"), [("cd", nmf.coordinate_descent), ("mu", nmf.factorize)]
)
def test_the_estimator_runs_the_shown_loop(solver, loop, rng):
    X, Z, H = rng.random((9, 7)), rng.random((9, 2)), rng.random((2, 7))
    model = NMF(init="custom", solver=solver, max_iter=5, tol=0).fit(X, W=Z, H=H)
    states = list(islice(loop(X, Z, H), 6))
    assert_array_equal(states[0][1], H)
    assert_allclose(model.cost_history_, [((X - Z @ H) ** 2).sum() for Z, H in states])


@pytest.mark.parametrize("shape", [(40, 1100), (17_000, 2)])
def test_the_pieces_of_the_cost_cover_the_matrix(shape, rng):
    X, Z, H = rng.random(shape), rng.random((shape[0], 2)), rng.random((2, shape[1]))
    model = NMF(init="custom", max_iter=1, tol=0).fit(X, W=Z, H=H)
    assert model.cost_history_[0] == pytest.approx(((X - Z @ H) ** 2).sum())


def test_progress_is_printed_only_on_request(rng, capsys):
    X = rng.random((10, 8))
    NMF(max_iter=60, tol=0, random_state=0).fit(X)
    assert capsys.readouterr().out == ""
    NMF(max_iter=60, tol=0, random_state=0, verbose=True).fit(X)
    assert "Iteration 50" in capsys.readouterr().out


def test_negative_input_is_named():
    with pytest.raises(ValueError, match="Negative"):
        NMF(1).fit([[1, -1]])
    with pytest.raises(ValueError, match="Negative"):
        NMF(1, random_state=0).fit([[1, 1]]).transform([[1, -1]])


@pytest.mark.parametrize(
    ("settings", "start", "cause"),
    [
        ({"beta_loss": "kl"}, {}, "beta_loss"),
        ({"init": "nndsvd"}, {}, "init"),
        ({"solver": "als"}, {}, "solver"),
        ({"solver": "cd", "beta_loss": "kullback-leibler"}, {}, "solver='cd' needs"),
        ({"max_iter": 0}, {}, "max_iter"),
        ({"tol": -1}, {}, "tol"),
        ({"init": "custom"}, {"W": np.eye(2)}, "W and H"),
        ({}, {"W": np.eye(2), "H": np.eye(2)}, "init='custom'"),
        ({"init": "custom"}, {"W": np.eye(3), "H": np.eye(2)}, "W must have shape"),
        ({"init": "custom"}, {"W": np.eye(2), "H": -np.eye(2)}, "Negative"),
        ({"init": "custom"}, {"W": np.eye(2), "H": np.zeros((2, 2))}, "all zeros"),
    ],
)
def test_bad_settings_are_named(settings, start, cause):
    with pytest.raises(ValueError, match=cause):
        NMF(**settings).fit(np.ones((2, 2)), **start)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(3))
def test_columns_in_mixed_units_converge(seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(200, 3)) @ rng.normal(size=(3, 10))
    X = abs(10 + values + rng.normal(size=(200, 10))) * 10 ** rng.uniform(-1, 4, 10)
    model = NMF(6, random_state=0).fit(X)
    plain = NMF(6, tol=0, max_iter=model.n_iter_, random_state=0).fit(X)
    least = np.linalg.norm(np.linalg.svd(X, compute_uv=False)[6:])
    assert model.reconstruction_err_ < 1.3 * least
    assert model.reconstruction_err_ < plain.reconstruction_err_
    assert np.all(np.diff(model.cost_history_) <= 0)
