#include "app/pages/program/program_view.h"

#include <climits>

namespace queenscope {

Fields fieldsOf(ProgramView& view)
{
    using namespace codec;
    const auto& bug = view.bug;
    const auto bugStep =
        whole(1, INT_MAX)
            .describedAs(Words::tr("a step of the recording of the slide's bug"))
            .where([&bug](int step) { return bug && step <= followFamousBug(*bug)->recording.lastStep(); });
    return {{"bug", view.bug, oneOf(allFamousBugs).optional("")},
            {"bug_step", view.step, bugStep},
            {"find_the_bug", view.hidesMistake, truth().where([&bug](bool) { return bug.has_value(); })},
            {"panel", view.panel, oneOf(allProgramPanels)}};
}

} // namespace queenscope
