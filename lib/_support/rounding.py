"""Decorators that keep rounding errors out of a plain formula."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lib._support.blocks import in_fast_order
from lib._support.types import Floats

Centring = Callable[[Floats], tuple[Floats, Floats]]
Scaling = Callable[..., Floats]


def corrects_rounding(mean: Callable[[Floats], Floats]) -> Callable[[Floats], Floats]:
    """Add the mean of the residuals, which is 0 on paper.

    Equal values then have exactly their own mean, so a constant column adds nothing
    to any distance.
    """

    @wraps(mean)
    def corrected(C: Floats) -> Floats:
        C = in_fast_order(C)
        rough = mean(C)
        return rough + mean(C - rough)

    return corrected


def removes_leftover_mean(center: Centring) -> Centring:
    """Far from 0, rounding leaves part of the mean behind: remove that too."""

    @wraps(center)
    def corrected(X: Floats) -> tuple[Floats, Floats]:
        X_centered, mean = center(X)
        rest = X_centered.mean(axis=0)
        # More than this is no rounding, but what an edited step means to do.
        rest = rest * (np.abs(rest) <= len(X) * np.spacing(np.abs(mean)))
        return X_centered - rest, mean + rest

    return corrected


def zeros_unless(
    varies: Callable[[Floats], NDArray[np.bool_]],
) -> Callable[[Scaling], Scaling]:
    """Let a scaling turn a constant column into zeros, not into 0 / 0."""

    def decorate(scale: Scaling) -> Scaling:
        @wraps(scale)
        def guarded(X: Floats, *args: Any, **kwargs: Any) -> Floats:
            with np.errstate(divide="ignore", invalid="ignore"):
                return np.where(varies(X), scale(X, *args, **kwargs), 0.0)

        return guarded

    return decorate
