"""Makes the statements that go into a program."""
from __future__ import annotations

import ast
from typing import List, Optional, TypeVar, cast

Node = TypeVar("Node", bound=ast.AST)
Body = List[ast.stmt]


def placed(node: Node, beside: ast.AST) -> Node:
    for part in ast.walk(node):
        vars(part).update(lineno=beside.lineno, end_lineno=beside.lineno, col_offset=0, end_col_offset=0)
    return node


class Filler(ast.NodeTransformer):
    def __init__(self, value: ast.expr) -> None:
        self.value = value

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return self.value if node.value is ... else node


def filled(pattern: str, beside: ast.AST, value: Optional[ast.expr] = None) -> Body:
    """Its statements, with a value of the program's in the place of `...`."""
    tree = placed(ast.parse(pattern), beside)
    Filler(value or placed(ast.Constant(None), beside)).visit(tree)
    return tree.body


def expression(pattern: str, beside: ast.AST, value: Optional[ast.expr]) -> ast.expr:
    return cast(ast.Expr, filled(pattern, beside, value)[0]).value
