#include "app/base/player/pace.h"

namespace queenscope {

Codec<int> speedCodec(bool offersFastest)
{
    return {offersFastest
                ? Words::tr(
                      "0.5, 1, 2, 4, 8, 15, 30, 60, 200, a power of ten from 1000 to 1000000, or \"fastest\"")
                : Words::tr("0.5, 1, 2, 4, 8, 15, 30, 60, 200, or a power of ten from 1000 to 1000000"),
            [](int speed) {
                return speed == Pace::fastest ? QJsonValue("fastest") : QJsonValue(speeds.at(speed));
            },
            [offersFastest](const QJsonValue& json) -> std::optional<int> {
                const auto speed = json == "fastest"
                                       ? Pace::fastest
                                       : std::ranges::find(speeds, json.toDouble()) - speeds.begin();
                return speed < Pace::fastest + (offersFastest ? 1 : 0)
                           ? std::optional(static_cast<int>(speed))
                           : std::nullopt;
            }};
}

} // namespace queenscope
