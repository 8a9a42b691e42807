#pragma once

#include "core/base/input_error.h"
#include "core/search/cursor.h"

#include <QString>

namespace queenscope {

/// An InputError that the programs have worded themselves.
struct Refusal : InputError {
    explicit Refusal(const char* sentence) : InputError(Fault::Worded, sentence) {}
    explicit Refusal(const std::string& sentence) : InputError(Fault::Worded, sentence) {}
    explicit Refusal(const QString& sentence) : Refusal(sentence.toStdString()) {}
};

/// What went wrong, in UTF-8, with what the user typed byte for byte. It may follow a colon.
std::string causeOf(const std::exception& error);

inline QString causeText(const std::exception& error)
{
    return QString::fromUtf8(causeOf(error));
}

/// Puts these words in front of the cause of any InputError.
template <typename Work>
auto explaining(const std::string& words, const Work& work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw Refusal(words + causeOf(error));
    }
}

/// Returns `reached`, unless the search ended before `step`. Then it refuses with `sentence`, in which %1 is
/// the step and %2 the last one.
Cursor requireStep(Cursor reached, Count step, const QString& sentence);

} // namespace queenscope
