"""Prints every solution of N queens, by backtracking."""
from __future__ import annotations

N = 8  #: size
queens: list[int] = []  # the column of the queen in each row


#: show
def solve(row: int) -> None:  #: entry row
    if row == N:
        print(queens)  #: report
        return  #: leave
    for col in range(N):  #: return
        if safe(row, col):  #: test
            queens.append(col)  #: place
            solve(row + 1)  #: call
            queens.pop()  #: remove
#: helper


def safe(row: int, col: int) -> bool:
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True
#: hide


solve(0)
