N = 6
queens = [-1] * N
found = []


def solve(row):
    if row == N:
        found.append(queens[:])
    elif queens[row] >= 0:
        solve(row + 1)
    else:
        for col in range(N):
            if all(c < 0 or c != col and abs(c - col) != abs(r - row) for r, c in enumerate(queens)):
                queens[row] = col
                solve(row + 1)
                queens[row] = -1


