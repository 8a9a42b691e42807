#include "core/follow/traced_value.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace queenscope {

namespace {

/// A string's own search calls the C library, which is slow for so few letters.
bool isAmong(char letter, std::string_view letters)
{
    return std::ranges::find(letters, letter) != letters.end();
}

class TracedValueReader {
public:
    TracedValueReader(std::string_view text, int& budget) : m_rest(text), m_budget(budget) {}

    TracedValue read(int depth)
    {
        using enum TracedValue::Kind;
        skip(" ");
        if (m_rest.empty() || depth > 12 || --m_budget < 0) {
            m_rest = {};
            return {.text = "…"};
        }
        TracedValue value;
        if (isAt("[<({")) {
            value.kind = isAt("[") ? List : isAt("<") ? Array : isAt("(") ? Tuple : Set;
            value.items.reserve(std::min<std::size_t>(m_rest.size() / 2, 12));
        } else if (m_rest.front() == '\'' || m_rest.front() == '"') {
            return {.kind = Text, .text = quoted()};
        } else {
            value.text = takeUntil(1, [](char each) { return isAmong(each, ",:=()]}>"); });
            if (!m_rest.starts_with('('))
                return value;
            value.kind = Object;
        }
        take(1);
        while (skip(", "), !m_rest.empty() && !isAt("]>)}"))
            readItem(value, depth);
        take(1);
        return value;
    }

private:
    [[nodiscard]] bool isAt(std::string_view any) const
    {
        return !m_rest.empty() && isAmong(m_rest.front(), any);
    }

    std::string_view take(std::size_t length)
    {
        const std::string_view taken = m_rest.substr(0, length);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    template <typename IsEnd>
    std::string_view takeUntil(std::size_t least, IsEnd isEnd)
    {
        return take(std::find_if(m_rest.begin() + least, m_rest.end(), isEnd) - m_rest.begin());
    }

    void skip(std::string_view any)
    {
        takeUntil(0, [any](char each) { return !isAmong(each, any); });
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
        skip(".=");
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
        } else if (isAt(":")) {
            take(1);
            whole.kind = TracedValue::Kind::Map;
        } else if (isAt("=")) {
            if (const int first = count(); first < std::ssize(whole.items) && m_budget > 0) {
                m_budget -= sizeOf(whole.items[first]);
                whole.items.emplace_back(whole.items[first]).isRepeat = true;
            }
        } else {
            TracedValue& item = whole.items.emplace_back(read(depth + 1));
            if (isAt("=")) {
                take(1);
                const std::string_view name = item.text;
                item = read(depth + 1);
                item.name = name;
            } else if (isAt(":")) {
                take(1);
                whole.kind = TracedValue::Kind::Map;
                item = {.kind = TracedValue::Kind::Tuple, .items = {item, read(depth + 1)}};
            }
        }
    }

    std::string_view m_rest;
    /// How many more values may be made, since repeats of repeats grow without bound.
    int& m_budget;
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

std::optional<std::int64_t> TracedValue::integer() const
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
    int budget = 50'000;
    return text.empty() ? TracedValue() : TracedValueReader(text, budget).read(0);
}

std::string toText(const TracedValue& value, std::size_t longest)
{
    std::string text;
    appendValue(text, value, longest);
    return text;
}

} // namespace queenscope
