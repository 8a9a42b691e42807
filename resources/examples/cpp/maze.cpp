#include <iostream>
#include <string>
#include <utility>
#include <vector>

std::vector<std::string> maze{
    "######", //
    "#   ##", //
    "# ####", //
    "#   E#", //
    "######", //
};
const std::vector<std::pair<int, int>> moves{
    {0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool walk(int y, int x) {
    if (maze[y][x] == 'E')
        return true;
    maze[y][x] = 'o'; // choose
    for (const auto& [dy, dx] : moves) {
        const char next = maze[y + dy][x + dx];
        if (next == ' ' || next == 'E') {
            if (walk(y + dy, x + dx))
                return true;
        }
    }
    maze[y][x] = ' '; // undo
    return false;
}

int main() {
    walk(1, 1);
    for (const std::string& line : maze)
        std::cout << line << '\n';
}
