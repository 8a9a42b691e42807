#pragma once

#include "app/base/wording/strategy_text.h"
#include "core/search/cursor.h"

#include <set>

namespace queenscope {

/// The lines of code at which playing stops. They are known by their roles, so they outlast a change of
/// language.
class Breakpoints {
public:
    [[nodiscard]] bool isEmpty() const { return m_roles.empty(); }
    [[nodiscard]] bool has(Role role) const { return m_roles.contains(role); }
    void toggle(Role role);

    /// The first moment of a cursor's step, going from one to another in either direction, that is at such a
    /// line.
    [[nodiscard]] std::optional<int> firstIn(const Cursor& cursor, int from, int to) const;

private:
    std::set<Role> m_roles;
};

} // namespace queenscope
