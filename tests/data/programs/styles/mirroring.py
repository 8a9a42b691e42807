n = int(input())
found = []


def safe(placed, col):
    return all(c != col and abs(c - col) != len(placed) - r for r, c in enumerate(placed))


def extend(placed):
    if len(placed) == n:
        found.append(placed)
        return
    for col in range(n):
        if safe(placed, col):
            extend(placed + [col])


for first in range(n // 2):
    extend([first])
found += [[n - 1 - c for c in solution] for solution in found]
if n % 2:
    extend([n // 2])
print(*found, sep="\n")
#! range(n // 2) -> range(n // 2 - 1)
#! found += [ -> [
#! c != col and  -> 
