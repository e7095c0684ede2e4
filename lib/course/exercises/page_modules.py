"""Which modules the Python in the page has."""

import ast
import sys
from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

LIB = Path(__file__).parents[2]
BUILT_IN = {"numpy", *sys.stdlib_module_names}


@cache
def lib_modules() -> dict[str, Path]:
    """Every module and package of `lib`, by name."""
    return {
        ".".join(name.with_suffix("").parts).removesuffix(".__init__"): path
        for path in sorted(LIB.rglob("*.py"))
        if "_book" not in (name := path.relative_to(LIB.parent)).parts
    }


@cache
def page_modules() -> dict[str, Path]:
    """Those that import with NumPy alone."""
    files = lib_modules()
    needs = {
        name: imports(ast.parse(path.read_bytes()).body) for name, path in files.items()
    }
    portable = set(BUILT_IN)
    for name in TopologicalSorter(needs).static_order():
        # The package itself imports, but only to hand out the estimators.
        if name in needs and name != "lib" and needs[name] <= portable:
            portable.add(name)
    return {name: path for name, path in files.items() if name in portable}


def in_page(module: str) -> bool:
    """Whether the page can import this module."""
    return module.partition(".")[0] in BUILT_IN or module in page_modules()


def imports(nodes: Iterable[ast.AST]) -> set[str]:
    """What the statements import: our modules in full, others by package."""
    ours = lib_modules()
    names = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            members = (f"{node.module}.{alias.name}" for alias in node.names)
            names |= {each if each in ours else str(node.module) for each in members}
    return {name if name in ours else name.partition(".")[0] for name in names}
