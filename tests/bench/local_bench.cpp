#include "tests/bench/measure.h"

namespace queenscope::bench {

void benchLocalSearch()
{
    const auto ratios = againstBaseline(16, {"local 1000000", "local 10000000"}, 5);
    atMost("local 1000000, over the baseline", ratios[0].ofBaseline, 0.25, "");
    atMost("local 1000000, memory", ratios[0].megabytes, 64, "MB");
    atMost("local 10000000, over local 1000000", ratios[1].ofBaseline / ratios[0].ofBaseline, 15, "");
}

} // namespace queenscope::bench
