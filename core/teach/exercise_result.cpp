#include "core/teach/exercise_result.h"

#include "core/base/checksum.h"
#include "core/notation/read.h"

#include <sstream>

namespace queenscope {

std::string toText(const ExerciseResult& result)
{
    const std::string text = "queenscope-result 1 " + result.exercise.code() + " score " +
                             std::to_string(result.score) + " reveal " + (result.usedReveal ? "yes" : "no") +
                             " again " + (result.usedAgain ? "yes" : "no");
    return text + " check " + std::to_string(10'000 + checksumOf(text) % 90'000);
}

std::optional<ExerciseResult> exerciseResultIn(std::u16string_view text)
{
    // A name or a greeting may come before it, and mail may have wrapped it.
    const std::size_t start = text.substr(0, 1U << 16).find(u"queenscope-result");
    if (start == std::u16string_view::npos)
        return std::nullopt;
    if (text.find(u"queenscope-result", start + 1) != std::u16string_view::npos)
        throw InputError(Fault::SeveralResults);
    std::string plain;
    for (const char16_t c : text.substr(start, 200))
        plain += c < 128 ? static_cast<char>(c) : ' ';
    std::istringstream stream(plain);
    std::array<std::string, 11> words;
    std::string line;
    for (std::string& word : words) {
        stream >> word;
        line += (line.empty() ? "" : " ") + word;
    }
    const ExerciseResult result{
        readExerciseCode(words[2]),
        static_cast<int>(std::min<std::uint64_t>(wholeNumber(words[4]).value_or(0), Exercise::length)),
        words[6] == "yes", words[8] == "yes"};
    if (!line.starts_with(toText(result)))
        throw InputError(Fault::ChangedResult);
    return result;
}

} // namespace queenscope
