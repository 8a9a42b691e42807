#include "app/base/storage/files.h"
#include "app/base/wording/language.h"
#include "app/export/slides.h"
#include "app/lesson/lesson_format.h"
#include "tests/support/downloads.h"
#include "tests/support/painted_text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/web_page.h"
#include "tests/support/window.h"

#include <QDir>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSet>
#include <QTranslator>

namespace queenscope::test {
namespace {

/// English with no plain letter left, and a quarter longer. It has only the texts that the Spanish has, so
/// one that is looked up in the wrong context stays plain.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage()
    {
        if (!m_spanish.load(":/translations/es"))
            qFatal("there is no Spanish");
        QCoreApplication::installTranslator(this);
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* note, int n) const override
    {
        if (m_spanish.translate(context, source, note, n).isNull())
            return {};
        static const QRegularExpression forms(R"(\((?:(s)|([^(|)]*)\|([^(|)]*))\))");
        static const QRegularExpression piece(R"(%L?[0-9n]|\*\.\w+|`[^`]*`|.)",
                                              QRegularExpression::DotMatchesEverythingOption);
        const QString english =
            n < 0 ? QString::fromUtf8(source) : QString::fromUtf8(source).replace(forms, R"(\1\3)");
        QString text;
        int letters = 0;
        for (const QRegularExpressionMatch& match : piece.globalMatch(english)) {
            const QString old = match.captured();
            if (const int letter = old[0].toLower().unicode() - 'a';
                old.size() == 1 && letter >= 0 && letter < 26)
                text += QString(++letters % 4 == 0 ? 2 : 1,
                                QStringView(u"áƀçďéƒĝĥíĵķĺṁñóþɋŕšţúṽŵẋýž").at(letter));
            else
                text += old == "…" ? "..." : old;
        }
        return text;
    }

private:
    QTranslator m_spanish;
};

/// Shows every page, strategy and card, and every slide of the built-in lessons.
void tourOf(Window& window, const std::function<void(const QString&)>& look)
{
    const auto visit = [&](const QString& place) {
        QVERIFY(window.settle() &&
                QTest::qWaitFor([&] { return window.scheduler().isIdle(); }, Window::patience));
        for (int depth = 0; depth < 4; ++depth) // each layout asks its parent's in a later turn
            QApplication::processEvents();
        look(place);
    };
    const auto show = [&](const QString& action) {
        window.choose(qPrintable(action));
        visit(action);
    };
    for (const Strategy strategy : allStrategies) {
        show(nameOf(strategy));
        window.player().goTo(Goal::step(9));
        show("step");
    }
    window.choose("backtracking");
    window.pages().get<WatchPage>().model.setLanguage(CodeLanguage::Python);
    for (const char* action :
         {"next-solution",    "edit",           "hill-climbing", "local-end",    "trials",
          "solutions-page",   "one-per-family", "heat-map",      "compare-page", "size-section",
          "cores-section",    "practice-page",  "hint",          "solver",       "program",
          "bug-one-diagonal", "first-mistake",  "check",         "watch-page",   "add-slide"})
        show(action);
    window.lesson().adopt({}, {});
    const Scratch folder;
    window.openFiles({folder.write("1", "2 4 1 3\n1 3 4 2\n")});
    visit("marking");
    window.openFiles(
        {folder.write("2.zip", zipOf({{"1", allFour}, {"2", allFour}, {"3", allFour.left(12)}}))});
    visit("class");
    for (const int row : {0, 2}) {
        window.pages().get<MarkingPage>().chooseStudent(row);
        visit("student");
    }
    for (const QFileInfo& file : QDir(builtInLessons).entryInfoList(QDir::Files)) {
        window.openLesson(file.filePath());
        for (int slide = 1; slide <= window.lesson().count(); ++slide, window.choose("slide-after")) {
            window.choose("show-answer");
            visit(QString("%1, slide %2").arg(file.baseName()).arg(slide));
        }
    }
}

QStringList numbersIn(QString text)
{
    static const QRegularExpression separator(R"((?<=\d)[.,](?=\d))");
    static const QRegularExpression other(R"(\D+)");
    return text.remove(separator).split(other, Qt::SkipEmptyParts);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { speakEnglish(); }

    static void aLongerLanguageLeavesNoTextUntranslatedOrCut()
    {
        if (QFontInfo(fontOf(type::body)).family() != "Inter")
            QSKIP("what fits depends on the font, and this system lacks Inter");
        const PseudoLanguage pseudo;
        // But for the names of keys, of languages and of what is in the code.
        const QRegularExpression plainWord(
            R"(\b(?!Space|Shift|Python|Java|Ruby|English|Espa|solve\b|\w+\(|queens\.|True|False|Esc|row=)[A-Za-z]{3,})");
        Window window(plain(8));
        QSet<QString> faults;
        tourOf(window, [&](const QString& place) {
            const PaintedText painted(*window.centralWidget());
            for (const PaintedText::Piece& piece : painted.pieces()) {
                if (!piece.isCode && (piece.isCut || piece.text.contains(plainWord)))
                    faults << piece.text + " @ " + place;
                const auto collides = [&](const PaintedText::Piece& other) {
                    return other.text != piece.text && other.text.size() > 3 &&
                           (other.place & piece.place).width() > 3;
                };
                if (!piece.isCode && piece.text.size() > 3 && std::ranges::any_of(painted.pieces(), collides))
                    faults << piece.text + " overlaps @ " + place;
            }
        });
        for (const QAction* action : window.findChildren<QAction*>()) {
            if (action->text().contains(plainWord))
                faults << action->text();
        }
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }

    static void noMenuHasTwoItemsWithOneLetter()
    {
        QStringList clashes;
        for (const QString& code : languageCodes()) {
            speak(code);
            Window window;
            const std::function<void(const QList<QAction*>&)> check = [&](const QList<QAction*>& menu) {
                QHash<QKeySequence, QString> owners;
                for (const QAction* action : menu) {
                    const QKeySequence letter = QKeySequence::mnemonic(action->text());
                    if (!letter.isEmpty() && owners.contains(letter))
                        clashes << action->text() + ", " + owners.value(letter);
                    owners[letter] = action->text();
                    if (action->menu() != nullptr)
                        check(action->menu()->actions());
                }
            };
            for (const PageType* type : AllPages::types) {
                window.pages().turnTo(*type);
                check(window.menuBar()->actions());
            }
            for (const auto* button : window.findChildren<QToolButton*>())
                check(button->menu() != nullptr ? button->menu()->actions() : QList<QAction*>());
        }
        clashes.removeDuplicates();
        for (const QString& clash : clashes)
            qWarning("%s", qPrintable(clash));
        QVERIFY(clashes.isEmpty());
    }

    static void spanishHasItsOwnSentencesPluralsAndNumbers()
    {
        speak("es");
        Window window(plain(8));
        window.press(Qt::Key_G, Qt::ControlModifier);
        Window::dialog()->findChild<QLineEdit*>()->setText("17.869");
        Window::clickInDialog("Ir");
        QVERIFY(window.comesToShow("sentence", "La búsqueda halló 92 soluciones."));
        QVERIFY(window.comesToShow("counters", "paso: 17.869"));
        QVERIFY(window.part<QAction>("speak-es").text() == "Español" &&
                window.part<QAction>("speak-en").text() == "English");
    }

    static void spanishGroupsEveryThreeDigits()
    {
        speak("es");
        QCOMPARE(grouped(2'057), "2.057");
        QCOMPARE(grouped(1'542'817), "1.542.817");
        QCOMPARE(grouped(3'083'124'289), "3.083.124.289");
        QCOMPARE(QString("%L1 %L2").arg(1'000'000).arg(0.5), "1.000.000 0,5");
    }

    static void aChosenLanguageAndTheSlideAreKeptForTheNextWindow()
    {
        Window window;
        window.choose("1-four-queens");
        QTRY_VERIFY(window.lesson().count() > 0);
        window.choose("speak-es");
        Window::clickInDialog("Reopen");
        QTRY_VERIFY(!window.isVisible() && window.wantsReopening());
        speak(window.settings().windowLanguage);
        Window next;
        next.lessonFiles().open(window.lessonFiles().source(), 4);
        QVERIFY(next.comesToShow("note-band", "El primer callejón sin salida"));
    }

    static void aTranslatedLessonKeepsItsNumbersAndIsExportedInItsLanguage()
    {
        speak("es");
        for (const QFileInfo& file : QDir(builtInLessons).entryInfoList(QDir::Files)) {
            const Lesson english = lessonFromJson(readTextFile(file.filePath()));
            const Lesson spanish = translatedBuiltIn(english);
            for (std::size_t i = 0; i < english.slides.size(); ++i) {
                const auto textOf = [i](const Lesson& lesson) {
                    return lesson.slides[i].note + ' ' + lesson.slides[i].answer;
                };
                QVERIFY(textOf(spanish) != textOf(english));
                QCOMPARE(numbersIn(textOf(spanish)), numbersIn(textOf(english)));
            }
        }
        Lesson lesson =
            translatedBuiltIn(lessonFromJson(readTextFile(builtInLessons + "/1-four-queens.queens")));
        lesson.slides = {lesson.slides.front()};
        const QString page =
            QString::fromUtf8(slidesEncoderFor("a.html")(prepareLesson(lesson, {}), {}, {}).contents);
        QVERIFY(page.contains(R"(<html lang="es")") && page.contains("Pon 4 reinas") &&
                lessonDataIn(page.toUtf8()).contains("Siguiente"));
    }

    static void theCommandLineStaysEnglish()
    {
        const auto restore = qScopeGuard([] { qunsetenv("LANGUAGE"); });
        qputenv("LANGUAGE", "es");
        QVERIFY(cli("trace 12 --from 99999999").error.contains("is past the end"));
    }
};

const Suite<LanguageTest> languageTest;

} // namespace queenscope::test

#include "language_test.moc"
