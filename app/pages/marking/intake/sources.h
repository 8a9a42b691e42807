#pragma once

#include "core/base/progress.h"
#include "core/follow/review.h"

#include <QString>

#include <filesystem>
#include <optional>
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
    std::optional<BugKind> bug = std::nullopt;
};

/// A file that was handed in. It is read again when the assignment changes.
struct Source {
    enum class Kind : std::uint8_t {
        Text,
        /// A program, a picture or the like, which a person must look at if there is nothing else.
        Other,
        /// A folder that has nothing to check.
        Folder,
    };

    /// Its path, in which a ZIP is a folder.
    QString name;
    /// Throws InputError. It is empty for a file that is skipped. Once a program has been run, this is its
    /// output.
    std::function<QString()> text;
    QString whySkipped = {};
    Kind kind = Kind::Text;
    /// The file as it is, if it is one. Throws InputError.
    std::function<QByteArray()> bytes = nullptr;
    /// Its path within its student's work, without what their site has added.
    QString ownName = {};
    /// Unless it is in a ZIP.
    std::optional<std::filesystem::path> place = std::nullopt;
    bool isProgram = false;
    std::optional<ProgramRun> run = std::nullopt;

    void skip(const QString& why)
    {
        text = nullptr;
        whySkipped = why;
        isProgram = false;
    }
};

enum class Site : std::uint8_t { None, Moodle, Canvas, Gradescope };

struct Student {
    /// As their site has it. Otherwise it is the path of their file or folder.
    QString name;
    /// The same, without the folders of the teacher's computer, which no student may be told.
    QString ownName = {};
    /// The site's.
    QString id = {};
    Site site = Site::None;
    bool isLate = false;
    /// Tells them from a namesake, even in another class.
    QString key = {};
    /// Their range of sources.
    std::size_t first = 0;
    std::size_t end = 0;
};

/// All that a class has handed in. Some sources are nobody's, and those are skipped.
struct HandedIn {
    std::vector<Source> sources;
    std::vector<Student> students;
};

HandedIn handedInAsText(const QString& name, const QString& text);

/// Files, folders and ZIPs. Each source is named by its path as it is given or, without `namesAsGiven`, from
/// the class's folder. Runs nothing. Throws InputError for a download past the limits.
HandedIn handedInAt(const std::vector<std::filesystem::path>& paths, bool namesAsGiven,
                    const Progress& progress = {});

int programsAmong(const HandedIn& work);

/// Each program then stands for its output, and carries its first mistake.
HandedIn runPrograms(HandedIn work, int size, const Progress& progress);

} // namespace queenscope
