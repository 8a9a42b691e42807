#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace queenscope {

/// A value of someone's program, as its recorder wrote it. It points into that text.
///
///     12  True  null  'text'  "text"      as the language writes them, and `…` for what lies too deep
///     [1, 2]  <1, 2>  (1, 2)  {1, 2}      a list, an array, a tuple and a set
///     {1: 2}  {:}                         maps
///     Node(key=1, left=None)              an object
///     [[1], =0, ...7]                     `=0` is the very object that item 0 is, and seven more are left
///     out
struct TracedValue {
    enum class Kind : std::uint8_t { Word, Text, Object, List, Array, Tuple, Map, Set };

    Kind kind = Kind::Word;
    bool isRepeat = false;
    int omitted = 0;
    /// A word, a text without its quotes, or an object's class.
    std::string_view text = {};
    /// As a field of an object.
    std::string_view name = {};
    /// Those of a map are tuples of a key and a value.
    std::vector<TracedValue> items = {};

    [[nodiscard]] bool isContainer() const { return kind >= Kind::List; }
    [[nodiscard]] bool isScalar() const { return kind <= Kind::Text; }
    [[nodiscard]] int length() const { return static_cast<int>(items.size()) + omitted; }
    /// Also of `2.0`.
    [[nodiscard]] std::optional<std::int64_t> integer() const
    {
        const bool isDigit = kind == Kind::Word && text.size() == 1 && text[0] >= '0' && text[0] <= '9';
        return isDigit ? text[0] - '0' : longInteger();
    }
    /// It is no null, zero, false or empty thing.
    [[nodiscard]] bool isSomething() const;
    /// Each character of a text.
    [[nodiscard]] std::vector<TracedValue> letters() const;

    friend bool operator==(const TracedValue&, const TracedValue&) = default;

    /// For `integer`, when it is more than a digit.
    [[nodiscard]] std::optional<std::int64_t> longInteger() const;
};

/// Any text gives some value.
TracedValue readValue(std::string_view text);

/// For people. Once it has about `longest` characters, the rest is an ellipsis.
std::string toText(const TracedValue& value, std::size_t longest);

} // namespace queenscope
