#include "app/paint/tree_scene.h"

#include "app/paint/grid.h"

namespace queenscope {
namespace {

using State = TreeNode::State;

void paintFolded(const Easel& easel, const QRectF& body, const TreeLayout::Place& place)
{
    const Theme& theme = easel.theme();
    const bool fruitful = !place.solutions.isEmpty();
    // The top is flat where a point would be too narrow for the text.
    const qreal top = std::max(0.0, Easel::width(place.text, treeNodeType) - 5) / 2;
    easel.polygon({{body.center().x() - top, body.top() - 1},
                   {body.center().x() + top, body.top() - 1},
                   body.bottomRight(),
                   body.bottomLeft()},
                  fruitful ? theme.success : theme.muted);
    easel.label(body.center() + QPointF(0, 3.5), place.text, treeNodeType, theme.onAccent);
    const QRectF note(place.body.left() - place.noteWidth, body.center().y() - 1, place.noteWidth - 1, 10);
    easel.text(note.translated(0, fruitful ? -9 : 0), Qt::AlignRight, place.nodes, treeNoteType, theme.muted);
    if (fruitful) {
        easel.text(note.adjusted(0, 1, -8, 1), Qt::AlignRight, place.solutions, treeNoteType, theme.success);
        easel.diamond({note.right() - 3.5, note.center().y() + 1}, 3.3, theme.success);
    }
}

void paintNode(const Easel& easel, const TreeNode& node, const TreeLayout::Place& place)
{
    const Theme& theme = easel.theme();
    const QPointF centre = place.body.center();
    const QRectF body =
        node.current && node.state != State::Rejected ? place.body.adjusted(2, 0, -2, 0) : place.body;
    const qreal radius = body.height() / 2;
    if (node.current) {
        const QRectF halo =
            centredOn(centre, place.body.width() + 1, node.depth == 0 ? 17 : body.height() + 5);
        easel.rounded(halo, isFolded(node) ? 5 : halo.height() / 2,
                      node.state == State::Rejected ? theme.dangerWash : theme.markerWash,
                      QPen(theme.marker, 2));
    }
    QColor text = theme.onAccent;
    const QColor solid = node.state == State::OnPath ? theme.accent : theme.muted;
    if (node.depth == 0) {
        easel.circle(centre, 6, theme.accent);
    } else if (node.state == State::Rejected) {
        easel.cross(centre, 2.8, theme.danger);
        return;
    } else if (isFolded(node)) {
        paintFolded(easel, body, place);
        return;
    } else if (node.state == State::Untried || node.state == State::Omitted) {
        if (node.state == State::Untried)
            easel.rounded(inset(body, 0.5), radius, theme.card, QPen(theme.faint, 1));
        text = theme.muted;
    } else if (node.verdict == Verdict::Solution) {
        easel.diamond(centre, radius + 1, theme.success);
        if (place.text.size() > 2)
            return;
    } else if (node.verdict != Verdict::None) {
        easel.rounded(inset(body, 1), 2, theme.danger);
    } else {
        easel.rounded(body, radius, solid);
    }
    easel.label(centre, place.text, treeNodeType, text);
}

void paintBoardNode(const Easel& easel, const Tree& tree, int index, const QRectF& body,
                    const Problem& problem)
{
    const Theme& theme = easel.theme();
    const TreeNode& node = tree.nodes[index];
    std::vector<Square> queens = problem.givens();
    for (int i = index; i > 0; i = tree.nodes[i].parent)
        queens.push_back(tree.nodes[i].onBoard);
    const QColor frame = node.current                        ? theme.marker
                         : node.verdict == Verdict::Solution ? theme.success
                         : node.state == State::OnPath       ? theme.accent
                                                             : theme.faint;
    easel.fill(inset(body, frame == theme.faint ? -1 : -2.5), frame);
    paintThumbnail(easel, {body, problem.size()}, {problem.size(), queens}, theme.ink, &problem);
    if (node.verdict == Verdict::Solution)
        easel.diamond(body.topRight(), 6, theme.success);
}

/// Where levels are close, slanting lines would run through other nodes, so edges keep to the gap between.
void paintEdge(const Easel& easel, const TreeNode& node, const QRectF& parent, const QRectF& body,
               bool square)
{
    const Theme& theme = easel.theme();
    const bool rejectedNow = node.current && node.state == State::Rejected;
    const bool bold = node.state == State::OnPath || rejectedNow;
    const QColor color =
        rejectedNow ? theme.danger
        : bold      ? theme.accent
                    : mix(theme.card, theme.faint, node.state == State::Finished && !square ? 1 : 0.6);
    const QPointF from(parent.center().x(), parent.bottom() - 3);
    const QPointF to(body.center().x(), body.top() + (node.state == State::Rejected && !rejectedNow ? 3 : 1));
    if (!square)
        return easel.line(from, to, QPen(color, bold ? 2.2 : 0));
    const qreal gap = (parent.bottom() + body.top()) / 2 - 0.5;
    for (const QRectF& stretch :
         {QRectF(from, QPointF(from.x(), gap)), QRectF(QPointF(from.x(), gap), QPointF(to.x(), gap)),
          QRectF(QPointF(to.x(), gap), to)})
        easel.fill(inset(stretch.normalized(), bold ? -1 : -0.5), color);
}

/// Lines for the queens and marks for the solutions, and nothing else.
void paintFromAfar(const Easel& easel, const QRectF& box, const Tree& tree, const TreeLayout& layout,
                   TreeCamera camera)
{
    const Theme& theme = easel.theme();
    const auto at = [&](int i) { return camera.toScene(box, layout.places[i].body.center()); };
    const auto count = static_cast<int>(tree.nodes.size());
    for (int i = 1; i < count; ++i) {
        const TreeNode& node = tree.nodes[i];
        if (node.state == State::Finished || node.state == State::OnPath)
            easel.line(at(node.parent), at(i),
                       node.state == State::OnPath ? QPen(theme.accent, 2.2) : QPen(theme.faint, 0));
    }
    for (int i = 0; i < count; ++i) {
        if (tree.nodes[i].verdict == Verdict::Solution)
            easel.diamond(at(i), 4.5, theme.success);
        if (tree.nodes[i].current)
            easel.circle(at(i), 5, Qt::transparent, QPen(theme.marker, 2.5));
    }
}

void paintLevelNames(const Easel& easel, const QRectF& box, const TreeLayout& layout, TreeCamera camera)
{
    // Names too close together are thinned out.
    const int every = qCeil(13 / std::max(layout.levelPitch * camera.zoom.height(), 1.0));
    for (int depth = every; depth <= layout.levelNames.size(); depth += every) {
        const QString& name = layout.levelNames[depth - 1];
        const qreal y = camera.toScene(box, {0, layout.firstLevel + depth * layout.levelPitch}).y();
        if (y > box.top() + 8 && y < box.bottom() - 8)
            easel.text({box.left(), y - 8, treeGutter, 16}, Qt::AlignLeft, name,
                       Easel::fitting(name, type::caption, treeGutter - 8), easel.theme().muted);
    }
}

/// A node cut by the edge would show half a number, so it waits until it is wholly in view.
bool isInView(const TreeLayout& layout, int index, const QRectF& view)
{
    const TreeLayout::Place& place = layout.places[index];
    const QRectF extent = place.body.adjusted(-place.noteWidth, 0, 0, 0);
    return !place.body.isEmpty() &&
           (layout.kind == TreeLayout::Kind::Boards ? view.intersects(extent)
                                                    : inset(view, -1).contains(extent));
}

void paintEdges(const Easel& easel, const Tree& tree, const TreeLayout& layout, const QRectF& view)
{
    const bool square = layout.kind == TreeLayout::Kind::Levels && layout.levelPitch < 33;
    const CrispScope crisp(easel.painter(), square);
    for (const bool bold : {false, true}) {
        for (int i = 1; i < std::ssize(tree.nodes); ++i) {
            const TreeNode& node = tree.nodes[i];
            const QRectF& body = layout.places[i].body;
            const QRectF& parent = layout.places[node.parent].body;
            if (bold == (node.state == State::OnPath || node.current) &&
                (isInView(layout, i, view) || (node.open && view.intersects(body | parent))))
                paintEdge(easel, node, parent, body, square);
        }
    }
}

/// A level that goes on beyond the view gets an arrow on that side.
void paintNodes(const Easel& easel, const Tree& tree, const TreeLayout& layout, const Problem& problem,
                const QRectF& view)
{
    std::array<std::array<bool, 2>, maxSize + 1> hinted{};
    for (int i = 0; i < std::ssize(tree.nodes); ++i) {
        const QRectF& body = layout.places[i].body;
        if (!isInView(layout, i, view)) {
            const bool right = body.center().x() > view.center().x();
            const bool level = !body.isEmpty() && body.top() >= view.top() && body.bottom() <= view.bottom();
            if (level && !std::exchange(hinted.at(tree.nodes[i].depth).at(right ? 1 : 0), true))
                easel.label({right ? view.right() + 4 : view.left() - 4, body.center().y()},
                            right ? "›" : "‹", type::strong, easel.theme().muted);
        } else if (layout.kind == TreeLayout::Kind::Boards) {
            paintBoardNode(easel, tree, i, body, problem);
        } else {
            paintNode(easel, tree.nodes[i], layout.places[i]);
        }
    }
}

} // namespace

void paintTree(const Easel& easel, const QRectF& box, const Tree& tree, const TreeLayout& layout,
               const Problem& problem, TreeCamera camera)
{
    paintLevelNames(easel, box, layout, camera);
    QPainter& painter = easel.painter();
    const PainterScope scope(painter);
    const QRectF window = box.adjusted(treeGutter, 0, 0, 0);
    painter.setClipRect(window.adjusted(-8, -3, 8, 3), Qt::IntersectClip);
    if (camera.isDistant())
        return paintFromAfar(easel, box, tree, layout, camera);
    const QRectF view(camera.toLayout(box, window.topLeft()), camera.toLayout(box, window.bottomRight()));
    painter.translate(window.topLeft() + camera.offset);
    painter.scale(camera.zoom.width(), camera.zoom.height());
    paintEdges(easel, tree, layout, view);
    paintNodes(easel, tree, layout, problem, view);
}

void paintTreeLegend(const Easel& easel, const QRectF& box, Strategy strategy)
{
    const Theme& theme = easel.theme();
    const Type type = type::caption.sized(10);
    qreal x = box.right();
    const auto entry = [&](const QString& text, auto paintShape) {
        const qreal width = Easel::width(text, type);
        if (x - width - 13 < box.left())
            return;
        easel.text({x - width, box.top(), width, box.height()}, Qt::AlignLeft, text, type, theme.muted);
        paintShape(QPointF(x - width - 8, box.center().y()));
        x -= width + 26;
    };
    entry(Easel::tr("still to try"),
          [&](QPointF at) { easel.circle(at, 4, theme.card, QPen(theme.muted, 1)); });
    if (rulesOf(strategy).testsEverySquare)
        entry(Easel::tr("rejected"), [&](QPointF at) { easel.cross(at, 2.8, theme.danger); });
    if (!rulesOf(strategy).rowByRow)
        entry(Easel::tr("failed"), [&](QPointF at) { easel.fill(centredOn(at, 7, 7), theme.danger); });
    entry(Easel::tr("solutions"), [&](QPointF at) { easel.diamond(at, 4.5, theme.success); });
    entry(Easel::tr("finished, with its nodes"), [&](QPointF at) {
        easel.polygon({at - QPointF(0, 4.5), at + QPointF(5, 4.5), at + QPointF(-5, 4.5)}, theme.muted);
    });
}

} // namespace queenscope
