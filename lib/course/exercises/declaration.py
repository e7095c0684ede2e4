"""An exercise as data, for the page. `page_check` reads what is written here.

Inputs travel as values, so the page checks on the very ones that the tests proved.
A function of the notebook travels as source, with the values of its free names.
"""

import ast
import base64
import inspect
import json
import linecache
import sys
import sysconfig
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import FunctionType
from typing import Any

import numpy as np

from lib._support.languages import Text
from lib.course import verdicts
from lib.course.binding import global_names
from lib.course.exercises.checking import Checker
from lib.course.exercises.page_check import word_key
from lib.course.exercises.page_modules import imports, in_page
from lib.course.text import block_html

#: Bytes of JSON that a phone may have to fetch for one exercise.
LARGEST = 2_000_000

NOT_YET_IN_PAGE = Text(
    "Noch nicht bearbeitet. Ersetze `...` durch deinen Code und gib das Ergebnis mit "
    "`return` zurück.",
    "还没有作答。请把 `...` 换成你的代码，并用 `return` 返回结果。",
)


class NotForThePage(ValueError):
    """An exercise or a trial needs something that the page's Python does not have."""


def declare(checker: Checker, data: Mapping[str, Any]) -> dict[str, Any]:
    """All that the page needs to check an exercise, in the types of JSON."""
    fixed = [each for each in vars(verdicts).values() if isinstance(each, Text)]
    words = {word_key(x): block_html(x) for x in [*fixed, *checker.mistakes.values()]}
    words[word_key(verdicts.NOT_YET)] = block_html(NOT_YET_IN_PAGE)
    # In JupyterLab, the set-up cell has imported what the solution uses.
    imported = imported_by(checker.solution)
    packer, name = Packer(), checker.name
    declaration = {
        "name": name,
        "solution": packer.pack(checker.solution, f"{name}: solution"),
        "inputs": packer.pack(list(checker.inputs), f"{name}: an input"),
        "mistakes": packer.pack(
            {wrong: word_key(text) for wrong, text in checker.mistakes.items()},
            f"{name}: a mistake",
        ),
        "match": packer.pack(checker.match, f"{name}: match"),
        "forbidden": list(checker.forbidden),
        "may_refuse_ints": checker.may_refuse_ints,
        "names": packer.pack({"np": np, **imported, **data}, f"{name}: data"),
        "objects": packer.objects,
        "words": words,
    }
    if (size := len(json.dumps(declaration))) > LARGEST:
        raise NotForThePage(
            f"{name} takes {size} bytes, and the limit is {LARGEST}. Use less data."
        )
    return declaration


def imported_by(function: Any) -> dict[str, Any]:
    """The modules and library functions that it uses, as far as the page has them."""
    used = _free_names(function) if _is_ours(function) else {}
    return {name: value for name, value in used.items() if import_address(value)}


def declare_names(functions: Sequence[Any], where: str) -> dict[str, Any]:
    """The ``names`` that these functions read besides each other, and ``objects``."""
    packer, own = Packer(), {function.__name__ for function in functions}
    used: dict[str, Any] = {"np": np}
    for function in functions:
        if not isinstance(function, FunctionType):
            raise NotForThePage(f"{where}: {function.__name__} is no function.")
        used |= _free_names(function)
    pairs = [
        packer.pack(item, f"{where} uses `{item[0]}`")
        for item in used.items()
        if item[0] not in own
    ]
    return {"names": {"dict": pairs}, "objects": packer.objects}


def import_address(value: Any) -> list[str] | None:
    """The module, and the name in it, by which the page can import the value."""
    if inspect.ismodule(value):
        return [value.__name__] if in_page(value.__name__) else None
    module = getattr(value, "__module__", None) or "numpy"  # a ufunc may name none
    name = getattr(value, "__name__", "")
    is_there = callable(value) and getattr(sys.modules.get(module), name, 0) is value
    return [module, name] if is_there and in_page(module) else None


