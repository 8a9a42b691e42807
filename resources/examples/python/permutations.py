from __future__ import annotations

chosen: list[int] = []

def permute(depth: int) -> None:
    if depth == 3:
        print(chosen)
        return
    for item in [1, 2, 3]:
        if item not in chosen:
            chosen.append(item)  # choose
            permute(depth + 1)   # explore
            chosen.pop()         # undo

permute(0)
