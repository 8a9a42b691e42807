from __future__ import annotations

items = [3, 5, 2]
chosen: list[int] = []

def ways(i: int, left: int) -> int:
    if i == len(items):
        return 1 if left == 0 else 0
    chosen.append(items[i])
    using = ways(i + 1, left - items[i])
    chosen.pop()
    without = ways(i + 1, left)
    return using + without

print(ways(0, 5))
