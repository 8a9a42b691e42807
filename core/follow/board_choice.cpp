#include "core/follow/board_choice.h"

#include "core/base/lists.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>
#include <utility>

namespace queenscope {

namespace {

using Fit = BoardChoice::Fit;
using SampledBoards = std::vector<std::vector<Square>>;

bool isNamedAsASize(std::string_view name)
{
    std::string plain;
    for (const char letter : name.substr(name.rfind('.') + 1))
        plain += letter == '_'
                     ? ""
                     : std::string(1, static_cast<char>(std::tolower(static_cast<unsigned char>(letter))));
    constexpr auto names =
        std::to_array<std::string_view>({"n", "num", "size", "dim", "dimension", "side", "width", "queens",
                                         "nqueens", "numqueens", "numberqueens", "noqueens", "numofqueens",
                                         "numberofqueens", "noofqueens", "boardsize", "boardlength"});
    return contains(names, plain);
}

/// The squares may be anywhere, so this cannot use masks.
bool shareNoLine(const std::vector<Square>& queens)
{
    for (auto queen = queens.begin(); queen != queens.end(); ++queen) {
        if (std::any_of(queens.begin(), queen,
                        [&](Square other) { return sharedLine(*queen, other) || other == *queen; }))
            return false;
    }
    return true;
}

/// How often a call adds one queen, several, repeats a board, or does what no search does.
struct ReadingCounts {
    int one = 0;
    int several = 0;
    int again = 0;
    int odd = 0;
    /// Only those that were reached a queen at a time. The others are empty.
    SampledBoards boards = {};

    [[nodiscard]] int changes() const { return one + several + again + odd; }
};

class BoardChooser {
public:
    explicit BoardChooser(CallSamples calls) : m_calls(std::move(calls)), m_samples(m_calls.samples) {}

    std::vector<BoardChoice> choose()
    {
        // A search that never tries a second square may never change its array of zeros, or its permutation.
        const bool isChain = std::ranges::all_of(m_samples, [this](const CallSamples::Sample& sample) {
            return sample.caller == &sample - m_samples.data() - 1;
        });
        const bool isEndless = isChain && std::ssize(m_samples) > 2L * maxSize;
        m_samples.resize(isEndless ? 12 : m_samples.size());
        std::vector<int> variables;
        for (int variable = 0; variable < std::ssize(m_calls.names); ++variable) {
            const auto own = [variable](const CallSamples::Sample& sample) -> auto& {
                return sample.values[variable];
            };
            const bool varies =
                std::ranges::count(m_samples, own(m_samples.front()), own) < std::ssize(m_samples);
            if (varies &&
                std::ranges::all_of(m_samples,
                                    [&](const auto& each) { return own(each).integer().has_value(); }) &&
                (!isEndless || variable != depth()))
                m_counters.push_back(variable);
            if ((varies || isChain || m_samples.size() <= 3) &&
                own(m_samples.back()).kind != TracedValue::Kind::Word)
                variables.push_back(variable);
        }
        std::vector<BoardChoice> choices =
            bestOfEach(variables, [this](int variable) { return readingsOf(variable, m_counters); });
        if (choices.empty())
            choices = bestOfEach(variables, [this](int variable) { return lastResorts(variable); });
        if (choices.empty() && m_samples.size() > 20)
            choices = bestOfEach(m_counters, [](int mask) {
                return Proposals{{{mask, BoardShape::Members}, true}};
            });
        return choices;
    }

private:
    /// Each with whether it can be believed only if it is perfect.
    using Proposals = std::vector<std::pair<BoardReading, bool>>;

    [[nodiscard]] int depth() const { return static_cast<int>(m_calls.names.size()) - 1; }

    [[nodiscard]] Proposals readingsOf(int variable, const std::vector<int>& counters) const
    {
        using enum BoardShape;
        const auto values =
            mapped(m_samples, [&](const CallSamples::Sample& sample) { return &sample.values[variable]; });
        const bool grows = std::ranges::any_of(values, [&](const TracedValue* value) {
            return value->kind != TracedValue::Kind::Array && value->length() != values.front()->length();
        });
        const std::vector<BoardReading> plain = plainReadingsOf(variable, values);
        Proposals all = mapped(plain, [](const BoardReading& reading) { return std::pair(reading, false); });
        for (BoardReading reading : plain) {
            if (contains(std::array{ColumnsFromOne, NewestFirst, Digits}, reading.shape))
                continue;
            // Old entries in an array are usual. In a grid or a growing list they are more likely to be a
            // mistake, which a cut would hide.
            const bool isArray = reading.shape == Columns || reading.shape == Bits;
            for (const BoardReading::Cut& cut : cutsBy(counters)) {
                reading.cut = cut;
                if (!isArray || cut.axis == Axis::Row)
                    all.emplace_back(reading, grows || !isArray);
            }
        }
        return all;
    }

