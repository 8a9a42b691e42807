#pragma once

#include "app/base/wording/words.h"
#include "core/notation/read.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QPointF>

// A stored view is described by one table, `fieldsOf(View&)`. Reading, writing and the messages about a wrong
// value all follow from it. A field's default is its member's.
namespace queenscope {

// How enumerators and counts are stored.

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

/// How values of a type are stored.
template <typename Value>
struct Codec {
    /// What may be stored, as it follows "must be". A %1 in it stands for the slide's size.
    QString allowed;
    std::function<QJsonValue(const Value&)> write;
    /// Nothing, if it makes no sense.
    std::function<std::optional<Value>(const QJsonValue&)> read;

    [[nodiscard]] Codec describedAs(const QString& words) const { return {words, write, read}; }

    /// Reads only values that pass a test.
    [[nodiscard]] Codec where(std::function<bool(const Value&)> test) const
    {
        return {allowed, write, [read = read, test = std::move(test)](const QJsonValue& json) {
                    const auto value = read(json);
                    return value && test(*value) ? value : std::nullopt;
                }};
    }

    /// No value is stored as `none`, or else left out.
    [[nodiscard]] Codec<std::optional<Value>> optional(const QJsonValue& none = QJsonValue::Undefined) const
    {
        return {
            allowed,
            [write = write, none](const std::optional<Value>& value) { return value ? write(*value) : none; },
            [read = read](const QJsonValue& json) {
                const auto value = read(json);
                return value ? std::make_optional(value) : std::nullopt;
            }};
    }
};

namespace codec {

Codec<bool> truth();
Codec<double> number();
/// Above 0 and below 1.
Codec<double> share();
Codec<int> whole(int least, int most);
Codec<Count> count();
Codec<Square> square();
Codec<QPointF> point();

template <typename Choices>
Codec<typename Choices::value_type> oneOf(const Choices& choices)
{
    using Choice = typename Choices::value_type;
    return {Words::tr("one of %1").arg(choiceNames(choices).join(", ")),
            [](Choice choice) { return QJsonValue(nameOf(choice)); },
            [choices](const QJsonValue& json) {
                std::optional<Choice> choice;
                readChoice(json.toString(), choices, choice);
                return choice;
            }};
}

/// A vector or a set. Items that make no sense are left out.
template <typename List>
Codec<List> listOf(const Codec<typename List::value_type>& items, const QString& allowed = {})
{
    return {allowed,
            [write = items.write](const List& list) {
                QJsonArray array;
                std::ranges::transform(list, std::back_inserter(array), write);
                return QJsonValue(array);
            },
            [read = items.read](const QJsonValue& json) {
                List list;
                for (const QJsonValue item : json.toArray()) {
                    if (const auto value = read(item))
                        list.insert(list.end(), *value);
                }
                return json.isArray() ? std::optional(list) : std::nullopt;
            }};
}

} // namespace codec

/// A key of a stored view, tied to a member of one.
struct Field {
    template <typename Value>
    Field(const char* name, Value& member, const Codec<Value>& codec)
        : key(name), allowed(codec.allowed), write([&member, write = codec.write] { return write(member); }),
          read([&member, read = codec.read](const QJsonValue& json) {
              const auto value = read(json);
              member = value.value_or(member);
              return value.has_value();
          })
    {
    }
    Field(const char* name, bool& member) : Field(name, member, codec::truth()) {}

    QLatin1String key;
    QString allowed;
    std::function<QJsonValue()> write;
    /// Returns whether the value made sense.
    std::function<bool(const QJsonValue&)> read;
};

using Fields = std::vector<Field>;

inline QJsonObject toJson(const Fields& fields)
{
    QJsonObject json;
    for (const Field& field : fields)
        json.insert(field.key, field.write()); // Qt leaves out one that is undefined
    return json;
}

/// A value that is missing or makes no sense gets its default. Fields are read in order, so one may test an
/// earlier.
template <typename View>
View viewIn(const QJsonObject& json)
{
    View view;
    for (const Field& field : fieldsOf(view))
        field.read(json[field.key]);
    return view;
}

} // namespace queenscope
