def search(n, sums, differences, queens):
    p = len(queens)
    if p == n:
        result.append(queens)
        return None
    for q in range(n):
        if q not in queens and p - q not in differences and p + q not in sums:
            search(n, sums + [p + q], differences + [p - q], queens + [q])


result = []
search(int(input()), [], [], [])
print(result)
#!  and p + q not in sums -> 
#! sums + [p + q] -> sums + [p + q + 1]
#! range(n) -> range(n + 1)
