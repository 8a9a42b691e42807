#pragma once

#include "app/pages/compare/compare_cards.h"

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
    static std::vector<std::pair<QString, QString>> sizeSample(const Sizes& sizes, int size);
    static QString probes(const Sizes& sizes, Strategy strategy);

    /// What is being timed, or what was found.
    static QString timing(const Times& times, const Problem& problem);
    /// What a chart shows, for those who cannot see it.
    static QString description(CompareChart chart, const Comparison& all);
};

} // namespace queenscope
