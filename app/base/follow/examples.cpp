#include "app/base/follow/examples.h"

#include "app/base/storage/fields.h"
#include "app/base/storage/files.h"
#include "app/base/wording/words.h"

namespace queenscope {

namespace {

FollowedPointer followBuiltIn(const QString& stem, const QString& shownStem, CodeLanguage wanted)
{
    using enum ProgramLanguage;
    const ProgramLanguage language = pick(wanted, Python, Python, Java, Cpp, Python);
    const QString path = ":/examples/" + nameOf(language) + '/' + stem;
    const QString ending = pick(language, ".py", ".java", ".c", ".cpp");
    const QString recorded = readTextFile(path + ".trace");
    return followKept({{language, {{shownStem + ending, readTextFile(path + ending)}}},
                       recorded.section(outputHeading, 0, 0),
                       recorded.section(outputHeading, 1)});
}

} // namespace

QString titleOf(FamousBug bug)
{
    return pick(bug, Words::tr("Forgets to take a queen back"), Words::tr("Tests only one diagonal"),
                Words::tr("Never tries the last column"), Words::tr("Returns after its first try"),
                Words::tr("Looks past the edge of the board"), Words::tr("Calls itself for the same row"));
}

QString titleOf(Example example)
{
    return pick(example, Words::tr("Factorial"), Words::tr("Fibonacci"), Words::tr("Fibonacci with a memo"),
                Words::tr("Subsets"), Words::tr("Permutations"), Words::tr("Subset sum"), Words::tr("A maze"),
                Words::tr("A small Sudoku"), Words::tr("Colouring a map"));
}

FollowedPointer followExample(FamousBug bug, CodeLanguage language)
{
    // A name of its own would give the bug away.
    return followBuiltIn(nameOf(bug), "queens", language);
}

FollowedPointer followExample(Example example, CodeLanguage language)
{
    return followBuiltIn(nameOf(example), nameOf(example), language);
}

} // namespace queenscope
