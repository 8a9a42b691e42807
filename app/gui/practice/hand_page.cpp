#include "app/gui/practice/hand_page.h"

#include "app/gui/widgets/look/arrangement.h"
#include "app/model/practice/practice_words.h"
#include "app/paint/practice/practice_cards.h"

#include <QGridLayout>

namespace queenscope {

HandPage::HandPage(const Shared& shared)
    : m_styling(shared.styling), m_hand(shared.scheduler, shared.player, shared.history),
      m_menu(new QMenu(tr("&Board"), this)), m_panel(new HandPanel(shared, m_hand))
{
    setFocusTarget(m_panel);
    QWidget* standing = makeStanding();
    QWidget* help = makeHelp();
    layOutBeside(this, m_styling, {m_panel, standing, help}, 13, 7);
    // A class sees the help only once it is asked for.
    const auto fit = [this, help] {
        help->setVisible(!m_styling.isPresenting() || m_hand.help());
        static_cast<QGridLayout*>(layout())->setRowStretch(1, help->isHidden() ? 0 : 7);
    };
    m_styling.follow(help, fit);
    connect(&m_hand, &HandBoard::changed, help, fit);
}

void HandPage::setAids(bool shown)
{
    m_aids->setChecked(shown);
    m_panel->setAids(shown);
    emit aidsChanged();
}

Button* HandPage::addButton(const ActionSpec& spec, std::function<void()> run)
{
    return new Button(m_styling, addCommand(m_menu, spec, std::move(run)));
}

QWidget* HandPage::makeStanding()
{
    auto* card = new Canvas(m_styling, [this](const Painter& draw, const QRectF& box) {
        paintStandingCard(draw, box, m_hand, !m_styling.isPresenting());
    });
    card->setNaturalSize([] { return QSizeF(700, 420); });
    card->setNames("hand-standing", tr("How the board stands"));
    Button* clear = addButton({"hand-clear", tr("&Start Again"), {Qt::Key_Home}, tr("Start again")},
                              [this] { m_hand.setQueens({}); });
    Button* goOn = addButton({"hand-search",
                              tr("&Let the Search Go On from Here"),
                              {Qt::Key_W},
                              tr("Let the search go on from here")},
                             [this] { emit searchRequested(withQueens(m_hand.problem(), m_hand.queens())); });
    m_aids =
        addSwitch(m_menu, {"hand-aids", tr("Show &Attacked Squares"), {Qt::Key_S}, tr("Attacked squares")},
                  [this](bool on) { setAids(on); });
    m_aids->setChecked(true);
    card->announceChanges();
    addToFoot(*card, m_styling, {clear, new Button(m_styling, m_aids), goOn});
    follow(&m_hand, &HandBoard::changed, card, [=, this] {
        clear->defaultAction()->setEnabled(!m_hand.queens().empty());
        goOn->defaultAction()->setEnabled(m_hand.snapshot().clashes.empty());
        card->setDescription(PracticeWords::tally(m_hand) + '\n' +
                             PracticeWords::standing(m_hand, m_styling.numbering()));
        card->update();
    });
    return card;
}

QWidget* HandPage::makeHelp()
{
    auto* card = new Canvas(
        m_styling, [this](const Painter& draw, const QRectF& box) { paintHelpCard(draw, box, m_hand); });
    card->setNaturalSize([] { return QSizeF(700, 220); });
    card->setNames("hand-help", tr("Help"));
    card->announceChanges();
    m_menu->addSeparator();
    const auto asking = [this](HelpRequest request) { return [this, request] { m_hand.ask(request); }; };
    Button* completions =
        addButton({"completions", tr("Can It Be &Completed?"), {Qt::Key_C}, tr("Can it be completed?")},
                  asking(HelpRequest::Completions));
    Button* hint = addButton({"hint", tr("&Hint"), {Qt::Key_H}, tr("Hint")}, asking(HelpRequest::Hint));
    Button* blame =
        addButton({"blame", tr("&Where Did It Go Wrong?"), {Qt::Key_G}, tr("Where did it go wrong?")},
                  asking(HelpRequest::Blame));
    addToFoot(*card, m_styling, {completions, hint, blame});
    follow(&m_hand, &HandBoard::changed, card, [=, this] {
        card->setDescription(PracticeWords::help(m_hand, m_styling.numbering()));
        card->update();
    });
    return card;
}

} // namespace queenscope
