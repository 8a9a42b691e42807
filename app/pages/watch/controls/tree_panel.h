#pragma once

#include "app/pages/watch/controls/watch_actions.h"
#include "app/pages/watch/watch_cards.h"

namespace queenscope {

/// The search tree around the cursor, to click, open, pan and zoom.
class TreePanel : public Canvas {
    Q_OBJECT

public:
    TreePanel(const Styling& styling, WatchModel& model, TreeModel& outline, const WatchActions& actions);

    [[nodiscard]] const Tree& tree() const { return m_tree; }
    [[nodiscard]] const TreeLayout& treeLayout() const { return m_layout; }
    /// Where a node is, in the widget's pixels.
    [[nodiscard]] QPoint positionOf(int node) const;

protected:
    void paintScene(const Painter& draw) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF treeBox() const { return treeBoxOn(box()); }
    [[nodiscard]] QRectF nodeBox() const { return treeBox().adjusted(treeGutter, 0, 0, 0); }
    [[nodiscard]] QSizeF room() const { return nodeBox().size(); }
    [[nodiscard]] std::optional<int> nodeAt(QPointF point) const;
    /// Where a node is on the board that is shown, if it is there.
    [[nodiscard]] std::optional<Square> squareOf(std::optional<int> index) const;
    /// The middle of the button that opens or folds the node under the mouse, if it can be.
    [[nodiscard]] std::optional<QPointF> foldButton() const;
    [[nodiscard]] QString describe(const TreeNode& node) const;
    /// The node that a key names, or else the deepest that is shown on the way to it.
    [[nodiscard]] int nodeWith(const NodeKey& key) const;
    void pick(int node);
    /// Goes to a node, or opens or folds it.
    void use(int node, bool goThere);
    /// Pans to them if it must, and then stops following.
    void showChildren(int node);
    void layOut(bool isNewTree);
    void aim();
    /// Puts the camera into the view, as it was just moved by hand.
    void keepCamera(std::optional<qreal> zoom, bool following);

    WatchModel& m_model;
    TreeModel& m_outline;
    QAction* m_follow;
    const Tree& m_tree;
    std::pair<TreeLayout::Kind, QSizeF> m_laidOutFor;
    TreeLayout m_layout;
    TreeCamera m_camera;
    std::optional<int> m_hovered;
    NodeKey m_picked; // by the keyboard
    QPointF m_grabbed;
    bool m_dragging = false;
};

} // namespace queenscope
