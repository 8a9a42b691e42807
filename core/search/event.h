#pragma once

#include "core/base/count.h"
#include "core/board/square.h"

#include <array>
#include <string_view>

namespace queenscope {

/// `Start` is step 0, before anything has happened.
enum class EventKind : std::uint8_t { Start, Place, Reject, Fail, Solution, Backtrack, Done };

struct Event {
    EventKind kind = EventKind::Start;
    Square square; // meaningful only if `hasSquare`

    [[nodiscard]] constexpr bool hasSquare() const
    {
        return kind == EventKind::Place || kind == EventKind::Reject || kind == EventKind::Backtrack;
    }
    friend constexpr bool operator==(Event, Event) = default;
};

constexpr std::string_view name(EventKind kind)
{
    constexpr std::array names{"start", "place", "reject", "fail", "solution", "backtrack", "done"};
    return names.at(static_cast<std::size_t>(kind));
}

/// How many events of each kind a subtree holds, or a search has had so far. Sums stop at `tooMany`.
struct Totals {
    Count places = 0;
    Count rejects = 0;
    Count fails = 0;
    Count solutions = 0;

    [[nodiscard]] constexpr Count tested() const { return saturatingSum(places, rejects); }

    /// The steps of a finished subtree, in which every place has its backtrack.
    [[nodiscard]] constexpr Count steps() const
    {
        return saturatingSum(saturatingSum(tested(), places), saturatingSum(fails, solutions));
    }

    constexpr Totals& operator+=(const Totals& other)
    {
        places = saturatingSum(places, other.places);
        rejects = saturatingSum(rejects, other.rejects);
        fails = saturatingSum(fails, other.fails);
        solutions = saturatingSum(solutions, other.solutions);
        return *this;
    }
    friend constexpr bool operator==(const Totals&, const Totals&) = default;
};

} // namespace queenscope
