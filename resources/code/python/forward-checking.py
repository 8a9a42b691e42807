"""Prints every solution of N queens, by forward checking."""
from typing import Dict, List

N = 8  #: size
Domains = Dict[int, List[int]]  # the columns left to each empty row
queens: List[int] = []  # the column of the queen in each row


#: show
def solve(domains: Domains) -> None:  #: entry domains
    if not domains:
        print(queens)  #: report
        return  #: leave
    if not all(domains.values()):
        return  #: fail
    row = min(domains)
    for col in domains[row]:  #: return
        queens.append(col)  #: place
        solve(prune(domains, row, col))  #: call
        queens.pop()  #: remove


def prune(domains: Domains, row: int, col: int) -> Domains:
    return {r: [c for c in domain
                if c != col and abs(c - col) != abs(r - row)]
            for r, domain in domains.items() if r != row}
#: hide


solve({row: list(range(N)) for row in range(N)})
