"""When a student's result counts as the expected one."""

from contextlib import suppress
from typing import Any

import numpy as np


def as_numbers(value: Any) -> np.ndarray | None:
    """The value as an array, or None if it is anything but a block of numbers."""
    with suppress(ValueError, TypeError):  # rows of different lengths
        array = np.asarray(value)
        if array.dtype == object:
            array = np.array(array.tolist())
        if array.dtype.kind in "biufc":
            return array
    return None


def has_parts(value: Any) -> bool:
    """Whether the value can be compared part by part."""
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0


def magnitudes(value: Any) -> np.ndarray:
    """The absolute values of its finite numbers other than 0, in one row."""
    if isinstance(value, tuple):
        return np.concatenate([[], *map(magnitudes, value)])
    numbers = as_numbers(value)
    sizes = np.abs(np.ravel([] if numbers is None else numbers * 1.0))
    return sizes[np.isfinite(sizes) & (sizes > 0)]


def close(answer: Any, expected: Any) -> bool:
    """The same shape, and the same numbers to six digits; whole numbers exactly.

    Tuples, dictionaries and lists of other things are compared part by part.
    """
    if isinstance(expected, dict):
        return (
            isinstance(answer, dict)
            and answer.keys() == expected.keys()
            and all(close(answer[key], part) for key, part in expected.items())
        )
    wanted = None if isinstance(expected, tuple) else as_numbers(expected)
    if wanted is not None:
        given = as_numbers(answer)
        return given is not None and _same_numbers(given, wanted)
    if has_parts(expected):
        return (
            has_parts(answer)
            and len(answer) == len(expected)
            and all(map(close, answer, expected))
        )
    return not has_parts(answer) and bool(answer == expected)


def _same_numbers(given: np.ndarray, wanted: np.ndarray) -> bool:
    if given.shape != wanted.shape:
        return False
    if wanted.dtype.kind in "biu":
        return np.allclose(given, wanted, rtol=0, atol=1e-9)
    # Rounding errors grow with the largest entry, also where the true value is 0.
    scale = np.abs(wanted[np.isfinite(wanted)]).max(initial=0)
    noise = max(1e-7 * scale, 1e-12)
    return np.allclose(given, wanted, rtol=1e-6, atol=noise, equal_nan=True)


def up_to_sign(answer: Any, expected: Any) -> bool:
    """The same matrix, where any column may have its sign flipped."""
    given, wanted = as_numbers(answer), as_numbers(expected)
    if given is None or wanted is None or given.shape != wanted.shape:
        return False
    opposed = np.nansum(np.atleast_1d(given * wanted).real, axis=0) < 0
    return close(given * np.where(opposed, -1, 1), wanted)


def same_partition(answer: Any, expected: Any) -> bool:
    """The same groups, whatever each group is called. Fractions are no names."""
    answer, expected = np.asarray(answer), np.asarray(expected)
    if answer.dtype.kind == "f" and np.any(answer != answer.round()):
        return False
    return (
        answer.shape == expected.shape
        and answer.ndim == 1
        and np.array_equal(answer[:, None] == answer, expected[:, None] == expected)
    )
