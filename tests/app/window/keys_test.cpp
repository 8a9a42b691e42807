#include "app/base/wording/keys.h"
#include "app/window/manual/manual_view.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QDirIterator>
#include <QFileOpenEvent>
#include <QRegularExpression>
#include <QTranslator>

namespace queenscope::test {
namespace {

/// Has `QKeySequence` name the modifiers much as it does on a Mac.
class MacKeys : public QTranslator {
public:
    MacKeys() { QCoreApplication::installTranslator(this); }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override
    {
        static const QHash<QString, QString> names{{"Ctrl", "⌘"}, {"Alt", "⌥"}, {"Shift", "⇧"}, {"Esc", "⎋"}};
        return qstrcmp(context, "QShortcut") == 0 ? names.value(text) : QString();
    }
};

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    static void aMacFindsQuitAndOpensALessonByAnEvent()
    {
        Window window;
        QCOMPARE(window.part<QAction>("quit").menuRole(), QAction::QuitRole);
        QCOMPARE(window.part<QAction>("open").menuRole(), QAction::NoRole);
        QFileOpenEvent event(QString(SOURCE_DIR "/tests/data/lesson-v1.queens"));
        QApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(window.lesson().count(), 5);
    }

    static void theWindowNamesKeysAsTheSystemDoes()
    {
        const MacKeys keys;
        const Window window;
        QVERIFY(window.part("size").toolTip().contains("⌘"));
        QVERIFY(window.part("strategy").toolTip().contains("⌥"));
        QVERIFY(keyName(Qt::Key_Shift).contains("⇧"));
        ManualView manual;
        manual.setSource(QUrl("qrc:/manual/window.md"));
        QVERIFY(manual.toPlainText().contains("⌘") && !manual.toPlainText().contains("Ctrl+"));
        manual.setSource(QUrl("qrc:/manual/command-line.md"));
        QVERIFY(manual.toPlainText().contains("Ctrl+C"));
    }

#ifndef Q_OS_MACOS
    static void aMenusKeysAreReadOffItsTitle()
    {
        const Window window;
        QCOMPARE(window.part("lessons").toolTip(), "Lessons (Alt+F, B)");
        QCOMPARE(window.part("language").toolTip(), "Language (Alt+V, G)");
        QCOMPARE(window.part("more-moves").toolTip(), "More moves (Ctrl+Shift+P)");
        QCOMPARE(withNativeKeys("Ctrl+↑, Ctrl++ or Ctrl+Shift+Z."), "Ctrl+↑, Ctrl++ or Ctrl+Shift+Z.");
    }
#endif

    static void noTextForTheWindowSpellsOutAKey()
    {
        const QRegularExpression spelt(R"("[^"\n]*\b(Ctrl|Alt|Shift|Esc|PgUp|PgDn|Enter)\b[^"\n]*")");
        int files = 0;
        for (const QString folder : {"/app/base", "/app/page", "/app/pages", "/app/paint", "/app/lesson",
                                     "/app/widgets", "/app/window", "/resources/lessons"}) {
            for (QDirIterator file(SOURCE_DIR + folder, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext(); ++files) {
                const QRegularExpressionMatch found = spelt.match(QString::fromUtf8(contentsOf(file.next())));
                QVERIFY2(!found.hasMatch() || file.fileName() == "keys.cpp",
                         qPrintable(file.fileName() + found.captured()));
            }
        }
        QVERIFY(files > 100);
    }
};

const Suite<KeysTest> keysTest;

} // namespace queenscope::test

#include "keys_test.moc"
