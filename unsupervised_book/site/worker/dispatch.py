"""Runs in the page's worker: one request in, one reply out, and no trace left."""

import json
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

import numpy as np
import numpy.linalg
import numpy.random  # slow to import, so it must not count against a call's time

from lib._support.languages import handed_over
from lib.course.exercises.attempts import Onlooker, onlookers


def start(onlooker: Onlooker) -> None:
    """Report to the worker, and take the languages' words from the archive."""
    onlookers.append(onlooker)
    words = json.loads(Path(__file__).with_name("words.json").read_bytes())
    for language, entries in words.items():
        handed_over[language] = {(de, zh): text for de, zh, text in entries}


def answer(request: str) -> str:
    """The reply to ``["lib.module:function", arguments]``, both as JSON."""
    target, arguments = json.loads(request)
    try:
        function = resolve_name(target)
        with _undoing_changes():
            keywords = isinstance(arguments, dict)
            result = function(**arguments) if keywords else function(*arguments)
        return json.dumps({"result": result}, default=_plain, allow_nan=False)
    except MemoryError:
        return json.dumps({"fatal": "memory"})
    except BaseException:  # a student's exit() too
        return json.dumps({"raised": traceback.format_exc()})


def _plain(value: Any) -> Any:
    return value.tolist()


@contextmanager
def _undoing_changes() -> Iterator[None]:
    """A slip such as ``np.mean = 3`` must not reach the next check."""
    modules = [each for each in sys.modules.values() if isinstance(each, ModuleType)]
    saved = [(vars(module), vars(module).copy()) for module in modules]
    # The methods' tables too, such as `network.ACTIVATIONS`.
    saved += [
        (table, table.copy())
        for module in modules
        if vars(module).get("__package__") == "lib"
        for name, table in vars(module).items()
        if name.isupper() and isinstance(table, dict)
    ]
    depth = sys.getrecursionlimit()
    with np.errstate(), np.printoptions(), warnings.catch_warnings():
        try:
            yield
        finally:
            for names, before in saved:
                names.update(before)
            for names, before in saved:
                if len(names) > len(before):
                    for name in names.keys() - before.keys():
                        # A submodule that was imported meanwhile stays imported.
                        if not isinstance(names[name], ModuleType):
                            del names[name]
            sys.setrecursionlimit(depth)
