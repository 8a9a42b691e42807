#pragma once

#include <QImage>

namespace queenscope::test {

/// A board that has every mark, and beside it a square of each kind with its meaning.
QImage legendPicture();

} // namespace queenscope::test
