#include "app/window/pages/worksheet_dialog.h"

#include "app/base/storage/json_fields.h"
#include "app/base/wording/language.h"
#include "app/export/worksheet_scene.h"
#include "app/widgets/dialogs/dialogs.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

#include <map>

namespace queenscope {

void askForTasks(QWidget* owner, std::function<void(const std::set<Task>&, std::uint64_t seed)> accept)
{
    auto* dialog = new QDialog(owner);
    dialog->setWindowTitle(QDialog::tr("Worksheet"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QList<QWidget*> parts{
        makePlainLabel(QDialog::tr("Choose the exercises. Their answers go to a file of their own."))};
    std::map<Task, const QCheckBox*> boxes;
    for (const Task task : allTasks) {
        auto* box = new QCheckBox(titleOf(task));
        box->setObjectName(nameOf(task));
        box->setChecked(usualTasks().contains(task));
        parts << box;
        boxes[task] = box;
    }
    QLabel* message =
        makePlainLabel(QDialog::tr("The same seed gives the same sheet, and another a new one."));
    auto* seed = new QLineEdit("1");
    seed->setAccessibleName(QDialog::tr("Seed"));
    seed->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layOutDialog(dialog, parts << message << seed << buttons);
    seed->setFocus();

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, accept = std::move(accept)] {
        std::set<Task> tasks;
        for (const auto& [task, box] : boxes) {
            if (box->isChecked())
                tasks.insert(task);
        }
        const auto number = wholeNumber(asTypedInEnglish(seed->text()));
        if (tasks.empty() || !number)
            return message->setText(tasks.empty()
                                        ? QDialog::tr("Choose one exercise at least.")
                                        : QDialog::tr("The seed must be a whole number of up to 19 digits."));
        dialog->accept();
        accept(tasks, *number);
    });
    dialog->open();
}

} // namespace queenscope
