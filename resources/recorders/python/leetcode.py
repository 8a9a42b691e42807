"""LeetCode runs a class named Solution with these modules imported, so solutions leave the imports out."""
from __future__ import annotations

import builtins
import importlib
import re

MODULES = ("typing", "collections", "itertools", "functools", "math", "heapq", "bisect", "copy")


def add_names_for(source: str) -> bool:
    """Returns whether it is such a solution."""
    if not re.search(r"^class Solution\b", source, re.MULTILINE):
        return False
    names: dict[str, object] = {}
    for module in map(importlib.import_module, MODULES):
        names.update({name: value for name, value in vars(module).items() if not name.startswith("_")})
        names[module.__name__] = module
    for name, value in names.items():
        vars(builtins).setdefault(name, value)
    return True
