#include "app/base/follow/call_words.h"
#include "app/base/follow/examples.h"
#include "app/base/follow/follow_words.h"
#include "app/base/storage/fields.h"
#include "core/follow/panels.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace queenscope::test {
namespace {

/// Each step in words, and the verdict.
QStringList storyOf(const Followed& followed)
{
    QStringList story{FollowWords::headline(followed),
                      followed.review.bug && followed.review.bug->kind == BugKind::Crash
                          ? QString()
                          : FollowWords::detail(followed)};
    for (int step = 1; step < followed.recording.lastStep(); ++step)
        story << CallWords(followed).sentence(step);
    return story;
}

constexpr std::array exampleLanguages{CodeLanguage::Python, CodeLanguage::Java, CodeLanguage::Cpp};

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    /// With QUEENSCOPE_RECORD set, this writes the recordings.
    static void eachIsARealRecording()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        namePython();
        int count = 0;
        for (QDirIterator file(SOURCE_DIR "/resources/examples", {"*.py", "*.java", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext(); ++count) {
            const QString path = file.next();
            const QString stem = file.fileInfo().completeBaseName();
            const bool isBug = contains(allFamousBugs, stem, [](FamousBug bug) { return nameOf(bug); });
            const StudentProgram program{languageOfFile(path).value(),
                                         {{(isBug ? "queens" : stem) + '.' + file.fileInfo().suffix(),
                                           QString::fromUtf8(contentsOf(path))}}};
            const FollowedPointer fresh = followProgram(program, {}, {});
            QFile kept(file.fileInfo().dir().filePath(stem + ".trace"));
            if (qEnvironmentVariableIsSet("QUEENSCOPE_RECORD") && kept.open(QIODevice::WriteOnly)) {
                kept.write((fresh->kept.value().trace + outputHeading + fresh->output).toUtf8());
                kept.close();
            }
            const QString text = QString::fromUtf8(contentsOf(kept.fileName()));
            QCOMPARE(storyOf(*followKept(
                         {program, text.section(outputHeading, 0, 0), text.section(outputHeading, 1)})),
                     storyOf(*fresh));
            QVERIFY2(isBug || text.section(outputHeading, 1) == fresh->output, qPrintable(path));
        }
        QCOMPARE(count, 3 * (allExamples.size() + allFamousBugs.size()));
    }

    static void aBreakpointInAHelperStopsAtTheNextStep()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        namePython();
        const QString source = R"(def has_three(n):
    for i in range(n):
        if i == 0:
            continue
        twice = 2 * i
        if twice == 6:
            return True
    return False
def down(n):
    has_three(n)
    if n: down(n - 1)
down(4)
)";
        const FollowedPointer run = followProgram({ProgramLanguage::Python, {{"a.py", source}}}, {}, {});
        const auto stops = [&](int line) { return stepsAtLines(run->recording, {line}); };
        const std::vector<std::vector<int>> expected{
            {2, 3, 4, 5, 6}, {2, 3, 4, 5}, {2, 3, 4}, {2}, {3, 4, 5, 6}};
        QCOMPARE(mapped(std::array{2, 4, 5, 7, 8}, stops), expected);
    }

    static void aProgramEndsAsItDoesByItself()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        namePython();
        const QString source = R"(class Log:
    def __del__(self):
        print("gone")
def count(n, log):
    yield n
    yield from count(n + 1, log)
numbers = count(0, Log())
print(next(numbers), next(numbers))
)";
        QCOMPARE(followProgram({ProgramLanguage::Python, {{"a.py", source}}}, {}, {})->output, "0 1\ngone\n");
    }

    /// So a slide suits any of them.
    static void anExampleHasTheSameStepsInEachLanguage()
    {
        // Such as 5 for 4!, 2 fib(6) − 1 for fib(5), 2⁴ − 1 for three items.
        const std::array calls{5, 15, 9, 15, 16, 15, 8, 12, 11};
        for (const Example example : allExamples) {
            for (const CodeLanguage language : exampleLanguages) {
                const FollowedPointer run = followExample(example, language);
                QVERIFY2(run->isPlainRecursion() && !run->hasFault(), qPrintable(run->name()));
                QCOMPARE(run->recording.callCount(), calls.at(static_cast<std::size_t>(example)));
                QCOMPARE(run->recording.steps, followExample(example, CodeLanguage::Python)->recording.steps);
                QCOMPARE(run->remarks.size(), example == Example::Fibonacci ? 1 : 0);
            }
        }
    }

    static void aFamousBugIsTheSameMistakeInEachLanguage()
    {
        using enum BugKind;
        const std::array kinds{LeftStanding, UnsafeQueen, MissedSquare, MissedSquare, Crash, Endless};
        for (const FamousBug bug : allFamousBugs) {
            for (const CodeLanguage language : exampleLanguages) {
                const Bug found = followExample(bug, language)->review.bug.value();
                QCOMPARE(found.kind, kinds.at(static_cast<std::size_t>(bug)));
                QVERIFY(found.kind == Endless ||
                        found.step == followExample(bug, CodeLanguage::Python)->review.bug->step);
            }
        }
    }
};

const Suite<ExamplesTest> examplesTest;

} // namespace queenscope::test

#include "examples_test.moc"
