"""Prints every solution of N queens, with masks whose highest bit is column 0."""
from __future__ import annotations

N = 8  #: size
FULL = (1 << N) - 1
queens: list[int] = []  # the column of the queen in each row


#: show
def solve(cols: int, plus: int, minus: int) -> None:  #: entry cols plus minus
    if cols == FULL:
        print(queens)  #: report
        return  #: leave
    free = FULL & ~(cols | plus | minus)
    while free:  #: return
        bit = 1 << (free.bit_length() - 1)
        free ^= bit
        queens.append(N - bit.bit_length())  #: place
        solve(cols | bit, (plus | bit) << 1 & FULL, (minus | bit) >> 1)  #: call
        queens.pop()  #: remove
#: hide


solve(0, 0, 0)
