#include "app/pages/watch/controls/tree_panel.h"

#include "app/base/wording/keys.h"
#include "app/base/wording/spoken_words.h"

#include <QApplication>
#include <QHelpEvent>
#include <QToolTip>

namespace queenscope {
namespace {

constexpr qreal foldButtonRadius = 6;

const Keys treeKeys = arrowKeys + Keys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter};

} // namespace

TreePanel::TreePanel(const Styling& styling, WatchModel& model, TreeModel& outline,
                     const WatchActions& actions)
    : Canvas(styling), m_model(model), m_outline(outline),
      m_follow(addSwitch(actions.panelGroup(),
                         {"follow", tr("Tree: Follow t&he Present Node"), {Qt::Key_T}, tr("Follow")},
                         [](bool) {})),
      m_tree(outline.tree())
{

    setMouseTracking(true);
    setReading([this] {
        const auto current = std::ranges::find(m_tree.nodes, true, &TreeNode::current);
        return SceneReading{
            QAccessible::Tree, m_tree.nodes.size(),
            [this](int node) { return SpokenWords(m_model.numbering()).node(m_tree.nodes[node]); },
            static_cast<Count>(current - m_tree.nodes.begin())};
    });
    setDescription(tr("The arrows choose a node. %1 goes there, and %2 opens or folds it.")
                       .arg(keyName(Qt::Key_Enter), keyName(Qt::Key_Space)));

    m_follow->setToolTip(tr("Keep the present node in view (T). Drag to pan, and turn the wheel to zoom."));
    m_follow->setChecked(true);

    addToHead(*this, styling,
              {makeSegments(styling, actions.treeStyles.actions, Button::Style::Small),
               new Button(styling, m_follow, Button::Style::Small)});
    connect(&outline, &TreeModel::changed, this, [this] { layOut(true); });
    connect(&styling, &Styling::changed, this,
            [this] { QApplication::postEvent(this, new QEvent(QEvent::LayoutRequest)); });
    connect(&model, &WatchModel::viewChanged, this,
            [this, style = model.view().treeStyle, language = model.language()]() mutable {
                const bool relabelled = std::exchange(language, m_model.language()) != m_model.language();
                m_follow->setChecked(!m_model.view().treeCentre);
                if (std::exchange(style, m_model.view().treeStyle) != m_model.view().treeStyle || relabelled)
                    layOut(true);
                else if (isVisible())
                    aim();
            });
    connect(m_follow, &QAction::triggered, this, [this](bool following) {
        keepCamera(following ? std::nullopt : m_model.view().treeZoom, following);
    });
}

void TreePanel::layOut(bool isNewTree)
{
    const auto wanted = std::pair(layoutKindOf(m_outline.style()), room());
    if (!isVisible() || (std::exchange(m_laidOutFor, wanted) == wanted && !isNewTree))
        return;
    m_layout = TreeLayout(m_tree, wanted.first, room(), m_model.snapshot().size(), m_model.numbering());
    m_hovered.reset();

    aim();
    if (hasFocus() && (isNewTree || m_follow->isChecked()))
        pick(nodeWith(m_picked));
}

void TreePanel::aim()
{
    m_camera.aim(m_tree, m_layout, room(),
                 m_model.view().treeZoom.value_or(TreeCamera::naturalZoom(m_layout, room())),
                 m_model.view().treeCentre);
    update();
}

void TreePanel::keepCamera(std::optional<qreal> zoom, bool following)
{
    m_camera.keepInBounds(m_layout, room());

    m_model.update([&](WatchView& view) {
        view.treeZoom = zoom;
        view.treeCentre = following ? std::nullopt : std::optional(m_camera.centre(m_layout, room()));
    });
    update();
}

QPoint TreePanel::positionOf(int node) const
{
    return toWidget(m_camera.toScene(treeBox(), m_layout.places.at(node).body.center()));
}

std::optional<int> TreePanel::nodeAt(QPointF point) const
{
    if (!nodeBox().contains(point))
        return std::nullopt;
    return m_layout.nodeAt(m_camera.toLayout(treeBox(), point));
}

