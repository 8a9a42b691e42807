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
        if (col - queens[r] == row - r)
            return false;
    }
    return true;
}

void solve(int row) {
    if (row == N) {
        print();
        return;
    }
    for (int col = 0; col < N; ++col) {
        if (safe(row, col)) {
            queens[row] = col;
            solve(row + 1);
            queens[row] = -1;
        }
    }
}

int main() {
    solve(0);
}
