"""Prints every solution of N queens, by testing every board with a queen in each row."""
from __future__ import annotations

N = 8  #: size
queens: list[int] = []  # the column of the queen in each row


#: show
def solve(row: int) -> None:  #: entry row
    if row == N:
        if any_attack():
            return  #: fail
        print(queens)  #: report
        return  #: leave
    for col in range(N):  #: return
        queens.append(col)  #: place
        solve(row + 1)  #: call
        queens.pop()  #: remove
#: helper


def any_attack() -> bool:
    for row, col in enumerate(queens):
        for r, c in enumerate(queens[:row]):
            if c == col or abs(c - col) == row - r:
                return True
    return False
#: hide


solve(0)
