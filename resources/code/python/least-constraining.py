"""Prints every solution of N queens, trying first the square that rules out the fewest others."""
from typing import Dict, List

N = 8  #: size
Domains = Dict[int, List[int]]  # the columns left to each empty row
queens = [-1] * N  # the column of the queen in each row, or -1


#: show
def solve(domains: Domains) -> None:  #: entry domains
    if not domains:
        print(queens)  #: report
        return  #: leave
    if not all(domains.values()):
        return  #: fail
    row = min(domains, key=lambda r: len(domains[r]))
    cost = {c: ruled_out(domains, row, c) for c in domains[row]}
    for col in sorted(cost, key=lambda c: cost[c]):  #: return
        queens[row] = col  #: place
        solve(prune(domains, row, col))  #: call
        queens[row] = -1  #: remove
#: helper


def ruled_out(domains: Domains, row: int, col: int) -> int:
    left = prune(domains, row, col)
    return sum(len(domains[r]) - len(left[r]) for r in left)


def prune(domains: Domains, row: int, col: int) -> Domains:
    return {r: [c for c in domain
                if c != col and abs(c - col) != abs(r - row)]
            for r, domain in domains.items() if r != row}
#: hide


solve({row: list(range(N)) for row in range(N)})
