#pragma once

#include "core/base/progress.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace queenscope {

inline constexpr QLatin1String feedbackEnding(".feedback.html");

/// What came of running a student's program.
struct ProgramRun {
    enum class Verdict : std::uint8_t { Right, Faulty, Unknown } verdict = Verdict::Unknown;
    QString words;
    /// The N that it was given.
    int givenSize = 0;
    /// The N for which it is right, which may be its own.
    int solvedSize = 0;
    /// A module of helpers has not, whatever it does when it is run by itself.
    bool hasSearched = false;
};

/// Something that was handed in. It is read again when the assignment changes.
struct Source {
    enum class Kind : std::uint8_t {
        Text,
        /// A program, a picture or the like, which a person must look at if there is nothing else.
        Other,
        /// A folder that has nothing to check.
        Folder,
    };

    /// Where the class lies on the teacher's computer, which no student may be told.
    struct Root {
        /// Absolute.
        QString folder = {};
        /// How many characters at the start of a name stand for that folder.
        qsizetype length = 0;

        friend bool operator==(const Root&, const Root&) = default;
    };

    QString name;
    /// Throws InputError. It is empty for an entry that is skipped.
    std::function<QString()> text;
    QString whySkipped = {};
    Kind kind = Kind::Text;
    /// Of a Python file. Once it has been run, its text is its output.
    std::optional<std::filesystem::path> program = std::nullopt;
    std::optional<ProgramRun> run = std::nullopt;
    /// The name of the student's folder that it is in, if any.
    QString student = {};
    Root root = {};
};

Source sourceOfText(const QString& name, const QString& text);

/// Files, and every entry of folders and the folders in them, in order. Each is named by its path as it is
/// given or, without `namesAsGiven`, from the class's folder. A folder that has nothing to check is a source
/// that cannot be read, so that its student is not left out.
std::vector<Source> sourcesAt(const std::vector<std::filesystem::path>& paths, bool namesAsGiven);

int programsAmong(const std::vector<Source>& sources);

/// Runs each Python file, which then stands for its output and carries its first mistake. Throws InputError
/// if there is no Python.
std::vector<Source> runPrograms(std::vector<Source> sources, int size, const Progress& progress);

/// Gives each folder in the class's to one student, unless it holds other students. The names of the sources
/// all begin with `folder`, which is empty or ends in a slash.
void findStudents(std::span<Source> sources, const QString& folder);

/// Cuts sources into those of each student. A file that is in no student's folder is a student by itself.
std::vector<std::pair<std::size_t, std::size_t>> studentRanges(std::span<const Source> sources);

} // namespace queenscope
