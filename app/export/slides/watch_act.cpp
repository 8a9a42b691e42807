#include "app/export/figures.h"
#include "app/export/slides/stage.h"
#include "app/model/lesson/walk.h"
#include "app/model/watch/timeline_model.h"
#include "app/paint/watch/code_scene.h"
#include "app/paint/watch/timeline_scene.h"
#include "app/paint/watch/watch_cards.h"

namespace queenscope {
namespace {

class WatchAct : public Stage::Act {
public:
    explicit WatchAct(const Stage::Context& context)
        : m_prepared(context.prepared), m_player(context.player), m_model(context.watch),
          m_tree(context.scheduler, m_player, m_model), m_timeline(context.scheduler, m_player, m_model)
    {
        m_model.setView(std::get<WatchView>(m_prepared.slide.view));
        m_tree.setActive(m_model.view().showTree);
    }

    bool advance() override
    {
        const bool more = hasMoreToWalk(m_prepared.slide, m_player, m_model);
        if (more)
            walkOn(m_prepared, m_player, m_model);
        return more;
    }

    [[nodiscard]] Frame frame() const override
    {
        const WatchView& view = m_model.view();
        Frame frame{{}, m_model.sentence()};
        const auto add = [&](bool shown, const QString& title, const QRectF& place, auto paint,
                             QSizeF room = {}) {
            if (shown)
                frame.panels.push_back(
                    {title, place,
                     [this, paint](const Painter& draw, const QRectF& box) { paint(draw, box, m_model); },
                     room});
        };
        const QRectF whole({}, Frame::room);
        const QRectF timeline = whole.adjusted(0, whole.height() - 78, 0, 0);
        const QRectF upper = whole.adjusted(0, 0, 0, view.showTimeline ? -timeline.height() - space::gap : 0);
        const auto [left, right] =
            divide(upper, Qt::Horizontal, view.boardShare, view.showsBoard(), view.hasSidePanels());
        const auto [top, bottom] = divide(right, Qt::Vertical, view.topShare, view.showCode || view.showFacts,
                                          view.showTree || view.showCalls);
        const auto [code, facts] = divide(top, Qt::Horizontal, view.codeShare, view.showCode, view.showFacts);
        const auto [tree, calls] =
            divide(bottom, Qt::Horizontal, view.treeShare, view.showTree, view.showCalls);
        const bool turned =
            view.showsBoard() && view.showFamily && m_model.snapshot().event.kind == EventKind::Solution;
        const bool roomy = left.width() - left.height() >= 400;
        auto [board, family] =
            divide(left, roomy ? Qt::Horizontal : Qt::Vertical, roomy ? 0.5 : 0.72, true, turned);
        // A board by itself is no wider than it needs, so that a narrow screen can enlarge it.
        if (roomy && !turned)
            board = centredOn(board.center(), board.height() + 60, board.height());

        add(view.showsBoard(), Painter::tr("Board"), board, paintBoardCard);
        add(turned, Painter::tr("Rotations and reflections"), family, paintFamilyCard, familyRoom);
        add(view.showCode, Painter::tr("Code"), code, paintCodeCard);
        add(
            view.showFacts, textOf(m_player.search().strategy).factsTitle, facts,
            [](const Painter& draw, const QRectF& box, const WatchModel& model) {
                paintFactsCard(draw, box, model.snapshot());
            },
            factsRoom(m_model.snapshot()));
        add(
            view.showTree, Painter::tr("Search tree"), tree,
            [this](const Painter& draw, const QRectF& box, const WatchModel&) { paintTreeCard(draw, box); },
            treeRoom(m_model.snapshot()));
        add(view.showCalls, Painter::tr("Call stack"), calls, paintCallsCard, callsRoom(m_model));
        add(view.showTimeline, Painter::tr("Timeline"), timeline,
            [this](const Painter& draw, const QRectF& box, const WatchModel& model) {
                draw.card(box, {});
                TimelineScene{m_timeline.timeline(),
                              model.snapshot().step,
                              !model.view().hidesSpoilers(),
                              m_timeline.caption(),
                              {}}
                    .paint(draw, box.adjusted(12, 12, -12, -4));
            });
        return frame;
    }

private:
    static void paintBoardCard(const Painter& draw, const QRectF& box, const WatchModel& model)
    {
        const Snapshot shown = model.previewed();
        draw.card(box, {});
        paintBoard(draw, boardGrid(box, shown), shown, boardOptionsOf(model.view()));
    }

    void paintTreeCard(const Painter& draw, const QRectF& box) const
    {
        const WatchView& view = m_model.view();
        const QSizeF room = treeBoxOn(box).size() - QSizeF(treeGutter, 0);
        const TreeLayout layout(m_tree.tree(), layoutKindOf(m_tree.style()), room, m_model.snapshot().size(),
                                m_model.numbering());
        // Nobody can drag a picture, so a whole tree is shown whole.
        TreeCamera camera;
        camera.setZoom(view.treeZoom.value_or(
                           m_tree.style() == TreeStyle::Path ? 1 : TreeCamera::fittingZoom(layout, room)),
                       layout, room);
        view.treeCentre ? camera.centreOn(*view.treeCentre, layout, room)
                        : camera.follow(m_tree.tree(), layout, room);
        camera.keepInBounds(layout, room);
        draw.card(box, Painter::tr("Search tree"));
        paintTree(draw, treeBoxOn(box), m_tree.tree(), layout, m_player.search().problem, camera);
        paintTreeFooter(draw, box, m_model, m_tree);
    }

    const PreparedSlide& m_prepared;
    Player& m_player;
    WatchModel& m_model;
    TreeModel m_tree;
    TimelineModel m_timeline;
};

} // namespace

std::unique_ptr<Stage::Act> makeWatchAct(const Stage::Context& context)
{
    return std::make_unique<WatchAct>(context);
}

} // namespace queenscope
