#include "app/pages/marking/submission.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/homework_words.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/intake/web_text.h"
#include "core/follow/log.h"
#include "core/notation/write.h"

#include <QRegularExpression>

namespace queenscope {
namespace {

QStringList excerptsOf(const QString& text, const std::vector<Misfit>& misfits)
{
    constexpr qsizetype most = 1000;
    QStringList excerpts;
    int number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (excerpts.size() >= std::min<qsizetype>(most, std::ssize(misfits)))
            break;
        for (++number; excerpts.size() < std::ssize(misfits) && misfits[excerpts.size()].line == number;)
            excerpts << line.left(160).trimmed().toString();
    }
    return excerpts;
}

/// Tags and codes are full of numbers, which would be read as wrong boards.
QString withoutMarkup(const QString& text)
{
    if (text.startsWith("{\\rtf"))
        throw Refusal(Submission::tr("it is rich text (RTF); save it as plain text"));
    if (!isHtml(text))
        return text;
    QString shown = textOfHtml(text);
    if (shown.trimmed().isEmpty())
        throw Refusal(Submission::tr("it is a web page with no text on it"));
    return shown;
}

QString typedNameIn(const QString& result)
{
    static const QRegularExpression line(R"((?m)^name: (.+))");
    return line.match(result).captured(1).simplified().left(100);
}

QString verdictInWords(const Board& board, Numbering numbering)
{
    const std::vector<Square>& queens = board.queens();
    if (isSolution(board))
        return Submission::tr("a solution");
    QStringList faults;
    if (std::ssize(queens) != board.size())
        faults << Submission::tr("%Ln queen(s) instead of %1.", nullptr, static_cast<int>(queens.size()))
                      .arg(board.size());
    if (const std::vector<Attack> attacks = attacksToName(board); !attacks.empty())
        faults << numbering.clashes(attacks);
    return faults.join(' ');
}

} // namespace

int Submission::findingCount(bool faultsOnly) const
{
    if (!homework)
        return 0;
    const Reading& reading = homework->output.reading;
    const Marking& marking = homework->marking;
    const std::size_t boards = faultsOnly ? marking.invalid.size() + marking.duplicates.size()
                                          : static_cast<std::size_t>(reading.boards.count());
    return static_cast<int>(reading.misfits.size() + boards + marking.missing.size());
}

Submission::Finding Submission::finding(int index, bool faultsOnly, Numbering numbering) const
{
    const Reading& reading = homework->output.reading;
    const Marking& marking = homework->marking;
    const BoardList& boards = reading.boards;
    if (index < std::ssize(reading.misfits)) {
        const Misfit& misfit = reading.misfits[index];
        return {std::nullopt, tr("line %1").arg(misfit.line), HomeworkWords::misfit(misfit, reading.size()),
                false, excerpts.value(index)};
    }
    if (const auto fromEnd = static_cast<std::size_t>(findingCount(faultsOnly) - index);
        fromEnd <= marking.missing.size()) {
        return {boardOf(marking.missing[marking.missing.size() - fromEnd], reading.size()), tr("missing"),
                marking.expect == Expect::Unique ? tr("no board of this family is listed")
                                                 : tr("this solution is not listed")};
    }
    index -= static_cast<int>(reading.misfits.size());
    if (const auto invalid = static_cast<int>(marking.invalid.size()); faultsOnly)
        index = index < invalid ? marking.invalid[index] : marking.duplicates[index - invalid].board;
    const Board board = boards[index];
    const QString place = tr("line %1").arg(boards.lineOf(index));
    if (const auto earlier = marking.earlierCopyOf(index))
        return {board, place,
                (boards[*earlier] == board ? tr("the same solution as on line %1")
                                           : tr("of the same family as on line %1"))
                    .arg(boards.lineOf(*earlier))};
    return {board, place, verdictInWords(board, numbering), isSolution(board)};
}

int Submission::firstFault(bool faultsOnly) const
{
    if (faultsOnly || findingCount(true) == 0 || !homework->output.reading.misfits.empty())
        return 0;
    const Marking& marking = homework->marking;
    const int boards = homework->output.reading.boards.count();
    return std::min(marking.invalid.empty() ? boards : marking.invalid.front(),
                    marking.duplicates.empty() ? boards : marking.duplicates.front().board);
}

std::optional<Board> Submission::onlyBoard() const
{
    if (!homework)
        return std::nullopt;
    const auto& [reading, otherSizes, remarks, findsNothing, wrongSize] = homework->output;
    return reading.boards.count() == 1 && reading.misfits.empty() && otherSizes.empty() && !remarks.crashLine
               ? std::optional(reading.boards[0])
               : std::nullopt;
}

std::optional<int> Submission::firstNumber() const
{
    if (!homework || homework->output.reading.boards.isEmpty())
        return std::nullopt;
    switch (homework->output.reading.manner) {
    case Manner::ColumnsFromZero:
    case Manner::PairsFromZero: return 0;
    case Manner::ColumnsFromOne:
    case Manner::PairsFromOne: return 1;
    default: return std::nullopt;
    }
}

Submission readSubmission(const Source& source, const ReadOptions& options, Expect expect, AnswerKey& key)
{
    Submission submission{source.name, source.whySkipped, !source.text};
    if (submission.isSkipped)
        return submission;
    submission.kind = source.kind;
    submission.awaitsRun = source.isProgram && !source.run;
    submission.run = source.run;
    bool isALog = false;
    bool isRead = false;
    try {
        QString content = source.text();
        isRead = true;
        if (static_cast<std::size_t>(content.size()) > maxInputBytes)
            refuseAsTooLarge(maxInputBytes);
        refuseLessonAsBoards(content);
        if (content.startsWith("student,result,size"))
            return {source.name, Submission::tr("it is a table of marks"), true};
        content = withoutMarkup(content);
        if (submission.result = exerciseResultIn(viewOf(content)); submission.result) {
            submission.typedName = typedNameIn(content);
            return submission;
        }
        if (submission.large =
                !options.size && expect == Expect::Any ? largeBoardIn(viewOf(content)) : std::nullopt;
            submission.large)
            return submission;
        if (submission.problem = options.starsBlock ? problemIn(viewOf(content)) : std::nullopt;
            submission.problem)
            throw InputError(Fault::IsAProblem);
        if (isLog(viewOf(content))) {
            content = QString::fromStdU16String(outputAround(viewOf(content)));
            isALog = true;
        }
        ReadOptions asBoards = options;
        asBoards.starsBlock = false;
        submission.homework =
            std::make_shared<const Homework>(checkHomework(viewOf(content), asBoards, expect, key));
        if (isALog && submission.homework->output.reading.boards.isEmpty()) {
            submission.homework.reset();
            throw InputError(Fault::IsALog);
        }
        submission.excerpts = excerptsOf(content, submission.homework->output.reading.misfits);
    } catch (const InputError& error) {
        if (source.run && source.run->verdict != ProgramRun::Verdict::Unknown)
            return submission;
        submission.error = QString::fromUtf8(isALog ? causeOf(InputError(Fault::IsALog)) : causeOf(error));
        submission.isBroken = !isRead && source.kind == Source::Kind::Text;
        submission.isUnclear = contains(std::array{Fault::AllWrong, Fault::MostlyUnread, Fault::UnclearBase,
                                                   Fault::UnclearSize, Fault::TooLargeToCompare},
                                        error.fault);
    }
    return submission;
}

} // namespace queenscope
