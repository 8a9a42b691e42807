"""Prints every solution of N queens, by testing every order of the columns."""
from __future__ import annotations

N = 8  #: size
queens: list[int] = []  # the column of the queen in each row


#: show
def solve(row: int, unused: list[int]) -> None:  #: entry row unused
    if row == N:
        if any_attack():
            return  #: fail
        print(queens)  #: report
        return  #: leave
    for col in unused:  #: return
        queens.append(col)  #: place
        solve(row + 1, [c for c in unused if c != col])  #: call
        queens.pop()  #: remove
#: helper


def any_attack() -> bool:
    for row, col in enumerate(queens):
        for r, c in enumerate(queens[:row]):
            if abs(c - col) == row - r:
                return True
    return False
#: hide


solve(0, list(range(N)))
