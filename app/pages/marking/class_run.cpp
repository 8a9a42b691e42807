#include "app/base/follow/follow_words.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/sources.h"

#include <QDir>
#include <QRegularExpression>

namespace queenscope {
namespace {

/// Python's messages name files by their whole paths, and these words may go to the student.
QString withoutFolders(QString text, const QString& program)
{
    static const QRegularExpression quoted(R"((?<=['"(])(/|[A-Za-z]:\\)[^'"()\n]*[/\\](?=\w))");
    static const QRegularExpression bare(R"((?<!\S)(/|[A-Za-z]:\\)\w\S*[/\\](?=\w\w))");
    const QString folder = QFileInfo(program).absolutePath() + '/';
    return text.remove(folder).remove(QDir::toNativeSeparators(folder)).remove(quoted).remove(bare);
}

void runOne(Source& source, int size, const Progress& progress)
{
    using enum ProgramRun::Verdict;
    source.whySkipped.clear();
    ProgramRun& run = source.run.emplace(ProgramRun{Unknown, {}, size});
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
    const Recording& recording = followed->recording;
    run.words = withoutFolders(FollowWords::headline(*followed) +
                                   (followed->isRight() ? QString() : ' ' + FollowWords::detail(*followed)),
                               path);
    const bool printsBoards = followed->homework && !followed->homework->output.reading.boards.isEmpty();
    // A count is the whole answer only if the search went on to its end.
    const bool isChecked = followed->isOutputChecked && (printsBoards || !followed->review.stopsEarly);
    run.verdict = followed->hasFault() ? Faulty : followed->isRight() && isChecked ? Right : Unknown;
    run.solvedSize = recording.size;
    run.hasSearched = recording.function != 0 && recording.obstacle != Obstacle::NotQueens;
    // Where neither is known, marking the output would blame the student for our doubt. But a search that
    // cannot be followed has only that to go by.
    const bool speaksForItself = followed->review.isBlind && recording.ending == Ending::Finished &&
                                 recording.obstacle != Obstacle::NotQueens &&
                                 !followed->output.trimmed().isEmpty();
    if (run.verdict == Right ? printsBoards : run.verdict == Faulty || speaksForItself)
        source.text = [output = withoutFolders(followed->output, path)] { return output; };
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
    for (Source& source : sources) {
        if (!source.program)
            continue;
        runOne(source, size, [&](double) { return !progress || progress(static_cast<double>(done) / all); });
        ++done;
    }
    return sources;
}

} // namespace queenscope
