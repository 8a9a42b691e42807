def total(n):
    columns, sums, differences = set(), set(), set()

    def count(row):
        if row == n:
            return 1
        ways = 0
        for col in range(n):
            if col in columns or row + col in sums or row - col in differences:
                continue
            columns.add(col), sums.add(row + col), differences.add(row - col)
            ways += count(row + 1)
            columns.remove(col), sums.remove(row + col), differences.remove(row - col)
        return ways

    return count(0)


print(total(int(input())))
#! continue -> break
#! , sums.remove(row + col) -> 
#! range(n) -> range(n - 1)
#! columns.remove(col), sums.remove(row + col), differences.remove(row - col) -> pass
