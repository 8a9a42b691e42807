#include "app/pages/practice/hand_page.h"

#include "app/pages/practice/practice_cards.h"
#include "app/pages/practice/practice_words.h"

namespace queenscope {

const PageType HandPage::pageType =
    practiceType<HandPage, HandView>("by-hand", QT_TRANSLATE_NOOP("Tabs", "&Solve it by hand"));

HandPage::HandPage(Session& session)
    : Page(pageType, session), hand(session.scheduler, session.player, session.history), cards(makeCards())
{
    connect(&hand, &HandBoard::changed, this, &Page::changed);
    connect(&hand, &HandBoard::restored, this, &Page::wanted);
}

HandPage::Cards HandPage::makeCards()
{
    const auto standing = [this] { return PracticeWords::standing(hand, numbering()); };
    return {
        {"hand-board", tr("Board"),
         [this](const Painter& draw, const QRectF& box) { paintHandCard(draw, box, hand, boardOptions()); },
         [=, this] { return numbering().position(hand.snapshot().board(), standing()); }},
        {"hand-standing", tr("How the board stands"),
         [this](const Painter& draw, const QRectF& box) {
             paintStandingCard(draw, box, hand, display().isDesk());
         },
         [=, this] { return PracticeWords::tally(hand) + '\n' + standing(); }, QSizeF(700, 420)},
        {"hand-help", tr("Help"), sceneOf(paintHelpCard, hand),
         [this] { return PracticeWords::help(hand, numbering()); }, QSizeF(700, 220)}};
}

Layout HandPage::layout()
{
    // A class sees the help only once it is asked for.
    return beside(cards.board,
                  above(cards.standing, when(display().isDesk() || hand.help(), cards.help),
                        display().isDesk() ? 0.65 : 0.5),
                  0.5);
}

void HandPage::setAids(bool shown)
{
    m_aids = shown;
    emit changed();
}

Slide HandPage::capture() const
{
    return slideOf(HandView{hand.queens(), m_aids,
                            hand.help() ? std::optional(hand.help()->request) : std::nullopt,
                            hand.crosses()});
}

void HandPage::restore(const Slide& slide)
{
    const auto& view = slide.view.as<HandView>();
    m_aids = view.aids;
    hand.setQueens(view.queens);
    hand.setCrosses(view.crosses);
    view.help ? hand.ask(*view.help) : hand.forgetHelp();
}

void HandPage::workOn(const Board& board)
{
    makeRoomFor(board);
    hand.setQueens(board.queens());
    hand.forgetHelp();
}

bool HandPage::receive(const Board& board)
{
    const bool fits = std::ssize(board.queens()) <= board.size();
    if (fits)
        workOn(board);
    return fits;
}

std::vector<Exportable> HandPage::exportables() const
{
    return {asBoard(fixedPicture(boardPicture(hand.snapshot(), {display().rays, display().numbers})))};
}

} // namespace queenscope
