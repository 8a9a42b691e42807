n = int(input())
order = list(range(n))


def permute(k):
    if k == n:
        print(order)
    for i in range(k, n):
        order[k], order[i] = order[i], order[k]
        if all(abs(order[k] - order[j]) != k - j for j in range(k)):
            permute(k + 1)
        order[i], order[k] = order[k], order[i]


permute(0)
#! range(k, n) -> range(k + 1, n)
#! abs(order[k] - order[j]) -> order[k] - order[j]
#! permute(k + 1) -> permute(k)
