#include "app/base/wording/keys.h"
#include "app/window/manual/manual_view.h"
#include "app/window/parts.h"

#include <QDialog>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QTextStream>
#include <QToolTip>

namespace queenscope {
namespace {

constexpr std::array manualPages{"first-steps.md",  "lecture.md",      "homework.md",    "window.md",
                                 "teaching.md",     "your-program.md", "strategies.md",  "access.md",
                                 "command-line.md", "formats.md",      "performance.md", "building.md",
                                 "architecture.md", "changes.md"};

QString headingOf(const QString& page)
{
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly) ? QTextStream(&file).readLine().mid(2) : page;
}

QLineEdit* makeFinder(const QListWidget* contents, ManualView* page)
{
    auto* finder = new QLineEdit;
    finder->setPlaceholderText(withKey(QDialog::tr("Find on page"), Qt::CTRL | Qt::Key_F));
    finder->setAccessibleName(QDialog::tr("Find on this page"));
    finder->setFixedWidth(contents->minimumWidth());
    new QShortcut(QKeySequence::Find, finder, finder, [finder] {
        finder->setFocus();
        finder->selectAll();
    });
    QObject::connect(finder, &QLineEdit::returnPressed, page, [finder, page] {
        if (!page->findNext(finder->text()))
            QToolTip::showText(finder->mapToGlobal(finder->rect().topRight()),
                               QDialog::tr("Not on this page"));
    });
    return finder;
}

QDialog* makeManual(QWidget* owner)
{
    auto* dialog = new QDialog(owner);
    dialog->setObjectName("manual-window");
    dialog->setWindowTitle(QDialog::tr("Queenscope manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(QDialog::tr("Contents"));

    for (const char* page : manualPages)
        contents->addItem(headingOf(page));
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 20);
    const QSize entry(0, contents->sizeHintForRow(0) + 8);
    for (int row = 0; row < contents->count(); ++row)
        contents->item(row)->setSizeHint(entry);
    auto* browser = new ManualView;
    browser->setAccessibleName(QDialog::tr("Page"));

    QObject::connect(contents, &QListWidget::currentRowChanged, browser, [browser](int row) {
        if (row >= 0 && browser->source().fileName() != manualPages.at(row))
            browser->setSource(QUrl(QString("qrc:/manual/") + manualPages.at(row)));
    });
    QObject::connect(browser, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& url) {
        const auto* page = std::find(manualPages.begin(), manualPages.end(), url.fileName());
        contents->setCurrentRow(static_cast<int>(page - manualPages.begin()));
    });
    contents->setCurrentRow(0);

    auto* layout = new QGridLayout(dialog);
    layout->addWidget(contents, 0, 0);
    layout->addWidget(makeFinder(contents, browser), 1, 0);
    layout->addWidget(browser, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);
    dialog->resize(owner->size() * 0.85);
    return dialog;
}

} // namespace

void showManual(QWidget* owner)
{
    auto* dialog = owner->findChild<QDialog*>("manual-window");
    if (dialog == nullptr)
        dialog = makeManual(owner);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace queenscope
