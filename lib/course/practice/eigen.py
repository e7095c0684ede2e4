"""The eigenproblem of a symmetric 2 × 2 matrix, as it is solved on paper."""

from math import gcd, isqrt
from typing import Any

import numpy as np

from lib._support.types import Floats
from lib.course.practice.roundoff import Rounding, any_of
from lib.course.practice.writing import factor, formulas, matrix, num, total
from lib.pca import sorted_eigenpairs


def handy_direction(M: Floats) -> tuple[int, int] | None:
    """The first eigenvector of a whole-numbered M, in small whole numbers.

    None if there is no such vector, if M is diagonal or if it is singular.
    """
    a, b, _, c = map(round, M.ravel().tolist())
    discriminant = (a - c) ** 2 + 4 * b * b
    root = isqrt(discriminant)
    if b == 0 or a * c == b * b or root * root != discriminant:
        return None
    first, second = a - c + root, 2 * b
    common = gcd(first, second)
    direction = first // common, second // common
    return direction if max(map(abs, direction)) <= 4 else None


def rounded_axis(M: Floats, direction: tuple[int, int], r: Rounding) -> Any:
    """The first unit eigenvector, from each vector that a student may normalise."""
    whole = np.array(direction, dtype=float)
    (a, b), (_, c) = M
    largest = sorted_eigenpairs(M)[0][0]
    handy = [whole, *(r(whole / abs(each)) for each in whole)]
    from_rows = [np.sign(b) * np.array([b, largest - a]), np.array([largest - c, b])]
    axes = [
        *(v / r.length(v) for v in (*handy, *from_rows)),
        *(v * r(1 / r.length(v)) for v in handy),
    ]
    return np.array([any_of(entries) for entries in r(np.transpose(axes))])


def eigenvalue_steps(M: Floats) -> str:
    """From the characteristic polynomial to its roots."""
    (a, b), (_, c) = M
    eigenvalues, _ = sorted_eigenpairs(M)
    half, determinant = (a + c) / 2, a * c - b * b
    return formulas(
        rf"0&=({num(a)}-\lambda)({num(c)}-\lambda)-{factor(b)}^2",
        rf"&=\lambda^2-{num(a + c)}\lambda+{num(determinant, 4)}",
        rf"\lambda&={num(half)}\pm\sqrt{{{num(half**2, 4)}-{num(determinant, 4)}}}",
        rf"\lambda_1&={num(eigenvalues[0])},\quad\lambda_2={num(eigenvalues[1])}",
    )


def eigenvector_steps(M: Floats, direction: tuple[int, int], name: str) -> str:
    """From the first row of (M − λ₁ I) (a, b)ᵀ = 0 to the unit vector ``name``."""
    eigenvalues, _ = sorted_eigenpairs(M)
    column = np.array(direction, dtype=float)[:, None]
    shifted = total([M[0, 0], -eigenvalues[0]])
    return formulas(
        rf"0&=({shifted})\,a+{factor(M[0, 1])}\,b",
        rf"{name}&=\frac1{{\sqrt{{{num(np.sum(column**2))}}}}}{matrix(column)}",
    )
