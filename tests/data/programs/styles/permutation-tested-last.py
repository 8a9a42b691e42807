def good(p):
    return len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == len(p)


def permute(p, k):
    global tested
    if k == len(p):
        tested += 1
        if good(p):
            print(p)
        return
    for i in range(k, len(p)):
        p[k], p[i] = p[i], p[k]
        permute(p, k + 1)
        p[i], p[k] = p[k], p[i]


tested = 0
permute(list(range(int(input()))), 0)
#! len({c + r for r, c in enumerate(p)}) ==  -> 
#! range(k, len(p)) -> range(k, min(k + 2, len(p)))
#! permute(p, k + 1) -> return permute(p, k + 1)
#! p[i], p[k] = p[k], p[i] -> pass
