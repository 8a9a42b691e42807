N = 4
queens = [-1] * N

def safe(row, col):
    for r in range(row):
        if queens[r] == col:
            return False
        if abs(queens[r] - col) == row - r:
            return False
    return True

def solve(row):
    if row == N:
        print(queens)
        return True
    for col in range(N):
        if safe(row, col):
            queens[row] = col
            return solve(row + 1)
    return False

if not solve(0):
    print("No solution")
