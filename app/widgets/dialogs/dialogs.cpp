#include "app/widgets/dialogs/dialogs.h"

#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/paint/theme.h"
#include "app/widgets/controls/actions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolTip>

namespace queenscope {
namespace {

QMessageBox* makeMessageBox(QWidget* owner, const QString& headline, const QString& detail)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, QMessageBox::tr("Queenscope"), {}, QMessageBox::NoButton, owner);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(headline);
    // The informative text would guess at rich text, whatever the format.
    box->setInformativeText(" ");
    for (QLabel* label : box->findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(0, 4, 12, 4);
        if (label->text() == headline)
            label->setFont(
                fontOf(type::strong.sized(QFontInfo(QApplication::font("QDialog")).pixelSize() * 1.25)));
    }
    box->setInformativeText(detail);
    return box;
}

} // namespace

QLabel* makePlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QDialog* makeDialog(QWidget* owner, const QString& title, const QList<QWidget*>& parts,
                    QDialogButtonBox::StandardButtons buttons)
{
    auto* dialog = new QDialog(owner);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(dialog->fontMetrics().averageCharWidth() * 56);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(10);
    auto* row = new QDialogButtonBox(buttons);
    QLabel* heading = makePlainLabel(title);
    heading->setFont(fontOf(type::strong.sized(QFontInfo(dialog->font()).pixelSize() * 1.25)));
    heading->setHidden(buttons == QDialogButtonBox::Cancel);
    layout->addWidget(heading);
    for (QWidget* part : parts + QList<QWidget*>{row})
        layout->addWidget(part);
    QObject::connect(row, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return dialog;
}

QDialog* openForm(QWidget* owner, const QString& title, const QList<QWidget*>& parts, QLabel* message,
                  std::function<void()> accept)
{
    QDialog* dialog = makeDialog(owner, title, parts, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* field = dialog->findChild<QLineEdit*>();
    field->selectAll();
    field->setFocus();
    QObject::connect(dialog->findChild<QDialogButtonBox*>(), &QDialogButtonBox::accepted, dialog,
                     [=, accept = std::move(accept)] {
                         try {
                             accept();
                             dialog->accept();
                         } catch (const InputError& error) {
                             message->setText(Words::capitalised(causeText(error)));
                             field->selectAll();
                         }
                     });
    dialog->open();
    return dialog;
}

void showError(QWidget* owner, const QString& headline, const QString& cause)
{
    QMessageBox* box =
        makeMessageBox(owner, headline, Words::capitalised(cause) + (cause.endsWith('.') ? "" : "."));
    // Work that starts with every frame may fail with every frame.
    const auto* shown = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    shown != nullptr && shown->text() == box->text() && shown->informativeText() == box->informativeText()
        ? box->deleteLater()
        : box->open();
}

bool attempt(QWidget* owner, const QString& failure, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const InputError& error) {
        showError(owner, failure, causeText(error));
        return false;
    }
}

void askWhich(QWidget* owner, const QString& question, const QString& detail,
              const std::vector<Choice>& choices)
{
    QMessageBox* box = makeMessageBox(owner, question, detail);
    QList<QAbstractButton*> buttons;
    for (const Choice& choice : choices)
        buttons << box->addButton(choice.text, buttons.isEmpty()            ? QMessageBox::AcceptRole
                                               : &choice == &choices.back() ? QMessageBox::RejectRole
                                                                            : QMessageBox::DestructiveRole);
    box->setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box->setEscapeButton(buttons.last());
    QObject::connect(box, &QDialog::finished, owner, [=] {
        if (const qsizetype index = buttons.indexOf(box->clickedButton()); index >= 0 && choices[index].run)
            choices[index].run();
    });
    box->open();
}

void askForText(QWidget* owner, const QString& title, const QString& prompt, const QString& text,
                std::function<void(const QString&)> accept)
{
    auto* edit = new QLineEdit(text);
    edit->setAccessibleName(title);
    QLabel* message = makePlainLabel(prompt);
    message->setMinimumHeight(2 * message->fontMetrics().lineSpacing());
    message->setAlignment(Qt::AlignBottom);
    openForm(owner, title, {message, edit}, message,
             [edit, accept = std::move(accept)] { accept(edit->text()); });
}

void askToChoose(QWidget* owner, const QString& question, const QStringList& choices,
                 std::function<void(const QString&)> use)
{
    auto* list = new QListWidget;
    list->setAccessibleName(question);
    list->addItems(choices);

    QDialog* dialog = makeDialog(owner, question, {list}, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    follow(list, &QListWidget::itemSelectionChanged, ok,
           [=] { ok->setEnabled(!list->selectedItems().isEmpty()); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog->findChild<QDialogButtonBox*>(), &QDialogButtonBox::accepted, dialog,
                     &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, owner,
                     [list, use = std::move(use)] { use(list->currentItem()->text()); });
    dialog->open();
}

void showReport(QWidget* owner, const QString& headline, const QString& text)
{
    auto* view = new QPlainTextEdit(text);
    view->setAccessibleName(headline);
    view->setReadOnly(true);
    view->setFrameShape(QFrame::NoFrame);
    view->viewport()->setAutoFillBackground(false);
    view->setMinimumWidth(view->fontMetrics().averageCharWidth() * 80);
    QDialog* dialog = makeDialog(owner, headline, {view}, QDialogButtonBox::Close);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace queenscope
