"""The Gaussian mixture as a scikit-learn estimator: starts, checks, attributes."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from itertools import chain, repeat
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, DensityMixin
from sklearn.utils.validation import check_is_fitted

from lib import mixture
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices, Seed
from lib._support.variance_floor import feature_scales, is_needle, raise_to_floor
from lib.estimators import _mixture_starts as starts
from lib.estimators import _validation as check
from lib.estimators._base import warn, warn_of_duplicates, warn_of_max_iter
from lib.estimators._em import Run, State, follow
from lib.mixture import Mixture
from lib.scaling import varies

MAX_COVARIANCES = 2_000_000  # entries; the history then grows by 16 MB an iteration
INIT_PARAMS = ("kmeans", "k-means++", "random_from_data")
FINE_TOL, COARSE_TOL = 1e-6, 1e-4
FINE_WORK = 50_000_000  # n × k × p × iterations: a fraction of a second


@dataclass(eq=False, repr=False)
class GaussianMixture(DensityMixin, BaseEstimator):
    """A weighted sum of k Gaussians, each with a full covariance matrix.

    A starting component that explains no sample is first moved to the sample that
    is explained worst. A tie between components goes to the lowest index. The
    covariances may have at most 2,000,000 entries (k × p × p), and the
    responsibilities 50,000,000 (n × k).

    Args:
        n_components: The number k of Gaussians.
        tol: Stop when the log-likelihood per sample changes by less than this.
            ``"auto"`` is 1e-6, and 1e-4 once n × k × p × iterations exceeds 50,000,000.
        reg_covar: The floor under every variance, as a share of the feature's squared
            spread. Unlike in scikit-learn, it is relative, and only acts on a collapse.
        max_iter: The most iterations in one run.
        n_init: The number of starts; the highest likelihood wins.
        init_params: ``"kmeans"`` tries the clusters of k-means on the data, on their
            z-scores and on their ranks, then cuts at gaps, then nested shells. It keeps
            whichever leads EM furthest; large data are sampled for it.
            ``"k-means++"`` and ``"random_from_data"`` draw k samples, and start from
            the clusters around them.
        weights_init (k,): The starting weights.
        means_init (k, p): The starting means. By default they get equal weights, and
            one covariance: that of the samples around their nearest means.
        precisions_init (k, p, p): The inverses of the starting covariances.
        verbose: If not 0, print the log-likelihood of every iteration.
        random_state: Seeds the starts and :meth:`sample`.

    Attributes:
        weights_ (k,): The weights π.
        means_ (k, p): The means.
        covariances_ (k, p, p): The covariance matrices.
        log_likelihood_: That of the training data, summed over the samples.
        lower_bound_: The same per sample, under scikit-learn's name.
        n_iter_: The number of M-steps in the best run.
        converged_: Whether that run met ``tol``.
        weights_history_ (n_iter + 1, k): Its start, then π after each M-step.
        means_history_ (n_iter + 1, k, p): Its means, likewise.
        covariances_history_ (n_iter + 1, k, p, p): Its covariances, likewise.
        log_likelihood_history_ (n_iter + 1,): The summed log-likelihood of each.

    >>> model = GaussianMixture(2, means_init=[[1], [4]])
    >>> model.fit([[0], [1], [2], [9], [11]]).weights_.round(2).tolist()
    [0.6, 0.4]
    """

    n_components: int = 1
    _: KW_ONLY
    tol: float | str = "auto"
    reg_covar: float = 1e-6
    max_iter: int = 1000
    n_init: int = 1
    init_params: str = "kmeans"
    weights_init: ArrayLike | None = None
    means_init: ArrayLike | None = None
    precisions_init: ArrayLike | None = None
    verbose: int = 0
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Fit the mixture to the rows of ``X`` (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X, order="F")
        self._check_parameters(*X.shape)
        rng = check.rng(self.random_state)
        is_varying = varies(X)
        # Measuring from a middle value saves digits, and zeroes a constant column.
        origin = np.quantile(X, 0.5, axis=0, method="lower")
        X = np.subtract(X, origin, order="F")  # the steps work along columns
        X *= is_varying
        floor = self.reg_covar * feature_scales(X) ** 2
        n_distinct = len(starts.distinct_rows(X, enough=self.n_components))
        if n_distinct < self.n_components:
            warn_of_duplicates(n_distinct, self.n_components)

        thetas = (
            self._start(X, origin, floor, rng, is_first=run == 0)
            for run in range(self.n_init if self.means_init is None else 1)
        )
        runs = (self._run(X, theta, floor) for theta in thetas)
        best = max(runs, key=lambda run: round(run.log_likelihood / len(X), 9))

        history, likelihoods = zip(*best.states, strict=True)
        weights, means, covariances = map(np.array, zip(*history, strict=True))
        self.weights_history_ = weights
        self.means_history_ = means + origin
        self.covariances_history_ = covariances
        self.log_likelihood_history_ = np.array(likelihoods)
        self.weights_, last_means, self.covariances_ = history[-1]
        self.means_ = last_means + origin
        self.log_likelihood_ = likelihoods[-1]
        self.lower_bound_ = self.log_likelihood_ / len(X)
        self.n_iter_ = len(history) - 1
        self.converged_ = best.converged
        if not self.converged_:
            warn_of_max_iter("GaussianMixture", self.max_iter)
        if self.weights_.min() * len(X) < starts.NO_SAMPLES:
            warn("A component ran empty. Try another start, or fewer components.")
        return self

    def fit_predict(self, X: ArrayLike, y: object = None) -> Indices:
        """Fit to ``X`` (n, p), and return each row's likeliest component (n,)."""
        return self.fit(X).predict(X)

    def predict(self, X: ArrayLike) -> Indices:
        """The likeliest component (n,) for each row of ``X`` (n, p)."""
        return first_minimum(1 - self.predict_proba(X).T)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The responsibilities (n, k) for the rows of ``X`` (n, p)."""
        return self._e_step(X)[0]

    def score_samples(self, X: ArrayLike) -> Floats:
        """The log-density (n,) at each row of ``X`` (n, p)."""
        return self._e_step(X)[1]

    def score(self, X: ArrayLike, y: object = None) -> float:
        """The mean log-density of the rows of ``X`` (n, p)."""
        return float(self.score_samples(X).mean())

    def aic(self, X: ArrayLike) -> float:
        """Akaike's information criterion on ``X`` (n, p); lower is better."""
        return float(-2 * self.score_samples(X).sum() + 2 * self._n_parameters())

    def bic(self, X: ArrayLike) -> float:
        """The Bayesian information criterion on ``X`` (n, p); lower is better."""
        scores = self.score_samples(X)
        return float(-2 * scores.sum() + np.log(len(scores)) * self._n_parameters())

    def sample(
        self, n_samples: int = 1, random_state: Seed = None
    ) -> tuple[Floats, Indices]:
        """Draw new samples (n_samples, p), and return their components with them.

        Without ``random_state``, the estimator's own is used.
        """
        check_is_fitted(self)
        n_samples = check.integer("n_samples", n_samples)
        rng = check.rng(self.random_state if random_state is None else random_state)
        labels = rng.choice(len(self.weights_), n_samples, p=self.weights_)
        X = rng.standard_normal((n_samples, self.means_.shape[1]))
        for j, L in enumerate(np.linalg.cholesky(self.covariances_)):
            X[labels == j] = self.means_[j] + X[labels == j] @ L.T
        return X, labels

    def _run(self, X: Floats, start: Mixture, floor: Floats) -> Run:
        """Follow the loop until ``tol`` or ``max_iter`` ends it."""
        tolerances = self._tolerances(X)

        def has_settled(old: State, new: State) -> bool:
            return abs(new[-1] - old[-1]) < next(tolerances) * len(X)

        loop = _until_rounding_takes_over(mixture.run_em(X, start, floor), len(X))
        if self.verbose:
            loop = _printing(loop)
        return follow(loop, has_settled, self.max_iter)

    def _tolerances(self, X: Floats) -> Iterator[float]:
        """The ``tol`` of each iteration."""
        if not isinstance(self.tol, str):
            return repeat(self.tol)
        # With more components than groups, ℓ creeps on, the longer the more data.
        n_fine = FINE_WORK // (X.size * self.n_components)
        return chain(repeat(FINE_TOL, n_fine), repeat(COARSE_TOL))

    def _start(
        self,
        X: Floats,
        origin: Floats,
        floor: Floats,
        rng: np.random.Generator,
        is_first: bool,
    ) -> Mixture:
        k, p = self.n_components, X.shape[1]
        if self.means_init is not None:
            means = check.start("means_init", self.means_init, (k, p)) - origin
            theta = starts.around_means(X, means, floor)
        elif len(distinct := starts.distinct_rows(X, enough=k)) < k:
            theta = starts.around_means(X, np.resize(distinct, (k, p)), floor)
        elif self.init_params == "kmeans":
            theta = starts.best_of_trials(X, k, floor, rng, is_first)
        else:
            plus_plus = self.init_params == "k-means++"
            theta = starts.around_samples(X, k, floor, rng, plus_plus)
        if self.weights_init is not None:
            theta = theta._replace(weights=_check_weights(self.weights_init, k))
        if self.precisions_init is not None:
            covariances = _invert_precisions(self.precisions_init, k, p)
            theta = theta._replace(covariances=raise_to_floor(covariances, floor))
        given = self.weights_init, self.means_init, self.precisions_init
        if all(each is None for each in given):
            return theta
        return starts.relocate_empty(X, theta)

    def _check_parameters(self, n: int, p: int) -> None:
        k = check.count("n_components", self.n_components, n_samples=n)
        if self.tol != "auto":
            check.number("tol", self.tol)
        check.number("reg_covar", self.reg_covar, positive=True)
        check.integer("max_iter", self.max_iter)
        check.integer("n_init", self.n_init)
        check.choice("init_params", self.init_params, INIT_PARAMS)
        check.size("The five n × k tables of the E-step together", n, 5 * k)
        advice = "Reduce the features first, for example by PCA"
        check.size("The covariances", k, p, p, limit=MAX_COVARIANCES, advice=advice)

    def _e_step(self, X: ArrayLike) -> tuple[Floats, Floats]:
        X = check.new_data(self, X, order="F")
        theta = Mixture(self.weights_, self.means_, self.covariances_)
        return mixture.e_step(X, theta)

    def _n_parameters(self) -> int:
        k, p = self.means_.shape
        return (k - 1) + k * p + k * p * (p + 1) // 2


