N = int(input())
board = [[" "] * N for _ in range(N)]
total = [0]


def threatened(row, col):
    return any(board[r][c] == "Q" and (c == col or abs(c - col) == row - r) for r in range(row) for c in range(N))


def visit(row, col):
    if threatened(row, col):
        return
    board[row][col] = "Q"
    if row == N - 1:
        total[0] += 1
    else:
        for below in range(N):
            visit(row + 1, below)
    board[row][col] = " "


for start in range(N):
    visit(0, start)
print("Total:", total[0])
#! board[row][col] = " " -> pass
#! abs(c - col) -> c - col
#! for below in range(N) -> for below in range(N - 1)
#! board[row][col] = "Q" -> pass
