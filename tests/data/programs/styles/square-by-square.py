n = int(input())
cells = [0] * (n * n)


def clear(row, col):
    return not any(cells[i] and (i % n == col or abs(i % n - col) == row - i // n) for i in range(row * n))


def visit(row, col):
    if row == n:
        print([i % n for i, cell in enumerate(cells) if cell])
    elif col < n:
        if clear(row, col):
            cells[row * n + col] = 1
            visit(row + 1, 0)
            cells[row * n + col] = 0
        visit(row, col + 1)


visit(0, 0)
#! i % n == col or  -> 
#! visit(row + 1, 0) -> visit(row + 1, 1)
#! visit(row, col + 1) -> visit(row, col)
#! cells[row * n + col] = 0 -> pass
