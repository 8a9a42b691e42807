#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace queenscope::test {
namespace {

Outcome followRecursion(const QByteArray& source, const QStringList& options = {"--json"},
                        const QString& name = "mine.py")
{
    const Scratch scratch;
    return runProgram(CLI_PROGRAM, QStringList{"follow", scratch.write(name, source)} + options);
}

constexpr const char* subsetsProgram = R"(found = []
def subsets(items, chosen):
    if not items:
        found.append(list(chosen))
        return
    chosen.append(items[0])
    subsets(items[1:], chosen)
    chosen.pop()
    subsets(items[1:], chosen)
)";

} // namespace

class RecursionCliTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        namePython();
    }

    static void aPointerIntoAnArrayShowsWhatIsLeft()
    {
        const Outcome outcome =
            followRecursion("int sum(int* a, int n) { return n ? *a + sum(a + 1, n - 1) : 0; }\nint main() "
                            "{\n int a[] = {3, 5, 7};\n return sum(a, 3) - 15;\n}\n",
                            {"--calls"}, "sum.c");
        QVERIFY2(outcome.out.contains("sum([5, 7], 2)") && outcome.out.contains("sum([], 0)"),
                 qPrintable(outcome.out + outcome.error));
    }

    static void aSharedListThatIsReturnedIsNotDropped()
    {
        QVERIFY(jsonIn(followRecursion("def fill(n, out):\n    if n:\n        fill(n - 1, out)\n        "
                                       "out.append(n)\n    return out\nfill(3, [])\n"))["remarks"]
                    .toArray()
                    .isEmpty());
    }

    static void leetCodesOwnClassesAreThere()
    {
        QVERIFY(followRecursion("class Solution:\n    def size(self, at):\n        return 1 + "
                                "self.size(at.next) if at else 0\n",
                                {"--calls", "--call", "Solution().size(ListNode(7))"})
                    .out.startsWith("size(ListNode(val=7, next=None)) → 1"));
    }

    static void aRightSearchIsNotFaultedForAnUnknownNotation()
    {
        for (const QByteArray printing : {"print(*[f'{r}-{c},' for r, c in enumerate(queens)], '.')",
                                          "print(*[f'{r} {c} 9' for r, c in enumerate(queens)])"}) {
            const Outcome outcome = followRecursion(
                contentsOf(samplePath("right-array.py")).replace("print(queens)", printing), {"--size", "6"});
            QVERIFY2(outcome.code != 1, qPrintable(outcome.out));
        }
    }

    static void eachSampleHasItsVerdict_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("sample");
        for (const QString folder : {"", "recursions/", "compiled/"}) {
            for (const QJsonValue sample :
                 QJsonDocument::fromJson(contentsOf(samplePath(folder + "cases.json"))).array())
                QTest::newRow(qPrintable(sample["file"].toString()))
                    << samplePath(folder + sample["file"].toString()) << sample.toObject();
        }
    }

    static void eachSampleHasItsVerdict()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, sample);
        const QStringList before = QFileInfo(path).dir().entryList();
        const Outcome outcome = runProgram(CLI_PROGRAM, QStringList{"follow", "--json", path} +
                                                            sample["args"].toVariant().toStringList());
        QVERIFY2(sample["exit"].toArray().contains(outcome.code) && hasAllOf(jsonIn(outcome), sample["json"]),
                 qPrintable(outcome.out + outcome.error));
        QVERIFY(outcome.code != 2 || outcome.error.contains("error: "));
        QCOMPARE(QFileInfo(path).dir().entryList(), before);
    }

    static void aCallIsMadeAndItsCallsArePrinted()
    {
        QCOMPARE(followRecursion("def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n",
                                 {"--call", "fib(3)", "--calls"})
                     .out,
                 "fib(3) → 2\n  fib(2) → 1\n    fib(1) → 1\n    fib(0) → 0\n  fib(1) → 1\n");
        const Outcome wrong = followRecursion(subsetsProgram, {"--call", "subset([1], [])"});
        QVERIFY2(wrong.code == 2 && wrong.error.contains("The call does not suit"), qPrintable(wrong.error));
    }

    static void anInputFileAnswersEveryPrompt()
    {
        const Scratch scratch;
        QCOMPARE(followRecursion("def power(a, b):\n    return a * power(a, b - 1) if b else "
                                 "1\nprint(power(int(input('a? ')), int(input('b? '))))\n",
                                 {"--input", scratch.write("typed", "3\r\n1\r\n"), "--calls"})
                     .out,
                 "power(3, 1) → 3\n  power(3, 0) → 1\n");
    }

    static void aRemarkHasItsStepAndIsNoFault_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("remark");
        const QByteArray right = subsetsProgram + QByteArray("subsets([1, 2], [])\n");
        QTest::newRow("none") << right << "";
        QTest::newRow("not undone") << QByteArray(right).replace("chosen.pop()", "pass") << "not-undone 7";
        QTest::newRow("same object") << QByteArray(right).replace("list(chosen)", "chosen")
                                     << "same-object 6";
        QTest::newRow("dropped")
            << QByteArray("def last(n):\n    if n == 0:\n        return 7\n    last(n - 1)\nprint(last(1))\n")
            << "result-dropped 3";
        QTest::newRow("repeated")
            << QByteArray("def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(4)\n")
            << "repeated-call 12";
    }

    static void aRemarkHasItsStepAndIsNoFault()
    {
        QFETCH(QByteArray, source);
        const Outcome outcome = followRecursion(source);
        QStringList remarks;
        for (const QJsonValue remark : jsonIn(outcome).value("remarks").toArray())
            remarks << QString("%1 %2").arg(remark["kind"].toString()).arg(remark["step"].toInt());
        QCOMPARE(outcome.code, 0);
        QTEST(remarks.join(", "), "remark");
    }

    static void lookingAtAValueRunsNoneOfItsCode()
    {
        const Outcome outcome = followRecursion(R"(class Touchy(list):
    def fail(self, *_):
        raise SystemError
    __repr__ = __str__ = __len__ = __iter__ = __eq__ = __getattr__ = fail
ring = [0]
ring.append(ring)
def walk(n, touchy, numbers, ring, wide):
    return next(numbers) + (n and walk(n - 1, touchy, numbers, ring, wide))
assert walk(2, Touchy([1]), iter([1, 2, 3]), ring, list(range(10**6))) == 6
)",
                                                {"--calls"});
        QVERIFY2(outcome.code == 0 && outcome.out.startsWith("walk(2, [1], ") && outcome.out.contains("→ 6"),
                 qPrintable(outcome.out + outcome.error));
    }

    static void aBoardIsShownAsItIsAfterEachChange()
    {
        const std::vector<std::pair<QByteArray, QString>> changes{
            {"pass", "[[0, 1], [1, 0]]"},
            {"g[0][0], g[0][1] = 1, 0", "[[1, 0], [1, 0]]"},
            {"g[0][0] = True", "[[True, 0], [1, 0]]"},
            {"g[1][0] = 1.0", "[[True, 0], [1.0, 0]]"},
            {"g[:] = [0.0, 1], [-0.0, 1]", "[[0.0, 1], [-0.0, 1]]"},
            {"g[:] = [0, 1], (1, 0)", "[[0, 1], (1, 0)]"},
            {"g[:] = [0, 1], [1, 0]", "[[0, 1], [1, 0]]"},
            {"g[1][1] = Touchy()", "[[0, 1], [1, Touchy()]]"},
            {"g[:] = 1, 0", "[1, 0]"},
            {"g[0] = True", "[True, 0]"}};
        QByteArray source = "class Touchy:\n    __hash__ = __eq__ = __index__ = None\n"
                            "def walk(g, n):\n    if n: walk(g, 0)\n"
                            "g = [[0, 1], [1, 0]]\n";
        QStringList expected;
        for (const auto& [change, shown] : changes) {
            source += change + "\nwalk(g, 1)\n";
            expected << QString("walk(%1, 1)").arg(shown);
        }
        QStringList found = followRecursion(source, {"--calls"}).out.split('\n').filter(", 1)");
        QCOMPARE(found.replaceInStrings(" → None", ""), expected);
    }

    static void aProgramSeesNothingOfItsHooks()
    {
        const Outcome outcome = followRecursion(R"(def helper(a):
    return dir(), locals()
def walk(n):
    assert helper(n) == (["a"], {"a": n}) and vars() == {"n": n}
    return n and walk(n - 1)
walk(2)
)");
        QVERIFY2(hasAllOf(jsonIn(outcome), QJsonObject{{"calls", 3}, {"fault", QJsonValue::Null}}),
                 qPrintable(outcome.out));
    }

    static void aSearchInSeveralThreadsIsNotJudgedByItsCalls()
    {
        const Outcome outcome =
            followRecursion(contentsOf(samplePath("right-array.py"))
                                .replace("place([0] * n, 0, n)",
                                         "import threading\nplace([0] * n, 1, n)\nfor c in range(1, n):\n"
                                         "    t = threading.Thread(target=place, args=([c] * n, 1, n))\n"
                                         "    t.start()\n    t.join()"),
                            {"--size", "9", "--json"});
        QVERIFY2(outcome.code != 1 && jsonIn(outcome)["calls"].toInt() == 0 &&
                     (outcome.out + outcome.error).contains("several threads"),
                 qPrintable(outcome.out));
    }

    static void aLongRunIsRightToItsEndOrWrongNearIt()
    {
        QByteArray source = contentsOf(samplePath("right-grid.py")).replace("N = 6", "N = 10");
        QVERIFY(hasAllOf(jsonIn(followRecursion(source)),
                         QJsonObject{{"calls", 35'539}, {"solutions", 724}, {"fault", QJsonValue::Null}}));
        source.replace("if safe(row, col):", "if safe(row, col) and not (board[0][9] and col == 2):");
        QCOMPARE(followRecursion(source).code, 1);
    }

    static void aProgramThatCatchesItsOverflowGoesOn()
    {
        const Outcome outcome =
            followRecursion("def f(n): return f(n + 1)\ntry: f(0)\nexcept RecursionError: pass\n");
        QVERIFY2(hasAllOf(jsonIn(outcome), QJsonObject{{"complete", true}, {"fault", QJsonValue::Null}}),
                 qPrintable(outcome.out));
    }

    static void aGeneratorIsOneCall()
    {
        QVERIFY(hasAllOf(
            jsonIn(followRecursion(
                "def bits(n):\n    if n == 0:\n        yield ''\n        return\n    for rest in bits(n - "
                "1):\n        yield rest + '0'\n        yield rest + '1'\nprint(list(bits(3)))\n")),
            QJsonObject{{"calls", 4}, {"depth", 4}, {"fault", QJsonValue::Null}}));
    }

    static void aRightRunThatGoesVeryDeepIsShownAsFarAsItWent_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Python") << "a.py"
                                << QByteArray("import sys\nsys.setrecursionlimit(10**6)\ndef total(k):\n    "
                                              "return k and k + total(k - 1)\ntotal(20000)\n");
        QTest::newRow("Java") << "A.java"
                              << QByteArray(
                                     "class A { static int total(int k) { return k == 0 ? 0 : k + total(k - "
                                     "1); }\npublic static void main(String[] a) { total(9000); } }");
        QTest::newRow("C") << "a.c"
                           << QByteArray("int total(int k) {\nreturn k ? k + total(k - 1) : 0;\n}\nint "
                                         "main(void) { total(9000); }");
    }

    static void aRightRunThatGoesVeryDeepIsShownAsFarAsItWent()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        const Outcome outcome = followRecursion(source, {}, name);
        QVERIFY2(outcome.code == 0 && outcome.out.contains("deeper than can be followed"),
                 qPrintable(outcome.out + outcome.error));
    }

    static void javaKeepsItsMeaningWithItsHooks()
    {
        const Outcome outcome =
            followRecursion(contentsOf(samplePath("compiled/Unusual.java")), {"--calls"}, "Renamed-1.java");
        QVERIFY2(outcome.code == 0 && outcome.out.startsWith("walk(3, ") && outcome.out.count('\n') == 5,
                 qPrintable(outcome.out + outcome.error));
    }

    static void aCompiledFunctionCanBeCalled()
    {
        for (const auto& [name, source] :
             {std::pair("f.c", "int f(int n) {\nreturn n ? n * f(n - 1) : 1;\n}"),
              {"f.cpp", "int f(int n) {\nreturn n ? n * f(n - 1) : 1;\n}"},
              {"F.java", "class F {\nstatic int f(int n) { return n > 0 ? n * f(n - 1) : 1; }\n}"}})
            QCOMPARE(followRecursion(source, {"--call", "f(2)", "--calls"}, name).out,
                     "f(2) → 2\n  f(1) → 1\n    f(0) → 1\n");
    }

    static void aFolderOfFilesIsOneProgram()
    {
        const Scratch scratch;
        scratch.write("c/sum.h", "int sum(int n);\n");
        scratch.write("c/sum.c",
                      "#include \"sum.h\"\nint sum(int n) {\n    return n ? n + sum(n - 1) : 0;\n}\n");
        scratch.write("c/main.c", "#include \"sum.h\"\nint main(void) {\n    return sum(1) - 1;\n}\n");
        scratch.write("c/.gdbinit", "shell touch ../touched\n");
        scratch.write("java/Sum.java",
                      "class Sum { static int sum(int n) { return n > 0 ? n + sum(n - 1) : 0; } }");
        scratch.write("java/Lab.java", "class Lab { public static void main(String[] a) { Sum.sum(1); } }");
        for (const char* folder : {"c", "java"})
            QCOMPARE(runProgram(CLI_PROGRAM, {"follow", scratch.path(folder), "--calls"}).out,
                     "sum(1) → 1\n  sum(0) → 0\n");
        QVERIFY(scratch.files().isEmpty());
    }

    static void aMissingToolIsNamed()
    {
        const ChangedVariable path("PATH", "/no-such-folder");
        const Outcome outcome = followRecursion("int main() {}", {}, "a.cpp");
        QVERIFY2(outcome.code == 2 && outcome.error.contains("no gdb") &&
                     outcome.error.contains("place and remove"),
                 qPrintable(outcome.error));
    }
};

const Suite<RecursionCliTest> recursionCliTest;

} // namespace queenscope::test

#include "recursion_cli_test.moc"
