#include "app/base/follow/follow_words.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/sources.h"
#include "core/base/fork_join.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <atomic>
#include <thread>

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
    const QString path = QString::fromUtf8(reinterpret_cast<const char*>(source.program->u8string().c_str()));
    FollowedPointer followed;
    try {
        followed = followProgram(programOf(path, readTextAt(*source.program)), {size}, progress);
    } catch (const InputError& error) {
        source.text = [error]() -> QString { throw InputError(error); };
        return;
    }
    const Recording& recording = followed->recording;
    run.words =
        withoutFolders((followed->isPlainRecursion() ? Words::tr("Nothing shows that it places queens.")
                                                     : FollowWords::headline(*followed)) +
                           (followed->isRight() ? QString() : ' ' + FollowWords::detail(*followed)),
                       path);
    const bool printsBoards = followed->homework && !followed->homework->output.reading.boards.isEmpty();
    // A count is the whole answer only if the search went on to its end.
    const bool isChecked = followed->isOutputChecked && (printsBoards || !followed->review.stopsEarly);
    run.verdict = followed->hasFault() ? Faulty : followed->isRight() && isChecked ? Right : Unknown;
    run.solvedSize = recording.size;
    run.hasSearched = !recording.function.empty() && recording.obstacle != Obstacle::NotQueens;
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
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    const auto work = [&](const std::stop_token& stop) {
        try {
            for (std::size_t i = next++; i < sources.size() && !stop.stop_requested(); i = next++) {
                if (sources[i].program) {
                    runOne(sources[i], size, [&](double) { return !stop.stop_requested(); });
                    ++done;
                }
            }
        } catch (const Stopped&) {
            // The teacher has cancelled.
        }
    };
    {
        // They only wait for their programs, so they are no work for the cores' own pool.
        std::vector<std::jthread> workers;
        for (int i = 0; i < std::min(workerCount(), 8); ++i)
            workers.emplace_back(work);
        for (const int all = programsAmong(sources); done < all; QThread::msleep(20))
            reportProgress(progress, done, all);
    }
    return sources;
}

} // namespace queenscope
