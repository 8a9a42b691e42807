#pragma once

#include "app/base/code/program.h"
#include "app/base/player/player.h"
#include "app/base/player/solution_index.h"
#include "app/page/viewed.h"
#include "app/pages/watch/watch_view.h"
#include "core/teach/prediction.h"

namespace queenscope {

/// All that the Watch page's panels show: the snapshot, the view, and a few values that go with them. The
/// panels know nothing of the search that lies behind.
class WatchModel : public QObject, public Viewed<WatchView> {
    Q_OBJECT

public:
    WatchModel(Player& player, SolutionIndex& solutions);

    /// As far as it may be shown.
    [[nodiscard]] const Snapshot& snapshot() const
    {
        return m_view.hidesSpoilers() ? m_unspoilt : m_player.snapshot();
    }
    /// The board itself: turned or reflected, while an image of a solution is previewed.
    [[nodiscard]] Snapshot previewed() const { return imageOf(onBoard(snapshot()), m_view.preview); }
    /// What the board shows. While it is edited or previewed, that is not in the search's own frame.
    [[nodiscard]] Snapshot shown() const;
    /// What may be shown of the search's size, and of its counting: nothing, without spoilers.
    [[nodiscard]] SearchSize size() const
    {
        return m_view.hidesSpoilers() || m_player.pace().firstOnly ? SearchSize() : m_player.totals().size();
    }
    [[nodiscard]] CountStatus counting() const
    {
        return m_view.hidesSpoilers() ? CountStatus() : m_player.totals().status();
    }
    [[nodiscard]] const std::optional<Player::Jump>& jump() const { return m_player.jump(); }
    /// It grows with each step, and with each moment within one.
    [[nodiscard]] std::pair<Count, int> position() const
    {
        return {m_player.snapshot().step, m_player.moment()};
    }
    [[nodiscard]] bool isPlaying() const { return m_player.isPlaying(); }
    /// What just happened and why.
    [[nodiscard]] QString sentence() const;
    /// How long a single step is animated for. Nothing moves at speeds where that would only flicker.
    [[nodiscard]] int stepMilliseconds() const;
    [[nodiscard]] bool offersContinuations() const;
    [[nodiscard]] bool showsContinuations() const { return m_view.continuations && offersContinuations(); }

    [[nodiscard]] CodeLanguage language() const { return m_language; }
    /// As the code counts. All pages follow it.
    [[nodiscard]] Numbering numbering() const
    {
        return {numberingOf(m_language).first, m_view.numbers || m_view.showFacts,
                m_player.search().by == Axis::Column};
    }
    void setLanguage(CodeLanguage language);
    /// In that language if there is one for this search, or else in another. Without one, pseudo-code is
    /// shown.
    [[nodiscard]] const std::optional<Program>& program() const { return m_program; }
    [[nodiscard]] CodeForm form() const;
    [[nodiscard]] bool offersFirstOnly() const { return m_offersFirstOnly; }
    [[nodiscard]] CodeLines code() const;
    [[nodiscard]] std::vector<CallText> calls() const;

    void setView(const WatchView& view) override;

    /// While this holds, the board sets given queens and blocked squares.
    [[nodiscard]] bool isEditing() const { return m_editing; }
    void setEditing(bool editing);
    /// Ends the most passing of playing, editing, asking and a preview. Returns whether there was one.
    bool endMode();

    void goTo(const Goal& goal) { m_player.goTo(goal); }
    void startCounting() { m_player.totals().countAnyway(tr("Counting the whole search…")); }
    void stopCounting() { m_player.totals().stopCounting(); }
    void runTo(Square square) { m_player.runTo(square); }
    [[nodiscard]] const Breakpoints& breakpoints() const { return m_player.breakpoints(); }
    /// At this line of the code or, if the search has no moment there, at the next that has one.
    void toggleBreakpoint(int line);

    /// The square that the mouse or the keyboard is on, in any panel. All panels light it, until the next
    /// move.
    [[nodiscard]] std::optional<Square> pointed() const { return m_pointed; }
    void point(std::optional<Square> square);

    void setSpeed(int speed);
    /// Moves the preview of a solution on by one more transform.
    void turnPreview(Transform transform);
    void toggleNode(const NodeKey& key);

    /// While the class is asked: a right answer makes the move, and `reveal` makes it unanswered.
    void answer(Square square);
    void reveal();
    [[nodiscard]] std::optional<bool> isNextMove(Square square) const;
    /// Of the last answer, until the player moves again.
    [[nodiscard]] const std::optional<Judgement>& judgement() const { return m_judgement; }

signals:
    void searchChanged();
    /// There is a new snapshot. `byOneStep` moves are worth animating.
    void moved(bool byOneStep);
    /// The view, the editing or the judgement.
    void viewChanged();
    /// Anything but the search's totals. It follows each of the above.
    void changed();
    void previewTurned(queenscope::Transform from, queenscope::Transform by);

private:
    void refresh();
    /// Finds the program, and tells the player how it runs.
    void chooseProgram();

    Player& m_player;
    SolutionIndex& m_solutions;

    CodeLanguage m_language = CodeLanguage::Pseudo;
    std::optional<Program> m_program;
    bool m_offersFirstOnly = false;
    Snapshot m_unspoilt;
    std::optional<Judgement> m_judgement;
    /// The present solution's place in dictionary order, if it is known.
    std::optional<Count> m_number;
    std::optional<Square> m_pointed;
    bool m_editing = false;
};

} // namespace queenscope
