#pragma once

#include "app/pages/marking/intake/sources.h"

namespace queenscope {

/// A file, or a folder with all that is in it. A ZIP is a folder.
struct FoundFile {
    /// The last part of its path.
    QString name;
    /// Of a folder, only the name counts, and whether it is skipped.
    Source source;
    bool isFolder = false;
    /// In the order of their names.
    std::vector<FoundFile> inside = {};

    [[nodiscard]] bool isSkipped() const { return !source.whySkipped.isEmpty(); }
};

/// Unpacks into memory alone, and follows no link below `path`. Its source gets `name`. A ZIP within it that
/// cannot be read is a file that says why. Throws InputError if `path` itself is such a ZIP, or is past the
/// limits.
FoundFile findFiles(const std::filesystem::path& path, const QString& name, const Progress& progress);

/// Why a file of this name is no answer, or nothing.
QString whyClutter(const QString& name);

/// Bytes that are not UTF-8 are written as in an address, so that no two names become one.
QString shownPath(const std::filesystem::path& path);

bool endsInAnyOf(const QString& name, const char* endings);

} // namespace queenscope
