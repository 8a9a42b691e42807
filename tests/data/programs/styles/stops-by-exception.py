import random


class Found(Exception):
    pass


def search(queens, n):
    if len(queens) == n:
        raise Found(sorted(queens))
    row = n - 1 - len(queens)
    for col in random.sample(range(n), n):
        if not any(c == col or abs(c - col) == abs(r - row) for r, c in queens):
            search(queens | {(row, col)}, n)


random.seed(1)
try:
    search(frozenset(), int(input()))
except Found as found:
    print([col for _, col in found.args[0]])
#! c == col or  -> 
#! except Found as -> except KeyError as
#! sample(range(n), n) -> sample(range(n), 1)
