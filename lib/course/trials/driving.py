"""A playground that runs on the steps which a student has edited in a trial."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stdout
from copy import deepcopy
from importlib import import_module
from typing import Any

import numpy as np

from lib._support.languages import Text
from lib._support.replacing import Replacement
from lib._support.types import Floats
from lib.course.exercises.attempts import attempt
from lib.course.plain_text import plain_html
from lib.course.playgrounds import respond
from lib.course.trials.page_run import Declaration, edited_steps, error_html
from lib.course.verdicts import Verdict

WRONG_SHAPE = Text(
    "{step} liefert die Form {shape}, gebraucht wird hier {expected}.",
    "{step} 返回的形状是 {shape}，而这里需要的是 {expected}。",
)
NOT_FINITE = Text(
    "{step} liefert nan oder inf. Das lässt sich nicht zeichnen.",
    "{step} 的结果中有 nan 或 inf，无法画出。",
)
NO_COVARIANCE = Text(
    "{step} liefert keine Kovarianzmatrix: Eine solche ist symmetrisch und hat in "
    "keiner Richtung eine negative Varianz.",
    "{step} 返回的不是协方差矩阵：协方差矩阵必须对称，而且任何方向上的方差都不能为负。",
)


class _UnfitError(Exception):
    """A step's result cannot be drawn."""

    def __init__(self, message: Text) -> None:
        self.message = message


def respond_edited(
    declaration: Declaration, code: str, request: list[Any]
) -> dict[str, Any]:
    """`respond` with the edited steps; or the HTML of an ``error``."""

    def answer() -> dict[str, Any]:
        with redirect_stdout(io.StringIO()), edited_steps(declaration, code) as edited:
            for step in edited:
                _guard(step)
            response = respond(*request)
            json.dumps(response["state"], allow_nan=False)
            return response

    run = attempt(answer)
    if isinstance(run.error, _UnfitError):
        return {"error": Verdict("wrong", run.error.message).html(plain_html)}
    return {"error": error_html(run.error)} if run.error else run.result


def _guard(step: str) -> None:
    """Hold each result against the book's, since NumPy would broadcast a wrong one."""
    module, name = step.split(".")
    replacement = getattr(import_module(f"lib.{module}"), name)
    if not isinstance(replacement, Replacement):  # the book's step was assigned again
        return
    edited = Replacement(replacement.function, replacement.original)

    def guarded(*args: Any, **kwargs: Any) -> Any:
        expected = edited.original(*deepcopy(args), **kwargs)
        result = edited(*deepcopy(args), **kwargs)
        if isinstance(expected, Iterator):
            first = next(expected)
            return (_fitting(state, first, step) for state in result)
        return _fitting(result, expected, step)

    replacement.function = guarded


def _fitting(result: Any, expected: Any, step: str) -> Any:
    if isinstance(expected, tuple):
        names = getattr(expected, "_fields", range(len(expected)))
        for name, part, model in zip(names, result, expected, strict=True):
            _fitting(part, model, f"{step} [{name}]")
    elif np.shape(result) != np.shape(expected):
        shapes = {"shape": np.shape(result), "expected": np.shape(expected)}
        raise _UnfitError(WRONG_SHAPE.format(step=step, **shapes))
    elif np.isfinite(expected).all() and not np.isfinite(result).all():
        raise _UnfitError(NOT_FINITE.format(step=step))
    elif "covariance" in step and not _is_covariance(np.asarray(result)):
        raise _UnfitError(NO_COVARIANCE.format(step=step))
    return result


def _is_covariance(S: Floats) -> bool:
    """Or the floor of the variance would quietly make it one."""
    slack = 1e-9 * np.abs(S).max(initial=0)
    is_symmetric = np.allclose(S, S.swapaxes(-1, -2), atol=slack)
    return bool(is_symmetric and np.all(np.linalg.eigvalsh(S) >= -slack))
