"""Has a function tell `__ran__` which of its lines it runs, for breakpoints.

Lines need only be told before the next call or return that is recorded. So where none can come, they are told
together at the end of each way through the code, and a helper's loop has one mark and not one for each line.
"""
from __future__ import annotations

import ast
from typing import Iterator

from .patterns import Body, filled

QUIET_BUILTINS = {"abs", "len", "range"}
LOUD = (ast.Yield, ast.YieldFrom, ast.With, ast.Try, ast.Raise, ast.Import, ast.ImportFrom)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
EXITS = (ast.Return, ast.Break, ast.Continue)


def blocks_of(node: ast.AST) -> Iterator[Body]:
    for part in [node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())]:
        yield from filter(None, (getattr(part, field, []) for field in ("body", "orelse", "finalbody")))


class Marks:
    def __init__(self, tree: ast.AST, first_line: int) -> None:
        self.first_line = first_line
        # An exception would skip the mark, and the run go on.
        self.catches = any(isinstance(node, ast.ExceptHandler) for node in ast.walk(tree))
        self.quiet_names = QUIET_BUILTINS - {getattr(node, "name", "") for node in ast.walk(tree)}

    def is_quiet(self, statement: ast.stmt) -> bool:
        return not self.catches and not any(
            isinstance(node, LOUD + DEFINITIONS) or
            isinstance(node, ast.Call) and getattr(node.func, "id", "") not in self.quiet_names
            for node in ast.walk(statement))

    def mark(self, lines: tuple[int, ...], beside: ast.stmt) -> Body:
        return filled(f"__ran__('{','.join(map(str, lines))}')", beside) if lines else []

    def marked(self, body: Body, is_helper: bool, untold: tuple[int, ...] = ()) -> Body:
        statements: Body = []
        for statement in body:
            untold += (self.first_line + statement.lineno,)
            if not is_helper or isinstance(statement, EXITS) or not self.is_quiet(statement):
                statements += self.mark(untold, statement)
                untold = ()
            for block in () if isinstance(statement, DEFINITIONS) else blocks_of(statement):
                block[:] = self.marked(block, is_helper, untold)
            statements.append(statement)
        return statements + self.mark(untold, body[-1]) if body else []
