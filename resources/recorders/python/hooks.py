"""Compiles a program with calls of the recorder in it. Its file, its lines and what it does stay the same.

Under `sys.settrace` every helper is slowed, and a search takes over three times as long before anything is written. Here a
function that may recurse becomes

    def solve(row):
        __result__ = __enter_call__("12:0", (row,))
        try:
            __ran__(13)
            return (__result__ := (..., "13"))[0]
        except BaseException:
            __recorder__.fail()
            raise
        finally:
            __leave_call__()

and any other keeps its arguments in `__given__`, and shows what it returns to `__recorder__.answer`. It does so only while
the recording is `__detailed__`: a search asks its helpers ten times as often as it calls itself.
"""
from __future__ import annotations

import ast
from typing import Optional, Union

from .patterns import Body, expression, filled

Function = Union[ast.FunctionDef, ast.Lambda]
FRAME = """
__result__ = {entering}
try:
    pass
except BaseException:
    __recorder__.fail()
    raise
finally:
    __leave_call__()
"""
ANSWER = """
__result__ = ...
if __detailed__:
    __recorder__.answer(__result__, {question!r}, __given__)
return __result__
"""


def arguments_of(function: Function) -> list[str]:
    """In the order in which the recorder finds their names in the compiled code."""
    names = [each.arg for each in function.args.posonlyargs + function.args.args + function.args.kwonlyargs]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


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
        self.function: Optional[ast.FunctionDef] = None

    def entering(self, node: Function) -> str:
        place = f"{self.first_line + node.lineno}:{node.col_offset}"
        return f"__enter_call__({place!r}, ({''.join(name + ', ' for name in arguments_of(node))}))"

    def result(self, node: ast.AST) -> str:
        return f"(__result__ := (..., '{self.first_line + node.lineno}'))[0]"

    def returning(self, value: Optional[ast.expr], beside: ast.AST, function: ast.FunctionDef) -> Body:
        if function in self.followed:
            return filled(f"return {self.result(beside)}", beside, value)
        blanks = ", ".join("%s" for _ in arguments_of(function))
        return filled(ANSWER.format(question=f"{self.first_line + beside.lineno}\t{function.name}({blanks})"), beside, value)

    def within(self, node: ast.AST, function: Optional[ast.FunctionDef]) -> ast.AST:
        outer, self.function = self.function, function
        self.generic_visit(node)
        self.function = outer
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Each line has a mark of its own, since any may raise, or lead to a call through an operator or a generator."""
        for field in ("body", "orelse", "finalbody"):
            if self.function and isinstance(body := getattr(node, field, None), list):
                body[:] = [each for statement in body for each in (
                    *filled(f"__ran__({self.first_line + statement.lineno})", statement), statement)]
        return super().generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self.within(node, None)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.within(node, None)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        docstring = [node.body.pop(0)] if ast.get_docstring(node) is not None else []
        self.within(node, node)
        if node in self.followed:
            frame = filled(FRAME.format(entering=self.entering(node)), node)
            vars(frame[1]).update(body=self.ending_in_returns(node.body, node, node))
            node.body = docstring + frame
        else:
            names = "".join(f"{name} if __type__({name}) is __int__ else {name!r}, " for name in arguments_of(node))
            node.body = [*docstring, *filled(f"__given__ = __detailed__ and ({names})", node), *node.body,
                         *self.returning(None, node.body[-1] if node.body else node, node)]
        return node

    def ending_in_returns(self, body: Body, beside: ast.AST, function: ast.FunctionDef) -> Body:
        """So that a base case and a dead end return from different lines, even without a `return`."""
        last = body[-1] if body else beside
        if body and isinstance(last, ast.If):
            last.body, last.orelse = (self.ending_in_returns(each, last, function) for each in (last.body, last.orelse))
            return body
        return body + self.returning(None, last, function)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.within(node, None)
        if node in self.followed:
            entering = expression(f"{self.entering(node)} or ...", node, node.body)
            node.body = expression(f"__leave_call__({self.result(node)})", node, entering)
        return node

    def visit_Return(self, node: ast.Return) -> Body:
        self.generic_visit(node)
        return self.returning(node.value, node, self.function) if self.function else [node]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "id", "") in ("locals", "vars", "dir") and not node.args:
            return expression("__recorder__.without_hooks(...)", node, node)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.function in self.followed:
            node.value = expression("__recorder__.give(...)", node, node.value)
        return node

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        if self.function in self.followed:
            node.value = expression("__recorder__.give(..., True)", node, node.value)
        return node