    static std::vector<BoardReading::Cut> cutsBy(const std::vector<int>& counters)
    {
        std::vector<BoardReading::Cut> cuts;
        for (const std::optional<int> first : {std::optional(0), std::optional(1), std::optional<int>()}) {
            for (const int offset : {0, 1}) {
                for (const int counter : counters) {
                    cuts.push_back({counter, first, offset, Axis::Row});
                    cuts.push_back({counter, first, offset, Axis::Column});
                }
            }
        }
        return cuts;
    }

    [[nodiscard]] Proposals lastResorts(int variable) const
    {
        Proposals all;
        const std::span few = std::span(m_counters).first(std::min<std::size_t>(m_counters.size(), 6));
        for (const int row : few) {
            const Proposals own = readingsOf(variable, {row});
            for (const int column : few) {
                for (std::size_t i = 0; i < own.size() && row != column && std::max(row, column) != depth();
                     ++i)
                    all.emplace_back(own[i].first, false).first.arriving = {row, column};
            }
        }
        all.emplace_back(BoardReading{variable, BoardShape::Members}, true);
        return all;
    }

    template <typename Propose>
    [[nodiscard]] std::vector<BoardChoice> bestOfEach(const std::vector<int>& variables,
                                                      Propose propose) const
    {
        std::vector<BoardChoice> choices;
        for (const int variable : variables) {
            if (const auto best = variable != depth() ? bestOf(propose(variable)) : std::nullopt)
                choices.push_back(*best);
        }
        std::ranges::stable_sort(choices, std::greater(), &BoardChoice::rank);
        return choices;
    }

    /// There are hundreds to try, so it stops at one in which every call adds a safe queen.
    [[nodiscard]] std::optional<BoardChoice> bestOf(const Proposals& proposals) const
    {
        const auto all = static_cast<int>(m_samples.size());
        const int inner =
            all - static_cast<int>(std::ranges::count(m_samples, -1, &CallSamples::Sample::caller));
        std::optional<BoardChoice> best;
        for (const auto& [reading, isStrict] : proposals) {
            const auto choice = assess(reading);
            if (!choice || (isStrict && !choice->isPerfect) || (best && choice->rank <= best->rank))
                continue;
            best = choice;
            // With a given queen, no board is empty. A cut would hide her.
            const bool hasGivens =
                best->isPerfect && std::get<Fit>(best->rank) == Fit::Within && std::get<2>(best->rank) == all;
            if (hasGivens || best->rank >= std::tuple(inner, Fit::Within, inner))
                break;
        }
        return best;
    }

    /// What a call counts as, by how its board differs from its caller's.
    static int* counterFor(ReadingCounts& counts, bool keeps, std::ptrdiff_t added, bool isNew)
    {
        if (!keeps)
            return &counts.odd;
        if (added <= 0)
            return nullptr;
        return !isNew ? &counts.again : added == 1 ? &counts.one : &counts.several;
    }

    [[nodiscard]] std::optional<ReadingCounts> tally(const BoardReading& reading) const
    {
        ReadingCounts counts;
        // The last is the empty board above an outermost call.
        SampledBoards boards(m_samples.size() + 1);
        std::vector<bool> isSound(boards.size(), true);
        std::set<std::pair<int, std::set<Square>>> tried;
        std::set<Square> before;
        bool onlyGrows = true;
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            const int caller = m_samples[i].caller;
            const std::size_t outer = caller < 0 ? m_samples.size() : caller;
            const auto queens = reading.queensIn(m_samples[i].values, boards[outer]);
            if (!queens)
                return std::nullopt;
            const std::set<Square> now(queens->begin(), queens->end());
            const auto added = std::ssize(boards[i] = *queens) - std::ssize(boards[outer]);
            onlyGrows = onlyGrows && std::ranges::includes(now, std::exchange(before, now));
            const bool isNew = tried.emplace(caller, now).second;
            const bool keeps =
                std::ranges::all_of(boards[outer], [&](Square queen) { return now.contains(queen); });
            int* const change =
                caller < 0 ? (added > 2 ? &counts.odd : nullptr) : counterFor(counts, keeps, added, isNew);
            if (change != nullptr)
                ++*change;
            // A call that passes a square over gets its elder sibling's board, if no queen is ever taken
            // back.
            counts.odd += onlyGrows ? 0 : std::exchange(counts.again, 0);
            if (counts.odd > 3 + static_cast<int>(i + 1) / 5)
                return std::nullopt;
            isSound[i] = isSound[outer] && (change == nullptr || change == &counts.one);
            counts.boards.push_back(isSound[i] ? *queens : std::vector<Square>());
        }
        return counts;
    }

