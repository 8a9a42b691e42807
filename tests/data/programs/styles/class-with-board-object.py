class Board:
    def __init__(self, size):
        self.size = size
        self.cells = [[False] * size for _ in range(size)]

    def attacked(self, row, col):
        return any(self.cells[r][c] and (c == col or abs(c - col) == row - r)
                   for r in range(row) for c in range(self.size))


class Solver:
    def __init__(self, size):
        self.board = Board(size)
        self.calls = 0
        self.count = 0

    def search(self, row=0):
        self.calls += 1
        if row == self.board.size:
            self.count += 1
            return
        for col in range(self.board.size):
            if not self.board.attacked(row, col):
                self.board.cells[row][col] = True
                self.search(row + 1)
                self.board.cells[row][col] = False


solver = Solver(int(input()))
solver.search()
print(solver.count, "solutions")
#! self.board.cells[row][col] = False -> pass
#! c == col or  -> 
#! for r in range(row) -> for r in range(row - 1)
#! self.count += 1 -> self.count = 3
#! self.board.cells[row][col] = True -> pass
