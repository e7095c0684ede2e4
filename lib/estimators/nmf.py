"""Non-negative matrix factorisation as a scikit-learn transformer."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from itertools import count, islice
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from lib import nmf
from lib._support.types import Floats, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, warn, warn_of_max_iter
from lib.estimators._nmf_codes import best_codes
from lib.estimators._nmf_start import shaken, svd_start

MAX_ENTRIES = 100_000_000  # 800 MB, and the steps need a few copies
PLAIN_SWEEPS = 20  # they find the valley, along which momentum then carries
INPUT: dict[str, Any] = dict(accept_sparse="csr", ensure_non_negative=True, order="C")

State = tuple[Floats, Floats, float]  # Z, H and their cost


@dataclass(eq=False, repr=False)
class NMF(Transformer):
    """Non-negative matrix factorisation by Lee and Seung's updates.

    The factorisation is approximate and depends on the start. A sparse matrix is made
    dense, and may have at most 50 million entries; a dense one twice as many.

    Args:
        n_components: The number d of parts, at most min(n, p).
        beta_loss: The cost: ``"frobenius"``, the sum of squared errors, or
            ``"kullback-leibler"``, the generalised divergence.
        init: ``"svd"`` starts from the singular vectors (NNDSVD) or, with
            ``"cd"``, from d columns that outweigh the rest. ``"random"`` often leads to
            a plateau, and then warns. With ``"custom"``, pass ``W`` (the codes Z) and
            ``H`` to ``fit``.
        solver: ``"mu"`` updates all parts at once (``factorize``). ``"cd"`` updates
            one after another (``coordinate_descent``), and is for the squared error
            only. ``"auto"`` is ``"cd"`` for that cost from the SVD, else ``"mu"``.
            Unless ``tol`` is 0, ``"cd"`` gains momentum after 20 iterations.
        max_iter: The most iterations.
        tol: Stop when an iteration changes the cost by less than this share; the codes
            are then those of ``transform``. With 0, exactly ``max_iter`` iterations
            run, without a warning, and the codes are those of the last.
        random_state: Seeds the start.
        verbose: Whether to print the cost every 50 iterations.

    Attributes:
        components_ (d, p): The parts H.
        cost_history_ (n_iter + 1,): The cost at the start and after each iteration. The
            last is that of the codes that ``fit_transform`` returns.
        reconstruction_err_: The root of the squared error, or of twice the divergence.
        n_iter_: The number of iterations.
    """

    n_components: int = 2
    _: KW_ONLY
    beta_loss: str = "frobenius"
    init: str = "svd"
    solver: str = "auto"
    max_iter: int = 2000
    tol: float = 1e-5
    random_state: Seed = None
    verbose: bool = False

    def fit(
        self,
        X: ArrayLike,
        y: object = None,
        W: ArrayLike | None = None,
        H: ArrayLike | None = None,
    ) -> Self:
        """Learn the parts of X (n, p). See ``fit_transform``."""
        self.fit_transform(X, W=W, H=H)
        return self

    def fit_transform(
        self,
        X: ArrayLike,
        y: object = None,
        W: ArrayLike | None = None,
        H: ArrayLike | None = None,
    ) -> Floats:
        """Factorise X (n, p) and return the codes Z (n, d). ``y`` is ignored.

        ``W`` (n, d) and ``H`` (d, p) are the start if ``init="custom"``.
        """
        solver, kl = self._check_settings()
        X = check.fit_data(self, X, **INPUT)
        check.size("NMF's data", *X.shape, limit=MAX_ENTRIES)
        Z, parts, costs = self._iterate(X, self._start(X, W, H, solver, kl), solver, kl)
        # The closer the fit, the more digits its codes need.
        misfit = np.sqrt(max(costs[-1], 0) / (_size(X, kl) or 1))
        self._codes_tol = max(1e-5 * misfit, 1e-14)
        self._kl_totals = X.sum(axis=0) if kl else None
        if self.tol > 0:
            self._warn_unless_converged(X, Z, parts, costs, solver, kl)
            Z = best_codes(X, parts, self._codes_tol, self._kl_totals)
            costs[-1] = _total_cost(X, Z, parts, kl)

        self.components_ = parts
        self.cost_history_ = np.maximum(costs, 0)  # rounding can give −1e-16
        final = self.cost_history_[-1]
        self.reconstruction_err_ = float(np.sqrt(2 * final if kl else final))
        self.n_iter_ = len(costs) - 1
        self._n_features_out = len(parts)
        return Z

    def transform(self, X: ArrayLike) -> Floats:
        """Return the best codes (m, d) for X (m, p), with the parts held fixed."""
        X = check.new_data(self, X, **INPUT)
        return best_codes(X, self.components_, self._codes_tol, self._kl_totals)

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """Return Z H (m, p) for the codes Z (m, d)."""
        check_is_fitted(self)
        return check.codes(Z, len(self.components_)) @ self.components_

    def _check_settings(self) -> tuple[str, bool]:
        """Check the parameters; return the solver, and whether the cost is KL."""
        check.integer("max_iter", self.max_iter)
        check.number("tol", self.tol)
        check.choice("init", self.init, ("svd", "random", "custom"))
        check.choice("beta_loss", self.beta_loss, ("frobenius", "kullback-leibler"))
        kl = self.beta_loss == "kullback-leibler"
        solver = check.choice("solver", self.solver, ("auto", "cd", "mu"))
        if solver == "cd" and kl:
            raise ValueError(
                "solver='cd' needs beta_loss='frobenius'. Use solver='mu'."
            )
        if solver == "auto":
            solver = "cd" if self.init == "svd" and not kl else "mu"
        return solver, kl

    def _start(
        self, X: Floats, W: ArrayLike | None, H: ArrayLike | None, solver: str, kl: bool
    ) -> tuple[Floats, Floats]:
        n, p = X.shape
        d = check.count("n_components", self.n_components, n_samples=n, n_features=p)
        if self.init == "custom" and W is not None and H is not None:
            return _check_factor(W, "W", (n, d)), _check_factor(H, "H", (d, p))
        if self.init == "custom" or W is not None or H is not None:
            raise ValueError("A given start needs all of init='custom', W and H.")
        rng = check.rng(self.random_state)
        if self.init == "random":
            return nmf.random_factors(X, d, rng)
        return svd_start(X, d, rng, solver, kl)

    def _iterate(
        self, X: Floats, start: tuple[Floats, Floats], solver: str, kl: bool
    ) -> tuple[Floats, Floats, list[float]]:
        """The last Z and H, and all costs."""
        if solver == "cd":
            loop = nmf.coordinate_descent(X, *start)
        else:
            loop = nmf.factorize(X, *start, kl)
        states: Iterator[State] = ((Z, H, _total_cost(X, Z, H, kl)) for Z, H in loop)
        if solver == "cd" and self.tol > 0:
            states = _with_momentum(X, states, self.tol)
        costs: list[float] = []
        for iteration, (Z, H, cost) in enumerate(islice(states, self.max_iter + 1)):
            costs.append(cost)
            if self.verbose and iteration and (iteration == 1 or iteration % 50 == 0):
                print(f"Iteration {iteration}: cost {costs[-1]:.6g}")
            if iteration and _has_stalled(costs, self.tol):
                break
            for factor in Z, H:  # subnormal numbers would slow every product
                factor[abs(factor) < 1e-100 * factor.max()] = 0
        return Z, H, costs

    def _warn_unless_converged(
        self, X: Floats, Z: Floats, H: Floats, costs: list[float], solver: str, kl: bool
    ) -> None:
        if _is_exact(X, costs[-1], kl):
            return
        if not _has_stalled(costs, self.tol):
            warn_of_max_iter("NMF", self.max_iter)
        elif solver == "mu" and (
            _total_cost(X, *shaken(X, Z, H, kl), kl) < 0.98 * costs[-1]
        ):
            warn(
                "NMF did not converge but stalled on a plateau. Use the default init "
                "and solver, or fewer parts, or bring the features to one scale with "
                "min_max_scale."
            )

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.positive_only = True
        return tags


def _with_momentum(X: Floats, plain: Iterator[State], tol: float) -> Iterator[State]:
    """After the first plain states, begin each sweep ahead, along the last move.

    Features in mixed units make the valley of the cost long and narrow, and plain
    sweeps cross it thousands of times. A sweep that gains less than the share ``tol``
    is dropped with its momentum, so only a plain one can end the run.
    """
    for state in islice(plain, PLAIN_SWEEPS + 1):
        yield state
    if next(plain, None) is None:  # a replaced loop may end
        return
    before = state
    while True:
        for streak in count():
            share = streak / (streak + 3)  # Nesterov's
            moves = zip(before[:2], state[:2], strict=True)
            ahead = (np.maximum(new + share * (new - old), 0) for old, new in moves)
            *_, (Z, H) = islice(nmf.coordinate_descent(X, *ahead), 2)
            cost = _total_cost(X, Z, H, kl=False)
            if streak and cost >= (1 - tol) * state[2]:
                break
            before, state = state, (Z, H, cost)
            yield state


def _total_cost(X: Floats, Z: Floats, H: Floats, kl: bool) -> float:
    """The cost of Z H, summed over pieces of X that fit into the processor's cache."""
    cost = nmf.kl_cost if kl else nmf.frobenius_cost
    n, p = X.shape
    width = min(p, 1024)
    height = 2**14 // width
    rows = [slice(i, i + height) for i in range(0, n, height)]
    columns = [slice(j, j + width) for j in range(0, p, width)]
    return sum(cost(X[i, j], Z[i] @ H[:, j]) for j in columns for i in rows)


def _has_stalled(costs: list[float], tol: float) -> bool:
    """Whether the cost has changed by less than the share tol; never if that is 0."""
    # The second term ends an exact fit, whose cost keeps falling by a steady share.
    bound = tol * (costs[-1] + tol * costs[0])
    return tol > 0 and abs(costs[-2] - costs[-1]) <= bound


def _is_exact(X: Floats, cost: float, kl: bool) -> bool:
    """Whether the cost is rounding, or nothing beside that of a single part."""
    shares = X.sum(axis=0, keepdims=True) / (X.sum() or 1)
    one_part = _total_cost(X, X.sum(axis=1, keepdims=True), shares, kl)
    return cost <= 1e-6 * one_part + 1e-22 * _size(X, kl)


def _size(X: Floats, kl: bool) -> float:
    """The size of X in the unit of the cost."""
    return float(X.sum() if kl else np.vdot(X, X))


def _check_factor(start: ArrayLike, name: str, shape: tuple[int, int]) -> Floats:
    factor = check.start(name, start, shape, ensure_non_negative=True)
    if not factor.any():
        raise ValueError(f"{name} is all zeros, which no multiplication can change.")
    return factor
