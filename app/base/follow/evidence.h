#pragma once

#include "core/follow/confirmation.h"

#include <QString>

namespace queenscope {

/// Comments count for nothing, since a maze's may well mention the queens.
Evidence evidenceIn(const QString& fileName, const QString& source);

} // namespace queenscope
