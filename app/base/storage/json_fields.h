#pragma once

#include "core/base/count.h"
#include "core/base/lists.h"
#include "core/notation/read.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

// How enumerators and counts are stored.
namespace queenscope {

/// The stored name of an enumerator.
template <typename Choice>
QString nameOf(Choice choice)
{
    return QString::fromUtf8(name(choice));
}

template <typename Choices>
QStringList choiceNames(const Choices& choices)
{
    return mapped<QStringList>(choices, [&](const auto choice) { return nameOf(choice); });
}

/// Sets `field` to the one of `choices` that `text` names.
template <typename Choice, typename Choices>
void readChoice(const QString& text, const Choices& choices, Choice& field)
{
    for (const auto choice : choices) {
        if (text == nameOf(choice))
            field = choice;
    }
}

/// Many programs read JSON numbers exactly only up to 2⁵³, so larger counts are stored as text.
inline QJsonValue countToJson(Count count)
{
    return count <= Count{1} << 53 ? QJsonValue(static_cast<qint64>(count))
                                   : QJsonValue(QString::number(count));
}

inline std::optional<Count> countFromJson(const QJsonValue& value)
{
    if (value.isString())
        return wholeNumber(value.toString().toStdString());
    return value.toInteger(-1) >= 0 ? std::optional(static_cast<Count>(value.toInteger())) : std::nullopt;
}

} // namespace queenscope
