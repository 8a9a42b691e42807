#include "app/base/wording/language.h"
#include "app/base/wording/words.h"
#include "app/lesson/note_text.h"
#include "core/search/checks.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QFileInfo>
#include <QFileInfoList>
#include <QRegularExpression>
#include <QSignalSpy>

namespace queenscope::test {
namespace {

template <typename View>
const View* viewIf(const Slide& slide, const PageType& page)
{
    return slide.isOn(page) ? &slide.view.as<View>() : nullptr;
}

Totals totalsOf(int size, Strategy strategy)
{
    return walkedTo(plain(size, strategy), tooMany).seen();
}

/// Everything with a number in it that a slide's note may say, each worked out from a search.
QStringList truthsOf(const PreparedSlide& prepared)
{
    const Search& search = prepared.slide.search;
    const int size = search.problem.size();
    const Numbering numbering = numberingOf(prepared.slide.language);
    QStringList truths;
    const auto add = [&](const char* form, auto... counts) {
        QString text = QString::fromUtf8(form);
        ((text = text.arg(grouped(static_cast<Count>(counts)))), ...);
        truths << text;
    };
    if (const auto* view = viewIf<LocalView>(prepared.slide, LocalPage::pageType)) {
        const LocalRun run(view->taskFor(search.problem).value());
        for (const int cost : {run.board().cost(), run.best().value().cost})
            add("%1 pair", cost);
        add("%1 moves", run.length());
        add("%1 sideways", view->sideways);
        truths << truths[0] + 's' << truths[1] + 's';
        return truths;
    }
    if (const auto* view = viewIf<CompareView>(prepared.slide, ComparePage::pageType);
        view != nullptr && view->unit == Unit::Checks) {
        for (const Strategy strategy : view->strategies)
            add("%1 checks", countChecks(plain(size, strategy), {}).value());
    }
    add("%1 queens", size);
    add("any %1 squares", size);
    for (const Cursor& cursor : {prepared.start, prepared.end}) {
        const Square square = numbering.of(cursor.event().square);
        add("row %1, column %2", square.row, square.column);
        add("row %1 is attacked", numbering.of(snapshotOf(prepared.end).closedLine.value_or(Line()).index));
        add("takes column %1", square.column);
        add("Diag+ %1", square.diagPlus());
        add("Diag− %1", std::abs(square.diagMinus()));
        add("%1 placements", cursor.seen().places);
        add("%1 tests", cursor.seen().tested());
        if (Cursor next = cursor; size == 4 && walkToNextSolution(next))
            truths << numbering.board(next.board());
        if (cursor.kind() == EventKind::Solution) {
            truths << numbering.board(cursor.board());
            const auto queens = snapshotOf(cursor).queens;
            add("columns %1, %2, %3, %4", numbering.of(queens[0].column), numbering.of(queens[1].column),
                numbering.of(queens[2].column), numbering.of(queens[3].column));
            add("%1 different members", familySize(cursor.board(), TransformSet::all()));
            add("%1 would be a multiple of %2", totalsOf(size, search.strategy).solutions,
                familySize(cursor.board(), TransformSet::all()));
        }
    }
    if (size > 12 || prepared.slide.isOn(ComparePage::pageType))
        return truths;
    if (rulesOf(search.strategy).idea == Idea::TestFullBoards) {
        add("%1 boards", fullBoardCounts(size)
                             .at(std::ranges::find(allStrategies, search.strategy) - allStrategies.begin())
                             .toCount());
        return truths;
    }
    const Totals own = totalsOf(size, search.strategy);
    const Totals usual = size > 10 ? own : totalsOf(size, Strategy::Backtracking);
    add("%1 solutions", usual.solutions);
    add("%1 nodes", own.places + 1);
    add("%1 queens", own.places);
    add("tests %1 squares", own.tested());
    add("against %1", usual.places);
    if (search.strategy == Strategy::Layers)
        add("%1 families", own.solutions);
    if (const auto* view = viewIf<SolutionsView>(prepared.slide, SolutionsPage::pageType)) {
        std::map<int, int> boards;
        for (const Board& solution : naiveSolutions(search.problem))
            ++boards[familySize(solution, TransformSet::all())];
        add("%1 solutions are %2 families of 8 and %3 family of 4, which makes %4 families", usual.solutions,
            boards[8] / 8, boards[4] / 4, boards[8] / 8 + boards[4] / 4);
        add("only %1 members", familySize(view->board.value(), TransformSet::all()));
        truths << numbering.board(view->board.value());
    }
    return truths;
}

} // namespace

class BuiltInLessonsTest : public QObject {
    Q_OBJECT

private slots:
    static void everySlideOpensAndEveryNumberInItsNoteIsTrue()
    {
        Window window;
        const QFileInfoList files = QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name);
        QCOMPARE(files.size(), 9);
        for (const QFileInfo& file : files) {
            const QSignalSpy replaced(&window.lessonFiles(), &LessonFiles::replaced);
            window.choose(qPrintable(file.baseName()));
            QTRY_VERIFY_WITH_TIMEOUT(!replaced.isEmpty(), Window::patience);
            window.activate();
            QCOMPARE(window.lesson().next(), files.value(files.indexOf(file) + 1).fileName());
            QVERIFY(window.lesson().count() >= 6 && window.lesson().count() <= 12);
            for (int i = 0; i < window.lesson().count(); ++i, window.choose("slide-after")) {
                const PreparedSlide& prepared = window.lesson().at(i);
                QVERIFY(prepared.slide.textOnly ||
                        (window.pages().isAt(prepared.slide.page()) &&
                         window.player().cursor() == prepared.start && !window.player().jump()));
                QVERIFY(!window.grab().isNull());
                QVERIFY(window.read("note-band").contains(wordsOfNote(prepared.slide.note, false)));
                // Its answer speaks of the move that was asked for, so that must still be in view.
                if (prepared.slide.isOn(WatchPage::pageType) && prepared.slide.view.as<WatchView>().asking)
                    QCOMPARE(prepared.end.step(), afterNextMove(prepared.start).value().step());
                QVERIFY(prepared.slide.page().activity != nullptr ||
                        (prepared.slide.note.contains('?') && !prepared.slide.answer.isEmpty()));
                QString unproved;
                const NoteBlock note =
                    readNote(prepared.slide.note + ' ' + prepared.slide.answer, false).at(0);
                for (const NotePiece& piece : note.pieces)
                    unproved += piece.isCode ? QString() : piece.text;
                QStringList truths = truthsOf(prepared);
                std::ranges::sort(truths, std::greater(), &QString::size);
                for (const QString& truth : truths)
                    unproved.remove(QRegularExpression(R"((?<![\d,]))" + QRegularExpression::escape(truth) +
                                                           R"((?!,?\d))",
                                                       QRegularExpression::CaseInsensitiveOption));
                QVERIFY2(!unproved.contains(QRegularExpression(R"(\d)")), qPrintable(unproved));
            }
        }
    }
};

const Suite<BuiltInLessonsTest> builtInLessonsTest;

} // namespace queenscope::test

#include "built_in_lessons_test.moc"
