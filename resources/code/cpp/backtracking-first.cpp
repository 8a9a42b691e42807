// Prints the first solution of N queens, by backtracking.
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
bool solve(int row) { //: entry row
    if (row == N) {
        print(queens); //: report
        return true; //: leave
    }
    for (int col = 0; col < N; col++) {
        if (safe(row, col)) { //: test
            queens.push_back(col); //: place
            if (solve(row + 1)) //: call
                return true; //: unwind
            queens.pop_back(); //: remove
        }
    }
    return false; //: return
}
//: hide

int main() {
    solve(0);
}
