"""Which of a notebook's names a code cell defines, and which it needs."""

import ast
import re
from copy import copy
from dataclasses import dataclass, field
from symtable import SymbolTable, symtable

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode as Cell


@dataclass
class Names:
    """``needed`` must come from an earlier cell.

    ``functions`` has the code of each function, and ``imports`` a statement for each
    import that is not ours. The keys of both are ``defined`` too.
    """

    defined: set[str] = field(default_factory=set)
    functions: dict[str, str] = field(default_factory=dict)
    needed: set[str] = field(default_factory=set)
    imports: dict[str, str] = field(default_factory=dict)


def names_in(cell: Cell | None) -> Names:
    """None for prose, and for code that is no valid Python."""
    names = Names()
    if cell is None or cell.cell_type != "code":
        return names
    source = re.sub(r"\A%%(time|timeit|capture)\b.*", "", cell.source.lstrip())
    source = re.sub(r"%(time|timeit)( +-[nr] *\d+)* +", "", source)
    try:
        statements = ast.parse(TransformerManager().transform_cell(source)).body
        tables = [symtable(ast.unparse(each), "cell", "exec") for each in statements]
    except SyntaxError:
        return names
    in_functions = set()
    for statement, table in zip(statements, tables, strict=True):
        symbols = table.get_symbols()
        defined = {each.get_name() for each in symbols if each.is_local()}
        if isinstance(statement, ast.FunctionDef):
            names.functions[statement.name] = ast.unparse(statement)
            in_functions |= _read(table)
        elif isinstance(statement, ast.Assign):  # X = X[:10]
            names.needed |= _read(table) - names.defined
        elif isinstance(statement, ast.AugAssign):
            names.needed |= (_read(table) | defined) - names.defined
        else:  # a loop, say, reads what it defines
            names.needed |= _read(table) - defined - names.defined
        names.defined |= defined
        names.imports |= _imports(statement)
    names.needed |= in_functions - names.defined
    return names


def _imports(statement: ast.stmt) -> dict[str, str]:
    """What it imports from other packages, which no edition takes away."""
    if not isinstance(statement, ast.Import | ast.ImportFrom):
        return {}
    found = {}
    for alias in statement.names:
        alone = copy(statement)
        alone.names = [alias]
        if not re.match(r"\w+ lib\b", line := ast.unparse(alone)):
            found[alias.asname or alias.name.partition(".")[0]] = line
    return found


def _read(table: SymbolTable) -> set[str]:
    """The global names that this scope, or one inside it, reads."""
    read = (each for each in table.get_symbols() if each.is_referenced())
    own = {each.get_name() for each in read if each.is_global()}
    return own.union(*map(_read, table.get_children()))
