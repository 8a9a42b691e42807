#pragma once

#include "core/base/lists.h"

#include <QString>

#include <optional>
#include <vector>

namespace queenscope {

inline constexpr std::size_t maxProgramBytes = std::size_t{1} << 20;

enum class ProgramLanguage : std::uint8_t { Python, Java, C, Cpp };
inline constexpr auto allProgramLanguages = allUpTo<ProgramLanguage::Cpp>();

constexpr std::string_view name(ProgramLanguage language)
{
    return pick(language, "python", "java", "c", "cpp");
}

struct ProgramFile {
    /// Within the program's folder.
    QString name;
    QString text;

    friend bool operator==(const ProgramFile&, const ProgramFile&) = default;
};

struct StudentProgram {
    ProgramLanguage language = ProgramLanguage::Python;
    /// The one that is run, and then those beside it that it uses. A notebook is the text of its code cells.
    std::vector<ProgramFile> files;
    /// Absolute. One that lies nowhere has none.
    QString folder = {};

    friend bool operator==(const StudentProgram&, const StudentProgram&) = default;
};

/// By its ending. Nothing for a file that cannot be run, such as a header.
std::optional<ProgramLanguage> languageOfFile(const QString& path);

// These throw InputError.

/// A file, or a folder that has one program in it.
StudentProgram programAt(const QString& path);
/// For a file that has been read already.
StudentProgram programOf(const QString& path, const QString& text);

} // namespace queenscope
