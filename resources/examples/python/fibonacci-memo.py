memo = {0: 0, 1: 1}

def fib(n: int) -> int:
    if n in memo:
        return memo[n]
    a = fib(n - 1)
    b = fib(n - 2)
    memo[n] = a + b
    return memo[n]

print(fib(5))
