#pragma once

#include <QString>

#include <filesystem>
#include <functional>
#include <vector>

namespace queenscope {

/// Something that was handed in. It is read again when the assignment changes.
struct Source {
    QString name;
    /// Throws InputError. It is empty for an entry that is skipped.
    std::function<QString()> text;
    QString whySkipped = {};
    /// Of a Python file, which is skipped until it has been run.
    std::optional<std::filesystem::path> program = std::nullopt;
    /// Once it has, its text is its output.
    enum class Run : std::uint8_t { None, Right, Faulty, Unknown } run = Run::None;
    QString runVerdict = {};
    /// It stands for a folder that has nothing to check.
    bool isFolder = false;
    /// That folder has Python files, whose run would give it something.
    bool awaitsRun = false;
    /// The name of the student's folder that it is in, if any.
    QString student = {};
};

Source sourceOfText(const QString& name, const QString& text);

/// A file, or every entry of a folder and the folders in it, in order. Each is named by `name` and its path
/// from there. A folder that has nothing to check is a source that cannot be read, so that its student is not
/// left out. Each folder in the class's is one student's, unless it only holds other students.
std::vector<Source> sourcesAt(const std::filesystem::path& path, const QString& name);

} // namespace queenscope
