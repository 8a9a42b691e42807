#include "app/export/worksheet_scene.h"
#include "app/widgets/dialogs/dialogs.h"
#include "app/window/parts.h"

#include <QCheckBox>

namespace queenscope {

void askForTasks(QWidget* owner, std::function<void(const std::set<Task>&, std::uint64_t seed)> accept)
{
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
    openForm(owner, QDialog::tr("Worksheet"), parts << message << seed, message,
             [=, accept = std::move(accept)] {
                 std::set<Task> tasks;
                 for (const auto& [task, box] : boxes) {
                     if (box->isChecked())
                         tasks.insert(task);
                 }
                 const auto number = wholeNumber(asTypedInEnglish(seed->text()));
                 if (tasks.empty() || !number)
                     throw Refusal(tasks.empty()
                                       ? QDialog::tr("Choose one exercise at least.")
                                       : QDialog::tr("The seed must be a whole number of up to 19 digits."));

                 accept(tasks, *number);
             });
}

} // namespace queenscope
