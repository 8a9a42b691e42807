#pragma once

#include "app/pages/marking/marks.h"

#include <QHash>
#include <QSet>

namespace queenscope {

/// The marks and comments that a teacher has given in one class. They are kept as they are typed, and found
/// again by the class's work: a download is of the same class if half of it is unchanged.
class Amendments {
public:
    /// Reads all the work. Without a folder, they last only as long as this does.
    Amendments(const HandedIn& work, const QString& folder, const Progress& progress);

    [[nodiscard]] Amendment of(const Student& student) const;
    void setMark(const Student& student, std::optional<int> mark);
    void setComment(const Student& student, const QString& comment);
    /// Adds what has changed to the end of the class's file, so that neither a crash nor a second window
    /// loses the rest. Throws InputError.
    void write();

private:
    /// As digests, so that the file names nobody.
    struct Known {
        QString who;
        QString work;
    };
    struct Entry {
        std::optional<int> mark = std::nullopt;
        /// That the mark was given for.
        QString work = {};
        QString comment = {};
    };

    void findFile(const QString& folder);

    /// By their keys.
    QHash<QString, Known> m_students;
    /// What tells this class from others.
    QSet<QString> m_signs;
    bool m_areSignsWritten = false;
    QHash<QString, Entry> m_entries;
    QSet<QString> m_changed;
    QString m_path;
};

} // namespace queenscope
