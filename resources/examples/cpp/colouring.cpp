#include <iostream>
#include <vector>

// Each region's neighbours among those before it.
const std::vector<std::vector<int>> borders{
    {}, {}, {0, 1}, {0, 2}, {1, 2, 3}};
std::vector<char> colours(5, '.');

bool fits(int region, char colour) {
    for (const int other : borders[region]) {
        if (colours[other] == colour)
            return false;
    }
    return true;
}

bool paint(int region) {
    if (region == 5)
        return true;
    for (const char colour : {'R', 'G', 'B'}) {
        if (fits(region, colour)) {
            colours[region] = colour; // choose
            if (paint(region + 1))    // explore
                return true;
            colours[region] = '.'; // undo
        }
    }
    return false;
}

int main() {
    paint(0);
    for (const char colour : colours)
        std::cout << colour;
    std::cout << '\n';
}
