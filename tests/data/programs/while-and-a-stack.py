n, found, queens = 6, 0, []

def safe(row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))

def solve(row):
    global found
    if row == n:
        found += 1
        print(queens)
        return
    col = 0
    while col < n:
        if safe(row, col):
            queens.append(col)
            solve(row + 1)
            queens.pop()
        col += 1

solve(0)
print("Total:", found)