def _until_rounding_takes_over(loop: Iterator[State], n: int) -> Iterator[State]:
    """End a loop before ℓ falls because a component is too thin to be computed."""
    last = -np.inf
    for theta, ell in loop:
        if ell < last - 1e-9 * n and is_needle(theta.covariances):
            return
        yield theta, ell
        last = ell


def _printing(loop: Iterator[State]) -> Iterator[State]:
    yield next(loop)
    for iteration, (theta, ell) in enumerate(loop, 1):
        print(f"Iteration {iteration}: log P {ell:.6g}")
        yield theta, ell


def _check_weights(value: ArrayLike, k: int) -> Floats:
    weights = check.start("weights_init", value, (k,))
    if weights.min() <= 0 or not np.isclose(weights.sum(), 1):
        raise ValueError(f"weights_init must be positive and sum to 1, got {value!r}.")
    return weights / weights.sum()


def _invert_precisions(value: ArrayLike, k: int, p: int) -> Floats:
    precisions = check.start("precisions_init", value, (k, p, p))
    message = "precisions_init must be symmetric and positive definite."
    try:
        L = np.linalg.cholesky(precisions)
    except np.linalg.LinAlgError:
        raise ValueError(message) from None
    units = np.sqrt(precisions.diagonal(axis1=1, axis2=2))[:, :, None]
    if (np.abs(precisions - precisions.mT) > 1e-6 * units * units.mT).any():
        raise ValueError(message)
    inverse = np.linalg.inv(L)
    return inverse.mT @ inverse
