#pragma once

#include <QTest>

#include <hwy/targets.h>

namespace queenscope::test {

/// Runs `check` once with each instruction set that this machine has, the scalar one included.
template <typename Check>
void onEachTarget(Check check)
{
    std::int64_t targets = hwy::SupportedTargets() & HWY_ATTAINABLE_TARGETS;
    QVERIFY((targets & (HWY_SCALAR | HWY_EMU128)) != 0);
    for (; targets != 0 && !QTest::currentTestFailed(); targets &= targets - 1) {
        const std::int64_t target = targets & -targets;
        qInfo("%s", hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().Update(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
    hwy::GetChosenTarget().DeInit();
}

} // namespace queenscope::test
