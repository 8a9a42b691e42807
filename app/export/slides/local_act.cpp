#include "app/export/slides/stage.h"
#include "app/model/local/local_words.h"
#include "app/paint/local/local_cards.h"

namespace queenscope {
namespace {

class LocalAct : public Stage::Act {
public:
    explicit LocalAct(const Stage::Context& context)
        : m_model(context.scheduler, context.player),
          m_last(static_cast<int>(context.prepared.slide.steps().last)),
          m_numbering(context.watch.numbering())
    {
        m_model.show(std::get<LocalView>(context.prepared.slide.view),
                     static_cast<int>(context.prepared.slide.step));
    }

    bool advance() override
    {
        const bool more =
            m_model.movesMade() < m_last && m_model.run() != nullptr && !m_model.run()->isOver();
        if (more)
            m_model.step();
        return more;
    }

    [[nodiscard]] Frame frame() const override
    {
        const bool tries = m_model.view().trials;
        const auto [board, rest] = divide({{}, Frame::room}, Qt::Horizontal, 0.42);
        const auto [costs, trials] = divide(rest, Qt::Vertical, 0.55, true, tries);
        Frame frame{
            {{Painter::tr("Board"), board,
              [this](const Painter& draw, const QRectF& box) { paintLocalBoardCard(draw, box, m_model); }},
             {Painter::tr("Cost"), costs,
              [this](const Painter& draw, const QRectF& box) { paintCostCard(draw, box, m_model.run()); }}},
            LocalWords::sentence(m_model, m_numbering)};
        if (tries)
            frame.panels.push_back({LocalWords::successes(m_model.trials()), trials,
                                    [this](const Painter& draw, const QRectF& box) {
                                        paintTrialsCard(draw, box, m_model.trials());
                                    }});
        return frame;
    }

private:
    LocalModel m_model;
    int m_last;
    Numbering m_numbering;
};

} // namespace

std::unique_ptr<Stage::Act> makeLocalAct(const Stage::Context& context)
{
    return std::make_unique<LocalAct>(context);
}

} // namespace queenscope
