#pragma once

#include "app/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTest>

namespace queenscope::test {

/// Pseudocode, which counts from 1, and every panel in view.
inline Settings fullSettings()
{
    Settings settings;
    settings.watch = {};
    settings.language = CodeLanguage::Pseudo;
    settings.offersLesson = false;
    return settings;
}

/// A real main window, driven as a user would: keys and clicks go in through the window system.
class Window : public MainWindow {
public:
    explicit Window(const Search& search = {}, const Settings& settings = fullSettings(),
                    QSize size = {1280, 720})
        : MainWindow(settings, search)
    {
        if (size.isValid())
            resize(size);
        show();
        activate();
    }

    void activate()
    {
        // A dialog that has just closed may still be about to take the keyboard away.
        QApplication::processEvents();
        activateWindow();
        QApplication::processEvents();
        if (!QTest::qWaitForWindowActive(this))
            qFatal("the window did not become active");
    }

    template <typename Part = QWidget>
    [[nodiscard]] Part& part(const char* name) const
    {
        auto* found = findChild<Part*>(name);
        if (found == nullptr)
            qFatal("the window has no part named %s", name);
        return *found;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1)
    {
        for (; times > 0; --times)
            QTest::keyClick(windowHandle(), key, modifiers);
    }

    void type(std::string_view text)
    {
        for (const char character : text)
            QTest::keyClick(windowHandle(), character);
    }

    void click(const QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(windowHandle(), button, {}, widget.mapTo(this, at));
    }

    /// Clicks the button of this name that can be seen.
    void click(const char* name)
    {
        QApplication::processEvents();
        for (const auto* button : findChildren<QAbstractButton*>(name)) {
            if (button->isVisible())
                return click(*button, button->rect().center());
        }
        qFatal("the window shows no button named %s", name);
    }

    void openLesson(const QString& path)
    {
        const QSignalSpy replaced(&lessonFiles(), &LessonFiles::replaced);
        openFiles({path});
        if (!QTest::qWaitFor([&] { return !replaced.isEmpty(); }, patience))
            qFatal("the lesson did not open");
        if (QApplication::activeModalWidget() == nullptr)
            activate();
    }
    [[nodiscard]] QStringList slideTitles()
    {
        QStringList titles;
        for (const Slide& slide : lesson().lesson().slides)
            titles << slide.title;
        return titles;
    }
    /// Whether a button of this name can be seen.
    [[nodiscard]] bool offers(const char* name) const
    {
        return std::ranges::any_of(findChildren<QAbstractButton*>(name), &QWidget::isVisible);
    }

    /// Waits for a dialog to open.
    [[nodiscard]] static QDialog* dialog()
    {
        const auto open = [] { return qobject_cast<QDialog*>(QApplication::activeModalWidget()); };
        if (!QTest::qWaitFor([&] { return open() != nullptr; }, patience / 8))
            qFatal("no dialog opened");
        return open();
    }

    /// The headline and the detail of the message that is open, or about to be.
    [[nodiscard]] static QString message()
    {
        const auto* box = qobject_cast<QMessageBox*>(dialog());
        return box->text() + "\n\n" + box->informativeText();
    }

    static void clickInDialog(const QString& text)
    {
        for (QAbstractButton* button : dialog()->findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == text)
                return button->click();
        }
        qFatal("the dialog has no such button");
    }

    /// Answers the file dialog that is open, or about to be.
    static void pickFile(const QString& path)
    {
        QDialog* files = dialog();
        files->findChild<QAbstractItemView*>("listView")->clearSelection();
        files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        files->accept();
    }

    /// Chooses a menu item.
    void choose(const char* action) const { part<QAction>(action).trigger(); }

    /// What a panel shows, in words.
    [[nodiscard]] QString read(const char* panel) const { return part(panel).accessibleDescription(); }

    /// Waits for a panel to show some text, and prints what it shows if it never does.
    [[nodiscard]] bool comesToShow(const char* panel, const QString& text) const
    {
        const bool shown = QTest::qWaitFor([&] { return read(panel).contains(text); }, patience / 4);
        if (!shown)
            qWarning("%s", qPrintable(read(panel)));
        return shown;
    }

    [[nodiscard]] const Snapshot& now() { return player().snapshot(); }
    /// Waits for all work in the background, such as the writing of a file.
    void finishWork()
    {
        if (!QTest::qWaitFor([this] { return scheduler().isIdle(); }, patience))
            qFatal("some work did not end");
    }

    [[nodiscard]] bool settle()
    {
        return QTest::qWaitFor([this] { return !player().jump() && !player().isPlaying(); }, patience);
    }
    [[nodiscard]] bool awaitTotals()
    {
        return QTest::qWaitFor([this] { return player().totals().table().isComplete(); }, patience) &&
               QTest::qWaitFor([this] { return read("counters").count(" of ") == 2; }, patience);
    }

    static constexpr int patience = 120'000;
};

} // namespace queenscope::test
