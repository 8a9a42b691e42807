"""LeetCode runs a class named Solution with these modules and classes, so solutions leave them out."""
from __future__ import annotations

import builtins
import importlib
import re

from .values import own_modules

MODULES = ("typing", "collections", "itertools", "functools", "math", "heapq", "bisect", "copy")


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


def add_names_for(source: str) -> bool:
    """Returns whether it is such a solution."""
    if not re.search(r"^class Solution\b", source, re.MULTILINE):
        return False
    own_modules.add(__name__)
    names: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode}
    for module in map(importlib.import_module, MODULES):
        names.update({name: value for name, value in vars(module).items() if not name.startswith("_")})
        names[module.__name__] = module
    for name, value in names.items():
        vars(builtins).setdefault(name, value)
    return True
