"""Compare the cost that default settings reach with scikit-learn's, seed by seed.

Run ``python -m benchmarks.defaults [NAME]``; NAME selects the methods that contain it.
"""

import argparse
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn import cluster, datasets, decomposition, mixture
from sklearn.exceptions import ConvergenceWarning
from threadpoolctl import threadpool_limits

import lib
from benchmarks.methods import print_header, print_row, verdict
from lib import datasets as shipped
from lib._support.types import Floats

N_SEEDS = 20
TARGET = 1.05
TABLES: dict[str, Callable[[], Any]] = {
    "customers": shipped.load_customers,
    "weather": shipped.load_weather,
    "iris": lambda: datasets.load_iris().data,
    "wine": lambda: datasets.load_wine().data,
    "diabetes": lambda: datasets.load_diabetes(scaled=False).data,
    "breast cancer": lambda: datasets.load_breast_cancer().data,
    "genes": shipped.load_gene_expression,
    "stocks": shipped.load_stock_prices,
    "health": shipped.load_health,
    "baskets": shipped.load_baskets,
    "digits": lambda: datasets.load_digits().data,
}


def sse(model: Any, X: Floats) -> float:
    return model.fit(X).inertia_


def squared_error(model: Any, X: Floats) -> float:
    return float(np.sum((X - model.inverse_transform(model.fit_transform(X))) ** 2))


def spread(model: Any, X: Floats) -> float:
    """The likelihood as a positive cost, whose ratios do not depend on the unit."""
    return float(np.exp(-model.fit(X).score(X) / X.shape[1]))


class Method(NamedTuple):
    """Both estimators, their cost, and the tables on which the method makes sense."""

    ours: Callable[..., Any]
    theirs: Callable[..., Any]
    cost: Callable[[Any, Floats], float]
    scale: Callable[[Floats], Floats] = lib.standardize
    suits: Callable[[Floats], bool] = lambda X: True


METHODS = {
    "KMeans()": Method(lib.KMeans, cluster.KMeans, sse),
    "NMF(2)": Method(
        lib.NMF,
        partial(decomposition.NMF, 2),
        squared_error,
        scale=lib.min_max_scale,
        suits=lambda X: bool(X.min() >= 0),
    ),
    # Where a component collapses, the likelihood only measures the variance floor.
    "GaussianMixture(3)": Method(
        partial(lib.GaussianMixture, 3),
        partial(mixture.GaussianMixture, 3),
        spread,
        suits=lambda X: (
            len(X) > 10 * X.shape[1] and all(len(np.unique(x)) > 20 for x in X.T)
        ),
    ),
}


def compare(method: Method, X: Floats, seconds: float) -> tuple[Floats, Floats, int]:
    """Our and their cost for each seed, and how many of our fits warned."""
    ours, theirs, n_warned = [], [], 0
    end = time.process_time() + seconds
    for seed in range(N_SEEDS):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", ConvergenceWarning)
            ours.append(method.cost(method.ours(random_state=seed), X))
            n_warned += bool(caught)
            theirs.append(method.cost(method.theirs(random_state=seed), X))
        if time.process_time() > end:
            break
    return np.array(ours), np.array(theirs), n_warned


def print_method(name: str, seconds: float) -> None:
    method = METHODS[name]
    print_header(name, "Seeds", "Warned", "Ratio of means", "Worst seed", "Target")
    for table, load in TABLES.items():
        raw = pd.DataFrame(load()).select_dtypes(["number", "bool"]).to_numpy(float)
        for label, X in (table, raw), (f"{table}, scaled", method.scale(raw)):
            if not method.suits(X):
                continue
            ours, theirs, n_warned = compare(method, X, seconds)
            # An exact fit costs 0 on both sides, up to rounding.
            rounding = 1e-12 * X.var(axis=0).sum() * (method.cost is squared_error)
            ours, theirs = ours + rounding, theirs + rounding
            mean, worst = ours.mean() / theirs.mean(), (ours / theirs).max()
            ratios = f"{mean:.3f}", f"{worst:.3f}"
            print_row(label, len(ours), n_warned, *ratios, verdict(worst, TARGET))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="", help="part of a method's name")
    parser.add_argument(
        "--seconds",
        type=float,
        default=np.inf,
        help="CPU time after which a row tries no further seed",
    )
    arguments = parser.parse_args()
    names = [name for name in METHODS if arguments.name.lower() in name.lower()]
    if not names:
        parser.error(f"no method's name contains {arguments.name!r}")
    with threadpool_limits(1):
        for name in names:
            print_method(name, arguments.seconds)


if __name__ == "__main__":
    main()
