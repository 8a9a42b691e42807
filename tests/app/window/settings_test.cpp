#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QJsonDocument>
#include <QSettings>
#include <QTemporaryDir>

namespace queenscope::test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    static void aViewSurvivesJson()
    {
        WatchView view;
        view.rays = view.showTree = false;
        view.noSpoilers = true;
        view.pace = {Pace::fastest, false, true};
        view.boardShare = 0.5;
        view.treeStyle = TreeStyle::Boards;
        view.openedNodes = {{{1, 2}, {2, 4}}};
        view.timelineWindow = {(Count{1} << 53) + 1, Cursor::lastStep};
        view.preview = Transform::ReflectRows;
        QCOMPARE(viewIn<WatchView>(
                     QJsonDocument::fromJson(QJsonDocument(toJson(fieldsOf(view))).toJson()).object()),
                 view);
    }

    static void theOtherPagesViewsSurviveJson()
    {
        SolutionsView solutions{{true, SymmetryClass::QuarterTurn},
                                7,
                                true,
                                0.4,
                                0.5,
                                (Count{1} << 53) + 1,
                                readBoard("2 4 1 3"),
                                2};
        QCOMPARE(viewIn<SolutionsView>(toJson(fieldsOf(solutions))), solutions);
        CompareView compare{Section::Cores,
                            {Strategy::Layers, Strategy::Bitboard},
                            Unit::Steps,
                            true,
                            1,
                            Strategy::ExactCover,
                            {Method::Cactus},
                            Method::Fast};
        QCOMPARE(viewIn<CompareView>(toJson(fieldsOf(compare))), compare);
    }

    static void sizeThemeAndSwitchesAreRemembered()
    {
        const QTemporaryDir folder;
        {
            Window window;
            window.press(Qt::Key_BracketRight);
            window.press(Qt::Key_Plus);
            for (const char* action : {"dark", "rays", "skip-rejects", "calls"})
                window.choose(action);
            QSettings store(folder.filePath("settings.ini"), QSettings::IniFormat);
            saveSettings(window.settings(), store);
        }
        const Settings settings =
            loadSettings(QSettings(folder.filePath("settings.ini"), QSettings::IniFormat));
        QCOMPARE(settings.size, 9);
        Window window(plain(settings.size), settings);
        QVERIFY(window.part<QAction>("dark").isChecked() && !window.part<QAction>("rays").isChecked());
        QVERIFY(window.grab().toImage().pixelColor(4, 300).lightness() < 60);
        QCOMPARE(window.player().pace(), (Pace{Pace().speed + 1, true, true}));
        QVERIFY(!window.part("calls-panel").isVisible());
    }

    static void versionOneSettingsOpenWhole()
    {
        const Settings settings =
            loadSettings(QSettings(SOURCE_DIR "/tests/data/settings-v1.ini", QSettings::IniFormat));
        QCOMPARE(settings.size, 12);
        QCOMPARE(settings.strategy, Strategy::FewestFirst);
        QCOMPARE(settings.order, Order::Descending);
        QCOMPARE(settings.theme, ThemeChoice::Dark);
        QVERIFY(!settings.animate && !settings.watch.numbers && settings.watch.noSpoilers);
        QCOMPARE(settings.watch.pace.stepsPerSecond(), 30);
        QCOMPARE(settings.watch.boardShare, 0.5);
        QCOMPARE(settings.watch.treeStyle, TreeStyle::Whole);
        QCOMPARE(settings.solutions,
                 (SolutionsView{{true, SymmetryClass::HalfTurn}, 6, true, 0.5, 0.7, 0, {}, 0}));
        QCOMPARE(settings.compare, (CompareView{Section::Size,
                                                {Strategy::Bitboard, Strategy::Layers},
                                                Unit::Steps,
                                                true,
                                                7,
                                                Strategy::Layers,
                                                {Method::Cactus},
                                                Method::Fast}));
    }

    static void nonsenseGetsTheDefaults()
    {
        const QTemporaryDir folder;
        QSettings store(folder.filePath("settings.ini"), QSettings::IniFormat);
        store.setValue("size", 65);
        store.setValue("theme", "mauve");
        store.setValue("watch", R"({"rays":"no","speed":-3,"board_share":7,"timeline_window":[1]})");
        Settings expected;
        expected.watch = {};
        QCOMPARE(loadSettings(store), expected);
    }
};

const Suite<SettingsTest> settingsTest;

} // namespace queenscope::test

#include "settings_test.moc"
