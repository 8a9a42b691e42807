// Comes before a C++ file that is only called: what LeetCode includes for it, and a way to print what a call
// returns.
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace queenscope_call {

template <typename Value>
void print(const Value& value)
{
    if constexpr (std::is_arithmetic_v<Value>)
        std::cout << value;
}

inline void print(const std::string& text)
{
    std::cout << '"' << text << '"';
}

template <typename Item>
void print(const std::vector<Item>& items)
{
    std::cout << '[';
    for (std::size_t i = 0; i < items.size(); ++i) {
        std::cout << (i > 0 ? ", " : "");
        print(items[i]);
    }
    std::cout << ']';
}

/// `(call(), Print())` prints the result. If there is none, the comma is the usual one.
struct Print {};

template <typename Value>
void operator,(const Value& value, Print)
{
    print(value);
    std::cout << '\n';
}

} // namespace queenscope_call
