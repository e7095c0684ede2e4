"""A student's result as JSON. Reading it back runs no code, whoever wrote it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lib.course.exercises.attempts import shortened
from lib.course.exercises.matching import as_numbers

#: A larger array is no answer to an input that a student's laptop checks at once.
MOST_ENTRIES = 1_000_000
DTYPES = {
    "b": bool,
    "i": np.int64,
    "u": np.uint64,
    "f": float,
    "c": complex,
    "U": object,
}
COLLECTIONS = {"tuple": tuple, "list": list, "set": set}


@dataclass(frozen=True)
class Opaque:
    """Something of which only the look has come back."""

    look: str

    def __repr__(self) -> str:
        return self.look


def to_plain(value: Any) -> Any:
    """In the types of Python's JSON, which has nan and inf."""
    if isinstance(value, np.ndarray | np.generic) and value.size <= MOST_ENTRIES:
        numbers = as_numbers(value)
        array = np.asarray(value) if numbers is None else numbers
        if array.dtype.kind not in DTYPES:
            return to_plain(array.tolist())
        entries = array.ravel().tolist()
        entries = list(map(to_plain, entries)) if array.dtype.kind == "c" else entries
        return ["array", array.dtype.kind, array.shape, entries]
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, complex):
        return ["complex", value.real, value.imag]
    if isinstance(value, dict):
        return ["dict", *map(to_plain, value.items())]
    for name, kind in (*COLLECTIONS.items(), ("list", range), ("set", frozenset)):
        if isinstance(value, kind):
            return [name, *map(to_plain, value)]
    return ["gap"] if value is ... else ["opaque", shortened(repr(value))]


def from_plain(plain: Any) -> Any:
    """The value that `to_plain` was given. Anything else may raise."""
    match plain:
        case ["array", kind, shape, entries]:
            values = list(map(from_plain, entries))
            return np.array(values, DTYPES[kind]).reshape(shape)[()]
        case ["complex", real, imaginary]:
            return complex(real, imaginary)
        case ["dict", *items]:
            return dict(map(from_plain, items))
        case ["gap"]:
            return ...
        case ["opaque", look]:
            return Opaque(str(look))
        case [name, *parts]:
            return COLLECTIONS[name](map(from_plain, parts))
    return plain
