#include "app/base/code/variables.h"
#include "app/base/follow/followed.h"
#include "app/pages/watch/controls/timeline_panel.h"
#include "app/widgets/cards/code_panel.h"
#include "core/search/snapshot.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QOperatingSystemVersion>
#include <QScrollBar>

namespace queenscope::test {
namespace {

constexpr bool hasLanguages = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;
constexpr std::array everyForm{CodeForm::AllSolutions, CodeForm::FirstOnly, CodeForm::Continuations};

/// The program, printing as it goes what the window would say of it.
QString traced(const Program& program, CodeForm form)
{
    const CodeLanguage language = program.language();
    const auto pick = [language](const std::array<QString, 4>& byLanguage) {
        return byLanguage.at(std::ranges::find(realLanguages, language) - realLanguages.begin());
    };
    const QString test =
        pick({R"(print("test", row, col))", R"(System.out.println("test " + row + " " + col);)",
              R"(std::cout << "test " << row << ' ' << col << '\n';)", R"(puts "test #{row} #{col}")"});
    const QString queens = pick(
        {R"(print("queens =", queens))", R"(System.out.println("queens = " + queens);)",
         R"(std::cout << "queens = "; print(queens);)",
         form == CodeForm::Continuations ? R"(puts "queens = #{more}")" : R"(puts "queens = #{queens}")"});
    QStringList arguments;
    for (const QString& name : program.parameters())
        arguments << QString(program.parameters().contains("cols") ? "%1=0b{%1:0{N}b}" : "%1={%1}").arg(name);

    QString text;
    for (const auto& [line, role, part] : program.lines()) {
        const QString indent(line.size() - line.trimmed().size(), ' ');
        if (role == Role::Test || role == Role::Fail)
            text += indent + (role == Role::Test ? test : R"(print("fail"))") + '\n';
        text += line + '\n';
        if (role == Role::Place || (role == Role::Remove && form != CodeForm::Continuations))
            text += indent + queens + '\n';
        if (role == Role::Entry && language == CodeLanguage::Python)
            text += R"py(    print(f"solve(%1)"))py" + QString('\n');
    }
    return text.replace("%1", arguments.join(", "));
}

/// What that must print, from the strategy's own steps.
QStringList movesOf(const Search& search, const Program& program, CodeForm form)
{
    QStringList moves;
    for (const Cursor& cursor : everyStep(search)) {
        const Snapshot snapshot = snapshotOf(cursor);
        const auto [row, column] = snapshot.event.square;
        const EventKind kind = snapshot.event.kind;
        if (kind == EventKind::Reject ||
            (kind == EventKind::Place && rulesOf(search.strategy).testsEverySquare))
            moves << QString("test %1 %2").arg(row - 1).arg(column - 1);
        if (kind == EventKind::Place || (kind == EventKind::Backtrack && form != CodeForm::Continuations))
            moves << queensOf(snapshot);
        if ((kind == EventKind::Place || kind == EventKind::Start) &&
            program.language() == CodeLanguage::Python)
            moves << callsOf(program, snapshot).back().name;
        if (kind == EventKind::Fail)
            moves << "fail";
        if (kind == EventKind::Solution)
            moves << queensOf(snapshot).remove("queens = ");
        if (kind == EventKind::Solution && form == CodeForm::FirstOnly)
            break;
    }
    return moves;
}

Outcome runSource(CodeLanguage language, const QString& text)
{
    const Scratch scratch;
    const auto saved = [&](const char* name) { return scratch.write(name, text.toUtf8()); };
    if (language == CodeLanguage::Cpp) {
        const Outcome built = runProgram("c++", {saved("queens.cpp"), "-o", scratch.path("queens")});
        return built.code == 0 ? runProgram(scratch.path("queens"), {}) : built;
    }
    return language == CodeLanguage::Python ? runProgram("python3", {saved("queens.py")})
           : language == CodeLanguage::Java ? runProgram("java", {saved("Queens.java")})
                                            : runProgram("ruby", {saved("queens.rb")});
}

Settings stillFirstRun()
{
    Settings settings;
    settings.animate = false;
    return settings;
}

} // namespace

class CodeTest : public QObject {
    Q_OBJECT

private slots:
    static void aListingThatIsFollowedGivesTheEventsOfItsSearch()
    {
        if (!hasLanguages)
            QSKIP("Wine has no Python, Java, C++ or Ruby");
        std::vector<std::pair<EventKind, Square>> expected;
        for (const Cursor& cursor : everyStep(plain(6))) {
            if (cursor.kind() == EventKind::Place || cursor.kind() == EventKind::Backtrack)
                expected.emplace_back(cursor.kind(), cursor.event().square);
        }
        const Scratch scratch;
        for (const auto& [language, file] :
             {std::pair("python", "queens.py"), {"java", "Queens.java"}, {"cpp", "queens.cpp"}}) {
            const QString path =
                scratch.write(file, cli(QString("code 6 --language ") + language).out.toUtf8());
            const FollowedPointer followed = followProgram(programAt(path), {}, {});
            const Recording& recording = followed->recording;
            std::vector<std::pair<EventKind, Square>> events;
            for (int step = 1; step < recording.lastStep(); ++step) {
                const int call = recording.steps[step];
                for (const Square queen : recording.addedBy(call))
                    events.emplace_back(recording.calls[call].enterStep == step ? EventKind::Place
                                                                                : EventKind::Backtrack,
                                        queen);
            }
            QVERIFY2(followed->isRight() && events == expected, language);
        }
    }

    static void everyListingMakesTheMovesOfItsStrategy()
    {
        if (!hasLanguages)
            QSKIP("Wine has no Python, Java, C++ or Ruby");
        qsizetype listings = 0;
        for (const CodeLanguage language : realLanguages) {
            listings += QDir(":/code/" + QString::fromUtf8(name(language))).entryList().size();
            for (const Strategy strategy : allStrategies) {
                for (const CodeForm form : everyForm) {
                    if (!Program::find(language, strategy, form, 1))
                        continue;
                    --listings;
                    // No solution, and enough rows for the fewest columns to be out of order.
                    for (const int size : {3, strategy == Strategy::OnePerRow ? 4 : 6}) {
                        const Program program = Program::find(language, strategy, form, size).value();
                        const Outcome ran = runSource(language, traced(program, form));
                        QVERIFY2(ran.code == 0, qPrintable(traced(program, form) + ran.error));
                        QCOMPARE(ran.out.split(QRegularExpression("[\r\n]"), Qt::SkipEmptyParts),
                                 movesOf(plain(size, strategy), program, form));
                    }
                }
            }
        }
        QCOMPARE(listings, 0);
    }

    static void everyListingRunsByColumnsToo()
    {
        if (!hasLanguages)
            QSKIP("Wine has no Python, Java, C++ or Ruby");
        for (const CodeLanguage language : realLanguages) {
            for (const Strategy strategy : allStrategies) {
                const auto program = Program::find(language, strategy, CodeForm::AllSolutions, 4);
                if (!program)
                    continue;
                QStringList printed =
                    runSource(language, program->text({.byColumns = true})).out.trimmed().split('\n');
                printed.sort();
                QCOMPARE(printed, (QStringList{"[1, 3, 0, 2]", "[2, 0, 3, 1]"}));
            }
        }
        QVERIFY(cli("code 4 --by columns").out.contains("def solve(col: int)"));
    }

    static void theCommandPrintsAProgramThatRuns()
    {
        if (!hasLanguages)
            QSKIP("Wine has no Python, Java, C++ or Ruby");
        QCOMPARE(runSource(CodeLanguage::Python, cli("code 4").out).out, "[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
        QCOMPARE(runSource(CodeLanguage::Python, cli("code 8 --first").out).out,
                 "[0, 4, 7, 5, 2, 6, 1, 3]\n");
        QCOMPARE(
            runSource(CodeLanguage::Ruby, cli("code 8 --language ruby --continuations").out).out.count('\n'),
            92);
        QVERIFY(!cli("code 8 --language java").out.contains("//:"));
        for (const auto& [line, cause] :
             {std::pair{"code", "N, the number of queens, is missing"},
              {"code 65", "from 1 to 64"},
              {"code 4 --language cobol", "python"},
              {"code 4 --language java --strategy bitboard", "choose backtracking"},
              {"code 4 --continuations", "--language ruby"}}) {
            const Outcome outcome = cli(line);
            QVERIFY2(outcome.code == 2 && outcome.error.contains(cause), qPrintable(outcome.error));
        }
    }

    static void theCallStackHasTheCodesVariablesAndCountsFromZero()
    {
        Window window(plain(4), stillFirstRun());
        window.press(Qt::Key_Right, {}, 6);
        QCOMPARE(window.read("calls-panel"),
                 "solve(row=0) col = 0 still to try: 1–3\nsolve(row=1) col = 2 still to try: 3\n"
                 "solve(row=2) col = 1 still to try: 2, 3");
        QVERIFY(window.read("sentence").startsWith("Row 2, column 1 is under attack"));
        window.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith("1 3"));
        window.choose("pseudo");
        QVERIFY(window.read("sentence").startsWith("Row 3, column 2 is under attack"));
    }

    static void lineByLineHasTheSameMomentsBothWaysAndTheSameSteps()
    {
        Window window(plain(4), stillFirstRun());
        window.choose("line-by-line");
        const auto moment = [&] {
            return QString("%1 %2").arg(window.now().step).arg(window.read("code-panel"));
        };
        QStringList moments{moment()};
        std::vector<Snapshot> seen{window.now()};
        for (; window.now().event.kind != EventKind::Done; moments << moment()) {
            window.press(Qt::Key_Right);
            seen.push_back(window.now());
        }
        QCOMPARE(moments.mid(1, 4), (QStringList{"1 if safe(row, col):", "1 queens.append(col)",
                                                 "1 solve(row + 1)", "2 if safe(row, col):"}));
        QCOMPARE(moments.filter(QRegularExpression("^32 ")), (QStringList{"32 return", "32 queens.pop()"}));
        QCOMPARE(window.now().step, 79U);
        for (; !moments.isEmpty(); window.press(Qt::Key_Left), seen.pop_back()) {
            QCOMPARE(moment(), moments.takeLast());
            QVERIFY(window.now().queens == seen.back().queens && window.now().phase == seen.back().phase);
        }
    }

    static void theFirstSolutionUnwindsCallByCall()
    {
        Window window(plain(4), stillFirstRun());
        window.choose("first-only");
        window.press(Qt::Key_N);
        for (qsizetype calls = 5; calls > 0; --calls) {
            window.press(Qt::Key_Right);
            QCOMPARE(window.read("code-panel"), "return True");
            QCOMPARE(std::ssize(window.now().calls), calls);
            QVERIFY(window.now().step == 31 && window.now().queens.size() == 4);
        }
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_N, Qt::Key_End}) {
            window.press(key);
            QVERIFY(window.settle() && window.now().step == 31);
        }
        QCOMPARE(window.now().calls.size(), 1U);
        QCOMPARE(window.part<TimelinePanel>("timeline-panel").axis().window, (StepRange{0, 31}));
        window.choose("all-solutions");
        window.press(Qt::Key_N);
        QCOMPARE(window.now().step, 48U);
    }

    static void codeIsCopiedAndScrollsRatherThanShrinks()
    {
        Window window(plain(4), stillFirstRun());
        auto& panel = window.part<CodePanel>("code-panel");
        QVERIFY(!panel.scene().listing().lines.join('\n').contains("def safe"));
        window.press(Qt::Key_H);
        const auto at = [&](QPointF point) { return panel.mapTo(&window, panel.toWidget(point)); };
        const QRectF body = panel.scene().body();
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(body.topLeft()));
        QTest::mouseMove(window.windowHandle(), at(body.bottomRight() - QPointF(20, 1)));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                            at(body.bottomRight() - QPointF(20, 1)));
        window.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains("queens.pop()\n\ndef safe"));
        window.choose("java");
        window.choose("everything-layout");
        QTRY_VERIFY(panel.scene().lastTop() > 0);
        QVERIFY(panel.scene().type().size >= 13);
        window.press(Qt::Key_End);
        const CodeScene scene = panel.scene();
        QVERIFY(std::ranges::count(scene.rowsFrom(panel.top()), scene.listing().present.last(),
                                   &CodeScene::Row::line) > 0);
    }

    static void rubysContinuationsAreWrittenInRuby()
    {
        Window window(plain(4), stillFirstRun());
        window.choose("ruby");
        window.choose("continuations");
        window.press(Qt::Key_Right, {}, 4);
        QCOMPARE(window.read("calls-panel"), "k0 = -> { :done }\nk1 = -> { try(0, 1, [], k0) }\nk2 = -> { "
                                             "try(1, 3, [0], k1) }\nnext try(2, 0, [0, 2], k2)");
    }

    static void aMissingListingIsReplacedAndThePanelSaysSo()
    {
        Window window(plain(4, Strategy::Bitboard), stillFirstRun());
        window.choose("java");
        QVERIFY(window.read("code-panel").endsWith("Python: there is no Java for this one."));
        window.choose("layers");
        QVERIFY(window.read("code-panel").endsWith("Pseudo-code: there is no Java for this one."));
    }
};

const Suite<CodeTest> codeTest;

} // namespace queenscope::test

#include "code_test.moc"
