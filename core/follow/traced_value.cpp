#include "core/follow/traced_value.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <utility>

namespace queenscope {

namespace {

/// A board is read for every call, so a letter's kind is one look in a table.
class Letters {
public:
    consteval explicit Letters(std::string_view letters)
    {
        for (const char letter : letters)
            m_has[static_cast<unsigned char>(letter)] = true;
    }

    bool operator()(char letter) const { return m_has[static_cast<unsigned char>(letter)]; }

private:
    std::array<bool, 256> m_has{};
};

constexpr Letters isCloser("]>)}");
constexpr Letters endsWord(",:=()]}>");
constexpr Letters startsNoWord(" [<({'\"");

class TracedValueReader {
public:
    explicit TracedValueReader(std::string_view text) : m_rest(text) {}

    /// Into one that is new.
    void read(TracedValue& value, int depth)
    {
        if (depth > deepest || --m_budget < 0)
            m_rest = {};
        if (m_rest.empty() || startsNoWord(m_rest.front()))
            return readOther(value, depth);
        value.text = takeUntil(1, endsWord);
        if (isAt('('))
            readItems(value, TracedValue::Kind::Object, depth);
    }

private:
    static constexpr int deepest = 12;

    void readOther(TracedValue& value, int depth)
    {
        using enum TracedValue::Kind;
        takeUntil(0, [](char each) { return each != ' '; });
        if (m_rest.empty())
            value.text = "…";
        else if (isAt('\'') || isAt('"'))
            value = {.kind = Text, .text = quoted()};
        else if (startsNoWord(m_rest.front()))
            readItems(value, isAt('[') ? List : isAt('<') ? Array : isAt('(') ? Tuple : Set, depth);
        else
            read(value, depth);
    }

    void readItems(TracedValue& whole, TracedValue::Kind kind, int depth)
    {
        whole.kind = kind;
        whole.items.reserve(std::min<std::size_t>(m_rest.size() / 2, 12));
        take(1);
        while (takeUntil(0, [](char each) { return each != ',' && each != ' '; }),
               !m_rest.empty() && !isCloser(m_rest.front()))
            readItem(whole, depth);
        take(1);
    }

    [[nodiscard]] bool isAt(char letter) const { return m_rest.starts_with(letter); }

    std::string_view take(std::size_t length)
    {
        const std::string_view taken(m_rest.data(), std::min(length, m_rest.size()));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeUntil(std::size_t length, const std::predicate<char> auto& isEnd)
    {
        while (length < m_rest.size() && !isEnd(m_rest[length]))
            ++length;
        return take(length);
    }

    std::string_view quoted()
    {
        std::size_t end = 1;
        while (end < m_rest.size() && m_rest[end] != m_rest.front())
            end += m_rest[end] == '\\' ? 2 : 1;
        return take(end + 1).substr(1, end - 1);
    }

    int count()
    {
        takeUntil(0, [](char each) { return each != '.' && each != '='; });
        const TracedValue digits{.text = take(m_rest.find_first_not_of("0123456789"))};
        return static_cast<int>(std::min<std::int64_t>(digits.integer().value_or(0), 1'000'000'000));
    }

    static int sizeOf(const TracedValue& value)
    {
        int size = 1;
        for (const TracedValue& item : value.items)
            size += sizeOf(item);
        return size;
    }

    void readItem(TracedValue& whole, int depth)
    {
        if (m_rest.starts_with("...")) {
            whole.omitted = count();
        } else if (isAt(':')) {
            take(1);
            whole.kind = TracedValue::Kind::Map;
        } else if (isAt('=')) {
            if (const int first = count(); first < std::ssize(whole.items) && m_budget > 0) {
                m_budget -= sizeOf(whole.items[first]);
                whole.items.emplace_back(whole.items[first]).isRepeat = true;
            }
        } else {
            read(whole.items.emplace_back(), depth + 1);
            if (isAt('=') || isAt(':'))
                readSecondPart(whole, depth);
        }
    }

    /// The last item was only the name of a field, or a key.
    void readSecondPart(TracedValue& whole, int depth)
    {
        TracedValue& item = whole.items.back();
        TracedValue first = std::exchange(item, {});
        if (take(1) == "=") {
            read(item, depth + 1);
            item.name = first.text;
        } else {
            whole.kind = TracedValue::Kind::Map;
            item.kind = TracedValue::Kind::Tuple;
            item.items.resize(2);
            item.items[0] = std::move(first);
            read(item.items[1], depth + 1);
        }
    }

    std::string_view m_rest;
    /// How many more values may be made, since repeats of repeats grow without bound.
    int m_budget = 50'000;
};

void appendValue(std::string& text, const TracedValue& value, std::size_t longest)
{
    using enum TracedValue::Kind;
    if (!value.name.empty())
        text.append(value.name).append("=");
    if (value.isScalar()) {
        const std::size_t room = std::max<std::size_t>(8, longest - std::min(longest, text.size()));
        // Not in the middle of a character.
        std::size_t end =
            std::min(value.text.size(), value.kind == Text ? room : std::max<std::size_t>(room, 20));
        while (end < value.text.size() && (value.text[end] & 0xC0) == 0x80)
            ++end;
        const char* quote = value.kind == Text ? "\"" : "";
        text.append(quote)
            .append(value.text.substr(0, end))
            .append(end < value.text.size() ? "…" : "")
            .append(quote);
        return;
    }
    const std::string_view brackets = value.kind == List || value.kind == Array ? "[]"
                                      : value.kind >= Map                       ? "{}"
                                                                                : "()";
    text.append(value.text) += brackets[0];
    for (int i = 0; i < value.length(); ++i) {
        text += i > 0 ? ", " : "";
        if (text.size() >= longest || i >= std::ssize(value.items)) {
            text += "…";
            break;
        }
        const TracedValue& item = value.items[i];
        if (value.kind == Map && item.items.size() == 2) {
            appendValue(text, item.items[0], longest);
            appendValue(text += ": ", item.items[1], longest);
        } else {
            appendValue(text, item, longest);
        }
    }
    text += brackets[1];
}

} // namespace

std::optional<std::int64_t> TracedValue::longInteger() const
{
    std::int64_t number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    return kind == Kind::Word && error == std::errc() && (end == last || std::string_view(end, last) == ".0")
               ? std::optional(number)
               : std::nullopt;
}

bool TracedValue::isSomething() const
{
    constexpr std::array<std::string_view, 7> nothings{"", "0", "0.0", "None", "null", "False", "false"};
    if (kind == Kind::Word)
        return std::ranges::find(nothings, text) == nothings.end();
    return !text.empty() || length() > 0;
}

std::vector<TracedValue> TracedValue::letters() const
{
    std::vector<TracedValue> all;
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && (text[end] & 0xC0) == 0x80)
            ++end;
        all.push_back({.kind = Kind::Text, .text = text.substr(start, end - start)});
    }
    return all;
}

TracedValue readValue(std::string_view text)
{
    TracedValue value;
    if (!text.empty())
        TracedValueReader(text).read(value, 0);
    return value;
}

std::string toText(const TracedValue& value, std::size_t longest)
{
    std::string text;
    appendValue(text, value, longest);
    return text;
}

} // namespace queenscope
