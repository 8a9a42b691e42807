#include "app/gui/widgets/go_to_dialog.h"

#include "app/gui/widgets/dialogs.h"
#include "app/model/wording/words.h"
#include "core/notation/read.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace queenscope {
namespace {

QString rangeOf(const GoToDialog::Target& target)
{
    if (target.most && *target.most < target.least)
        return target.complete ? GoToDialog::tr("There are none.")
                               : GoToDialog::tr("None has been numbered yet.");
    if (target.most && !target.complete)
        return GoToDialog::tr("From %1 to the %2 found so far.")
            .arg(grouped(target.least), grouped(*target.most));
    return target.most ? GoToDialog::tr("From %1 to %2.").arg(grouped(target.least), grouped(*target.most))
                       : GoToDialog::tr("From %1 on.").arg(target.least);
}

} // namespace

GoToDialog::GoToDialog(std::vector<Target> targets, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Go to"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* number = new QLineEdit;
    number->setAccessibleName(tr("Number"));

    QLabel* message = makePlainLabel(rangeOf(targets.front()));
    message->setMinimumHeight(3 * message->fontMetrics().lineSpacing());
    message->setAlignment(Qt::AlignTop);

    auto* choices = new QButtonGroup(this);
    auto* head = new QWidget;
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
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Go"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    layOutDialog(this, {head, number, message, buttons});
    number->setFocus();

    connect(choices, &QButtonGroup::idClicked, this, [=](int id) {
        message->setText(rangeOf(targets[id]));
        number->setFocus();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        const Target& target = targets[choices->checkedId()];
        const auto value = wholeNumber(number->text().toStdString());
        if (value && *value >= target.least && *value <= target.most.value_or(tooMany - 1)) {
            accept();
            target.go(*value);
            return;
        }
        message->setText(
            (value ? tr("That is out of range. %1") : tr("That is not a whole number of up to 19 digits. %1"))
                .arg(rangeOf(target)));
        number->selectAll();
    });
}

} // namespace queenscope
