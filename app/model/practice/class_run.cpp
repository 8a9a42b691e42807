#include "app/model/practice/class_run.h"

#include "app/model/follow/follow_words.h"
#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"

#include <QScopedValueRollback>

namespace queenscope {
namespace {

void runOne(Source& source, int size, const Progress& progress)
{
    QString text;
    try {
        text = readTextAt(*source.program);
        if (static_cast<std::size_t>(text.size()) > maxProgramBytes)
            refuseAsTooLarge(maxProgramBytes);
    } catch (const InputError& error) {
        source.text = [error]() -> QString { throw InputError(error); };
        return;
    }
    const QString path = QString::fromUtf8(reinterpret_cast<const char*>(source.program->u8string().c_str()));
    const FollowedPointer followed = followProgram({path, text}, {size}, progress);
    const QScopedValueRollback numbering(Numbering::current(), {followed->recording.origin.row, false});
    source.runVerdict = FollowWords::headline(*followed) +
                        (followed->isRight() ? QString() : ' ' + FollowWords::detail(*followed));
    source.run = followed->hasFault()                               ? Source::Run::Faulty
                 : followed->isRight() && followed->isOutputChecked ? Source::Run::Right
                                                                    : Source::Run::Unknown;
    // Where neither is known, marking the output would blame the student for our doubt. But a search by loops
    // has only that to go by.
    const bool speaksForItself = followed->review.isBlind && followed->recording.ending == Ending::Finished &&
                                 !followed->output.trimmed().isEmpty();
    if (source.run != Source::Run::Unknown || speaksForItself)
        source.text = [output = followed->output] { return output; };
    else
        source.text = []() -> QString { throw Refusal(Words::tr("its run needs a look")); };
}

} // namespace

int programsAmong(const std::vector<Source>& sources)
{
    return static_cast<int>(
        std::ranges::count_if(sources, [](const Source& source) { return source.program.has_value(); }));
}

std::vector<Source> runPrograms(std::vector<Source> sources, int size, const Progress& progress)
{
    const int all = programsAmong(sources);
    int done = 0;
    QStringList folders;
    for (Source& source : sources) {
        if (!source.program)
            continue;
        runOne(source, size, [&](double) { return !progress || progress(static_cast<double>(done) / all); });
        ++done;
        source.whySkipped.clear();
        folders << (source.name.contains('/') ? source.name.section('/', 0, -2) : ".");
    }
    // A folder has a row of its own only to say that it has no output, which it now has.
    std::erase_if(sources, [&](const Source& source) { return folders.contains(source.name); });
    return sources;
}

} // namespace queenscope
