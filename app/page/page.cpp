#include "app/page/page.h"

#include "app/paint/board/board_scene.h"
#include "core/teach/advice.h"

namespace queenscope {

Page::Page(const PageType& type, Session& session) : m_type(type), m_session(session)
{
    connect(&session, &Session::displayChanged, this, &Page::changed);
}

void Page::setQueens(int size)
{
    if (size != queens())
        m_session.history.setProblem(Problem(size));
}

void Page::makeRoomFor(const Board& board)
{
    if (!problem().admits(board))
        m_session.history.setProblem(Problem(board.size()));
}

bool Page::shows(const Slide& slide) const
{
    const Slide now = capture();
    const bool isAtStep =
        slide.to ? slide.steps().contains(now.step) : now.step == slide.step && now.moment == slide.moment;
    return !slide.textOnly && slide.isOn(m_type) && now.search == slide.search &&
           now.language == slide.language && now.rays == slide.rays && now.numbers == slide.numbers &&
           (isAtStep || !m_type.hasSteps()) && viewAsOf(slide) == slide.view;
}

void Page::setActive(bool active)
{
    if (std::exchange(m_isActive, active) == active)
        return;
    if (!active)
        pause();
    emit activeChanged();
}

std::vector<Exportable> Page::exportables() const
{
    const auto shown = board();
    if (!shown)
        return {};
    return {asBoard(fixedPicture(boardPicture(snapshotByHand(Problem(shown->size()), shown->queens()),
                                              {display().rays, display().numbers})))};
}

} // namespace queenscope
