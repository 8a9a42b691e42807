#include "app/paint/tree/tree_scene.h"

#include "app/paint/board/grid.h"

#include <map>

namespace queenscope {
namespace {

using State = TreeNode::State;

void paintFolded(const Painter& draw, const QRectF& body, const TreeLayout::Place& place)
{
    const Theme& theme = draw.theme();
    const bool fruitful = !place.solutions.isEmpty();
    // The top is flat where a point would be too narrow for the text.
    const qreal top = std::max(0.0, Painter::width(place.text, treeNodeType) - 5) / 2;
    draw.polygon({{body.center().x() - top, body.top() - 1},
                  {body.center().x() + top, body.top() - 1},
                  body.bottomRight(),
                  body.bottomLeft()},
                 fruitful ? theme.success : theme.muted);
    draw.label(body.center() + QPointF(0, 3.5), place.text, treeNodeType, theme.onAccent);
    const qreal halo = place.body.width() - body.width();
    const QRectF note(place.body.left() - place.noteWidth, body.center().y() - 1,
                      place.noteWidth - 1 - halo / 2, 10);
    const auto write = [&](QPointF right, const QString& text, const QColor& color) {
        draw.label(right - QPointF(Painter::width(text, draw.legible(treeNoteType)) / 2, 0), text,
                   treeNoteType, color);
    };
    write({note.right(), note.center().y() - (fruitful ? draw.legible(treeNoteType).size : 0)}, place.nodes,
          theme.muted);
    if (fruitful) {
        write({note.right() - 8, note.center().y() + 1}, place.solutions, theme.success);
        draw.diamond({note.right() - 3.5, note.center().y() + 1}, 3.3, theme.success);
    }
}

void paintNode(const Painter& draw, const TreeNode& node, const TreeLayout::Place& place)
{
    const Theme& theme = draw.theme();
    const QPointF centre = place.body.center();
    const QRectF body =
        node.current && node.state != State::Rejected ? place.body.adjusted(2, 0, -2, 0) : place.body;
    const qreal radius = body.height() / 2;
    if (node.current) {
        const QRectF halo =
            centredOn(centre, place.body.width() + 1, node.depth == 0 ? 17 : body.height() + 5);
        draw.rounded(halo, isFolded(node) ? 5 : halo.height() / 2,
                     node.state == State::Rejected ? theme.dangerWash : theme.markerWash,
                     QPen(theme.marker, 2));
    }
    QColor text = theme.onAccent;
    const QColor solid = node.state == State::OnPath ? theme.accent : theme.muted;
    if (node.depth == 0) {
        draw.circle(centre, 6, theme.accent);
    } else if (node.state == State::Rejected) {
        draw.cross(centre, 2.8, theme.danger);
        return;
    } else if (isFolded(node)) {
        paintFolded(draw, body, place);
        return;
    } else if (node.state == State::Untried || node.state == State::Omitted) {
        if (node.state == State::Untried)
            draw.rounded(inset(body, 0.5), radius, theme.card, QPen(theme.faint, 1));
        text = theme.muted;
    } else if (node.verdict == Verdict::Solution) {
        draw.diamond(centre, radius + 1, theme.success);
        if (place.text.size() > 2)
            return;
    } else if (node.verdict != Verdict::None) {
        draw.rounded(inset(body, 1), 2, theme.danger);
    } else {
        draw.rounded(body, radius, solid);
    }
    draw.label(centre, place.text, treeNodeType, text);
}

void paintBoardNode(const Painter& draw, const Tree& tree, int index, const QRectF& body,
                    const Problem& problem)
{
    const Theme& theme = draw.theme();
    const TreeNode& node = tree.nodes[index];
    std::vector<Square> queens = problem.givens();
    for (int i = index; i > 0; i = tree.nodes[i].parent)
        queens.push_back(tree.nodes[i].onBoard);
    const QColor frame = node.current                        ? theme.marker
                         : node.verdict == Verdict::Solution ? theme.success
                         : node.state == State::OnPath       ? theme.accent
                                                             : theme.faint;
    draw.fill(inset(body, frame == theme.faint ? -1 : -2.5), frame);
    paintThumbnail(draw, {body, problem.size(), draw.numbering().byColumns}, {problem.size(), queens},
                   theme.ink, &problem);
    if (node.verdict == Verdict::Solution)
        draw.diamond(body.topRight(), 6, theme.success);
}

/// Where levels are close, slanting lines would run through other nodes, so edges keep to the gap between.
void paintEdge(const Painter& draw, const TreeNode& node, const QRectF& parent, const QRectF& body,
               bool square)
{
    const Theme& theme = draw.theme();
    const bool rejectedNow = node.current && node.state == State::Rejected;
    const bool bold = node.state == State::OnPath || rejectedNow;
    const QColor color =
        rejectedNow ? theme.danger
        : bold      ? theme.accent
                    : mix(theme.card, theme.faint, node.state == State::Finished && !square ? 1 : 0.6);
    const QPointF from(parent.center().x(), parent.bottom() - 3);
    const QPointF to(body.center().x(), body.top() + (node.state == State::Rejected && !rejectedNow ? 3 : 1));
    if (!square)
        return draw.line(from, to, QPen(color, bold ? 2.2 : 0));
    const qreal gap = (parent.bottom() + body.top()) / 2 - 0.5;
    for (const QRectF& stretch :
         {QRectF(from, QPointF(from.x(), gap)), QRectF(QPointF(from.x(), gap), QPointF(to.x(), gap)),
          QRectF(QPointF(to.x(), gap), to)})
        draw.fill(inset(stretch.normalized(), bold ? -1 : -0.5), color);
}

/// Lines for the queens and marks for the solutions, and nothing else.
void paintFromAfar(const Painter& draw, const QRectF& box, const Tree& tree, const TreeLayout& layout,
                   TreeCamera camera)
{
    const Theme& theme = draw.theme();
    const auto at = [&](int i) { return camera.toScene(box, layout.places[i].body.center()); };
    const auto count = static_cast<int>(tree.nodes.size());
    for (int i = 1; i < count; ++i) {
        const TreeNode& node = tree.nodes[i];
        if (node.state == State::OnPath || (node.current && node.state == State::Rejected))
            draw.line(at(node.parent), at(i),
                      QPen(node.state == State::OnPath ? theme.accent : theme.danger, 2.2));
        else if (node.state == State::Finished)
            draw.line(at(node.parent), at(i), QPen(theme.faint, 0));
    }
    for (int i = 0; i < count; ++i) {
        if (tree.nodes[i].verdict == Verdict::Solution)
            draw.diamond(at(i), 4.5, theme.success);
        if (tree.nodes[i].current)
            draw.circle(at(i), 5, Qt::transparent, QPen(theme.marker, 2.5));
    }
}

void paintLevelNames(const Painter& draw, const QRectF& box, const TreeLayout& layout, TreeCamera camera)
{
    // Names too close together are thinned out.
    const int every = qCeil(13 / std::max(layout.levelPitch * camera.zoom.height(), 1.0));
    for (int depth = every; depth <= layout.levelNames.size(); depth += every) {
        const QString& name = layout.levelNames[depth - 1];
        const qreal y = camera.toScene(box, {0, layout.firstLevel + depth * layout.levelPitch}).y();
        if (y > box.top() + 8 && y < box.bottom() - 8)
            draw.text({box.left(), y - 8, treeGutter, 16}, Qt::AlignLeft, name,
                      Painter::fitting(name, type::caption, treeGutter - 8), draw.theme().muted);
    }
}

/// At its usual size a node cut by the edge would show half a number, so it waits until it is wholly in view.
/// Larger ones would leave holes, so they are cut.
class TreeView {
public:
    TreeView(const TreeLayout& layout, const QRectF& box, TreeCamera camera)
        : m_layout(layout), m_area(camera.toLayout(box, box.topLeft() + QPointF(treeGutter, 0)),
                                   camera.toLayout(box, box.bottomRight())),
          m_cuts(layout.kind == TreeLayout::Kind::Boards || camera.zoom.width() > 1)
    {
    }

