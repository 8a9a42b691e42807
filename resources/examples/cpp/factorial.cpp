#include <iostream>

int factorial(int n) {
    if (n == 0)
        return 1;
    const int smaller = factorial(n - 1);
    return n * smaller;
}

int main() {
    std::cout << factorial(4) << '\n';
}
