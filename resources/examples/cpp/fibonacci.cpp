#include <iostream>

int fib(int n) {
    if (n < 2)
        return n;
    const int a = fib(n - 1);
    const int b = fib(n - 2);
    return a + b;
}

int main() {
    std::cout << fib(5) << '\n';
}
