#pragma once

#include "core/count/count.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

// Reading stored views. A value that is missing or makes no sense leaves its field as it was.
namespace queenscope {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Sets `field` to the one of `choices` that `text` names.
template <typename Choice, typename Choices>
void readChoice(const QString& text, const Choices& choices, Choice& field)
{
    for (const auto choice : choices) {
        if (text == toQString(name(choice)))
            field = choice;
    }
}

/// Counts are stored as text, since JSON numbers are exact only to 2⁵³.
inline QJsonValue countToJson(Count count)
{
    return QString::number(count);
}

inline std::optional<Count> countFromJson(const QJsonValue& value)
{
    bool valid = false;
    const Count count = value.toString().toULongLong(&valid);
    return valid ? std::optional(count) : std::nullopt;
}

inline void readFraction(const QJsonValue& value, double& field)
{
    if (const double number = value.toDouble(-1); number > 0 && number < 1)
        field = number;
}

} // namespace queenscope
