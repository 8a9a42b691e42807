#include "app/base/follow/follow_words.h"

#include "app/base/follow/call_words.h"
#include "app/base/wording/homework_words.h"
#include "app/base/wording/words.h"

namespace queenscope {

QString FollowWords::headline(const Followed& followed)
{
    const Recording& recording = followed.recording;
    if (const auto& bug = followed.review.bug) {
        if (bug->kind == BugKind::Endless || recording.callCount() == 0)
            return Words::capitalised(mistake(*bug, followed));
        return (recording.isLog                      ? tr("First mistake, at queen %1 of %2: %3")
                : bug->kind == BugKind::MissedSquare ? tr("First mistake, after call %1 of %2: %3")
                                                     : tr("First mistake, at call %1 of %2: %3"))
            .arg(grouped(recording.callsBy(bug->step)), grouped(recording.callCount()),
                 mistake(*bug, followed));
    }
    if (followed.isPlainRecursion())
        return followed.review.isPartial ? tr("Its calls are shown as far as they were followed.")
                                         : CallWords(followed).extent();
    if (followed.isDeclined() && followed.review.isBlind)
        return recording.ending == Ending::SyntaxError ? tr("This program has an error, and cannot be run.")
               : recording.callCount() > 0 ? tr("Its calls are shown, but nothing tells whether it is right.")
                                           : tr("This program cannot be followed.");
    if (followed.review.isBlind)
        return followed.hasFault()
                   ? tr("What this program prints is wrong, but its board cannot be seen.")
                   : tr("What this program prints is right for N = %1, but its board cannot be seen.")
                         .arg(recording.size);
    if (followed.hasFault())
        return tr("The search is right, but what it prints is not.");
    if (!followed.review.avoided.empty())
        return tr("The search is right only if the squares that it avoids are blocked.");
    if (followed.review.isPartial)
        return tr("No mistake was found, as far as it was followed.");
    if (followed.dependsOnGuess())
        return tr("The search is right only if N is %1, which is a guess.").arg(recording.size);
    if (!followed.isOutputChecked)
        return (followed.output.trimmed().isEmpty()
                    ? tr("The search is right for N = %1, but it prints nothing.")
                    : tr("The search is right for N = %1. What it prints could not be checked."))
            .arg(recording.size);
    return followed.review.stopsEarly ? tr("This program is right for N = %1, and stops after %2.")
                                            .arg(recording.size)
                                            .arg(Words::solutions(followed.review.solutions))
                                      : tr("This program is right for N = %1.").arg(recording.size);
}

QString FollowWords::mistake(const Bug& bug, const Followed& followed)
{
    const Recording& recording = followed.recording;
    switch (bug.kind) {
    case BugKind::UnsafeQueen:
        if (std::ranges::any_of(bug.queens, [&](Square queen) { return !queen.isOn(recording.size); }))
            return tr("it puts a queen off the board.");
        return bug.isReport ? tr("it takes a wrong board for a solution.")
                            : tr("it goes on below a queen that is under attack.");
    case BugKind::MissedSquare: return tr("it gives up without trying a safe square.");
    case BugKind::LeftStanding: return tr("a queen was never taken back.");
    case BugKind::Crash:
        return tr("it crashes on line %1.").arg(CallWords(followed).line(recording.endLine()));
    case BugKind::Endless: break;
    }
    return recording.ending == Ending::EndlessLoop ? tr("it never ends: it is stuck in a loop.")
                                                   : tr("it never ends: it recurses for ever.");
}

QString FollowWords::detail(const Followed& followed)
{
    if (followed.isPlainRecursion()) {
        QStringList sentences(followed.review.isPartial ? 1 : 0, limit(followed));
        for (const RunRemark& remark : followed.remarks)
            sentences << CallWords(followed).remark(remark);
        return sentences.join(' ');
    }
    if (const std::string& grid = followed.recording.sharedRows;
        !grid.empty() && followed.language == ProgramLanguage::Python && !followed.isRight() &&
        followed.recording.obstacle != Obstacle::NotQueens &&
        (followed.hasFault() || followed.review.isBlind))
        return tr("All rows of %1 are one list, as [[0] * n] * n makes them, so a queen stands in every row "
                  "at once. Write [[0] * n for _ in range(n)].")
            .arg(QString::fromStdString(grid));
    if (followed.review.bug)
        return explanation(followed, *followed.review.bug);
    if (followed.review.isBlind)
        return followed.hasFault() ? outputFault(followed).trimmed() + ' ' + obstacle(followed)
                                   : obstacle(followed);
    if (followed.hasFault())
        return outputFault(followed);
    if (!followed.review.avoided.empty())
        return avoidance(followed);
    if (followed.mayMiscount)
        return tr("It finds every solution, but does not print their number, %1. See whether the number in "
                  "its last line is meant to be that.")
            .arg(grouped(followed.totals.second));
    if (followed.review.isCutShort)
        return tr("The log ends with queens on the board that are no solution. If that is all of it, the "
                  "program gave up without backtracking.");
    if (followed.review.isPartial)
        return limit(followed);
    return followed.dependsOnGuess()
               ? tr("A loop that stops short looks just like a smaller board. State the true N, or have the "
                    "program print a line such as “N = 8” first.")
               : achievement(followed);
}

/// Empty if they are at peace.
QString FollowWords::attack(std::span<const Square> queens, int size, Numbering numbering)
{
    if (const auto off = std::ranges::find_if(queens, [size](Square queen) { return !queen.isOn(size); });
        off != queens.end())
        return tr("%1 is not on a board of %2.").arg(Words::capitalised(numbering.square(*off))).arg(size);
    const std::vector<Attack> attacks = conflicts(queens);
    if (attacks.empty())
        return {};
    return tr("%1 shares %2 with %3.")
        .arg(Words::capitalised(numbering.square(attacks.back().target)),
             numbering.sharedLine(attacks.back()), numbering.square(attacks.back().queen));
}

QString FollowWords::explanation(const Followed& followed, const Bug& bug)
{
    const Recording& recording = followed.recording;
    const RecordedCall& call = recording.calls[bug.call];
    QString blame = !bug.decision ? QString()
                                  : tr("Yet %1 returned %2 from line %3.")
                                        .arg(QString::fromStdString(bug.decision->call),
                                             QString::fromStdString(bug.decision->result),
                                             CallWords(followed).line(bug.decision->line));
    switch (bug.kind) {
    case BugKind::UnsafeQueen: {
        const QString why = attack(bug.queens, recording.size, followed.numbering());
        return ((why.isEmpty()
                     ? tr("The last row has no queen and no safe square. See the test for a full board.")
                     : why) +
                ' ' + blame)
            .trimmed();
    }
    case BugKind::MissedSquare:
        if (bug.decision)
            blame += ' ' + tr("Its test is wrong, or an earlier try was not wholly undone.");
        return (tr("%1 is safe, and the solution %2 is lost with it.")
                    .arg(Words::capitalised(followed.numbering().square(*bug.square)),
                         followed.numbering().board(*bug.lost)) +
                ' ' +
                (bug.decision || recording.isLog || bug.call == 0
                     ? blame
                     : tr("%1 returns from line %2.")
                           .arg(CallWords(followed).label(bug.call),
                                CallWords(followed).line(call.returnLine))))
            .trimmed();
    case BugKind::LeftStanding:
        return (recording.isLog
                    ? tr("The queen on %1 is still there when line %2 places the next. No line removes her.")
                    : tr("The queen on %1 is still there after her call has returned. Take her back after "
                         "the call on line %2."))
            .arg(followed.numbering().square(*bug.square))
            .arg(CallWords(followed).line(call.callLine));
    case BugKind::Crash: return QString::fromStdString(recording.trace->endMessage);
    case BugKind::Endless: break;
    }
    if (recording.obstacle == Obstacle::NotQueens)
        return (recording.ending == Ending::EndlessLoop
                    ? tr("It keeps coming back to line %1.")
                    : tr("Line %1 calls again and again, and never reaches the case that stops it."))
            .arg(CallWords(followed).line(recording.endLine()));
    return recording.ending == Ending::EndlessLoop
               ? tr("It keeps coming back to line %1. See that the loop moves on to the next square, "
                    "whatever happens in it.")
                     .arg(CallWords(followed).line(recording.endLine()))
               : tr("Line %1 calls again and again, and never reaches the case that stops it. Each call must "
                    "move on to the next row.")
                     .arg(CallWords(followed).line(recording.endLine()));
}

QString FollowWords::obstacle(const Followed& followed)
{
    const Recording& recording = followed.recording;
    const QString line = CallWords(followed).line(recording.endLine());
    QString message = recording.trace ? QString::fromStdString(recording.trace->endMessage) : QString();

    switch (recording.ending) {
    case Ending::BadCall: return tr("The call does not suit this program. %1").arg(message);
    case Ending::SyntaxError:
        if (followed.language != ProgramLanguage::Python)
            return message;
        return recording.endLine() > 0 ? tr("Python cannot read line %1. %2").arg(line, message)
                                       : tr("Python cannot read it. %1").arg(message);
    case Ending::WantsPython2: return tr("Line %1 is written for Python 2. %2").arg(line, message);
    case Ending::LibraryError:
        return tr("Line %1 fails in a library, which may need a screen, or be of another version. %2")
            .arg(line, message);
    case Ending::WantsInput:
        return tr("Line %1 asks for more input or arguments than it was given. Give it its input with Run "
                  "With, or with --input.")
            .arg(line);
    case Ending::WantsModule:
        return tr("Line %1 needs a module that this Python lacks. %2").arg(line, message);
    case Ending::WantsFile:
        return tr("It runs in an empty folder, where line %1 fails. %2").arg(line, message);
    case Ending::Exit:
        return tr("It exits at line %1, before it has searched. It was given N as its argument; its output "
                  "may say what it wants.")
            .arg(line);
    case Ending::Killed:
    case Ending::TimeLimit:
    case Ending::DepthLimit:
    case Ending::WidthLimit:
    case Ending::MemoryLimit: return limit(followed);
    default: return whyNoBoard(followed);
    }
}

QString FollowWords::whyNoBoard(const Followed& followed)
{
    const Recording& recording = followed.recording;
    const QString function = QString::fromStdString(recording.function) + "()";
    switch (recording.obstacle) {
    case Obstacle::NeverRecursed:
        return tr("%1 never got as far as calling itself. With four queens or more, look at its tests for a "
                  "full board and for a safe square.")
            .arg(function);
    case Obstacle::NoRecursion:
        if (recording.trace && recording.trace->usesThreads)
            return tr(
                "It recurses in several threads, which cannot be followed. Use one, or have it print place "
                "and remove lines.");
        return tr("None of its functions called itself. If nothing calls them, give a call with Run With, or "
                  "with --call. If it has only loops, have it print place and remove lines.");
    case Obstacle::BitMasks:
        return tr("%1 keeps only numbers, such as bit masks, and no board. Keep a list of the columns too, "
                  "or print place and remove lines.")
            .arg(function);
    case Obstacle::OtherBoard: {
        QStringList names;
        for (const std::string& board : recording.boards)
            names << QString::fromStdString(board);
        return tr("That variable does not hold the board. Try %1.").arg(names.join(", "));
    }
    case Obstacle::Unconfirmed:
        return tr("No variable of %1 can be trusted to be its board. Keep a list of the columns, or print "
                  "place and remove lines.")
            .arg(function);
    case Obstacle::OtherRules:
        if (followed.otherRule.isEmpty())
            return tr("It also refuses every square that is a knight's move from a queen. That is not a rule "
                      "of N-Queens, so it is not judged.");
        return tr("It does not keep to the rules of N-Queens. But it says “%1”, so it may have others, and "
                  "is not judged. If it has none, take that word out.")
            .arg(followed.otherRule);
    case Obstacle::TooLarge: return tr("Its board has more than 64 rows, which is the limit.");
    default:
        return tr("No variable of %1 gains a queen with each call. Keep a list of the columns, or print "
                  "place and remove lines.")
            .arg(function);
    }
}

QString FollowWords::limit(const Followed& followed)
{
    const Recording& recording = followed.recording;
    switch (recording.ending) {
    case Ending::Finished:
        return tr("On a board this large, not every square that it passed over could be checked. Try a "
                  "smaller one.");
    case Ending::TimeLimit:
        return tr("It was stopped at the time limit. Try a smaller case, and take out any waiting.");
    case Ending::CallLimit:
        return tr("It was stopped after %1 calls. Try a smaller case.").arg(grouped(recording.callCount()));
    case Ending::DepthLimit: return tr("Its calls go deeper than can be followed.");
    case Ending::WidthLimit:
        return tr("It was stopped at line %1, where one call makes more calls than can be followed.")
            .arg(CallWords(followed).line(recording.endLine()));
    case Ending::MemoryLimit:
        return tr("It ran out of memory at line %1. Try a smaller case.")
            .arg(CallWords(followed).line(recording.endLine()));
    case Ending::Killed:
        return tr("It was ended, by the program itself or at a limit on time, memory or output.");
    default:
        return tr("It ended early, at line %1: %2")
            .arg(CallWords(followed).line(recording.endLine()))
            .arg(QString::fromStdString(recording.trace->endMessage));
    }
}

QString FollowWords::avoidance(const Followed& followed)
{
    constexpr qsizetype most = 8;
    auto squares = mapped<QStringList>(followed.review.avoided, [&](Square square) {
        return '(' + followed.numbering().pair(square) + ')';
    });
    if (squares.size() > most)
        squares = squares.first(most) << "…";
    return tr("It never tries %1, as (row,column), even where no queen attacks. That is right if those "
              "squares are ruled out. Otherwise it loses solutions.")
        .arg(squares.join(' '));
}

QString FollowWords::achievement(const Followed& followed)
{
    const Review& review = followed.review;
    const auto calls =
        static_cast<Count>(followed.recording.callCount()) + (followed.recording.isLog ? 1 : 0);
    const QString solutions = Words::solutions(review.solutions);
    QString text = (!review.givens.empty() ? tr("It starts with a queen on %3, and reaches %1 in %2 call(s).",
                                                nullptr, pluralOf(calls))
                    : review.usesSymmetry && !review.stopsEarly
                        ? tr("It reaches %1 in %2 call(s), and leaves the rest to symmetry or a memo.",
                             nullptr, pluralOf(calls))
                        : tr("It reaches %1 in %2 call(s).", nullptr, pluralOf(calls)))
                       .arg(solutions, grouped(calls));
    if (!review.givens.empty())
        text = text.arg(followed.numbering().square(review.givens.front()));
    QStringList ours;
    for (const auto& [strategy, count] : followed.ourCalls)
        ours << tr("%1 %2").arg(textOf(strategy).title, grouped(count));
    return ours.isEmpty() ? text : text + ' ' + tr("Our calls for the same: %1.").arg(ours.join(", "));
}

QString FollowWords::outputFault(const Followed& followed)
{
    const QString reached = followed.review.isBlind
                                ? QString()
                                : tr("It reaches %1.").arg(Words::solutions(followed.review.solutions)) + ' ';
    switch (followed.outputFault) {
    case Followed::OutputFault::WrongBoards:
        return reached + tr("It prints %1.").arg(HomeworkWords::summary(*followed.homework)) + ' ' +
               HomeworkWords::suspects(followed.homework->marking);
    case Followed::OutputFault::DropsResults:
        return reached +
               tr("But the call on line %1 returns a result that is never passed on, so it reports none.")
                   .arg(CallWords(followed).line(
                       followed.recording.calls[followed.review.survey.solutions.front()].callLine));
    case Followed::OutputFault::WrongTotal:
        return reached + tr("It prints a total of %1, but there are %2.")
                             .arg(grouped(followed.totals.first), grouped(followed.totals.second));
    default:
        return followed.review.isBlind
                   ? tr("It prints no solution.")
                   : reached + tr("Its output has none. See what it does when the board is full.");
    }
}

QString FollowWords::reading(const Followed& followed)
{
    const Recording& recording = followed.recording;
    return recording.isLog
               ? tr("Read as a log of N = %1, counted from %2.").arg(recording.size).arg(recording.origin.row)
           : recording.board.empty() ? QString()
                                     : tr("Following %1, with the board read from %2.")
                                           .arg(QString::fromStdString(recording.function),
                                                QString::fromStdString(recording.board));
}

QString FollowWords::entry(const Followed& followed, int call)
{
    const Recording& recording = followed.recording;
    const std::vector<Square> added = recording.addedBy(call);
    const std::vector<Square> queens = recording.queensOf(call);
    const QString label = CallWords(followed).label(call);
    if (added.empty())
        return queens.empty() && !recording.board.empty() ? tr("%1 is called on an empty board.").arg(label)
                                                          : tr("%1 is called.").arg(label);
    const QString move =
        added.size() > 1 ? tr("%1 is called on a board with %n queens that its caller did not start with.",
                              nullptr, static_cast<int>(added.size()))
                               .arg(label.isEmpty() ? tr("The search") : label)
        : recording.isLog ? tr("A queen goes on %1.").arg(followed.numbering().square(added.front()))
                          : tr("A queen goes on %1, and %2 is called.")
                                .arg(followed.numbering().square(added.front()), label);
    if (const QString why = attack(queens, recording.size, followed.numbering()); !why.isEmpty())
        return move + ' ' + why;
    return move + ' ' +
           (!std::ranges::binary_search(followed.review.survey.solutions, call) ? tr("No queen is attacked.")
            : std::ssize(queens) == recording.size
                ? tr("That is a solution.")
                : tr("The last queen has a safe square, which makes a solution."));
}

QString FollowWords::sentence(const Followed& followed, int step)
{
    const Recording& recording = followed.recording;
    if (step == recording.lastStep())
        return recording.ending != Ending::Finished ? tr("The program gets no further.")
               : recording.isLog                    ? tr("The log ends here.")
                                                    : tr("The program has finished.");
    if (step == 0)
        return followed.hasBoard() ? reading(followed) : tr("Press Step to make the first call.");
    if (!followed.hasBoard())
        return CallWords(followed).sentence(step);
    const int call = recording.steps[step];
    if (recording.calls[call].enterStep == step)
        return entry(followed, call);
    const std::vector<Square> added = recording.addedBy(call);
    if (recording.isLog)
        return tr("The search comes back from %1.")
            .arg(followed.numbering().square(added.empty() ? recording.queensOf(call).back() : added.back()));
    const QString label = CallWords(followed).label(call);
    return added.empty() ? CallWords(followed).sentence(step)
                         : tr("%1 returns, done with the queen on %2.")
                               .arg(label, followed.numbering().square(added.back()));
}

QString FollowWords::outcome(const Decision& decision)
{
    return QString::fromStdString(decision.call + " → " + decision.result);
}

} // namespace queenscope
