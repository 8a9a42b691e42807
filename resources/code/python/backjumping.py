"""Prints every solution of N queens, by conflict-directed backjumping."""
from __future__ import annotations

N = 8  #: size
queens: list[int] = []  # the column of the queen in each row


#: show
def solve(row: int) -> set[int]:  #: entry row
    if row == N:
        print(queens)  #: report
        return set(range(N))  #: leave
    blamed = set()
    for col in range(N):
        if not safe(row, col):  #: test
            blamed.add(attackers(row, col)[0])
            continue
        queens.append(col)  #: place
        below = solve(row + 1)  #: call
        queens.pop()  #: remove
        if row not in below:
            return below  #: jump
        blamed |= below - {row}
    return blamed  #: return
#: helper


def attackers(row: int, col: int) -> list[int]:
    return [r for r, c in enumerate(queens)
            if c == col or abs(c - col) == row - r]


def safe(row: int, col: int) -> bool:
    return not attackers(row, col)
#: hide


solve(0)
