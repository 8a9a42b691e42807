def boards(n, rows=()):
    if len(rows) == n:
        yield rows
    for c in range(n if len(rows) < n else 0):
        if all(abs(line.index("Q") - c) not in (0, len(rows) - r) for r, line in enumerate(rows)):
            for board in boards(n, rows + ("." * c + "Q" + "." * (n - c - 1),)):
                yield board


for size in range(1, int(input()) + 1):
    print(f"N = {size}: {sum(1 for _ in boards(size))} solutions")
#! (0, len(rows) - r) -> (0, 1)
#! range(n if -> range(n - 1 if
#! yield board -> return
