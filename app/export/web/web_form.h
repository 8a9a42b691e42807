#pragma once

#include "app/export/web/picture_store.h"

namespace queenscope {

/// One of the pages in resources/web/, with each `{{key}}` filled in. Every page gets its style and its
/// language.
QByteArray webPageFrom(const QString& form, QHash<QString, QString> values, const PictureStore& pictures,
                       bool isAlwaysDark);

/// Tells our pages from other files.
inline constexpr QLatin1String generatorTag(R"(<meta name="generator" content="Queenscope">)");

} // namespace queenscope
