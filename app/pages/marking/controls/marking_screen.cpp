#include "app/pages/marking/controls/class_bar.h"
#include "app/widgets/cards/card_list.h"
#include "app/widgets/dialogs/file_dialogs.h"

namespace queenscope {

namespace {

class MarkingScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(MarkingScreen)

public:
    MarkingScreen(MarkingPage& page, const Shared& shared) : Screen(page, shared)
    {
        const MarkingPage::Cards& cards = page.cards;
        QMenu* menu = addMenu(tr("&Marking"));
        QAction* folder =
            addCommand(menu,
                       {"open-folder",
                        tr("&Open a Class’s Folder…"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                        tr("Open folder…")},
                       [this, &page] {
                           askForFolder(this, tr("Open a class’s folder"),
                                        [&page](const QString& path) { emit page.folderChosen(path); });
                       });
        layOutRow(add(cards.invitation), styling(),
                  {button(folder), button(shared.open), button(shared.paste)}, 8, {0, 190, 0, 0})
            ->setAlignment(Qt::AlignCenter);
        add(cards.bar, new ClassBar(shared, page, menu));
        QAction* work = addCommand(
            menu, {"work-on-it", tr("&Work on This Board by Hand"), {Qt::Key_W}, tr("Work on this board")},
            [&page] { emit page.workRequested(page.board().value_or(Board())); });
        Canvas* summary = add(cards.summary);
        summary->announceChanges();
        addToHead(*summary, styling(), {button(work, Button::Style::Small)});

        auto* students =
            add(cards.students, new CardList(styling(), [&page](int row) { return page.studentAt(row); }));
        auto* findings =
            add(cards.findings, new CardList(styling(), [&page](int row) { return page.findingAt(row); }));
        connect(students, &CardList::chosen, &page, &MarkingPage::chooseStudent);
        connect(findings, &CardList::chosen, &page, &MarkingPage::chooseFinding);
        connect(findings, &CardList::opened, work, &QAction::trigger);
        setFocusPolicy(Qt::ClickFocus);
        onChange([=, this, &page] {
            for (const auto& [widget, list] :
                 {std::pair(students, page.students()), {findings, page.findings()}})
                widget->setRows(list.title, list.count, list.chosen);
            work->setEnabled(page.board().has_value());
            setFocusTarget(page.shown().marks.submissions.size() > 1 ? students : findings);
        });
    }
};

} // namespace

Screen* MarkingPage::makeScreen(const Shared& shared)
{
    return new MarkingScreen(*this, shared);
}

} // namespace queenscope
