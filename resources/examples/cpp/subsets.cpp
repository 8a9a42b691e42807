#include <iostream>
#include <vector>

const std::vector<char> items{'a', 'b', 'c'};
std::vector<char> chosen;

void print() {
    std::cout << '[';
    for (const char item : chosen)
        std::cout << item;
    std::cout << "]\n";
}

void subsets(std::size_t i) {
    if (i == items.size()) {
        print();
        return;
    }
    chosen.push_back(items[i]); // choose
    subsets(i + 1);             // explore
    chosen.pop_back();          // undo
    subsets(i + 1);
}

int main() {
    subsets(0);
}
