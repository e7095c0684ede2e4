"""Runs in the grader's worker: a student's code and inputs in, bare results out."""

import builtins
import json
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from lib.course.exercises.attempts import Attempt, attempt, error_details, shortened
from lib.course.exercises.candidate import Candidate
from lib.course.exercises.page_check import Unpacker
from lib.course.exercises.plain_values import to_plain
from lib.course.exercises.statements import Statement, read_statements, readings

#: What these draw is not graded, so they may be called although the worker lacks them.
DRAWING = ("matplotlib", "mpl_toolkits", "pylab", "seaborn", "IPython")
#: The cube of a larger whole number would overflow in the worker's 32 bits.
NARROW = 1000
#: In the messages of errors that a student's own Python would not raise.
OF_32_BITS = (
    "array is too big",
    "to dtype('int32') according to the rule 'safe'",
    "for int32",
    "to C long",
)


class _Blank:
    """Stands in for all that a drawing library has."""

    __all__ = ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def subplots(self, nrows: int = 1, ncols: int = 1, **options: Any) -> Any:
        axes = np.full((nrows, ncols), self)
        return self, axes.squeeze()[()] if options.get("squeeze", True) else axes


def ready() -> bool:
    """Calling it imports all that `examine` needs."""
    return True


def examine(cells: Sequence[str], asked: dict[str, Any], reading: int) -> str:
    """The record, as JSON, of one of the `readings` of the function that is asked for.

    ``asked`` has its ``name``, what is ``forbidden``, and which names are ``data``.
    Packed among its ``objects`` are the ``calls`` and the ``names`` given beforehand.
    """
    unpack, imported = Unpacker(asked["objects"]).unpack, set[str]()
    names = {name: _widened(each) for name, each in unpack(asked["names"]).items()}
    names |= {"__name__": "__main__", "__builtins__": _builtins(imported)}
    statements = read_statements(cells)
    given = {*names, *names["__builtins__"]}
    ways = readings(statements, asked["name"], given, asked["data"])
    record: dict[str, Any] = {"readings": len(ways)}
    if not ways:
        return json.dumps(record)
    record["failures"] = _run(ways[reading], names)
    record["reads"] = sorted({name for each in ways[reading] for name in each.reads})
    candidate = Candidate(names.get(asked["name"]), asked["forbidden"])
    calls = [tuple(map(_widened, each)) for each in unpack(asked["calls"])]
    record |= {"accepts": candidate.accepts(calls[0]), "is_idle": candidate.is_idle()}
    record["answers"] = [_recorded(candidate.answer(x), candidate) for x in calls]
    record |= {"forbidden": candidate.forbidden_calls(), "imported": sorted(imported)}
    return json.dumps(record)


def _widened(value: Any) -> Any:
    is_whole = isinstance(value, np.ndarray) and value.dtype.kind == "i"
    is_large = is_whole and np.abs(value).max(initial=0) > NARROW
    return value.astype(np.int64) if is_large else value


def _builtins(imported: set[str]) -> dict[str, Any]:
    """With those of a notebook, and an import that notes what it is asked for."""

    def importing(name: str, *rest: Any, **options: Any) -> Any:
        imported.add(package := name.partition(".")[0])
        return _Blank() if package in DRAWING else __import__(name, *rest, **options)

    blanks = dict.fromkeys(("display", "get_ipython"), _Blank())
    return vars(builtins) | blanks | {"__import__": importing}


def _run(statements: list[Statement], names: dict[str, Any]) -> list[dict[str, Any]]:
    """The errors of those that also fail after all others, in case cells were moved."""

    def execute(statement: Statement) -> None:
        if isinstance(statement.code, SyntaxError):
            raise statement.code
        exec(statement.code, names)

    failed = [each for each in statements if attempt(partial(execute, each)).error]
    errors = ((attempt(partial(execute, each)).error, each.file) for each in failed)
    return [
        _error(error, error_details(error, file)) for error, file in errors if error
    ]


def _recorded(given: Attempt, candidate: Candidate) -> dict[str, Any]:
    plain = attempt(lambda: to_plain(given.result))
    result = ["opaque", type(given.result).__name__] if plain.error else plain.result
    error = given.error and _error(given.error, candidate.explain(given.error))
    return {"result": result, "error": error, "printed": given.printed}


def _error(
    error: BaseException, details: tuple[tuple[Any, str], ...]
) -> dict[str, Any]:
    return {
        "kind": type(error).__name__,
        "message": shortened(str(error)),
        "details": [text for _, text in details],
        "is_unreadable": isinstance(error, SyntaxError),
        "is_lacking": isinstance(error, ImportError | OSError | MemoryError)
        or any(sign in str(error) for sign in OF_32_BITS),
    }
