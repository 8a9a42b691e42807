#pragma once

#include "core/follow/board_choice.h"
#include "core/follow/run_trace.h"

namespace queenscope {

/// What a function can see as it is called: its arguments, the shared variables, and the fields of either.
class CallVariables {
public:
    CallVariables(const RunTrace& trace, int function);

    [[nodiscard]] const CallSamples& samples() const { return m_samples; }
    /// As the samples have them, but only those that are `wanted`.
    [[nodiscard]] std::vector<TracedValue> valuesOf(int call, int depth, std::span<const int> wanted) const;

    /// The indices of the variables that a call has left changed, as one does that counts or keeps a
    /// solution.
    [[nodiscard]] std::vector<int> changedBy(int call) const;

    /// The name of a grid whose rows are all one list, as `[[0] * n] * n` makes them.
    [[nodiscard]] const std::string& sharedRows() const { return m_sharedRows; }

private:
    struct Place {
        bool isShared = false;
        int index = 0;
        std::vector<std::string_view> fields = {};
    };

    void add(const std::string& name, const Place& place, const TracedValue& value);
    [[nodiscard]] int numberAt(const Place& place, int call, bool atReturn) const;
    [[nodiscard]] TracedValue valueAt(const Place& place, int call, bool atReturn) const;

    const RunTrace& m_trace;
    std::vector<Place> m_places;
    CallSamples m_samples;
    std::string m_sharedRows;
};

} // namespace queenscope
