n = int(input())
x = [0] * (n + 1)


def can_place(k, i):
    for j in range(1, k):
        if x[j] == i or abs(x[j] - i) == abs(j - k):
            return False
    return True


def queens(k):
    for i in range(1, n + 1):
        if can_place(k, i):
            x[k] = i
            if k == n:
                print(x[1:])
            else:
                queens(k + 1)


queens(1)
#! range(1, n + 1) -> range(1, n)
#! range(1, k) -> range(2, k)
#! if k == n: -> if k == n + 1:
#! range(1, n + 1) -> range(1, n + 2)
