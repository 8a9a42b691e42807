def mark(heat, row, col, by):
    for r in range(row + 1, len(heat)):
        for c in {col, col - (r - row), col + (r - row)}:
            if 0 <= c < len(heat):
                heat[r][c] += by


def solve(heat, row):
    if row == len(heat):
        return [[line.index(-1) for line in heat]]
    answers = []
    for col in range(len(heat)):
        if heat[row][col] == 0:
            heat[row][col] = -1
            mark(heat, row, col, 1)
            answers += solve(heat, row + 1)
            mark(heat, row, col, -1)
            heat[row][col] = 0
    return answers


size = int(input())
for answer in solve([[0] * size for _ in range(size)], 0):
    print(answer)
#! mark(heat, row, col, -1) -> pass
#! if 0 <= c -> if 0 < c
#! for col in range(len(heat)) -> for col in range(2, len(heat))
