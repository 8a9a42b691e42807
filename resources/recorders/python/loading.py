"""Gives the program its hooks, and the modules that lie beside it too."""
from __future__ import annotations

import ast
import importlib.machinery
import linecache
import os
import tokenize
from types import CodeType
from typing import Optional

from .hooks import Hooks
from .recorder import Recorder
from .values import own_modules


def text_of(path: str, encoding: str = "utf-8") -> str:
    """`pathlib` takes longer to import than a small search does to run."""
    with open(path, encoding=encoding, errors="replace") as file:
        return file.read()


def source_of(path: str, copy: str) -> str:
    """The copy may have been edited. But if it has lost a letter, the file has a `coding:` line that speaks of its bytes."""
    text = text_of(copy) if os.path.exists(copy) else "\ufffd"
    if "\ufffd" not in text or not path.endswith((".py", ".pyw")):
        return text
    with open(copy if os.path.exists(copy) else path, "rb") as file:
        encoding, _ = tokenize.detect_encoding(file.readline)
    return text_of(path, encoding)


def compiled(source: str, path: str, recorder: Recorder, flags: int = 0, name: str = "") -> CodeType:
    linecache.cache[path] = (len(source), None, source.splitlines(True), path)
    first_line = recorder.add_file(path, name)
    recorder.expects_overflow |= "RecursionError" in source
    tree = ast.parse(source, path)
    code: CodeType = compile(Hooks(tree, first_line).visit(tree), path, "exec", flags, dont_inherit=True)
    return code


def follow_imports(folder: str, copies: str, recorder: Recorder) -> None:
    usual = importlib.machinery.SourceFileLoader.get_code

    def get_code(loader: importlib.machinery.SourceFileLoader, module: str) -> Optional[CodeType]:
        name = module.replace(".", "/") + ".py"
        if os.path.normpath(loader.path) != os.path.normpath(os.path.join(folder, name)):
            return usual(loader, module)
        own_modules.add(module)
        return compiled(source_of(loader.path, os.path.join(copies, name)), loader.path, recorder, name=name)

    setattr(importlib.machinery.SourceFileLoader, "get_code", get_code)
