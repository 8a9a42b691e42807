#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QLineEdit>
#include <QSvgRenderer>

namespace queenscope::test {
namespace {

void chooseExport(Window& window, const char* name)
{
    emit window.part<QMenu>("export-menu").aboutToShow();
    window.choose(name);
}

/// The mean difference of two pictures' grey levels, seen from some way off.
double differenceOf(const QImage& a, const QImage& b)
{
    const auto small = [](const QImage& image) {
        return image.scaled(64, 64, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = small(a);
    const QImage second = small(b);
    int sum = 0;
    for (int i = 0; i < 64 * 64; ++i)
        sum += std::abs(qGray(first.pixel(i % 64, i / 64)) - qGray(second.pixel(i % 64, i / 64)));
    return sum / 4096.0;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    static void everyViewIsTheSamePictureAsPixelsAndAsVectors()
    {
        const Scratch scratch;
        for (const QString view : {"board --step 464", "tree --step 464", "family", "gallery"}) {
            for (const char* ending : {"png", "svg", "pdf"})
                QCOMPARE(cli(QString("render 6 --view %1 -o \"%2\"")
                                 .arg(view, scratch.path(QString("é x.") + ending)))
                             .code,
                         0);
            const QImage pixels(scratch.path("é x.png"));
            QImage vectors(pixels.size(), QImage::Format_RGB32);
            QPainter painter(&vectors);
            QSvgRenderer(scratch.path("é x.svg")).render(&painter);
            painter.end();
            QImage white = vectors;
            white.fill(Qt::white);
            QVERIFY2(differenceOf(pixels, vectors) < differenceOf(pixels, white) / 2, qPrintable(view));
            QCOMPARE(pixels.pixelColor(0, 0), Qt::white);
            QVERIFY(!contentsOf(scratch.path("é x.svg")).contains("<image"));
            const QByteArray pdf = contentsOf(scratch.path("é x.pdf"));
            QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
        }
    }

    static void anAnimationMovesFromStepToStep()
    {
        const Scratch scratch;
        QCOMPARE(
            runProgram(CLI_PROGRAM, {"render", "4", "--step", "3", "--to", "9", "-o", scratch.path("a.gif")})
                .code,
            0);
        QCOMPARE(
            runProgram(CLI_PROGRAM, {"render", "4", "--step", "9", "--to", "9", "-o", scratch.path("b.gif")})
                .code,
            0);
        QImageReader reader(scratch.path("a.gif"));
        QCOMPARE(reader.imageCount(), 7 + 6 * 6);
        const QImage first = reader.read();
        QImage last;
        while (reader.canRead())
            last = reader.read();
        QVERIFY(differenceOf(last, QImage(scratch.path("b.gif"))) < 0.2 && differenceOf(last, first) > 2);
    }

    static void aFailedOrCancelledExportLeavesNoFile()
    {
        const Scratch scratch;
#ifdef Q_OS_UNIX
        const Outcome full = runProgram(
            "bash", {"-c", R"(ulimit -f 1; "$0" render 8 -o "$1")", CLI_PROGRAM, scratch.path("full.svg")});
        QVERIFY(full.code == 2 && full.error.contains("cannot write"));
#endif
        {
            Window window(plain(30));
            chooseExport(window, "export-steps");
            QTest::keyClicks(Window::dialog()->findChild<QLineEdit*>(),
                             "900000000000000 to 900000000000001\r");
            Window::pickFile(scratch.path("far.gif"));
            Window::dialog()->reject();
        }
        QVERIFY(scratch.files().isEmpty());
    }

    static void theWindowExportsItsTraceItsChartsAndItsBoard()
    {
        const Scratch scratch;
        Settings dark = fullSettings();
        dark.theme = ThemeChoice::Dark;
        Window window(plain(4), dark);
        window.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(QApplication::clipboard()->image().pixelColor(0, 0), Qt::white);
        chooseExport(window, "export-trace");
        QTest::keyClick(Window::dialog()->findChild<QLineEdit*>(), Qt::Key_Return);
        Window::pickFile(scratch.path("Table 1.2"));
        QTRY_COMPARE(QString(contentsOf(scratch.path("Table 1.2.csv"))), cli("trace 4 --format csv").out);
        window.choose("compare-page");
        window.choose("size-section");
        chooseExport(window, "export-ladder");
        Window::pickFile(scratch.path("ladder.svg"));
        QTRY_VERIFY(contentsOf(scratch.path("ladder.svg")).contains("Backtracking nodes"));
    }

    static void aPictureCountsRowsAsTheScreenDoes()
    {
        const Scratch scratch;
        Window window(plain(4), Settings());
        for (const QString language : {"python", "pseudo"}) {
            window.choose(qPrintable(language));
            chooseExport(window, "export-board");
            Window::pickFile(scratch.path(language + ".svg"));
            QTRY_VERIFY(QFile::exists(scratch.path(language + ".svg")) && window.scheduler().isIdle());
        }
        const QByteArray fromZero = contentsOf(scratch.path("python.svg"));
        QVERIFY(fromZero.count(">0</text>") >= 2 &&
                contentsOf(scratch.path("pseudo.svg")).count(">4</text>") >= 2);
        QVERIFY(fromZero.count(">4</text>") < 2 && fromZero.contains(R"(font-family="Inter, sans-serif")"));
    }

    static void theChosenTypeAndADottedNameBothLast()
    {
        const Scratch scratch;
        const QString old = scratch.write("Figure 1.2.svg", "old");
        Window window(plain(4));
        const auto chooseSvg = [] {
            QTest::keyClick(Window::dialog()->findChild<QComboBox*>("fileTypeCombo"), Qt::Key_Down);
        };
        window.choose("export");
        chooseSvg();
        Window::pickFile(scratch.path("Figure 1.2"));
        Window::clickInDialog("Choose Another Name");
        Window::pickFile(scratch.path("Figure 1.3"));
        QTRY_VERIFY(contentsOf(scratch.path("Figure 1.3.svg")).contains("<svg"));
        QCOMPARE(contentsOf(old), "old");

        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        window.choose("export");
        auto* name = Window::dialog()->findChild<QLineEdit*>("fileNameEdit");
        name->clear();
        QTest::keyClicks(name, "Week 3.1");
        chooseSvg();
        QCOMPARE(name->text(), "Week 3.1.svg");
    }

    static void aWorksheetHasTheChosenExercises()
    {
        const Scratch scratch;
        QCOMPARE(runProgram(CLI_PROGRAM, {"worksheet", "8", "--paper", "letter", "-o", scratch.path("a.pdf"),
                                          "--answers", scratch.path("b.pdf")})
                     .code,
                 0);
        QCOMPARE(contentsOf(scratch.path("b.pdf")).count("/MediaBox [0 0 612"), 2);
        QCOMPARE(runProgram(CLI_PROGRAM,
                            {"worksheet", "8", "--exercises", "stack, tree", "-o", scratch.path("c.pdf")})
                     .code,
                 0);
        QCOMPARE(contentsOf(scratch.path("c.pdf")).count("/MediaBox"), 1);
        QVERIFY(runProgram(CLI_PROGRAM, {"worksheet", "8", "-o", scratch.path("c.pdf"), "--answers",
                                         scratch.path("./c.pdf")})
                    .error.contains("a file of their own"));

        Window window;
        window.choose("worksheet");
        Window::dialog()->findChild<QAbstractButton*>("stack")->click();
        Window::clickInDialog("OK");
        Window::pickFile(scratch.path("d.pdf"));
        QTRY_COMPARE_WITH_TIMEOUT(contentsOf(scratch.path("d.pdf")).count("/MediaBox"), 3, Window::patience);
    }
};

const Suite<ExportTest> exportTest;

} // namespace queenscope::test

#include "export_test.moc"
