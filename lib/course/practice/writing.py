"""Numbers, tables and formulas as a problem shows them."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from lib._support.types import Floats


def clean(value: float) -> float:
    """Without the last bits, which differ between processors, and without -0."""
    return round(float(value), 8) + 0.0


def num(value: float, digits: int = 3) -> str:
    """Rounded as at school, with no trailing zeros."""
    rounded = Decimal(str(clean(value))).quantize(Decimal(10) ** -digits, ROUND_HALF_UP)
    return f"{rounded.normalize() + 0:f}"


def equals(value: float, digits: int = 3) -> str:
    """``=0.25``, or an approximation sign if digits are lost."""
    return stands_for(num(value, digits), value)


def stands_for(written: str, exact: float) -> str:
    """The same for a number that is already written."""
    return ("=" if float(written) == clean(exact) else r"\approx") + written


def factor(value: float) -> str:
    """A number that may follow an operator."""
    return f"({num(value)})" if clean(value) < 0 else num(value)


def total(values: Iterable[float]) -> str:
    """The terms of a sum: ``1-2+3``."""
    return "+".join(map(num, values)).replace("+-", "-")


def vector(values: Iterable[float]) -> str:
    """``(1, 2)``."""
    return "(" + r",\ ".join(f"{{{num(x)}}}" for x in values) + ")"


def matrix(values: Floats) -> str:
    """A matrix in round brackets."""
    rows = r"\\".join("&".join(map(num, row)) for row in values)
    return rf"\begin{{pmatrix}}{rows}\end{{pmatrix}}"


def formulas(*lines: str) -> str:
    """Displayed lines, aligned at their ``&``."""
    return r"$$\begin{aligned}" + r"\\[2pt]".join(lines) + r"\end{aligned}$$"


def table(headings: list[str], rows: Iterable[Iterable[float | str]]) -> str:
    """A table without words, which serves all languages."""

    def cell(value: float | str) -> str:
        return (value if isinstance(value, str) else num(value)).replace("-", "−")

    lines = [headings, ["--:"] * len(headings), *(map(cell, row) for row in rows)]
    return "\n".join(f"|{'|'.join(line)}|" for line in lines)


def numbered(columns: dict[str, Iterable[float | str]], index: str = "i") -> str:
    """A table with rows counted from 1, and formulas as headings."""
    rows = enumerate(zip(*columns.values(), strict=True), start=1)
    headings = [f"${heading}$" for heading in (index, *columns)]
    return table(headings, ((number, *row) for number, row in rows))


def points(X: Floats) -> str:
    """The table of samples X (n, 2)."""
    return numbered({"x_{i1}": X[:, 0], "x_{i2}": X[:, 1]})
