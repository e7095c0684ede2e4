"""Which statements of a handed-in notebook or script one function needs.

Nothing else runs, so a slip, a plot or an endless loop elsewhere costs no points.
"""

import ast
import dis
import linecache
import re
import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from types import CodeType

from lib.course.exercises.page_check import LAZY_ANNOTATIONS

#: What only IPython reads: ``%magic``, ``!command``, ``x = !command`` and ``name?``.
MAGIC = re.compile(r"(?m)^([ \t]*)(?:%time +(?=\w)|(?:\w+ *= *)?[%!].*|\?*[\w.]+\?+$)")
#: Where a statement seems to start, in code that does not parse.
START = re.compile(r"@|(?:def|class|import|from|for|while|if|with) |[\w., ]+[=(]")
NAMED = re.compile(r"(?m)^\s*def +(\w+)|\A(?:class +(\w+)|(\w+) *=)")


@dataclass(frozen=True, eq=False)
class Statement:
    """``code`` is an error unless it compiles. ``binds`` includes what it alters."""

    file: str
    code: CodeType | SyntaxError
    binds: frozenset[str]
    reads: frozenset[str] = frozenset()
    node: ast.stmt | None = None

    @property
    def is_function(self) -> bool:
        """Whether it is a ``def``, or may have been meant as one."""
        return self.node is None or isinstance(self.node, ast.FunctionDef)

    @property
    def is_stub(self) -> bool:
        """Whether it is a ``def`` with nothing in it."""
        return isinstance(self.node, ast.FunctionDef) and all(
            isinstance(x, ast.Pass)
            or (isinstance(x, ast.Expr) and isinstance(x.value, ast.Constant))
            for x in self.node.body
        )


def read_statements(cells: Sequence[str]) -> list[Statement]:
    """In order, without stubs whose function is written out elsewhere."""
    parsed = []
    for number, cell in enumerate(cells, start=1):
        file, source = f"<cell {number}>", textwrap.dedent(cell.replace("\r\n", "\n"))
        linecache.cache[file] = (len(source), None, source.split("\n"), file)
        parsed += [(file, each) for each in _parsed(source, file)]
    modules = {"np"} | {
        alias.asname or alias.name.partition(".")[0]
        for _, node in parsed
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    found = [
        each if isinstance(each, Statement) else _statement(each, file, modules)
        for file, each in parsed
    ]
    written = {x for each in found if not each.is_stub for x in each.binds}
    return [each for each in found if not (each.is_stub and each.binds & written)]


def _parsed(source: str, file: str, split: bool = True) -> list[ast.stmt | Statement]:
    """What does not parse is tried without magics, and then piece by piece."""
    plain = MAGIC.sub(lambda x: x[1] + ("" if "%time " in x[0] else "pass"), source)
    for text in (source, plain):
        try:
            return list(ast.parse(text, file).body)
        except SyntaxError as error:
            fault = error
    if not split:
        names = {"".join(each) for each in NAMED.findall(source.lstrip())}
        return [Statement(file, fault, frozenset(names))]
    lines = source.split("\n")
    starts = [
        at
        for at, line in enumerate(lines)
        if at and START.match(line) and line[0] != " " and lines[at - 1][:1] != "@"
    ]
    pieces = pairwise([0, *starts, len(lines)])
    texts = ("\n" * start + "\n".join(lines[start:end]) for start, end in pieces)
    return [each for text in texts for each in _parsed(text, file, split=False)]


def _statement(node: ast.stmt, file: str, modules: Collection[str]) -> Statement:
    try:
        code = compile(ast.Module([node], []), file, "exec", LAZY_ANNOTATIONS)
    except SyntaxError as error:
        return Statement(file, error, frozenset([getattr(node, "name", "")]))
    steps = list(dis.get_instructions(code))
    binds = {x.argval for x in steps if x.opname in ("STORE_NAME", "STORE_GLOBAL")}
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        binds = {"*"}
    elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
        binds |= set(_altered(node)).difference(modules)
    return Statement(file, code, frozenset(binds), frozenset(_reads(code)), node)


def _altered(statement: ast.stmt) -> Iterator[str]:
    """The names in ``table[k] = …`` and ``table.append(…)``."""
    for node in ast.walk(statement):
        target: ast.AST | None = None
        if isinstance(getattr(node, "ctx", None), ast.Store):
            target = node
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            target = node.value.func
        if isinstance(target, ast.Attribute | ast.Subscript):
            while isinstance(target, ast.Attribute | ast.Subscript):
                target = target.value
            yield getattr(target, "id", "")


def _reads(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from _reads(step.argval)


def readings(
    statements: list[Statement],
    name: str,
    given: Collection[str],
    data: Collection[str],
) -> list[list[Statement]]:
    """Each way to run a definition of the name; the likeliest, of the last one, first.

    A function sees its helpers as they are at its first use or, without one, at its
    definition; or else as in the end. ``given`` are the names that need no statement.
    Of these, the ``data`` may be worked on, but a toy table does not replace it.
    """
    worked_on = [x for x in statements if x.is_function or x.binds & {*data} <= x.reads]
    untouched = [x for x in worked_on if x.is_function or x.binds.isdisjoint(data)]
    found: dict[tuple[str, ...], list[Statement]] = {}
    for needed in (*_ways(worked_on, name, given), *_ways(untouched, name, given)):
        key = tuple(ast.dump(x.node) if x.node else repr(x.code) for x in needed)
        found.setdefault(key, needed)
    return list(found.values())


def _ways(
    statements: list[Statement], name: str, given: Collection[str]
) -> Iterator[list[Statement]]:
    for at, definition in reversed(list(enumerate(statements))):
        if name not in definition.binds:
            continue
        uses = (
            later
            for later, each in enumerate(statements)
            if later > at and name in each.reads and not each.is_function
        )
        for end in (next(uses, at + 1), len(statements)):
            yield _needed(statements, at, name, end, given)


def _needed(
    statements: list[Statement], at: int, name: str, end: int, given: Collection[str]
) -> list[Statement]:
    definition = statements[at]
    wraps = name in definition.reads and not definition.is_function
    needed = {definition, *(x for x in statements[:at] if wraps and name in x.binds)}
    known = {name}
    stars = [x for x in statements[:end] if "*" in x.binds]
    needed.update(stars)
    while wanted := set().union(*(each.reads for each in needed)) - known:
        known |= wanted
        for each in wanted:
            before = [x for x in statements[:end] if each in x.binds]
            after = [x for x in statements[end:] if each in x.binds]
            if not (after or stars):
                after = [x for x in statements[end:] if "*" in x.binds]
            needed.update(before if before or each in given else after)
    return [each for each in statements if each in needed]
