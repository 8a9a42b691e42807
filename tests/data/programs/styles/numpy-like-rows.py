import array


class Matrix:
    def __init__(self, n):
        self.shape = (n, n)
        self._rows = [array.array("d", [0] * n) for _ in range(n)]

    def __getitem__(self, at):
        return self._rows[at[0]][at[1]] if 0 <= at[1] < self.shape[1] else 0

    def __setitem__(self, at, value):
        self._rows[at[0]][at[1]] = value

    def tolist(self):
        return [row.tolist() for row in self._rows]


def solve(grid, y):
    if y == grid.shape[0]:
        print([row.index(1) for row in grid.tolist()])
        return
    for x in range(grid.shape[1]):
        if not any(grid[y - d, x + s * d] for d in range(1, y + 1) for s in (-1, 0, 1)):
            grid[y, x] = 1
            solve(grid, y + 1)
            grid[y, x] = 0


solve(Matrix(int(input())), 0)
#! grid[y, x] = 0 -> pass
#! (-1, 0, 1) -> (-1, 1)
#! range(1, y + 1) -> range(1, y)
