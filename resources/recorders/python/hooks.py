"""Compiles a program with calls of the recorder in it. Its file, its lines and what it does stay the same.

Under `sys.settrace` every helper is slowed, and a search takes over three times as long before anything is written. Here a
function that may recurse becomes

    def solve(row):
        __recorder__.enter()
        try:
            __ran__(13)
            return __recorder__.result(..., 13)
        except BaseException:
            __recorder__.fail()
            raise
        finally:
            __recorder__.leave()

and any other keeps its arguments in `__given__`, and returns through `__answer__`.
"""
from __future__ import annotations

import ast
from typing import List, Optional, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Body = List[ast.stmt]
FRAME = """
__recorder__.enter()
try:
    pass
except BaseException:
    __recorder__.fail()
    raise
finally:
    __recorder__.leave()
"""


def placed(node: Node, beside: ast.AST) -> Node:
    for part in ast.walk(node):
        vars(part).update(lineno=beside.lineno, end_lineno=beside.lineno, col_offset=0, end_col_offset=0)
    return node


def calling(hook: str, beside: ast.AST, *arguments: Optional[ast.expr]) -> ast.expr:
    call = placed(ast.Call(ast.parse(hook, mode="eval").body, [], []), beside)
    call.args = [argument or placed(ast.Constant(None), beside) for argument in arguments]
    return call


def may_recurse(tree: ast.AST) -> set[ast.AST]:
    """The functions whose names lead back to themselves."""
    named: dict[str, list[ast.AST]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            named.setdefault(node.name, []).append(node)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name):
            named.setdefault(node.targets[0].id, []).append(node.value)
    uses = {name: named.keys() & {getattr(part, "id", None) or getattr(part, "attr", None)
                                  for node in nodes for part in ast.walk(node)} for name, nodes in named.items()}
    found: set[ast.AST] = set()
    for name, nodes in named.items():
        reached = set(uses[name])
        while not reached >= (more := {other for each in reached for other in uses[each]}):
            reached |= more
        if name in reached and name != "__init__":
            found.update(nodes)
    return found


class Hooks(ast.NodeTransformer):
    def __init__(self, tree: ast.AST, first_line: int) -> None:
        self.followed = may_recurse(tree)
        self.first_line = first_line
        self.function: Optional[ast.AST] = None

    def line(self, node: ast.AST) -> ast.expr:
        return placed(ast.Constant(self.first_line + node.lineno), node)

    def within(self, node: ast.AST, function: Optional[ast.AST]) -> ast.AST:
        outer, self.function = self.function, function
        self.generic_visit(node)
        self.function = outer
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            if self.function and isinstance(body := getattr(node, field, None), list):
                body[:] = [each for statement in body for each in (
                    placed(ast.Expr(calling("__ran__", statement, self.line(statement))), statement), statement)]
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self.within(node, None)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.within(node, None)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        docstring = [node.body.pop(0)] if ast.get_docstring(node) is not None else []
        self.within(node, node)
        if node in self.followed:
            frame = placed(ast.parse(FRAME), node).body
            vars(frame[1]).update(body=self.ending_in_returns(node.body, node))
            node.body = docstring + frame
        else:
            names = "".join(f"{each.arg}, " for each in node.args.posonlyargs + node.args.args)
            last = node.body[-1] if node.body else node
            node.body = [*docstring, *placed(ast.parse(f"__given__ = ({names})"), node).body, *node.body,
                         placed(ast.Return(calling("__answer__", last, None)), last)]
        return node

    def ending_in_returns(self, body: Body, beside: ast.AST) -> Body:
        """So that a base case and a dead end return from different lines, even without a `return`."""
        last = body[-1] if body else beside
        if body and isinstance(last, ast.If):
            last.body, last.orelse = self.ending_in_returns(last.body, last), self.ending_in_returns(last.orelse, last)
            return body
        return [*body, placed(ast.Return(calling("__recorder__.result", last, None, self.line(last))), last)]

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.within(node, None)
        if node in self.followed:
            entering = placed(ast.BoolOp(ast.Or(), [calling("__recorder__.enter", node)]), node)
            entering.values.append(node.body)
            node.body = calling("__recorder__.leave", node, calling("__recorder__.result", node, entering, self.line(node)))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.function in self.followed:
            node.value = calling("__recorder__.result", node, node.value, self.line(node))
        elif self.function:
            node.value = calling("__answer__", node, node.value)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.function in self.followed:
            node.value = calling("__recorder__.give", node, node.value)
        return node

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        if self.function in self.followed:
            node.value = calling("__recorder__.give", node, node.value, placed(ast.Constant(True), node))
        return node
