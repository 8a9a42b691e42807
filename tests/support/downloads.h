#pragma once

#include "app/base/storage/zip.h"

// A class's work as course sites deliver it, for N = 6.
namespace queenscope::test {

using PackedFiles = std::vector<std::pair<QString, QByteArray>>;

inline const QByteArray allFour = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n";
/// It earns 50.
inline const QByteArray halfOfFour = allFour.right(24);

inline QString inMoodle(const QString& name, int id, const QString& file)
{
    return QString("%1_%2_assignsubmission_file/%3").arg(name).arg(id).arg(file);
}

/// Two are right, one earns 50, and one needs a look.
inline PackedFiles smallMoodleClass()
{
    return {{inMoodle("Ana Ruiz", 11, "out.txt"), allFour},
            {inMoodle("Bó Li", 12, "out.txt"), halfOfFour},
            {inMoodle("Cy Oh", 13, "Queens.js"), "let n = 6;"},
            {inMoodle("Di Wu", 14, "out.txt"), allFour}};
}

} // namespace queenscope::test
