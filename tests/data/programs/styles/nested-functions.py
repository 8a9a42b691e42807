import sys


def all_solutions(n):
    board = [["."] * n for _ in range(n)]
    columns, rising, falling, found = set(), set(), set(), []

    def free(r, c):
        return c not in columns and r + c not in rising and r - c not in falling

    def put(r, c):
        columns.add(c)
        rising.add(r + c)
        falling.add(r - c)
        board[r][c] = "Q"

    def lift(r, c):
        columns.discard(c)
        rising.discard(r + c)
        falling.discard(r - c)
        board[r][c] = "."

    def go(r):
        if r == n:
            found.append(["".join(line) for line in board])
            return
        for c in range(n):
            if free(r, c):
                put(r, c)
                go(r + 1)
                lift(r, c)

    go(0)
    return found


print(all_solutions(int(sys.argv[1])))
#! board[r][c] = "." -> pass
#! rising.discard(r + c) -> pass
#!  and r - c not in falling -> 
#! for c in range(n) -> for c in range(1, n)
