#pragma once

#include <hwy/targets.h>

#include <iostream>
#include <string>

namespace queenscope::test {

/// Calls `check` once with each instruction set that this machine has, the scalar one included, and prints
/// their names. It returns those too.
template <typename Check>
std::string onEachTarget(Check check)
{
    static_assert((HWY_ATTAINABLE_TARGETS & (HWY_SCALAR | HWY_EMU128)) != 0);
    std::string names;
    for (std::int64_t left = hwy::SupportedTargets() & HWY_TARGETS; left != 0; left &= left - 1) {
        const std::int64_t target = left & -left;
        std::cout << hwy::TargetName(target) << std::endl;
        names += std::string(hwy::TargetName(target)) + ' ';
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().Update(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
    hwy::GetChosenTarget().DeInit();
    return names;
}

} // namespace queenscope::test
