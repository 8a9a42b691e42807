def count(n, cols):
    if len(cols) == n:
        return 1
    total = 0
    half = not cols or cols == [(n - 1) / 2]
    for c in range((n + 1) // 2 if half else n):
        if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            cols.append(c)
            total += count(n, cols) * (2 if half and 2 * c + 1 != n else 1)
            cols.pop()
    return total


print(count(int(input()), []))
#! cols.pop() -> pass
#! (2 if half -> (1 if half
#! total += count -> total = count
