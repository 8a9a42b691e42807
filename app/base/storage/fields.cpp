#include "app/base/storage/fields.h"

namespace queenscope::codec {

Codec<bool> truth()
{
    return {
        Words::tr("true or false"), [](bool on) { return on; },
        [](const QJsonValue& json) { return json.isBool() ? std::optional(json.toBool()) : std::nullopt; }};
}

Codec<double> number()
{
    return {{},
            [](double value) { return value; },
            [](const QJsonValue& json) {
                return json.isDouble() ? std::optional(json.toDouble()) : std::nullopt;
            }};
}

Codec<double> share()
{
    return number().describedAs(Words::tr("a fraction between 0 and 1")).where([](double value) {
        return value > 0 && value < 1;
    });
}

Codec<int> whole(int least, int most)
{
    return {Words::tr("from %1 to %2").arg(least).arg(most), [](int value) { return value; },
            [=](const QJsonValue& json) {
                const int value = json.toInt(least - 1);
                return value >= least && value <= most ? std::optional(value) : std::nullopt;
            }};
}

Codec<Count> count()
{
    return {Words::tr("a whole number from 0"), countToJson, countFromJson};
}

Codec<Square> square()
{
    return {{},
            [](Square at) {
                return QJsonArray{at.row, at.column};
            },
            [](const QJsonValue& json) {
                return Square{json[0].toInt(), json[1].toInt()};
            }};
}

Codec<QPointF> point()
{
    return {{},
            [](QPointF at) {
                return QJsonArray{at.x(), at.y()};
            },
            [](const QJsonValue& json) {
                return json[0].isDouble() && json[1].isDouble()
                           ? std::optional(QPointF(json[0].toDouble(), json[1].toDouble()))
                           : std::nullopt;
            }};
}

} // namespace queenscope::codec
