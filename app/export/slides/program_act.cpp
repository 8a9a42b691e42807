#include "app/export/slides/stage.h"
#include "app/paint/practice/program_cards.h"

namespace queenscope {
namespace {

/// A famous bug at one step. If it is for the class to find, the mistake follows.
class ProgramAct : public Stage::Act {
public:
    explicit ProgramAct(const ProgramView& view) { m_replay.setView(view); }

    bool advance() override
    {
        const bool more = m_replay.view().hidesMistake;
        if (more)
            m_replay.goToBug();
        return more;
    }

    [[nodiscard]] Frame frame() const override
    {
        if (!m_replay.hasRun())
            return {{},
                    Painter::tr("This slide follows a program of your own, which needs Queenscope itself.")};
        const auto [board, rest] = divide({{}, Frame::room}, Qt::Horizontal, 0.33);
        const auto [middle, calls] = divide(rest, Qt::Horizontal, 0.7);
        const bool showsVerdict = m_replay.isAtBug() || m_replay.view().step == 0;
        return {{{Painter::tr("Board"), board,
                  [this](const Painter& draw, const QRectF& box) {
                      paintProgramBoardCard(draw, box, m_replay, true);
                  }},
                 {m_replay.followed().name, middle,
                  [this](const Painter& draw, const QRectF& box) { paintMiddle(draw, box); }},
                 {Painter::tr("Call stack"), calls,
                  [this](const Painter& draw, const QRectF& box) {
                      paintProgramCallsCard(draw, box, m_replay);
                  }}},
                showsVerdict ? m_replay.headline() + ' ' + m_replay.detail() : m_replay.sentence()};
    }

private:
    void paintMiddle(const Painter& draw, const QRectF& box) const
    {
        draw.card(box, {});
        if (m_replay.view().panel == ProgramPanel::Tree)
            return RecordedTreeScene(m_replay, box).paint(draw);
        // Nobody can scroll a picture, so all of the program is made to fit.
        const bool isCode = m_replay.view().panel == ProgramPanel::Code;
        const QStringList lines = isCode ? m_replay.followed().lines : linesOf(m_replay.followed().output);
        const qreal scale =
            std::min(1.0, SourceScene::linesIn(inset(box, 8)) / (static_cast<qreal>(lines.size()) + 0.1));
        const PainterScope scope(draw.painter());
        draw.painter().scale(scale, scale);
        SourceScene{m_replay, lines, isCode}.paint(
            draw.zoomed(scale),
            QRectF({}, box.size() / scale).adjusted(space::padding + 1, 8, -space::padding - 1, 0), 0);
    }

    Replay m_replay;
};

} // namespace

std::unique_ptr<Stage::Act> makeProgramAct(const ProgramView& view)
{
    return std::make_unique<ProgramAct>(view);
}

} // namespace queenscope
