N = 4
queens = [-1] * N

def safe(row, col):
    for r in range(row):
        if queens[r] == col:
            return False
        if col - queens[r] == row - r:
            return False
    return True

def solve(row):
    if row == N:
        print(queens)
        return
    for col in range(N):
        if safe(row, col):
            queens[row] = col
            solve(row + 1)
            queens[row] = -1

solve(0)
