N = 4
board = [[0] * N for _ in range(N)]

def safe(row, col):
    for r in range(row):
        d = row - r
        if board[r][col]:
            return False
        if col - d >= 0 and board[r][col - d]:
            return False
        if col + d <= N and board[r][col + d]:
            return False
    return True

def solve(row):
    if row == N:
        print(*board, sep="\n", end="\n\n")
        return
    for col in range(N):
        if safe(row, col):
            board[row][col] = 1
            solve(row + 1)
            board[row][col] = 0

solve(0)
