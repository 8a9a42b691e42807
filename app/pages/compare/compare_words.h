#pragma once

#include "app/pages/compare/race.h"
#include "app/pages/compare/size_study.h"
#include "app/pages/compare/timings.h"

#include <QCoreApplication>

namespace queenscope {

/// What the Compare page says.
class CompareWords {
    Q_DECLARE_TR_FUNCTIONS(CompareWords)

public:
    static QString titleOf(CompareChart chart);
    static QString titleOf(Unit unit);
    static QString titleOf(Method method);

    /// A racer's place, or why it has none.
    static QString standing(const Race& race, const Race::Racer& racer);
    /// `Backtracking: 2nd, after 113. …`
    static QString result(const Race& race);
    /// A heading, and a row for each racer. Without `spoilers`, the whole searches' figures wait for the
    /// finish.
    static std::vector<QStringList> totals(const Race& race, bool spoilers);

    static QString nodes(const DepthProfile& depths);
    /// The name and the figure of each series of the ladder, at one size.
    static std::vector<std::pair<QString, QString>> sizeSample(const SizeStudy& study, int size);
    static QString probes(const SizeStudy& study, Strategy strategy);

    /// What is being timed, or what was found.
    static QString timing(const Timings& timings, const Problem& problem);
};

} // namespace queenscope
