#pragma once

#include "app/base/player/player.h"
#include "app/base/player/solution_index.h"
#include "app/page/viewed.h"
#include "app/pages/solutions/sample_list.h"
#include "app/pages/solutions/solutions_view.h"

namespace queenscope {

/// One screen of the gallery, and the solution that is chosen. It works only while it is active.
class GalleryModel : public QObject, public Viewed<SolutionsView> {
    Q_OBJECT

public:
    struct Entry {
        Count position = 0; // in the filtered list, from 1
        Board board;
        std::optional<Count> number; // among all solutions
    };

    /// `all` is the unfiltered index of the player's problem.
    GalleryModel(Scheduler& scheduler, const Player& player, SolutionIndex& all);

    void setView(const SolutionsView& view) override;
    /// Takes a stored view just as it is.
    void restore(const SolutionsView& view);

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] SolutionIndex& list() { return m_view.filter == Filter() ? m_all : m_filtered; }
    [[nodiscard]] const SolutionIndex& list() const { return m_view.filter == Filter() ? m_all : m_filtered; }
    [[nodiscard]] SolutionIndex& all() const { return m_all; }
    [[nodiscard]] const std::vector<Entry>& screen() const { return m_screen; }
    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] Count lastFirstRow() const;
    /// The chosen board's place in the filtered list, or in a list of families that of its family.
    [[nodiscard]] std::optional<Count> position() const { return m_position; }
    /// Its place on the screen, if it is there.
    [[nodiscard]] std::optional<Count> chosenOnScreen() const;
    /// The number of each image of the chosen board, where it has one.
    [[nodiscard]] std::optional<Count> numberOf(Transform transform) const;
    /// Whether Watch could hope to get to the chosen board.
    [[nodiscard]] bool isWithinReach() const;
    /// The gallery holds solutions found at random, which have no numbers.
    [[nodiscard]] bool isSampling() const { return m_sampling; }
    [[nodiscard]] const SampleList& samples() const { return m_samples; }
    /// How many boards there are to scroll through so far.
    [[nodiscard]] Count length() const { return m_sampling ? m_samples.boards().size() : list().found(); }
    /// Whether the numbered list could take the place of the samples.
    [[nodiscard]] bool fillsAScreen() const { return list().found() >= screenful(); }

    /// The count that the gallery, or in its place the heat map, needs.
    [[nodiscard]] const CountStatus& counting() const { return (m_view.heatMap ? m_all : list()).status(); }

    void setActive(bool active);
    void setRows(int rows);
    void setColumns(int columns);
    void scrollTo(Count firstRow);
    /// Chooses by position, or the nearest that is known. `tooMany` is the last, even of a count under way.
    void choose(Count position);
    void chooseBy(int offset);
    /// Uniformly among those that are known.
    void chooseAtRandom();
    /// Chooses a board, which the gallery follows if it is in the list.
    void show(const Board& solution);
    void turn(Transform transform);
    void goOnCounting();
    /// Also takes up a search for them that was stopped.
    void showSamples(bool shown);
    void stop();

signals:
    void changed();
    void turned(const queenscope::Board& from, queenscope::Transform by);

private:
    void refresh();
    [[nodiscard]] Count screenful() const
    {
        return static_cast<Count>(m_rows) * static_cast<Count>(m_view.columns);
    }
    std::vector<Board> boardsFrom(Count first, int count);
    void chooseList();
    void settleChoice();
    void reveal(Count position);
    void fillScreen();

    const Player& m_player;
    SolutionIndex& m_all;
    SolutionIndex m_filtered;
    Problem m_problem;

    bool m_active = false;
    int m_rows = 3;
    std::optional<Count> m_wanted; // a position whose board is still being found
    std::optional<Count> m_position;
    bool m_follow = false;
    bool m_toTheLast = false; // the choice moves on with a running count
    std::vector<Entry> m_screen;
    std::vector<std::optional<Count>> m_imageNumbers;
    SampleList m_samples;
    bool m_sampling = false;
    /// Since the list was opened.
    QElapsedTimer m_waited;
    Filter m_waitedFor;
};

} // namespace queenscope
