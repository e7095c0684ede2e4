"""Time every estimator on ordinary tables, with defaults on both sides.

Run ``python -m benchmarks.ordinary [NAME]``; NAME selects the methods that contain it.
"""

import argparse
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from sklearn import cluster, datasets, decomposition, manifold, mixture
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.random_projection import GaussianRandomProjection
from threadpoolctl import threadpool_limits

import lib
from benchmarks.methods import print_header, print_row, verdict
from lib._support.types import Floats

MOST_SECONDS = 3


def ratings(n: int, p: int) -> Floats:
    """A survey's answers from 1 to 5, which three attitudes half explain."""
    rng = np.random.default_rng(0)
    opinions = rng.normal(size=(n, 3)) @ rng.normal(0, 0.5, (3, p))
    return np.clip(np.round(3 + opinions + rng.normal(0, 0.8, (n, p))), 1, 5)


def measurements(n: int, p: int) -> Floats:
    """Positive, skewed values in five overlapping groups."""
    X, _ = datasets.make_blobs(n, p, centers=5, cluster_std=5, random_state=0)
    return np.exp(X / 15)


TABLES: dict[str, Callable[[], Floats]] = {
    "150 x 4": lambda: datasets.load_iris().data,
    "3,000 x 25": partial(ratings, 3000, 25),
    "20,000 x 8": partial(measurements, 20_000, 8),
}


def no_target(X: Floats) -> None:
    return None


class Method(NamedTuple):
    """Our estimator, the nearest one of scikit-learn, and what a fit needs as y."""

    ours: Any
    theirs: Any = None
    target: Callable[[Floats], Any] = no_target
    most_rows: float = np.inf


METHODS = {
    "KMeans": Method(lib.KMeans(), cluster.KMeans()),
    "KMedians": Method(lib.KMedians(), cluster.KMeans()),
    "KMedoids": Method(lib.KMedoids(), cluster.KMeans(), most_rows=5000),
    "GaussianMixture": Method(lib.GaussianMixture(3), mixture.GaussianMixture(3)),
    "PCA": Method(lib.PCA(2), decomposition.PCA(2)),
    "RandomProjection": Method(lib.RandomProjection(2), GaussianRandomProjection(2)),
    "LSA": Method(lib.LSA(2), decomposition.TruncatedSVD(2)),
    "NMF": Method(lib.NMF(2), decomposition.NMF(2)),
    "ClassicalMDS": Method(lib.ClassicalMDS(), manifold.ClassicalMDS(), most_rows=5000),
    "LocallyLinearEmbedding": Method(
        lib.LocallyLinearEmbedding(),
        manifold.LocallyLinearEmbedding(n_neighbors=10),
        most_rows=5000,
    ),
    "Eigenfaces": Method(
        lib.Eigenfaces(3),
        make_pipeline(decomposition.PCA(3), KNeighborsClassifier(1)),
        target=lambda X: np.arange(len(X)) % 10,
    ),
    "Autoencoder": Method(
        lib.Autoencoder(), MLPRegressor(hidden_layer_sizes=(32, 2, 32)), target=np.copy
    ),
    "GAN": Method(lib.GAN()),
}


def least_seconds(call: Callable[[], Any]) -> float:
    """The least processor time of as many calls as fit into a third of a second."""
    times: list[float] = []
    while sum(times) < 1 / 3:
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return min(times)


def seconds_by_call(model: Any, X: Floats, y: Any) -> dict[str, float]:
    """The time of ``fit``, then of ``predict`` and ``transform`` where they exist."""
    if model is None:
        return {}
    if "random_state" in model.get_params():
        model.set_params(random_state=0)
    seconds = {"fit": least_seconds(partial(model.fit, X, y))}
    for name in "predict", "transform":
        if hasattr(model, name):
            seconds[name] = least_seconds(partial(getattr(model, name), X))
    return seconds


def print_method(name: str) -> None:
    method = METHODS[name]
    for table, load in TABLES.items():
        X = load()
        if len(X) > method.most_rows:
            continue
        ours = seconds_by_call(method.ours, X, method.target(X))
        theirs = seconds_by_call(method.theirs, X, method.target(X))
        for call, seconds in ours.items():
            compared = ["", ""]
            if other := theirs.get(call):
                compared = [f"{other * 1000:,.1f} ms", f"{seconds / other:.1f}"]
            own, met = f"{seconds * 1000:,.1f} ms", verdict(seconds, MOST_SECONDS)
            print_row(f"{name}.{call}", table, own, *compared, met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="", help="part of a method's name")
    wanted = parser.parse_args().name
    names = [name for name in METHODS if wanted.lower() in name.lower()]
    if not names:
        parser.error(f"no method's name contains {wanted!r}")
    warnings.simplefilter("ignore", UserWarning)  # about the tables, not the times
    print_header("Call", "Table", "lib", "scikit-learn", "Ratio", "Target in seconds")
    with threadpool_limits(1):
        for name in names:
            print_method(name)


if __name__ == "__main__":
    main()
