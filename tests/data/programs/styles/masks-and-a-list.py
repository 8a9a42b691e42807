def solve(n, rows, taken=0, left=0, right=0):
    if len(rows) == n:
        print([bit.bit_length() for bit in rows])
    free = ~(taken | left | right) & ((1 << n) - 1)
    while free:
        bit = free & -free
        free ^= bit
        solve(n, rows + [bit], taken | bit, (left | bit) << 1, (right | bit) >> 1)


solve(int(input()), [])
#! free ^= bit -> pass
#! (right | bit) >> 1 -> right >> 1
#! ((1 << n) - 1) -> ((1 << n) - 2)