    [[nodiscard]] const QRectF& area() const { return m_area; }
    [[nodiscard]] bool cuts() const { return m_cuts; }
    [[nodiscard]] bool shows(int node) const
    {
        const TreeLayout::Place& place = m_layout.places[node];
        return !place.body.isEmpty() &&
               (m_cuts ? m_area.intersects(place.extent()) : inset(m_area, -1).contains(place.extent()));
    }

private:
    const TreeLayout& m_layout;
    QRectF m_area;
    bool m_cuts;
};

/// The children of an opened subtree share a level with the path's, so a tray holds them together.
void paintTrays(const Painter& draw, const Tree& tree, const TreeLayout& layout, const TreeView& view)
{
    std::map<int, QRectF> trays;
    for (int i = 1; i < std::ssize(tree.nodes); ++i) {
        if (const int parent = tree.nodes[i].parent;
            tree.nodes[parent].state == State::Finished && view.shows(i))
            trays[parent] |= layout.places[i].extent();
    }
    const Theme& theme = draw.theme();
    for (const auto& [parent, children] : trays) {
        const QRectF tray = children.adjusted(-3, -2, 3, 2);
        draw.fill(tray, theme.chip);
        draw.frame(tray, 1, theme.faint);
    }
}

void paintEdges(const Painter& draw, const Tree& tree, const TreeLayout& layout, const TreeView& view)
{
    const bool square = layout.kind == TreeLayout::Kind::Levels && layout.levelPitch < 33;
    const CrispScope crisp(draw.painter(), square);
    for (const bool bold : {false, true}) {
        for (int i = 1; i < std::ssize(tree.nodes); ++i) {
            const TreeNode& node = tree.nodes[i];
            const QRectF& body = layout.places[i].body;
            const QRectF& parent = layout.places[node.parent].body;
            if (bold == (node.state == State::OnPath || node.current) &&
                (view.shows(i) || (node.open && view.area().intersects(body | parent))))
                paintEdge(draw, node, parent, body, square);
        }
    }
}

/// A level that goes on beyond the view gets an arrow on that side.
void paintArrows(const Painter& draw, const QRectF& box, const Tree& tree, const TreeLayout& layout,
                 TreeCamera camera)
{
    const TreeView view(layout, box, camera);
    std::array<std::array<bool, 2>, maxSize + 1> hinted{};
    for (int i = 0; i < std::ssize(tree.nodes); ++i) {
        const QRectF& body = layout.places[i].body;
        if (body.isEmpty() || view.shows(i) || body.top() < view.area().top() ||
            body.bottom() > view.area().bottom())
            continue;
        const bool right = body.center().x() > view.area().center().x();
        if (!std::exchange(hinted.at(tree.nodes[i].depth).at(right ? 1 : 0), true))
            draw.label({right ? box.right() + 5 : box.left() + treeGutter - 5,
                        camera.toScene(box, body.center()).y()},
                       right ? "›" : "‹", type::strong, draw.theme().muted);
    }
}

} // namespace

void paintTree(const Painter& draw, const QRectF& box, const Tree& tree, const TreeLayout& layout,
               const Problem& problem, TreeCamera camera)
{
    paintLevelNames(draw, box, layout, camera);
    if (!camera.isDistant())
        paintArrows(draw, box, tree, layout, camera);
    QPainter& painter = draw.painter();
    const PainterScope scope(painter);
    const QRectF window = box.adjusted(treeGutter, 0, 0, 0);
    const TreeView view(layout, box, camera);
    // A whole node may have a halo beyond the edge, and a cut one must keep clear of the legend.
    painter.setClipRect(view.cuts() ? window.adjusted(0, -2, 0, -3) : inset(window, -3), Qt::IntersectClip);
    if (camera.isDistant())
        return paintFromAfar(draw, box, tree, layout, camera);
    painter.translate(window.topLeft() + camera.offset);
    painter.scale(camera.zoom.width(), camera.zoom.height());
    if (layout.kind == TreeLayout::Kind::Levels)
        paintTrays(draw, tree, layout, view);
    paintEdges(draw, tree, layout, view);
    const Painter zoomed = draw.zoomed(camera.zoom.width());
    for (int i = 0; i < std::ssize(tree.nodes); ++i) {
        if (!view.shows(i))
            continue;
        if (layout.kind == TreeLayout::Kind::Boards)
            paintBoardNode(draw, tree, i, layout.places[i].body, problem);
        else
            paintNode(zoomed, tree.nodes[i], layout.places[i]);
    }
}

void paintTreeLegend(const Painter& draw, const QRectF& box, Strategy strategy)
{
    const Theme& theme = draw.theme();
    const Type type = draw.legible(type::caption.sized(10));
    qreal x = box.right();
    const auto entry = [&](const QString& text, auto paintShape) {
        const qreal width = Painter::width(text, type);
        if (x - width - 13 < box.left())
            return;
        draw.text({x - width, box.top(), width, box.height()}, Qt::AlignLeft, text, type, theme.muted);
        paintShape(QPointF(x - width - 8, box.center().y()));
        x -= width + 26;
    };
    entry(Painter::tr("still to try"),
          [&](QPointF at) { draw.circle(at, 4, theme.card, QPen(theme.muted, 1)); });
    if (rulesOf(strategy).testsEverySquare)
        entry(Painter::tr("rejected"), [&](QPointF at) { draw.cross(at, 2.8, theme.danger); });
    if (!rulesOf(strategy).rowByRow)
        entry(Painter::tr("failed"), [&](QPointF at) { draw.fill(centredOn(at, 7, 7), theme.danger); });
    entry(Painter::tr("solutions"), [&](QPointF at) { draw.diamond(at, 4.5, theme.success); });
    entry(Painter::tr("finished, with its nodes"), [&](QPointF at) {
        draw.polygon({at - QPointF(0, 4.5), at + QPointF(5, 4.5), at + QPointF(-5, 4.5)}, theme.muted);
    });
}

} // namespace queenscope
