#pragma once

#include "core/notation/write.h"

#include <QJsonArray>
#include <QJsonDocument>

// Small pieces of JSON, written directly: counts must stay exact past 2⁵³, and keys must keep their order.
namespace queenscope::json {

inline std::string text(const QString& words)
{
    const QByteArray array = QJsonDocument(QJsonArray{words}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2).toStdString();
}

/// The same for UTF-8. A trace writes millions of keys, so those with nothing to escape go straight through.
inline std::string word(std::string_view utf8)
{
    if (std::ranges::any_of(utf8, [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; }))
        return text(QString::fromUtf8(utf8));
    return '"' + std::string(utf8) + '"';
}

inline std::string truth(bool value)
{
    return value ? "true" : "false";
}

template <typename Items, typename Write>
std::string list(const Items& items, Write write)
{
    std::string all = "[";
    for (const auto& item : items)
        all += (all.size() > 1 ? "," : "") + write(item);
    return all + ']';
}

class Object {
public:
    /// `value` is JSON already.
    Object& add(std::string_view key, std::string_view value)
    {
        if (!m_members.empty())
            m_members += ',';
        m_members.append(word(key)).append(":").append(value);
        return *this;
    }
    [[nodiscard]] std::string text() const { return '{' + m_members + '}'; }

private:
    std::string m_members;
};

inline std::string square(Square square)
{
    return '[' + toText(square) + ']';
}

inline std::string attack(const Attack& attack)
{
    return Object()
        .add("queens", list(std::array{attack.queen, attack.target}, square))
        .add("along", word(name(attack.along)))
        .text();
}

} // namespace queenscope::json