std::optional<Square> TreePanel::squareOf(std::optional<int> index) const
{
    if (!index || *index == 0 || *index >= std::ssize(m_tree.nodes))
        return std::nullopt;
    const TreeNode& node = m_tree.nodes[*index];
    const TreeNode& parent = m_tree.nodes[node.parent];
    // Any other node is on a board that is not shown.
    const bool isOfThisCall =
        parent.state == TreeNode::State::OnPath && parent.depth + 1 == std::ssize(m_model.snapshot().calls);
    return node.state == TreeNode::State::OnPath || (isOfThisCall && node.state != TreeNode::State::Omitted)
               ? std::optional(node.onBoard)
               : std::nullopt;
}

std::optional<QPointF> TreePanel::foldButton() const
{
    if (!m_hovered || !m_tree.nodes[*m_hovered].canOpen() || m_layout.kind != TreeLayout::Kind::Levels)
        return std::nullopt;
    return m_camera.toScene(treeBox(), m_layout.places[*m_hovered].body.bottomRight()) + QPointF(1, 2);
}

QString TreePanel::describe(const TreeNode& node) const
{
    if (node.depth == 0)
        return tr("The start of the search. Click to go there.");
    const QString square =
        Words::capitalised(m_model.numbering().worded(m_model.numbering().square(node.onBoard)));
    if (node.state == TreeNode::State::Omitted)
        return tr("%n more square(s). Click to go to the first.", nullptr, node.omitted);
    if (node.state != TreeNode::State::Finished || !node.totals)
        return tr("%1. Click to go there.").arg(square);
    const Count nodes = saturatingSum(node.totals->places, 1);
    return tr("%1: %2 node(s), %3.\nClick or %4 goes there; right-click or %5 opens or folds it.", nullptr,
              pluralOf(nodes))
        .arg(square, grouped(nodes), Words::solutions(node.totals->solutions), keyName(Qt::Key_Enter),
             keyName(Qt::Key_Space));
}

void TreePanel::paintScene(const Painter& draw)
{
    const Theme& theme = draw.theme();
    paintTreeCard(draw, box(), m_model, m_outline, m_layout, m_camera);
    for (int i = 1; i < std::ssize(m_layout.places) && m_model.pointed(); ++i) {
        if (const QRectF& body = m_layout.places[i].body;
            squareOf(i) == m_model.pointed() &&
            nodeBox().contains(m_camera.toScene(treeBox(), body.center())))
            draw.rounded(inset({m_camera.toScene(treeBox(), body.topLeft()),
                                m_camera.toScene(treeBox(), body.bottomRight())},
                               -4),
                         9, Qt::transparent, QPen(theme.accent, 2.5));
    }
    if (hasFocus() && !m_tree.nodes.empty()) {
        const QRectF& body = m_layout.places[nodeWith(m_picked)].body;
        draw.frame(inset({m_camera.toScene(treeBox(), body.topLeft()),
                          m_camera.toScene(treeBox(), body.bottomRight())},
                         -5),
                   2, theme.accent);
    }
    if (const auto centre = foldButton(); centre && m_hovered) {
        draw.circle(*centre, foldButtonRadius, theme.accent, QPen(theme.card, 1));
        draw.fill(centredOn(*centre, 7, 1.5), theme.onAccent);
        if (!m_tree.nodes[*m_hovered].open)
            draw.fill(centredOn(*centre, 1.5, 7), theme.onAccent);
    }
}

bool TreePanel::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show: layOut(true); break;
    // One change of view can resize the panel several times. Qt merges these requests, and paints after them.
    case QEvent::Resize: QApplication::postEvent(this, new QEvent(QEvent::LayoutRequest)); break;
    case QEvent::Leave:
        m_hovered.reset();
        m_model.point(std::nullopt);
        update();
        break;
    case QEvent::LayoutRequest: layOut(false); break;
    case QEvent::ToolTip:
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           m_hovered ? describe(m_tree.nodes[*m_hovered]) : QString(), this);
        return true;
    default: break;
    }
    return claimsKeys(event, treeKeys) || Canvas::event(event);
}

void TreePanel::mousePressEvent(QMouseEvent* event)
{
    m_grabbed = pointOf(event);
    m_dragging = false;
}

void TreePanel::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = pointOf(event);
    if (event->buttons() == Qt::NoButton) {
        const auto button = foldButton();
        if (!button || QLineF(*button, point).length() > foldButtonRadius + 2)
            m_hovered = nodeAt(point);
        m_model.point(squareOf(m_hovered));
        setCursor(m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    } else if (m_dragging || QLineF(m_grabbed, point).length() > 4) {
        m_dragging = true;
        m_camera.offset += point - std::exchange(m_grabbed, point);
        keepCamera(m_model.view().treeZoom, false);
    }
}

