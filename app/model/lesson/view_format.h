#pragma once

#include "app/model/lesson/lesson.h"

#include <QJsonValue>

// A page's view in a lesson. Unlike the settings, a lesson passes over nothing that it does not understand.
namespace queenscope {

QJsonObject viewToJson(const PageView& view);
/// Throws InputError, which names the key.
PageView viewFromJson(PageKind page, const QJsonObject& json, const Problem& problem);

/// A value as it might be written, cut short, for a message.
QString shownValue(const QJsonValue& value);

} // namespace queenscope
