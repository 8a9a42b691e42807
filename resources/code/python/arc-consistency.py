"""Prints every solution of N queens, keeping the rows arc consistent."""
from itertools import permutations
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
        left = revise(prune(domains, row, col))  #: revise
        solve(left)  #: call
        queens.pop()  #: remove
#: helper


def revise(domains: Domains) -> Domains:
    before: Domains = {}
    while domains != before:
        before = dict(domains)
        for other, row in permutations(domains, 2):
            if all(domains.values()):
                domains[row] = [col for col in domains[row]
                                if prune(domains, row, col)[other]]
    return domains


def prune(domains: Domains, row: int, col: int) -> Domains:
    return {r: [c for c in domain
                if c != col and abs(c - col) != abs(r - row)]
            for r, domain in domains.items() if r != row}
#: hide


solve(revise({row: list(range(N)) for row in range(N)}))
