"""Time the methods against scikit-learn, and print the results as Markdown tables.

Run ``python -m benchmarks.methods [NAME]``; NAME selects the rows that contain it.
"""

import argparse
import os
import platform
import time
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import scipy
import sklearn
from scipy import sparse
from sklearn import cluster, decomposition, manifold, mixture
from sklearn.datasets import make_blobs, make_swiss_roll
from sklearn.exceptions import ConvergenceWarning
from threadpoolctl import threadpool_info, threadpool_limits

import lib
from lib._support.types import Floats
from lib.datasets import load_faces

Fit = Callable[[], Any]  # fits an estimator and returns it


class Pair(NamedTuple):
    """The same work for both libraries, and an attribute in which they must agree.

    If ``is_cost``, each starts its own way, and our result must be no higher.
    """

    ours: Fit
    theirs: Fit
    result: str
    rtol: float = 1e-6
    is_cost: bool = False


def uniform(n: int, p: int) -> Floats:
    """Data without clusters, on which k-means cannot finish early."""
    return np.random.default_rng(0).random((n, p))


def kmeans(n: int, p: int) -> Pair:
    X = uniform(n, p)
    settings: dict[str, Any] = {"init": X[:8], "n_init": 1, "max_iter": 20, "tol": 0}
    ours, theirs = lib.KMeans(8, **settings), cluster.KMeans(8, **settings)
    return Pair(partial(ours.fit, X), partial(theirs.fit, X), "inertia_")


def default_kmeans() -> Pair:
    X = uniform(10_000, 10)
    ours, theirs = lib.KMeans(200, random_state=0), cluster.KMeans(200, random_state=0)
    fits = partial(ours.fit, X), partial(theirs.fit, X)
    return Pair(*fits, "inertia_", is_cost=True)


def sparse_lsa() -> Pair:
    rng = np.random.default_rng(0)
    X = sparse.random_array((2000, 5000), density=0.01, format="csr", rng=rng)
    ours = lib.LSA(10)
    theirs = decomposition.TruncatedSVD(10, algorithm="arpack", random_state=0)
    return Pair(partial(ours.fit, X), partial(theirs.fit, X), "singular_values_")


def default_gaussian_mixture() -> Pair:
    X, _ = make_blobs(100_000, 4, centers=5, cluster_std=3, random_state=0)
    settings: dict[str, Any] = {"max_iter": 20, "tol": 0, "random_state": 0}
    ours = lib.GaussianMixture(5, **settings)
    theirs = mixture.GaussianMixture(5, **settings)
    return Pair(partial(ours.fit, X), partial(theirs.fit, X), "lower_bound_", 1e-2)


def pca(n: int, p: int, d: int) -> Pair:
    X = uniform(n, p)
    ours, theirs = lib.PCA(d), decomposition.PCA(d, random_state=0)
    # Unless the data are tall, scikit-learn's default solver is approximate.
    rtol = 0.1 if p >= n else 1e-6
    return Pair(partial(ours.fit, X), partial(theirs.fit, X), "singular_values_", rtol)


def gaussian_mixture() -> Pair:
    X, _ = make_blobs(100_000, 4, centers=5, cluster_std=3, random_state=0)
    settings: dict[str, Any] = {
        "weights_init": np.full(5, 0.2),
        "means_init": X[:5],
        "precisions_init": np.tile(np.eye(4), (5, 1, 1)),
        "init_params": "random_from_data",  # so that neither runs k-means first
        "max_iter": 20,
        "tol": 0,
    }
    ours = lib.GaussianMixture(5, **settings)
    theirs = mixture.GaussianMixture(5, **settings)
    return Pair(partial(ours.fit, X), partial(theirs.fit, X), "weights_", 1e-4)


def nmf(beta_loss: str) -> Pair:
    X = load_faces().images.reshape(400, -1) / 255
    rng = np.random.default_rng(0)
    W, H = rng.random((len(X), 25)), rng.random((25, X.shape[1]))
    settings: dict[str, Any] = {
        "beta_loss": beta_loss,
        "init": "custom",
        "max_iter": 100,
        "tol": 0,
    }
    ours = lib.NMF(25, **settings)
    theirs = decomposition.NMF(25, solver="mu", **settings)
    return Pair(
        lambda: ours.fit(X, W=W.copy(), H=H.copy()),
        lambda: theirs.fit(X, W=W.copy(), H=H.copy()),
        "reconstruction_err_",
    )


def lle() -> Pair:
    X, _ = make_swiss_roll(1500, random_state=0)
    ours = lib.LocallyLinearEmbedding(n_neighbors=12)
    theirs = manifold.LocallyLinearEmbedding(n_neighbors=12, random_state=0)
    fits = partial(ours.fit, X), partial(theirs.fit, X)
    return Pair(*fits, "reconstruction_error_", 1e-4)


def mds() -> Pair:
    X, _ = make_swiss_roll(1500, random_state=0)
    ours, theirs = lib.ClassicalMDS(), manifold.ClassicalMDS()
    return Pair(partial(ours.fit, X), partial(theirs.fit, X), "embedding_")


