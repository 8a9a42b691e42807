
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/widgets/dialogs/dialogs.h"
#include "core/notation/read.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPushButton>
#include <QRadioButton>

namespace queenscope {
namespace {

QString rangeOf(const GoToTarget& target)
{
    if (target.most && *target.most < target.least)
        return target.complete ? QDialog::tr("There are none.") : QDialog::tr("None has been numbered yet.");
    if (target.most && !target.complete)
        return QDialog::tr("From %1 to the %2 found so far.")
            .arg(grouped(target.least), grouped(*target.most));
    return target.most ? QDialog::tr("From %1 to %2.").arg(grouped(target.least), grouped(*target.most))
                       : QDialog::tr("From %1 on.").arg(target.least);
}

} // namespace

void askWhereToGo(QWidget* owner, const std::vector<GoToTarget>& targets)
{
    auto* number = new QLineEdit;
    number->setAccessibleName(QDialog::tr("Number"));

    QLabel* message = makePlainLabel(rangeOf(targets.front()));
    message->setMinimumHeight(3 * message->fontMetrics().lineSpacing());
    message->setAlignment(Qt::AlignTop);

    auto* head = new QWidget;
    auto* choices = new QButtonGroup(head);
    auto* choiceRow = new QHBoxLayout(head);
    choiceRow->setContentsMargins({});
    for (int i = 0; i < std::ssize(targets); ++i) {
        auto* choice = new QRadioButton(targets[i].name);
        choice->setChecked(i == 0);
        choices->addButton(choice, i);
        choiceRow->addWidget(choice);
        choice->setHidden(targets.size() == 1);
    }
    if (targets.size() == 1)
        choiceRow->addWidget(new QLabel(QString(targets.front().name).remove('&')));
    choiceRow->addStretch();
    QObject::connect(choices, &QButtonGroup::idClicked, head, [=](int id) {
        message->setText(rangeOf(targets[id]));
        number->setFocus();
    });
    const QDialog* dialog = openForm(owner, QDialog::tr("Go to"), {head, number, message}, message, [=] {
        const GoToTarget& target = targets[choices->checkedId()];
        const auto value = wholeNumber(asTypedInEnglish(number->text()));
        if (!value || *value < target.least || *value > target.most.value_or(tooMany - 1))
            throw Refusal((value ? QDialog::tr("That is out of range. %1")
                                 : QDialog::tr("That is not a whole number of up to 19 digits. %1"))
                              .arg(rangeOf(target)));
        target.go(*value);
    });
    dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setText(QDialog::tr("Go"));
}

} // namespace queenscope
