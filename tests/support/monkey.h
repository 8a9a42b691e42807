#pragma once

#include "app/base/wording/language.h"
#include "app/base/wording/words.h"
#include "app/pages/watch/controls/tree_panel.h"
#include "app/widgets/controls/size_field.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMessageLogContext>
#include <QMutex>
#include <QMutexLocker>

#include <iostream>
#include <utility>

namespace queenscope::test {

/// Does random things to a window, as an impatient user would. A seed fixes its choices, though not how far
/// background work has come when it makes them.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : m_random(seed)
    {
        // Copies, since it saves them.
        const auto copyOf = [this](const QString& path) {
            return m_scratch.write(QFileInfo(path).fileName(), contentsOf(path));
        };
        const QString data = SOURCE_DIR "/tests/data/";
        // Nothing is to be opened in another program.
        m_window.part<QAction>("open-export").setEnabled(false);
        m_files = QStringList{
            copyOf(data + "lesson-v1.queens"),
            copyOf(":/lessons/1-four-queens.queens"),
            copyOf(":/lessons/4-families.queens"),
            copyOf(":/lessons/8-local-search.queens"),
            data + "boards/boxed.txt",
            data + "boards",
            data + "programs/misses-the-edge.py",
            data + "programs/right.log",
            m_scratch.write("damaged.queens", R"({"version": 1, "stops": [{"step": 1e)"),
            m_scratch.write("far.queens",
                            R"({"version": 1, "stops": [{"size": 30, "step": 1000000000000000}]})"),
            m_scratch.write("проблема 1.txt", ".Q...\n...*.\n.....\n.....\n....."),
            m_scratch.path("missing.queens")};
    }

    /// Problems that leave little or nothing to search. Chance alone seldom stays on one.
    static std::vector<Problem> oddProblems()
    {
        Problem attacking(8);
        attacking.give({1, 1});
        attacking.give({2, 2});
        return {attacking, Problem(1), Problem(3), problemWith(4, {"1,2", "2,4", "3,1", "4,3"}),
                problemWith(4, {}, {"1,1", "1,2", "1,3", "1,4"})};
    }

    /// It comes back to this problem for its next actions.
    void dwellOn(const Problem& problem, int actions)
    {
        m_dwelling = problem;
        m_actionsToDwell = actions;
    }

    /// Does one thing, and lets the window answer. Returns what it was.
    QString act()
    {
        QString what = choose();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return what;
    }

    /// Empty if every panel shows the cursor's state.
    [[nodiscard]] QString disagreement()
    {
        const Player& player = m_window.player();
        const auto& cursor = player.cursor();
        if (!cursor)
            return player.search().problem.isSound() ? "a sound problem has no cursor" : "";
        if (cursor->step() < 3000 && walkedTo(player.search().inOwnFrame(), cursor->step()) != *cursor)
            return "the cursor is not where a walk to its step ends";
        if (player.snapshot().phase != Phase::Event)
            return player.pace().lineByLine || !player.breakpoints().isEmpty() ||
                           player.pace().eachRevision || player.pace().firstOnly
                       ? ""
                       : "the player is within a step";
        QString columns = player.search().by == Axis::Row ? "Columns:" : "Rows:";
        for (const Square queen : cursor->path().onBoard(cursor->path().queens()))
            columns +=
                ' ' + QString::number(m_window.pages().get<WatchPage>().model.numbering().of(queen.column));
        QStringList pairs;
        for (const Board board = cursor->board(); const Square queen : board.queens())
            pairs << m_window.pages().get<WatchPage>().model.numbering().pair(queen);
        const auto figure = [](Count count) { return grouped(count); };
        const std::array<std::pair<const char*, QString>, 4> expected{{
            {"board", (pairs.isEmpty() ? "No queens" : "Queens: " + pairs.join(' ')) + ". " +
                          m_window.read("sentence")},
            {"counters", "step: " + figure(cursor->step())},
            {"counters", "placements so far: " + figure(cursor->seen().places) + '\n'},
            {"facts-panel",
             std::holds_alternative<CollisionFacts>(player.snapshot().facts) ? columns + '\n' : QString()},
        }};
        for (const auto& [panel, text] : expected) {
            if (!m_window.read(panel).contains(text))
                return QString("%1 shows “%2”, not “%3”").arg(panel, m_window.read(panel), text);
        }
        const int lines = cursor->kind() == EventKind::Done
                              ? 1
                              : cursor->path().depth() +
                                    (m_window.pages().get<WatchPage>().model.showsContinuations() ? 2 : 1);
        if (m_window.read("calls-panel").count('\n') + 1 != lines)
            return "the call stack is " + m_window.read("calls-panel");
        if (const auto& tree = m_window.part<TreePanel>("tree-panel"); tree.isVisible()) {
            const auto onPath =
                std::ranges::count(tree.tree().nodes, TreeNode::State::OnPath, &TreeNode::state);
            if (onPath != cursor->path().depth() + 1 && cursor->kind() != EventKind::Done)
                return "the tree shows another path";
        }
        return m_window.pages().get<SolutionsPage>().model.problem() == player.search().problem
                   ? ""
                   : "the gallery shows another problem";
    }

private:
    template <typename Items>
    auto anyIn(const Items& items)
    {
        return items.at(m_random.indexBelow(static_cast<int>(items.size())));
    }

