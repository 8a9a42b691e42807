grid = [[0, 0, 0, 0],
        [0, 0, 4, 2],
        [1, 3, 2, 4],
        [2, 4, 1, 3]]

def fits(y: int, x: int, digit: int) -> bool:
    for i in range(4):
        box = grid[y // 2 * 2 + i // 2]
        if digit in (grid[y][i], grid[i][x],
                     box[x // 2 * 2 + i % 2]):
            return False
    return True

def fill(cell: int) -> bool:
    while cell < 16 and grid[cell // 4][cell % 4]:
        cell += 1
    if cell == 16:
        return True
    y, x = divmod(cell, 4)
    for digit in range(1, 5):
        if fits(y, x, digit):
            grid[y][x] = digit  # choose
            if fill(cell + 1):  # explore
                return True
            grid[y][x] = 0      # undo
    return False

fill(0)
print(*grid, sep="\n")
