#include "app/widgets/dialogs/dialogs.h"
#include "app/window/parts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>

namespace queenscope {

namespace {

/// Without capitals, accents or the mark of a mnemonic.
QString plainly(const QString& text)
{
    return text.normalized(QString::NormalizationForm_D)
        .remove(QRegularExpression(R"(\p{Mn}|&)"))
        .toCaseFolded();
}

class CommandField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(CommandField)

public:
    explicit CommandField(const QList<QMenu*>& menus) : m_list(new QTreeWidget)
    {
        setPlaceholderText(tr("Type a few letters of a command"));
        setAccessibleName(placeholderText());
        m_list->setObjectName("commands");
        m_list->setAccessibleName(tr("Commands"));
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setMinimumSize(fontMetrics().averageCharWidth() * 100, fontMetrics().height() * 20);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        for (QMenu* menu : menus)
            gather(menu);
        connect(this, &QLineEdit::textChanged, this, &CommandField::filter);
        filter();
    }

    [[nodiscard]] QTreeWidget* list() const { return m_list; }
    [[nodiscard]] QPointer<QAction> chosen() const
    {
        return m_actions.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (isOneOf(*event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}))
            QCoreApplication::sendEvent(m_list, event);
        else
            QLineEdit::keyPressEvent(event);
    }

private:
    void gather(QMenu* menu)
    {
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (!action->isEnabled() || action->isSeparator() || m_actions.contains(action) ||
                action->objectName() == "all-commands")
                continue;
            if (action->menu() != nullptr) {
                gather(action->menu());
                continue;
            }
            const QString text = action->text().section('\t', 0, 0).remove(QRegularExpression("&(?!&)"));
            auto* item = new QTreeWidgetItem(m_list, {action->isChecked() ? text + "  ✓" : text,
                                                      menu->title().remove('&'),
                                                      action->shortcut().toString(QKeySequence::NativeText)});
            item->setSizeHint(0, {0, fontMetrics().height() * 8 / 5});
            for (const int column : {1, 2})
                item->setForeground(column, palette().placeholderText());
            m_actions << action;
        }
    }

    /// A command is listed if it has every word that was typed. The shortest name of those is chosen.
    void filter()
    {
        const QStringList words = plainly(text()).split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        const auto distance = [&](const QTreeWidgetItem* item) {
            return std::pair(!plainly(item->text(0)).contains(words.value(0)),
                             words.isEmpty() ? 0 : item->text(0).size());
        };
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            const QString all = plainly(item->text(0) + ' ' + item->text(1));
            item->setHidden(
                !std::ranges::all_of(words, [&](const QString& word) { return all.contains(word); }));
            if (!item->isHidden() && (best == nullptr || distance(item) < distance(best)))
                best = item;
        }
        m_list->setCurrentItem(best);
    }

    QTreeWidget* m_list;
    QList<QPointer<QAction>> m_actions;
};

} // namespace

void showCommands(QWidget* owner, const QList<QMenu*>& menus)
{
    auto* field = new CommandField(menus);
    QLabel* message = makePlainLabel({});
    QDialog* dialog =
        openForm(owner, CommandField::tr("All commands"), {field, field->list(), message}, message, [=] {
            const QPointer<QAction> action = field->chosen();
            if (action == nullptr)
                throw Refusal(CommandField::tr("No command of this page has those words."));
            // Once the dialog is gone, since the command may open another.
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        });
    QObject::connect(field, &QLineEdit::textEdited, message, &QLabel::clear);
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    QObject::connect(field->list(), &QTreeWidget::itemClicked, ok, &QPushButton::click);
}

} // namespace queenscope