void TreePanel::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_dragging)
        return;
    const auto button = foldButton();
    const bool onButton = button && QLineF(*button, pointOf(event)).length() <= foldButtonRadius + 1;
    const auto node = onButton ? m_hovered : nodeAt(pointOf(event));
    if (!node)
        return;
    use(*node, !onButton && event->button() == Qt::LeftButton);
}

void TreePanel::use(int node, bool goThere)
{
    const NodeKey key = m_tree.keyOf(node);
    if (goThere) {
        m_model.goTo(key.empty() ? Goal::step(0) : Goal::node(key));
    } else if (m_tree.nodes[node].canOpen()) {
        m_model.toggleNode(key);
        showChildren(nodeWith(key));
    }
}

void TreePanel::showChildren(int node)
{
    QRectF children;
    for (int i = node + 1; i < std::ssize(m_tree.nodes); ++i) {
        if (m_tree.nodes[i].parent == node)
            children |= m_layout.places[i].extent();
    }
    for (const QPointF corner : {children.bottomRight(), children.topLeft()}) {
        if (children.isEmpty() || nodeBox().contains(m_camera.toScene(treeBox(), corner)))
            continue;
        m_camera.bringIntoView(corner, m_layout, room());
        keepCamera(m_model.view().treeZoom, false);
    }
}

int TreePanel::nodeWith(const NodeKey& key) const
{
    int node = 0;
    for (int i = 1; i < std::ssize(m_tree.nodes); ++i) {
        const auto depth = static_cast<std::size_t>(m_tree.nodes[i].depth);
        if (m_tree.nodes[i].parent == node && depth <= key.size() &&
            m_tree.nodes[i].square == key[depth - 1] && !m_layout.places[i].body.isEmpty())
            node = i;
    }
    return node;
}

void TreePanel::pick(int node)
{
    if (m_tree.nodes.empty())
        return;
    m_picked = m_tree.keyOf(node);
    readPart(node);
    m_camera.bringIntoView(m_layout.places[node].body.center(), m_layout, room());
    m_camera.keepInBounds(m_layout, room());
    update();
}

void TreePanel::keyPressEvent(QKeyEvent* event)
{
    if (!isOneOf(*event, treeKeys) || m_tree.nodes.empty())
        return Canvas::keyPressEvent(event);
    const int key = event->key();
    const int node = nodeWith(m_picked);
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return use(node, key != Qt::Key_Space);
    const auto moveTo = [this](int other) {
        pick(other);
        m_model.point(squareOf(other));
    };
    if (key == Qt::Key_Up)
        return moveTo(std::max(0, m_tree.nodes[node].parent));
    const int by = key == Qt::Key_Left ? -1 : 1;
    for (int i = node + by; i >= 0 && i < std::ssize(m_tree.nodes); i += by) {
        const bool wanted = key == Qt::Key_Down ? m_tree.nodes[i].parent == node
                                                : m_tree.nodes[i].depth == m_tree.nodes[node].depth;
        if (wanted && !m_layout.places[i].body.isEmpty())
            return moveTo(i);
    }
}

void TreePanel::wheelEvent(QWheelEvent* event)
{
    const QPointF point = pointOf(event);
    const QPointF anchor = m_camera.toLayout(treeBox(), point);
    m_camera.setZoom(m_camera.zoom.width() * std::pow(1.2, event->angleDelta().y() / 120.0), m_layout,
                     room());
    m_camera.offset +=
        point - m_camera.toScene(treeBox(), anchor) + QPointF(event->angleDelta().x() / 2.0, 0);
    bool following = m_follow->isChecked();
    m_camera.keepInBounds(m_layout, room());
    if (const auto current = std::ranges::find(m_tree.nodes, true, &TreeNode::current);
        current != m_tree.nodes.end()) {
        const QRectF& body = m_layout.places[current - m_tree.nodes.begin()].body;
        if (!body.isEmpty() && !nodeBox().contains(m_camera.toScene(treeBox(), body.center())))
            following = false;
    }
    // Following would move it from under the mouse at once, so that waits for the next step.
    const TreeCamera zoomed = m_camera;
    keepCamera(zoomed.zoom.width(), following);
    m_camera = zoomed;
}

} // namespace queenscope
