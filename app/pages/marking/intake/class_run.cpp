#include "app/base/follow/follow_words.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/intake/found_files.h"
#include "core/base/fork_join.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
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

/// One that is packed, or has been renamed by its site, is run from a copy of its student's files under their
/// own names.
QString pathToRun(const Source& program, std::span<const Source> work, bool isRenamed,
                  const QTemporaryDir& scratch)
{
    if (program.place && !isRenamed)
        return shownPath(*program.place);
    static const QRegularExpression unfit(R"([\\:\x00-\x1f]|(?<![^/])\.\.(?![^/]))");
    const auto placeOf = [&](const Source& file) {
        return scratch.path() + '/' + QString(file.ownName).replace(unfit, "_");
    };
    const auto copy = [&](const Source& source) {
        QFile file(placeOf(source));
        if (!scratch.isValid() || !QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
            file.write(source.bytes()) < 0)
            throw Refusal(Words::tr("no scratch folder could be made: %1").arg(file.errorString()));
    };
    for (const Source& file : work) {
        if (file.bytes && (file.isProgram || endsInAnyOf(file.ownName, "h hpp")))
            copy(file);
    }
    copy(program); // another may have its name
    return placeOf(program);
}

void runOne(Source& source, std::span<const Source> work, bool isRenamed, int size, const Progress& progress)
{
    using enum ProgramRun::Verdict;

    ProgramRun& run = source.run.emplace(ProgramRun{Unknown, {}, size});
    const QTemporaryDir scratch;
    QString path;
    FollowedPointer followed;
    try {
        path = pathToRun(source, work, isRenamed, scratch);
        followed = followProgram(programOf(path, textOf(source.bytes())), {size}, progress);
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
    // A count is the whole answer only if there was a search, which went on to its end.
    const bool isChecked = followed->isOutputChecked &&
                           (printsBoards || (!followed->review.stopsEarly && recording.callCount() > 1));
    run.verdict = followed->hasFault() ? Faulty : followed->isRight() && isChecked ? Right : Unknown;
    run.solvedSize = recording.size;
    run.bug = followed->review.bug ? std::optional(followed->review.bug->kind) : std::nullopt;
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

int programsAmong(const HandedIn& work)
{
    return static_cast<int>(std::ranges::count_if(work.sources, &Source::isProgram));
}

HandedIn runPrograms(HandedIn work, int size, const Progress& progress)
{
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    const auto runSome = [&](const std::stop_token& stop) {
        try {
            for (std::size_t i = next++; i < work.students.size() && !stop.stop_requested(); i = next++) {
                const Student& student = work.students[i];
                const auto own = std::span(work.sources).subspan(student.first, student.end - student.first);
                for (Source& source : own) {
                    if (source.isProgram) {
                        runOne(source, own, student.site != Site::None, size,
                               [&](double) { return !stop.stop_requested(); });
                        ++done;
                    }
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
            workers.emplace_back(runSome);
        for (const int all = programsAmong(work); done < all; QThread::msleep(20))
            reportProgress(progress, done, all);
    }
    return work;
}

} // namespace queenscope
