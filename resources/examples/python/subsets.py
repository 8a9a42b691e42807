from __future__ import annotations

items = ["a", "b", "c"]
chosen: list[str] = []

def subsets(i: int) -> None:
    if i == len(items):
        print(chosen)
        return
    chosen.append(items[i])  # choose
    subsets(i + 1)           # explore
    chosen.pop()             # undo
    subsets(i + 1)

subsets(0)