    QString choose()
    {
        if (auto* popup = QApplication::activePopupWidget()) {
            popup->close();
            return "close a menu";
        }
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            return answer(*dialog);
        if (!m_window.isActiveWindow())
            m_window.activate();
        if (m_actionsToDwell > 0)
            --m_actionsToDwell;
        else if (m_random.indexBelow(1500) == 0)
            dwellOn(anyIn(oddProblems()), 300);
        if (const Search& search = m_window.player().search();
            m_actionsToDwell > 0 && search.problem != m_dwelling) {
            m_window.player().open({{m_dwelling, search.strategy, search.order}, std::nullopt});
            return "back to the odd problem";
        }
        const int roll = m_random.indexBelow(100);
        if (roll < 42)
            return trigger();
        if (roll < 64)
            return press();
        if (roll < 86)
            return point();
        if (roll < 91) {
            const int size =
                m_random.indexBelow(5) == 0 ? 1 + m_random.indexBelow(maxSize) : 1 + m_random.indexBelow(11);
            emit m_window.findChild<SizeField*>()->chosen(size);
            return QString("N = %1").arg(size);
        }
        if (roll < 93 && !m_window.isFullScreen()) {
            m_window.resize(900 + m_random.indexBelow(600), 500 + m_random.indexBelow(400));
            return "resize";
        }
        if (roll < 94) {
            const QString file = anyIn(m_files);
            m_window.openFiles({file});
            return "open " + file;
        }
        if (roll < 96) {
            m_window.pages().turnTo(*anyIn(AllPages::types));
            return "turn the page";
        }
        if (roll < 97)
            return listen();
        QTest::qWait(3);
        return "wait";
    }

    static void collect(const QList<QAction*>& actions, QList<QAction*>& usable)
    {
        for (QAction* action : actions) {
            if (QMenu* menu = action->menu()) {
                emit menu->aboutToShow();
                collect(menu->actions(), usable);
            } else if (action->isEnabled() && !action->isSeparator() && action->objectName() != "quit" &&
                       action->objectName() != "manual" && !action->objectName().startsWith("speak-")) {
                usable << action;
            }
        }
    }

    QString trigger()
    {
        // A menu first, so that the long ones do not crowd out the others; and mostly the page's own.
        QList<QAction*> usable;
        collect({m_random.indexBelow(2) == 0 ? anyIn(m_window.menuBar()->actions())
                                             : anyIn(m_window.allMenus())->menuAction()},
                usable);
        if (usable.isEmpty())
            return "nothing";
        QAction* action = anyIn(usable);
        QString text = action->text();
        action->trigger();
        return text;
    }

