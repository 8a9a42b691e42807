#include <iostream>
#include <map>

std::map<int, int> memo{{0, 0}, {1, 1}};

int fib(int n) {
    if (memo.count(n) == 1)
        return memo[n];
    const int a = fib(n - 1);
    const int b = fib(n - 2);
    memo[n] = a + b;
    return memo[n];
}

int main() {
    std::cout << fib(5) << '\n';
}
