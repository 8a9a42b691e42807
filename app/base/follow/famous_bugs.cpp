#include "app/base/follow/famous_bugs.h"

#include "app/base/storage/fields.h"
#include "app/base/storage/files.h"

namespace queenscope {

QString titleOf(FamousBug bug)
{
    return pick(bug, Words::tr("Forgets to take a queen back"), Words::tr("Tests only one diagonal"),
                Words::tr("Never tries the last column"), Words::tr("Returns after its first try"),
                Words::tr("Looks past the edge of the board"), Words::tr("Calls itself for the same row"));
}

FollowedPointer followFamousBug(FamousBug bug)
{
    static const std::vector<FollowedPointer> all = [] {
        std::vector<FollowedPointer> made;
        for (const FamousBug each : allFamousBugs) {
            const auto part = [each](const char* ending) {
                return readTextFile(":/bugs/" + nameOf(each) + ending);
            };
            // A name of its own would give the bug away.
            made.push_back(
                followRun("queens.py", part(".py"), {part(".trace").toUtf8(), part(".out")}, std::nullopt));
        }
        return made;
    }();
    return all.at(static_cast<std::size_t>(bug));
}

} // namespace queenscope
