#include "app/pages/marking/submission.h"

#include <QRegularExpression>

namespace queenscope {
namespace {

/// Notes often have a few numbers in a row, which are read as a wrong board.
bool isMostlyWords(const ProgramOutput& output)
{
    int words = 0;
    for (const auto [first, last] : output.reading.passedOver)
        words += last - first + 1;
    return 2 * words >= output.remarks.lines || output.reading.boards.isEmpty();
}

bool quotesABoard(const Submission& file)
{
    return file.homework && file.homework->output.reading.boards.count() <= 2 &&
           isMostlyWords(file.homework->output);
}

bool isAnswer(const Submission& file)
{
    if (!file.error.isEmpty())
        return false;
    if (file.ran(ProgramRun::Verdict::Faulty))
        return file.run->hasSearched;
    if (!file.homework)
        return true;
    const auto& [output, marking] = *file.homework;
    if (isNamedAsNotes(file.name) && !output.reading.holdsASolution())
        return false;
    return output.remarks.lines > 0 && !output.wrongSize &&
           (marking.faultless || output.reading.holdsASolution() || !marking.suspects.empty() ||
            !isMostlyWords(output));
}

/// Whether it shows a mistake that a right answer beside it does not undo.
bool isPlainlyWrong(const Submission& file)
{
    if (file.ran(ProgramRun::Verdict::Faulty))
        return file.run->hasSearched && !file.isOfOtherExercise;
    if (!isAnswer(file) || !file.homework)
        return isAnswer(file);
    const auto& [output, marking] = *file.homework;

    return !isNamedAsNotes(file.name) &&
           (output.remarks.crashLine || (!marking.invalid.empty() && !quotesABoard(file)));
}

void skip(Submission& file)
{
    const QString why = file.awaitsRun ? Submission::tr("it is a program, and not its output")
                        : file.kind == Source::Kind::Text || file.run
                            ? Submission::tr("another file is the student's answer")
                            : file.error;
    file = {file.name, why, true};
}

} // namespace

bool isNamedAsNotes(const QString& name)
{
    static const QRegularExpression notes(
        R"((^|/|\d_|_file_)(notes?|notas|report|write-?up|todo|licen[cs]e)(\.\w+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(notes);
}

void skipSideFiles(std::span<Submission> files)
{
    const bool hasRight =
        std::ranges::any_of(files, [](const Submission& file) { return isAnswer(file) && file.isRight(); });
    // Beside a program or a screenshot, a board in some sentences is no answer to give a low mark for.
    const bool hasUnread = std::ranges::any_of(
        files, [](const Submission& file) { return file.needsLook() && file.kind == Source::Kind::Other; });
    const bool hasAnswer = std::ranges::any_of(files, [&](const Submission& file) {
        return isAnswer(file) && (!hasUnread || file.run || !quotesABoard(file) ||
                                  file.homework->output.reading.boards.isEmpty());
    });
    // Without an answer, one row asks for a look: that of a program that can be run, if there is one.
    const auto look = std::ranges::max_element(files, {}, [](const Submission& file) {
        return std::tuple(file.awaitsRun, file.kind == Source::Kind::Other && !file.isSkipped,
                          file.needsLook());
    });
    for (auto file = files.begin(); file != files.end(); ++file) {
        const bool hasOthers = std::ranges::count(files, false, &Submission::isSkipped) > 1;
        const bool isSide =
            hasRight    ? !file->isRight() && !isPlainlyWrong(*file)
            : hasAnswer ? !isAnswer(*file) && !file->isBroken
            : file->kind == Source::Kind::Other
                ? file != look
                : file->kind == Source::Kind::Folder || (file->homework && !file->homework->output.wrongSize);
        if (isSide && hasOthers && !file->isSkipped)
            skip(*file);
    }
}

} // namespace queenscope
