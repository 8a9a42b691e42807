from __future__ import annotations

# Each region's neighbours among those before it.
borders: list[list[int]]
borders = [[], [], [0, 1], [0, 2], [1, 2, 3]]
colours = ["."] * 5

def paint(region: int) -> bool:
    if region == 5:
        return True
    used = [colours[r] for r in borders[region]]
    for colour in "RGB":
        if colour not in used:
            colours[region] = colour  # choose
            if paint(region + 1):     # explore
                return True
            colours[region] = "."     # undo
    return False

paint(0)
print(*colours)
