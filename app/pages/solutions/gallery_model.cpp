#include "app/pages/solutions/gallery_model.h"

#include <QRandomGenerator>

namespace queenscope {

GalleryModel::GalleryModel(Scheduler& scheduler, const Player& player, SolutionIndex& all)
    : m_player(player), m_all(all), m_filtered(scheduler), m_problem(player.search().problem),
      m_samples(scheduler)
{
    connect(&player, &Player::searchChanged, this, [this] {
        if (m_problem == m_player.search().problem)
            return;
        m_problem = m_player.search().problem;
        m_view.forgetProblem();
        m_screen.clear();
        m_wanted.reset();
        m_toTheLast = false;
        m_samples.close();
        m_sampling = false;
        m_waited.invalidate();
        m_filtered.close();
        refresh();
    });
    connect(&m_all, &SolutionIndex::changed, this, &GalleryModel::refresh);
    connect(&m_samples, &SampleList::changed, this, &GalleryModel::refresh);
    connect(&m_filtered, &SolutionIndex::changed, this, &GalleryModel::refresh);
}

void GalleryModel::setView(const SolutionsView& view)
{
    const bool refiltered = view.filter != m_view.filter && view.board == m_view.board;
    m_view = view;
    if (m_view.board && m_view.board->size() != m_problem.size())
        m_view.board.reset();
    if (refiltered) {
        // The chosen board stays only if the new list has it.
        const auto& board = m_view.board;
        if (board && !m_view.filter.admits(Columns(board->queens()), board->size(), symmetries(m_problem)))
            m_view.board.reset();
        m_view.firstRow = 0;
        m_wanted.reset();
        m_toTheLast = false;
        m_follow = true;
    }
    refresh();
}

void GalleryModel::restore(const SolutionsView& view)
{
    m_view = view;
    m_wanted.reset();
    m_toTheLast = false;
    m_follow = view.firstRow == 0;
    refresh();
}

void GalleryModel::setActive(bool active)
{
    m_active = active;
    refresh();
}

void GalleryModel::setRows(int rows)
{
    if (std::exchange(m_rows, rows) == rows)
        return;
    m_follow = m_follow || chosenOnScreen();
    refresh();
}

void GalleryModel::setColumns(int columns)
{
    m_follow = true;
    update([&](SolutionsView& view) {
        columns = std::clamp(columns, SolutionsView::fewestColumns, SolutionsView::mostColumns);
        view.firstRow = view.firstRow * static_cast<Count>(view.columns) / static_cast<Count>(columns);
        view.columns = columns;
    });
}

Count GalleryModel::lastFirstRow() const
{
    const auto columns = static_cast<Count>(m_view.columns);
    const Count rows = (length() + columns - 1) / columns;
    return rows - std::min(rows, static_cast<Count>(m_rows));
}

std::optional<Count> GalleryModel::chosenOnScreen() const
{
    const auto chosen = std::ranges::find(m_screen, m_position.value_or(0), &Entry::position);
    return chosen == m_screen.end() ? std::nullopt : std::optional<Count>(chosen - m_screen.begin());
}

std::optional<Count> GalleryModel::numberOf(Transform transform) const
{
    return m_imageNumbers.empty() ? std::nullopt : m_imageNumbers.at(static_cast<std::size_t>(transform));
}

bool GalleryModel::isWithinReach() const
{
    constexpr int largestCountable = 19;
    const Snapshot& watched = m_player.snapshot();
    return numberOf(m_view.preview) || m_problem.size() <= largestCountable ||
           (watched.event.kind == EventKind::Solution && watched.board() == m_view.shownBoard());
}

void GalleryModel::scrollTo(Count firstRow)
{
    m_follow = m_toTheLast = false;
    m_view.firstRow = std::min(firstRow, lastFirstRow());
    fillScreen();
    emit changed();
}

void GalleryModel::choose(Count position)
{
    m_toTheLast = position == tooMany && !m_sampling;
    if (length() == 0)
        return;
    m_wanted = std::clamp<Count>(position, 1, length());
    reveal(*m_wanted);
    refresh();
}

void GalleryModel::chooseBy(int offset)
{
    const Count from =
        m_wanted.value_or(m_position.value_or(m_view.firstRow * static_cast<Count>(m_view.columns) + 1));
    const auto distance = static_cast<Count>(std::abs(offset));
    choose(offset > 0 ? from + distance : from - std::min(from, distance));
}

void GalleryModel::chooseAtRandom()
{
    if (length() > 0)
        choose(1 + Random(QRandomGenerator::global()->generate64()).below(length()));
}

void GalleryModel::show(const Board& solution)
{
    m_wanted.reset();
    m_toTheLast = false;
    m_view.board = solution;
    m_view.preview = Transform::Identity;
    m_follow = true;
    refresh();
}

void GalleryModel::turn(Transform transform)
{
    if (const auto from = m_view.shownBoard()) {
        m_view.preview = compose(m_view.preview, transform);
        emit changed();
        emit turned(*from, transform);
    }
}

void GalleryModel::goOnCounting()
{
    if (m_view.heatMap || m_view.filter == Filter())
        m_all.totals().countAnyway(tr("Counting all the solutions…"));
    else
        m_filtered.totals().countAnyway(tr("Counting the solutions that are listed…"));
}

void GalleryModel::showSamples(bool shown)
{
    m_samples.resume();
    update([shown](SolutionsView& view) {
        if (std::exchange(view.atRandom, shown) != shown)
            view.board.reset();
    });
}

void GalleryModel::stop()
{
    if (m_samples.isSearching())
        m_samples.stop();
    m_all.totals().stopCounting();
    m_filtered.totals().stopCounting();
    emit changed();
}

void GalleryModel::reveal(Count position)
{
    const Count row = (position - 1) / static_cast<Count>(m_view.columns);
    m_view.firstRow = std::clamp(m_view.firstRow, row - std::min(row, static_cast<Count>(m_rows) - 1), row);
    m_follow = false;
}

std::vector<Board> GalleryModel::boardsFrom(Count first, int count)
{
    if (!m_sampling)
        return list().boards(first, count);
    const auto rest = std::span(m_samples.boards()).subspan(std::min(first - 1, length()));
    return {rest.begin(), rest.begin() + std::min<std::ptrdiff_t>(count, std::ssize(rest))};
}

/// The numbered list has a moment to fill the screen, so that samples do not flash up before it.
void GalleryModel::chooseList()
{
    if (std::exchange(m_waitedFor, m_view.filter) != m_view.filter || !m_waited.isValid())
        m_waited.start();
    const bool hasHadItsMoment = !list().status().isCounting() || m_waited.hasExpired(300);
    const bool sampling = m_problem.isSound() && !list().isComplete() &&
                          (m_view.atRandom || (!fillsAScreen() && (hasHadItsMoment || m_sampling)));
    if (std::exchange(m_sampling, sampling) != sampling && !m_screen.empty()) {
        m_view.firstRow = 0;
        m_wanted.reset();
        m_toTheLast = false;
    }
    sampling ? m_samples.open(m_problem, m_view.filter) : m_samples.close();
    // It has proved that there is nothing to count.
    if (m_samples.isExhausted() && length() == 0)
        list().totals().offer(TotalsTable(Totals()));
}

/// Finds the board of the position that is wanted, or the position of the board that is shown.
void GalleryModel::settleChoice()
{
    if (m_toTheLast && list().found() > 0) {
        m_wanted = list().found();
        m_follow = true;
        m_toTheLast = list().status().isCounting();
    }
    if (!m_view.board && !m_wanted && length() > 0)
        m_wanted = 1;
    m_position = m_wanted;
    if (m_wanted) {
        if (const auto boards = boardsFrom(*m_wanted, 1); !boards.empty()) {
            m_view.board = boards.front();
            m_view.preview = Transform::Identity;
            m_wanted.reset();
        }
    } else if (m_view.board) {
        const Board listed =
            m_view.filter.unique ? firstOfFamily(*m_view.board, symmetries(m_problem)) : *m_view.board;
        const auto& samples = m_samples.boards();
        if (const auto found = std::ranges::find(samples, listed); m_sampling && found != samples.end())
            m_position = static_cast<Count>(found - samples.begin()) + 1;
        else if (!m_sampling && list().holds(listed))
            m_position = list().numbers({listed}).front();
    }
    if (m_position && m_follow)
        reveal(*m_position);
}

void GalleryModel::fillScreen()
{
    if (m_sampling ? m_samples.isExhausted() : list().isComplete())
        m_view.firstRow = std::min(m_view.firstRow, lastFirstRow());
    const Count first = m_view.firstRow * static_cast<Count>(m_view.columns) + 1;
    const std::vector<Board> boards = boardsFrom(first, m_rows * m_view.columns);
    // A stored view may ask for any row.
    if (constexpr Count mostToCatchUp = 20'000; m_sampling && first < length() + mostToCatchUp)
        m_samples.extendTo(first + 4 * screenful());
    const bool filtered = m_view.filter != Filter();
    const auto numbers =
        filtered && !m_sampling ? m_all.numbers(boards) : std::vector<std::optional<Count>>(boards.size());
    m_screen.clear();
    for (std::size_t i = 0; i < boards.size(); ++i)
        m_screen.push_back({first + i, boards[i], filtered || m_sampling ? numbers[i] : first + i});
}

void GalleryModel::refresh()
{
    if (m_active) {
        m_all.open(m_problem, {});
        if (m_view.heatMap)
            m_all.totals().showAs(tr("Making the heat map…"));
        if (m_view.filter == Filter())
            m_filtered.close();
        else
            m_filtered.open(m_problem, m_view.filter);
        chooseList();
        settleChoice();
        fillScreen();
        std::vector<Board> images;
        for (const Transform transform :
             std::span(allTransforms).first(m_view.board ? allTransforms.size() : 0))
            images.push_back(image(*m_view.board, transform));
        m_imageNumbers = m_all.numbers(images);
    }
    emit changed();
}

} // namespace queenscope
