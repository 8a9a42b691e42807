#pragma once

#include "core/base/count.h"

namespace queenscope {

/// Has numbers written as English writes them and, if there is an application object, plurals chosen. English
/// needs no translation file: a sentence with `%n` holds both forms, as in `queen(s)` or `famil(y|ies)`.
void speakEnglish();

/// `tr` takes only an int. This is one that has the same plural form as `count`, in every language.
constexpr int pluralOf(Count count)
{
    constexpr Count million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace queenscope
