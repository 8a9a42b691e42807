#pragma once

#include "core/teach/prediction.h"

namespace queenscope {

inline constexpr std::array exerciseStrategies{Strategy::Backtracking, Strategy::ForwardChecking,
                                               Strategy::FewestFirst};

/// A stretch of a search on a plain board, to be predicted. Its code means the same on every machine.
struct Exercise {
    static constexpr int smallest = 4;
    static constexpr int largest = 12;
    static constexpr int seeds = 32 * 32 * 32;
    static constexpr int length = 10; // moves

    int size = 6;
    Strategy strategy = Strategy::Backtracking;
    int seed = 0;

    /// `length` moves follow, among them a place and a backtrack.
    [[nodiscard]] Cursor start() const;
    /// `B6-3KQF`: the strategy, N, the seed, and a character that catches slips.
    [[nodiscard]] std::string code() const;

    friend bool operator==(const Exercise&, const Exercise&) = default;
};

/// In either case, with or without the dash. Throws InputError.
Exercise readExerciseCode(std::string_view typed);

/// One go at an exercise.
class Quiz {
public:
    enum class Result : std::uint8_t { FirstTime, Retried, Revealed };

    explicit Quiz(const Exercise& exercise) : m_exercise(exercise), m_cursor(exercise.start()) {}

    /// A right answer moves on. These two do nothing once it is over.
    void answer(Square square);
    void reveal();

    [[nodiscard]] const Exercise& exercise() const { return m_exercise; }
    [[nodiscard]] const Cursor& cursor() const { return m_cursor; }
    /// Without spoilers, and with a wrong answer shown as rejected.
    [[nodiscard]] Snapshot snapshot() const;
    /// The last answer, while it is wrong.
    [[nodiscard]] const std::optional<Judgement>& slip() const { return m_slip; }
    [[nodiscard]] const std::vector<Result>& results() const { return m_results; }
    /// It is over, and every move was revealed, as when a class answers aloud.
    [[nodiscard]] bool wasOnlyShown() const
    {
        return std::ranges::count(m_results, Result::Revealed) == Exercise::length;
    }
    [[nodiscard]] bool isOver() const { return m_results.size() == Exercise::length; }
    /// The moves that were right first time.
    [[nodiscard]] int score() const
    {
        return static_cast<int>(std::ranges::count(m_results, Result::FirstTime));
    }

private:
    void moveOn(Result result);

    Exercise m_exercise;
    Cursor m_cursor;
    std::optional<Judgement> m_slip;
    std::vector<Result> m_results;
};

} // namespace queenscope
