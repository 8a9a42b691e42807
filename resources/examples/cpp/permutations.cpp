#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> chosen;

bool taken(int item) {
    return std::count(chosen.begin(), chosen.end(),
                      item) > 0;
}

void print() {
    for (const int item : chosen)
        std::cout << item << ' ';
    std::cout << '\n';
}

void permute(int depth) {
    if (depth == 3) {
        print();
        return;
    }
    for (int item = 1; item <= 3; ++item) {
        if (!taken(item)) {
            chosen.push_back(item); // choose
            permute(depth + 1);     // explore
            chosen.pop_back();      // undo
        }
    }
}

int main() {
    permute(0);
}
