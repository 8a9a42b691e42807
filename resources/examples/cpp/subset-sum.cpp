#include <iostream>
#include <vector>

const std::vector<int> items{3, 5, 2};
std::vector<int> chosen;

int ways(std::size_t i, int left) {
    if (i == items.size())
        return left == 0 ? 1 : 0;
    chosen.push_back(items[i]);
    const int with = ways(i + 1, left - items[i]);
    chosen.pop_back();
    const int without = ways(i + 1, left);
    return with + without;
}

int main() {
    std::cout << ways(0, 5) << '\n';
}
