"""Results of an edited step that would mislead, or could not be drawn."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

import numpy as np

from lib._support.languages import Text
from lib._support.replacing import Replacement

WRONG_SHAPE = Text(
    "{step} liefert die Form {shape}, gebraucht wird hier {expected}.",
    "{step} 返回的形状是 {shape}，而这里需要的是 {expected}。",
)
NOT_FINITE = Text(
    "{step} liefert nan oder inf. Das lässt sich nicht zeichnen.",
    "{step} 的结果中有 nan 或 inf，无法画出。",
)
ASYMMETRIC = Text(
    "{step} liefert keine Kovarianzmatrix: Das Ergebnis ist nicht symmetrisch.",
    "{step} 返回的不是协方差矩阵：它不对称。",
)
NEGATIVE = Text(
    "{step} liefert keine Kovarianzmatrix: In einer Richtung ist die Varianz negativ.",
    "{step} 返回的不是协方差矩阵：某个方向上的方差为负。",
)


class UnfitError(Exception):
    """``message`` tells the student what is wrong with a step's result."""

    def __init__(self, message: Text) -> None:
        self.message = message


def guard_covariances(step: str, replacement: Replacement) -> None:
    """A false one gives a likelihood that looks better, or is raised to the floor."""

    def guarded(edited: Replacement, *args: Any, **kwargs: Any) -> Any:
        result = edited(*args, **kwargs)
        is_one = step.endswith("covariance_matrix")
        if (
            S := result if is_one else getattr(result, "covariances", None)
        ) is not None:
            _require_covariance(np.asarray(S), step)
        return result

    _wrap(replacement, guarded)


def guard_drawing(step: str, replacement: Replacement) -> None:
    """Hold each result against the book's, since NumPy would broadcast a wrong one."""

    def guarded(edited: Replacement, *args: Any, **kwargs: Any) -> Any:
        expected = edited.original(*deepcopy(args), **kwargs)
        result = edited(*deepcopy(args), **kwargs)
        if isinstance(expected, Iterator):
            first = next(expected)
            return (_fitting(state, first, step) for state in result)
        return _fitting(result, expected, step)

    _wrap(replacement, guarded)


def _wrap(replacement: Replacement, guarded: Callable[..., Any]) -> None:
    edited = Replacement(replacement.function, replacement.original)
    replacement.function = lambda *args, **kwargs: guarded(edited, *args, **kwargs)


def _require_covariance(S: np.ndarray, step: str) -> None:
    if S.ndim < 2 or S.shape[-1] != S.shape[-2] or not np.isfinite(S).all():
        return  # other messages say so
    slack = 1e-9 * np.abs(S).max(initial=0)
    if not np.allclose(S, S.swapaxes(-1, -2), atol=slack):
        raise UnfitError(ASYMMETRIC.format(step=step))
    if np.any(np.linalg.eigvalsh(S) < -slack):
        raise UnfitError(NEGATIVE.format(step=step))


def _fitting(result: Any, expected: Any, step: str) -> Any:
    if isinstance(expected, tuple):
        names = getattr(expected, "_fields", range(len(expected)))
        for name, part, model in zip(names, result, expected, strict=True):
            _fitting(part, model, f"{step} [{name}]")
    elif np.shape(result) != np.shape(expected):
        shapes = {"shape": np.shape(result), "expected": np.shape(expected)}
        raise UnfitError(WRONG_SHAPE.format(step=step, **shapes))
    elif np.isfinite(expected).all() and not np.isfinite(result).all():
        raise UnfitError(NOT_FINITE.format(step=step))
    return result
