// Prints every solution of N queens, by backtracking.
#include <cstdlib>
#include <iostream>
#include <vector>

const int N = 8; //: size
std::vector<int> queens; // the column of the queen in each row

void print(const std::vector<int>& columns) {
    const char* before = "";
    std::cout << '[';
    for (int col : columns) {
        std::cout << before << col;
        before = ", ";
    }
    std::cout << "]\n";
}

//: helper
bool safe(int row, int col) {
    for (int r = 0; r < row; r++) {
        int c = queens[r];
        if (c == col || std::abs(c - col) == row - r)
            return false;
    }
    return true;
}

//: show
void solve(int row) { //: entry row
    if (row == N) {
        print(queens); //: report
        return; //: leave
    }
    for (int col = 0; col < N; col++) {
        if (safe(row, col)) { //: test
            queens.push_back(col); //: place
            solve(row + 1); //: call
            queens.pop_back(); //: remove
        }
    }
} //: return
//: hide

int main() {
    solve(0);
}
