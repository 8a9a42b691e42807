#include <iostream>
#include <vector>

const int N = 4;
std::vector board(N, std::vector<int>(N));

void print() {
    for (const auto& line : board) {
        for (int square : line)
            std::cout << square << ' ';
        std::cout << '\n';
    }
    std::cout << '\n';
}

bool safe(int row, int col) {
    for (int r = 0; r < row; ++r) {
        const int d = row - r;
        if (board[r][col] == 1)
            return false;
        if (col - d >= 0 && board[r][col - d] == 1)
            return false;
        if (col + d < N && board[r][col + d] == 1)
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
            board[row][col] = 1;
            solve(row + 1);
        }
    }
}

int main() {
    solve(0);
}
