#include "app/pages/practice/controls/hand_panel.h"

namespace queenscope {

namespace {

class HandScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(HandScreen)

public:
    HandScreen(HandPage& page, const Shared& shared) : Screen(page, shared)
    {
        HandBoard& hand = page.hand;
        setFocusTarget(add(page.cards.board, new HandPanel(shared, page)));
        QMenu* menu = addMenu(tr("&Board"));
        QAction* clear =
            addCommand(menu, {"hand-clear", tr("&Start Again"), {Qt::Key_Home}, tr("Start again")},
                       [&hand] { hand.setQueens({}); });
        QAction* search =
            addCommand(menu,
                       {"hand-search",
                        tr("&Let the Search Go On from Here"),
                        {Qt::Key_W},
                        tr("Let the search go on from here")},
                       [shared, &page] {
                           shared.history.setProblem(withQueens(page.problem(), page.hand.queens()));
                           shared.player.goToStart();
                           emit page.searchRequested();
                       });
        QAction* aids =
            addSwitch(menu, {"hand-aids", tr("Show &Attacked Squares"), {Qt::Key_S}, tr("Attacked squares")},
                      [&page](bool on) { page.setAids(on); });
        onChange([=, &page] {
            clear->setEnabled(!page.hand.queens().empty());
            search->setEnabled(page.hand.snapshot().clashes.empty());
            aids->setChecked(page.showsAids());
        });
        Canvas* standing = add(page.cards.standing);
        standing->announceChanges();
        addToFoot(*standing, styling(), {button(clear), button(aids), button(search)});

        menu->addSeparator();
        const auto asking = [&](const ActionSpec& spec, HelpRequest request) {
            return button(addCommand(menu, spec, [&hand, request] { hand.ask(request); }));
        };
        Canvas* help = add(page.cards.help);
        help->announceChanges();
        addToFoot(
            *help, styling(),
            {asking({"completions", tr("Can It Be &Completed?"), {Qt::Key_C}, tr("Can it be completed?")},
                    HelpRequest::Completions),
             asking({"hint", tr("&Hint"), {Qt::Key_H}, tr("Hint")}, HelpRequest::Hint),
             asking({"blame", tr("&Where Did It Go Wrong?"), {Qt::Key_G}, tr("Where did it go wrong?")},
                    HelpRequest::Blame)});
    }
};

} // namespace

Screen* HandPage::makeScreen(const Shared& shared)
{
    return new HandScreen(*this, shared);
}

} // namespace queenscope
