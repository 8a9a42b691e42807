#pragma once

#include "app/base/player/pace.h"
#include "core/outline/timeline.h"
#include "core/outline/tree.h"

namespace queenscope {

enum class TreeStyle : std::uint8_t { Path, Whole, Boards };

inline constexpr auto allTreeStyles = allUpTo<TreeStyle::Boards>();

constexpr std::string_view name(TreeStyle style)
{
    return pick(style, "path", "whole", "boards");
}

/// More boards than this are too many to tell apart, or to draw in one frame.
inline constexpr Count mostBoardNodes = 200;

/// Whether a search that has come so far is small enough for a style.
constexpr bool canShow(TreeStyle style, const Totals& seen)
{
    return style == TreeStyle::Path || (seen.tested() <= Unfolding::wholeLimit &&
                                        (style == TreeStyle::Whole || seen.places <= mostBoardNodes));
}

enum class WatchLayout : std::uint8_t { Board, Code, Tree, Everything };
inline constexpr auto allLayouts = allUpTo<WatchLayout::Everything>();

constexpr std::string_view name(WatchLayout layout)
{
    return pick(layout, "board", "code", "tree", "everything");
}

/// How the Watch page shows a search: all of its state but the search and the step.
struct WatchView {
    bool rays = true;
    bool numbers = true;
    bool shading = true;
    bool noSpoilers = false;
    /// Backtracking's code and calls are shown in continuation-passing style.
    bool continuations = false;
    Pace pace = {};

    bool showCode = true;
    bool showFacts = true;
    bool showCalls = true;
    bool showTree = true;
    bool showTimeline = true;
    /// The first panel's share at each divider.
    double boardShare = 0.375;
    double topShare = 0.43;
    double codeShare = 0.49;
    double treeShare = 0.69;

    TreeStyle treeStyle = TreeStyle::Path;

    // The rest belongs to one search.
    std::set<NodeKey> openedNodes = {};
    std::optional<StepRange> timelineWindow = std::nullopt; // nothing shows it all
    Transform preview = Transform::Identity;
    /// The next move is a question for the class.
    bool asking = false;

    /// All five counters, and a teacher's buttons beside the sentence.
    bool showDetails = true;
    /// A solution's rotations and reflections.
    bool showFamily = true;
    /// The safety test, or the like, below the code.
    bool showHelper = false;
    /// Without it, the other panels have all the room. It stays while it is the only panel, or is to be
    /// clicked.
    bool showBoard = true;
    /// Where the tree was zoomed and dragged to by hand. Its centre is in fractions of its width and height.
    std::optional<double> treeZoom = std::nullopt;
    std::optional<QPointF> treeCentre = std::nullopt;
    /// Pseudo-code stands in for the language, and counts as that does.
    bool pseudoCode = false;

    [[nodiscard]] bool hidesSpoilers() const { return noSpoilers || asking; }
    [[nodiscard]] bool hasSidePanels() const { return showCode || showFacts || showCalls || showTree; }
    [[nodiscard]] bool showsBoard() const { return showBoard || asking || !hasSidePanels(); }
    void forgetSearch();
    /// The layout that has just these panels, if there is one.
    [[nodiscard]] std::optional<WatchLayout> layout() const;
    void setLayout(WatchLayout layout);
    static WatchView laidOutAs(WatchLayout layout)
    {
        WatchView view;
        view.setLayout(layout);
        return view;
    }
    friend bool operator==(const WatchView&, const WatchView&) = default;
};

Fields fieldsOf(WatchView& view);

} // namespace queenscope