    [[nodiscard]] std::optional<BoardChoice> assess(const BoardReading& reading) const
    {
        const auto counts = tally(reading);
        if (!counts)
            return std::nullopt;
        const int changes = counts->changes();
        // A program that recurses square by square adds a queen with few of its calls.
        const bool gains =
            counts->one >= std::max({1.0, 0.3 * changes, 0.02 * static_cast<double>(m_samples.size())}) ||
            (counts->one >= 3 && counts->odd < 3);
        std::set<int> rows;
        std::set<int> columns;
        for (const auto& board : counts->boards) {
            for (const auto [row, column] : board) {
                if (std::min(row, column) < -1 || std::max(row, column) > maxSize)
                    return std::nullopt;
                rows.insert(row);
                columns.insert(column);
            }
        }
        // A list of flags, or a count kept in a list, can look like a board whose queens never get past two
        // columns. So can a small board from which no queen is taken back.
        const bool isNarrow =
            m_samples.size() > 20 && std::min(rows.size(), columns.size()) < (counts->again > 0 ? 2U : 3U);
        if (!gains || 5 * counts->odd > changes || isNarrow)
            return std::nullopt;
        const auto [size, fit] = findSize(reading.variable, counts->boards);
        const auto peaceful = std::ranges::count_if(
            counts->boards, [](const auto& board) { return !board.empty() && shareNoLine(board); });
        if (fit == Fit::None)
            return std::nullopt;
        return BoardChoice{
            reading, size, counts->one == changes, {counts->one, fit, static_cast<int>(peaceful)}};
    }

    /// Where N is, by the largest search.
    [[nodiscard]] std::pair<std::optional<SizeSource>, Fit> findSize(int variable,
                                                                     const SampledBoards& boards) const
    {
        std::map<int, std::vector<int>> searches;
        for (int i = 0; i < std::ssize(m_samples); ++i)
            searches[m_samples[i].search].push_back(i);
        const std::vector<int>& own = std::ranges::max_element(searches, {}, [](const auto& each) {
                                          return each.second.size();
                                      })->second;
        Square least{1, 1};
        Square most{0, 0};
        int queens = 1;
        for (const int i : own) {
            for (const auto [row, column] : boards[i]) {
                least = {std::min(least.row, row), std::min(least.column, column)};
                most = {std::max(most.row, row), std::max(most.column, column)};
            }
            queens = std::max(queens, shareNoLine(boards[i]) ? static_cast<int>(boards[i].size()) : 0);
        }
        const int extent =
            std::max({1, most.row + (least.row <= 0 ? 1 : 0), most.column + (least.column <= 0 ? 1 : 0)});
        // A loop that runs one too far gives a board that is one too wide, but has no room for another queen.
        const int smallest = std::max(extent - 1, queens);
        const auto steady = [&](const SizeSource& source) {
            const auto sizeAt = [&](int i) { return source.sizeIn(m_samples[i].values); };
            return std::ranges::count(own, sizeAt(own.front()), sizeAt) == std::ssize(own)
                       ? sizeAt(own.front())
                       : 0;
        };
        std::vector<SizeSource> named = namedSizes(m_calls, own.front());
        std::ranges::stable_sort(named, {}, steady);
        if (const auto fitting =
                std::ranges::find_if(named, [&](const SizeSource& each) { return steady(each) >= smallest; });
            fitting != named.end())
            return {*fitting, extent <= steady(*fitting) ? Fit::Within : Fit::TooWide};
        if (!named.empty() && steady(named.back()) >= std::clamp(extent / 2, 1, 4))
            return {std::nullopt, Fit::None};
        const SizeSource length{variable, least == Square{1, 1} && own.size() > 15 ? 1 : 0};
        // An array may be longer than it needs to be, which shows once the search has had time to cross the
        // board.
        if (steady(length) >= std::max(smallest, extent) &&
            (steady(length) <= extent + 1 || own.size() <= 15))
            return {length, Fit::Within};
        return {std::nullopt, Fit::Unknown};
    }

    CallSamples m_calls;
    std::vector<CallSamples::Sample>& m_samples;
    /// The variables that are whole numbers, and vary.
    std::vector<int> m_counters;
};

} // namespace

int SizeSource::sizeIn(std::span<const TracedValue> values) const
{
    const TracedValue& value = values[variable];
    if (spare)
        return value.isContainer() && value.kind != TracedValue::Kind::Set
                   ? std::max(0, value.length() - *spare)
                   : 0;
    return static_cast<int>(std::clamp<std::int64_t>(value.integer().value_or(0), 0, 1000));
}

std::vector<SizeSource> namedSizes(const CallSamples& calls, int sample)
{
    std::vector<SizeSource> sources;
    for (int variable = 0; variable < std::ssize(calls.names); ++variable) {
        if (isNamedAsASize(calls.names[variable]) &&
            SizeSource{variable}.sizeIn(calls.samples[sample].values) > 0)
            sources.push_back({variable});
    }
    return sources;
}

std::vector<BoardChoice> chooseBoards(CallSamples calls)
{
    return calls.samples.empty() ? std::vector<BoardChoice>() : BoardChooser(std::move(calls)).choose();
}

} // namespace queenscope
