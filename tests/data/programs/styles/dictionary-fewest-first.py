def backtrack(assignment, domains):
    if len(assignment) == N:
        solutions.append([assignment[row] for row in range(N)])
        return
    row = min((r for r in domains if r not in assignment), key=lambda r: len(domains[r]))
    for col in domains[row]:
        assignment[row] = col
        left = {r: [c for c in cs if c != col and abs(c - col) != abs(r - row)] for r, cs in domains.items() if r != row}
        if all(left.values()):
            backtrack(assignment, left)
        del assignment[row]


N = int(input())
solutions = []
backtrack({}, {row: list(range(N)) for row in range(N)})
print(*solutions, sep="\n")
#! del assignment[row] -> pass
#! abs(c - col) != -> c - col !=
#! for col in domains[row] -> for col in domains[row][:1]
