"""Slightly wrong copies of a solution, which a good exercise turns down."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from lib.course.exercises.checking import Checker
from lib.course.exercises.declaration import definition

Function = Callable[..., Any]

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
SIBLINGS = {"sum": "mean", "mean": "sum", "median": "mean", "std": "var", "var": "std"}
for one, other in [
    ("min", "max"),
    ("argmin", "argmax"),
    ("minimum", "maximum"),
    ("any", "all"),
]:
    SIBLINGS |= {one: other, other: one}
FORGETTABLE = {"abs", "sqrt", "log", "exp", "tanh"}


def changed(node: ast.AST, **fields: Any) -> ast.AST:
    """A copy of the node with other fields."""
    copy = deepcopy(node)
    vars(copy).update(fields)
    return copy


def alternatives(node: ast.AST) -> Iterator[ast.AST]:
    """What a slip could have put in the place of this node."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            for other in OPERATORS.get(type(op), []):
                yield changed(node, op=other())
        case ast.Compare(ops=ops):
            for at, comparison in enumerate(ops):
                for other in OPERATORS.get(type(comparison), []):
                    yield changed(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.UnaryOp(operand=operand) | ast.Attribute(attr="T", value=operand):
            yield operand
        case ast.Attribute(attr=name) if name in SIBLINGS:
            yield changed(node, attr=SIBLINGS[name])
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from map(ast.Constant, [value + 1, value - 1])
        case ast.Constant(value=float(value)):
            yield from map(ast.Constant, [value * 2, value / 2] if value else [1.0])
        case ast.Call(func=function, args=arguments, keywords=keywords):
            for left_out in keywords:
                yield changed(node, keywords=[k for k in keywords if k is not left_out])
            if arguments and ast.unparse(function).split(".")[-1] in FORGETTABLE:
                yield arguments[0]


def mutated(node: ast.AST) -> Iterator[Any]:
    """Each copy of the node with one change."""
    yield from alternatives(node)
    for name, part in ast.iter_fields(node):
        for at, child in enumerate(part if isinstance(part, list) else [part]):
            if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                for new in mutated(child):
                    if isinstance(part, list):
                        new = [*part[:at], new, *part[at + 1 :]]
                    yield changed(node, **{name: new})


def mutants(solution: Function) -> Iterator[tuple[str, Function]]:
    """Pairs of a changed line, as `ast.unparse` writes it, and the function."""
    original = definition(solution)
    lines = ast.unparse(original).splitlines()
    for tree in mutated(original):
        source = ast.unparse(tree)
        pairs = zip(source.splitlines(), lines, strict=True)
        names = dict(solution.__globals__)
        exec(compile(source, "<mutant>", "exec"), names)
        yield next(new for new, old in pairs if new != old).strip(), names[tree.name]


def deaf_copies(checker: Checker) -> Iterator[tuple[str, Function]]:
    """The solution with one parameter fixed, as if the student had ignored it."""
    names = checker.solution.__code__.co_varnames
    for at, value in enumerate(checker.inputs[0]):
        if isinstance(value, int | float):
            seen = {arguments[at] for arguments in checker.inputs}
            for fixed in sorted(seen)[:: max(1, len(seen) // 8)]:
                yield (
                    f"{names[at]} = {fixed}",
                    lambda *given, at=at, fixed=fixed: checker.solution(
                        *given[:at], fixed, *given[at + 1 :]
                    ),
                )


class Endless(BaseException):
    """Passes through the checker, which catches every `Exception`."""


def survives(checker: Checker, mutant: Function, most_lines: int = 200_000) -> bool:
    """Whether the checker accepts it. One that never ends is not accepted."""
    lines = 0

    def count(frame: Any, event: str, argument: Any) -> Any:
        nonlocal lines
        lines += 1
        if lines > most_lines:
            raise Endless
        return count

    def enter(frame: Any, event: str, argument: Any) -> Any:
        return count if frame.f_code.co_filename == "<mutant>" else None

    before = sys.gettrace()
    sys.settrace(enter)
    try:
        with suppress(Endless):
            return checker.grade(mutant).state == "right"
        return False
    finally:
        sys.settrace(before)


def passing_mutants(checker: Checker) -> Iterator[str]:
    """The changed line of each altered solution that the checker accepts."""
    checker = replace(checker, mistakes={})
    for line, mutant in [*mutants(checker.solution), *deaf_copies(checker)]:
        if survives(checker, mutant):
            yield line