def _is_ours(value: Any) -> bool:
    """Whether this is a function of the notebook, rather than of a library."""
    return (
        isinstance(value, FunctionType)
        and not (value.__module__ or "").startswith("lib.")
        and not value.__code__.co_filename.startswith(sysconfig.get_path("purelib"))
    )


class Packer:
    """Turns values into JSON. Arrays and functions are stored once, in ``objects``."""

    def __init__(self) -> None:
        self.objects: list[Any] = []
        self._places: dict[int, int] = {}

    def pack(self, value: Any, where: str) -> Any:
        """``where`` names the value in an error."""
        if isinstance(value, np.generic):
            return {"scalar": _array(np.asarray(value), where)}
        if value is None or isinstance(value, int | str):
            return value
        if isinstance(value, float):
            return {"float": repr(value)}  # JSON has no inf or nan
        if isinstance(value, dict):
            return {"dict": [self.pack(item, where) for item in value.items()]}
        if type(value) in (list, tuple, set):
            return {type(value).__name__: [self.pack(each, where) for each in value]}
        if address := import_address(value):
            return {"import": address}
        if not isinstance(value, np.ndarray) and not _is_ours(value):
            kind = value if hasattr(value, "__name__") else type(value)
            raise NotForThePage(
                f"{where}: the page has no {kind.__name__}. It has arrays, plain "
                "values, the notebook's functions, NumPy, and those step modules "
                "of lib that import NumPy alone."
            )
        if id(value) not in self._places:
            place = self._places[id(value)] = len(self.objects)
            self.objects.append(None)  # a function may call itself
            store = _array if isinstance(value, np.ndarray) else self._function
            self.objects[place] = store(value, where)
        return {"object": self._places[id(value)]}

    def _function(self, function: Any, where: str) -> dict[str, Any]:
        node = definition(function)
        for module in imports(ast.walk(node)):
            if not in_page(module):
                raise NotForThePage(f"{where} imports {module}, which the page lacks.")
        node.args.defaults = []
        node.args.kw_defaults = [None] * len(node.args.kwonlyargs)
        assigned = "" if isinstance(node, ast.FunctionDef) else "function = "
        return {
            "name": getattr(node, "name", "function"),
            "source": assigned + ast.unparse(node),
            "defaults": self.pack(
                (function.__defaults__, function.__kwdefaults__), where
            ),
            "names": {
                name: self.pack(value, f"{where} uses `{name}`")
                for name, value in _free_names(function).items()
            },
        }


def _array(array: np.ndarray, where: str) -> dict[str, Any]:
    if array.dtype == object:  # how pandas hands out names
        array = np.array(array.tolist())
    if array.dtype.kind not in "biufcU":
        raise NotForThePage(f"{where} needs an array of neither numbers nor strings.")
    content = base64.b64encode(zlib.compress(array.tobytes())).decode()
    return {"dtype": array.dtype.str, "shape": array.shape, "bytes": content}


def definition(function: Any) -> ast.FunctionDef | ast.Lambda:
    """The syntax tree of a function, even of one among several lambdas in a line."""
    code = function.__code__
    spans = [
        ((line, column), (last_line, last_column))
        for line, last_line, column, last_column in code.co_positions()
        if column or last_column
    ]
    around = [
        node
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and getattr(node, "name", "<lambda>") == code.co_name
        and node.lineno == code.co_firstlineno
        and all(
            (node.lineno, node.col_offset) <= start
            and end <= (node.end_lineno, node.end_col_offset)
            for start, end in spans
        )
    ]
    if not around:
        raise NotForThePage(f"{code.co_name} has a decorator, or no source to read.")
    return around[-1]


def _free_names(function: Any) -> dict[str, Any]:
    cells = (cell.cell_contents for cell in function.__closure__ or ())
    found = {}
    for name in sorted(global_names(function.__code__)):
        with suppress(KeyError):  # a built-in
            found[name] = function.__globals__[name]
    return found | dict(zip(function.__code__.co_freevars, cells, strict=True))
