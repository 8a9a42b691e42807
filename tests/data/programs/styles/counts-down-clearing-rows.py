SIZE = int(input())
grid = [[0] * SIZE for _ in range(SIZE)]


def fits(row, col):
    return all(grid[r].index(1) - col not in (0, r - row, row - r) for r in range(row + 1, SIZE))


def solve(row):
    if row < 0:
        print([line.index(1) for line in grid])
        return
    col = 0
    while col < SIZE:
        if fits(row, col):
            grid[row] = [0] * SIZE
            grid[row][col] = 1
            solve(row - 1)
        col += 1


solve(SIZE - 1)
#! col += 1 -> col += 2
#! (0, r - row, row - r) -> (0, r - row)
#!         col += 1 ->             col += 1
