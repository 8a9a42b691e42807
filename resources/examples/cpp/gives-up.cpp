#include <cstdlib>
#include <iostream>
#include <vector>

const int N = 4;
std::vector<int> queens(N, -1);

void print() {
    for (int col : queens)
        std::cout << col << ' ';
    std::cout << '\n';
}

bool safe(int row, int col) {
    for (int r = 0; r < row; ++r) {
        if (queens[r] == col)
            return false;
        if (std::abs(queens[r] - col) == row - r)
            return false;
    }
    return true;
}

bool solve(int row) {
    if (row == N) {
        print();
        return true;
    }
    for (int col = 0; col < N; ++col) {
        if (safe(row, col)) {
            queens[row] = col;
            return solve(row + 1);
        }
    }
    return false;
}

int main() {
    if (!solve(0))
        std::cout << "No solution\n";
}
