"""What the estimators share: a base class, the sign rule, and their warnings."""

import inspect
import warnings

from sklearn.base import (
    BaseEstimator,
    ClassNamePrefixFeaturesOutMixin,
    TransformerMixin,
)
from sklearn.exceptions import ConvergenceWarning

from lib import pca
from lib._support.types import Floats


class Transformer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):
    """Names its ``_n_features_out`` output columns after the class: pca0, pca1, …"""


def signed(axes: Floats) -> Floats:
    """The columns under the sign rule, which a replaced step need not know."""
    return axes * pca.axis_signs(axes)


def warn(message: str, category: type[Warning] = ConvergenceWarning) -> None:
    """Warn at the line that called the estimator."""
    frame, level = inspect.currentframe(), 1
    inside = "lib.estimators.", "sklearn."
    while frame and frame.f_globals.get("__name__", "").startswith(inside):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


def warn_of_max_iter(method: str, max_iter: int) -> None:
    """Warn that a run was cut short."""
    warn(
        f"{method} did not converge in max_iter={max_iter} iterations. "
        "Raise max_iter or tol."
    )


def warn_of_duplicates(n_distinct: int, k: int) -> None:
    """Warn that k groups cannot be formed."""
    warn(
        f"X has only {n_distinct} distinct points, fewer than the {k} clusters "
        "asked for. The rest are duplicates, so some centres coincide."
    )
