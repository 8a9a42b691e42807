#include "core/count/stints.h"

#include <algorithm>

namespace queenscope {

void addStint(std::vector<Stint>& stints, const Stint& stint)
{
    const auto last = std::find_if(stints.rbegin(), stints.rend(),
                                   [&](const Stint& other) { return other.worker == stint.worker; });
    if (last != stints.rend() && last->first == stint.first) {
        last->end = stint.end;
        ++last->tasks;
    } else {
        stints.push_back(stint);
    }
}

} // namespace queenscope
