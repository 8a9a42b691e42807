
#include "app/widgets/dialogs/dialogs.h"
#include "core/base/lists.h"

#include <QFileDialog>
#include <QFileInfo>

#include <memory>

namespace queenscope {
namespace {

QFileDialog* makeFileDialog(QWidget* owner, const QString& title, const QStringList& filters)
{
    auto* dialog = new QFileDialog(owner, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->resize(owner->window()->size() * 0.7);
    return dialog;
}

QString endingOf(const QString& filter)
{
    return filter.section("*.", 1).chopped(1);
}

bool hasEnding(const QFileInfo& file, const QStringList& filters)
{
    return contains(filters, file.suffix().toLower(), endingOf);
}

/// When another type is chosen, Qt's own dialog replaces whatever follows the last dot of "Week 3.1".
void keepDottedName(QFileDialog* dialog)
{
    auto* edit = dialog->findChild<QLineEdit*>("fileNameEdit");
    if (edit == nullptr)
        return; // the system's dialog
    const auto typed = std::make_shared<QString>();
    QObject::connect(edit, &QLineEdit::textEdited, dialog, [typed](const QString& text) { *typed = text; });
    QObject::connect(dialog, &QFileDialog::filterSelected, edit, [=](const QString& filter) {
        const QString ending = '.' + endingOf(filter);
        if (!hasEnding(QFileInfo(*typed), dialog->nameFilters()) &&
            edit->text() == typed->section('.', 0, -2) + ending)
            edit->setText(*typed + ending);
    });
}

} // namespace

void askWhereToSave(QWidget* owner, const QString& title, const QString& suggestion,
                    const QStringList& filters, std::function<void(const QString&, int)> save,
                    int firstChoice)
{
    QFileDialog* dialog = makeFileDialog(owner, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto adoptEnding = [dialog](const QString& filter) { dialog->setDefaultSuffix(endingOf(filter)); };
    dialog->selectNameFilter(filters.value(firstChoice));
    adoptEnding(filters.value(firstChoice, filters.first()));
    dialog->selectFile(suggestion);
    keepDottedName(dialog);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, adoptEnding);
    QObject::connect(dialog, &QDialog::accepted, owner, [=, save = std::move(save)] {
        const QFileInfo typed(dialog->selectedFiles().value(0));
        const auto filter = static_cast<int>(filters.indexOf(dialog->selectedNameFilter()));
        if (hasEnding(typed, filters))
            return save(typed.filePath(), filter);
        // Qt adds no ending to a name with a dot in it, such as "Week 3.1".
        const QFileInfo file(typed.filePath() + '.' + dialog->defaultSuffix());
        const auto write = [=] { save(file.filePath(), filter); };
        if (!file.exists())
            return write();
        askWhich(owner, QDialog::tr("“%1” already exists.").arg(file.fileName()),
                 QDialog::tr("Do you want to replace it?"),
                 {{QDialog::tr("&Choose Another Name"),
                   [=] { askWhereToSave(owner, title, file.filePath(), filters, save, filter); }},
                  {QDialog::tr("&Replace"), write},
                  {QDialog::tr("Cancel"), {}}});
    });
    dialog->open();
}

void askForFolder(QWidget* owner, const QString& title, std::function<void(const QString&)> use)
{
    QFileDialog* dialog = makeFileDialog(owner, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QDialog::accepted, owner,
                     [dialog, use = std::move(use)] { use(dialog->selectedFiles().value(0)); });
    dialog->open();
}

void askWhatToOpen(QWidget* owner, const QString& title, const QStringList& filters,
                   std::function<void(const QStringList&)> open)
{
    QFileDialog* dialog = makeFileDialog(owner, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, owner,
                     [dialog, open = std::move(open)] { open(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace queenscope