# Name, the highest allowed time ratio on one thread, and the work.
COMPARISONS: list[tuple[str, float, Callable[[], Pair]]] = [
    ("k-means, 492,500 x 4", 6, partial(kmeans, 492_500, 4)),
    ("k-means, 2,740,200 x 3", 6, partial(kmeans, 2_740_200, 3)),
    ("k-means, k = 200, 10,000 x 10, defaults", 10, default_kmeans),
    ("PCA, 50 components of 400 x 10,304", 0.5, partial(pca, 400, 10_304, 50)),
    ("PCA, 492,500 x 4", 2, partial(pca, 492_500, 4, 4)),
    ("PCA, 2 components of 3,000 x 3,000", 3, partial(pca, 3000, 3000, 2)),
    ("LSA, 10 components of sparse 2,000 x 5,000", 2, sparse_lsa),
    ("Gaussian mixture, 100,000 x 4", 0.5, gaussian_mixture),
    ("Gaussian mixture, 100,000 x 4, default starts", 0.6, default_gaussian_mixture),
    ("NMF on the faces, Frobenius", 2.5, partial(nmf, "frobenius")),
    ("NMF on the faces, Kullback-Leibler", 2.5, partial(nmf, "kullback-leibler")),
    ("LLE, 1,500 points", 1.2, lle),
    ("Classical MDS, 1,500 points", 1.2, mds),
]


def check_same_work(pair: Pair) -> None:
    """Warm both fits up, and fail unless their results and iterations agree."""
    ours, theirs = pair.ours(), pair.theirs()
    our_result, their_result = getattr(ours, pair.result), getattr(theirs, pair.result)
    if pair.is_cost:
        np.testing.assert_array_less(our_result, their_result * (1 + pair.rtol))
        return
    np.testing.assert_allclose(our_result, their_result, rtol=pair.rtol)
    if hasattr(ours, "n_iter_"):
        np.testing.assert_equal([ours.n_iter_, theirs.n_iter_], [ours.max_iter] * 2)


def best_times(fits: list[Fit], repeats: int) -> Floats:
    """The least seconds of each fit. They take turns, so that load hits all alike."""
    seconds = np.empty((repeats, len(fits)))
    for repeat in range(repeats):
        for i, fit in enumerate(fits):
            start = time.perf_counter()
            fit()
            seconds[repeat, i] = time.perf_counter() - start
    return seconds.min(axis=0)


def kmeans_memory(n: int, p: int, repeats: int) -> float:
    """Peak memory that a fit allocates, in multiples of the input's size."""
    fit = kmeans(n, p).ours
    tracemalloc.start()
    fit()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / (n * p * 8)


def kmeans_scaling(n: int, p: int, repeats: int) -> float:
    """How many times longer n rows take than a tenth of them."""
    small, large = best_times([kmeans(n // 10, p).ours, kmeans(n, p).ours], repeats)
    return float(large / small)


# Name, the highest allowed value, the measurement, and the shape of the data.
CLAIMS = [
    ("k-means extra memory / input, 492,500 x 4", 3, kmeans_memory, (492_500, 4)),
    ("k-means extra memory / input, 2,740,200 x 3", 3, kmeans_memory, (2_740_200, 3)),
    ("k-means time, 2,740,200 / 274,020 rows", 12, kmeans_scaling, (2_740_200, 3)),
]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row(*["---"] * len(titles))


def verdict(value: float, target: float) -> str:
    return f"<= {target}: {'met' if value <= target else 'MISSED'}"


def print_comparisons(rows: list[Any], repeats: int) -> None:
    print_header(
        "Work", "lib", "scikit-learn", "Ratio", "Target", "Ratio, default threads"
    )
    for name, target, prepare in rows:
        pair = prepare()
        fits = [pair.ours, pair.theirs]
        with threadpool_limits(1):
            check_same_work(pair)
            ours, theirs = best_times(fits, repeats)
        threaded = np.divide(*best_times(fits, repeats))
        ratio = ours / theirs
        times = (f"{seconds * 1000:,.0f} ms" for seconds in (ours, theirs))
        print_row(
            name, *times, f"{ratio:.2f}", verdict(ratio, target), f"{threaded:.2f}"
        )


def print_claims(rows: list[Any], repeats: int) -> None:
    print_header("Quantity", "Measured", "Target")
    for name, target, measure, shape in rows:
        with threadpool_limits(1):
            value = measure(*shape, repeats)
        print_row(name, f"{value:.2f}", verdict(value, target))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="", help="part of a row's name")
    parser.add_argument("--repeats", type=int, default=5, help="timings of each fit")
    arguments = parser.parse_args()
    name, repeats = arguments.name.lower(), arguments.repeats
    comparisons = [row for row in COMPARISONS if name in row[0].lower()]
    claims = [row for row in CLAIMS if name in row[0].lower()]
    if repeats < 1:
        parser.error("--repeats must be at least 1")
    if not comparisons and not claims:
        parser.error(f"no row's name contains {arguments.name!r}")

    warnings.simplefilter("ignore", ConvergenceWarning)  # the iterations are fixed
    threads = max((pool["num_threads"] for pool in threadpool_info()), default=1)
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python "
        f"{platform.python_version()}, NumPy {np.__version__}, SciPy "
        f"{scipy.__version__}, scikit-learn {sklearn.__version__}. Best of {repeats} "
        f"on one thread; the default thread count is {threads}."
    )
    if comparisons:
        print_comparisons(comparisons, repeats)
    if claims:
        print_claims(claims, repeats)


if __name__ == "__main__":
    main()
