hall = [".*....", "......", "......", "......", "......", "......"]


def queens(row, state):
    if row == 6:
        return 1
    ways = 0
    for col in range(6):
        lines = 2 ** col + 2 ** (10 + row + col) + 2 ** (30 + row - col)
        if hall[row][col] != "*" and not state & lines:
            ways += queens(row + 1, state + lines)
    return ways


print(queens(0, 0))