    QString press()
    {
        const Qt::Key key = anyIn(
            std::array{Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space,
                       Qt::Key_Space, Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Return, Qt::Key_N,
                       Qt::Key_B, Qt::Key_X, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_End});
        closeMenusSoon();
        m_window.press(key, m_random.indexBelow(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        return QKeySequence(key).toString();
    }

    /// Asks a panel for a part, as a screen reader would.
    QString listen()
    {
        auto* canvas = anyIn(m_window.findChildren<Canvas*>());
        const QAccessibleInterface* panel = QAccessible::queryAccessibleInterface(canvas);
        if (const int parts = canvas->reading().parts(); parts > 0) {
            if (const QAccessibleInterface* part = panel->child(m_random.indexBelow(parts));
                panel->indexOfChild(part) < 0 || part->rect().isNull())
                qWarning("a part of %s is lost", qPrintable(canvas->objectName()));
        }
        return "listen to " + canvas->objectName();
    }

    QString point()
    {
        const auto anywhere = [this] {
            const QSize size = m_window.windowHandle()->size();
            return QPoint(1 + m_random.indexBelow(size.width() - 1),
                          30 + m_random.indexBelow(size.height() - 30));
        };
        const QPoint from = anywhere();
        const int kind = m_random.indexBelow(8);
        if (kind == 0) {
            QWheelEvent wheel(from, m_window.mapToGlobal(from), {}, {0, anyIn(std::array{-360, -120, 120})},
                              {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(m_window.windowHandle(), &wheel);
        } else {
            const QPoint to = kind < 3 ? anywhere() : from;
            const Qt::MouseButton button = kind == 7 ? Qt::RightButton : Qt::LeftButton;
            closeMenusSoon();
            QTest::mouseMove(m_window.windowHandle(), from);
            QTest::mousePress(m_window.windowHandle(), button, {}, from);
            QTest::mouseMove(m_window.windowHandle(), to);
            QTest::mouseRelease(m_window.windowHandle(), button, {}, to);
        }
        return QString("mouse %1 at %2,%3").arg(kind).arg(from.x()).arg(from.y());
    }

    /// A button's menu runs an event loop of its own until it is closed.
    void closeMenusSoon()
    {
        if (m_closer.isActive())
            return;
        QObject::connect(&m_closer, &QTimer::timeout, [] {
            if (auto* popup = QApplication::activePopupWidget())
                popup->close();
        });
        m_closer.start(10);
    }

    QString answer(QDialog& dialog)
    {
        QString title = "answer " + dialog.windowTitle();
        const bool agree = m_random.indexBelow(3) > 0;
        if (auto* files = qobject_cast<QFileDialog*>(&dialog); files != nullptr && agree) {
            const bool saving = files->acceptMode() == QFileDialog::AcceptSave;
            files->setOption(QFileDialog::DontConfirmOverwrite);
            Window::pickFile(saving ? m_scratch.path("out." + files->defaultSuffix())
                                    : m_files[m_random.indexBelow(4)]);
        } else if (auto* box = qobject_cast<QMessageBox*>(&dialog);
                   box != nullptr && box->buttons().size() == 3) {
            anyIn(box->buttons())->click();
        } else if (auto* edit = dialog.findChild<QLineEdit*>(); edit != nullptr && agree) {
            edit->setText(
                anyIn(QStringList{"3", "5000", "99999999999999", "2 to 9", "B6-3KQF", "<img src=x>", ""}));
            QTest::keyClick(edit, Qt::Key_Return);
        } else {
            dialog.reject();
        }
        return title;
    }

    Random m_random;
    Scratch m_scratch;
    QStringList m_files;
    Window m_window;
    QTimer m_closer;
    Problem m_dwelling;
    int m_actionsToDwell = 0;
};

/// Collects Qt's warnings for as long as it lives, but for those about what the offscreen platform lacks, and
/// Qt Test's on a click whose press made the window smaller.
class WarningLog {
public:
    WarningLog()
        : m_usual(
              qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
                  const QMutexLocker lock(&mutex);
                  if (type == QtFatalMsg)
                      std::cerr << message.toStdString() << '\n';
                  if (type != QtDebugMsg && !message.startsWith("This plugin does not support") &&
                      !message.contains("occurs outside target window"))
                      warnings << message;
              }))
    {
    }
    ~WarningLog() { qInstallMessageHandler(m_usual); }
    Q_DISABLE_COPY_MOVE(WarningLog)

    static QString take()
    {
        const QMutexLocker lock(&mutex);
        return std::exchange(warnings, {}).join('\n');
    }

private:
    static inline QMutex mutex;
    static inline QStringList warnings;
    QtMessageHandler m_usual;
};

} // namespace queenscope::test
