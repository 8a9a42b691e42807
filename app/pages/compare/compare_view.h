#pragma once

#include "app/base/storage/fields.h"
#include "app/page/viewed.h"
#include "core/count/count_plan.h"
#include "core/search/strategy.h"

#include <QObject>

namespace queenscope {

enum class Section : std::uint8_t { Race, Size, Cores };
/// What all racers advance by.
enum class Unit : std::uint8_t { Places, Tested, Steps, Checks };

inline constexpr auto allSections = allUpTo<Section::Cores>();
inline constexpr std::array allUnits{Unit::Places, Unit::Tested, Unit::Checks, Unit::Steps};

constexpr std::string_view name(Section section)
{
    return pick(section, "race", "size", "cores");
}

constexpr std::string_view name(Unit unit)
{
    return pick(unit, "places", "tested", "steps", "checks");
}

enum class CompareChart : std::uint8_t { Racers, Totals, Ladder, Profiles, Probes, Timings, Lanes, Tasks };
/// Those that can have the page to themselves.
inline constexpr std::array loneCharts{CompareChart::Racers, CompareChart::Ladder,  CompareChart::Profiles,
                                       CompareChart::Probes, CompareChart::Timings, CompareChart::Lanes,
                                       CompareChart::Tasks};
constexpr std::string_view name(CompareChart chart)
{
    return pick(chart, "racers", "race-totals", "ladder", "profiles", "probes", "timings", "lanes", "tasks");
}
constexpr Section sectionOf(CompareChart chart)
{
    return chart < CompareChart::Ladder    ? Section::Race
           : chart < CompareChart::Timings ? Section::Size
                                           : Section::Cores;
}

/// What the Compare page compares, and how.
struct CompareView {
    static constexpr std::size_t fewestStrategies = 2;
    static constexpr std::size_t mostStrategies = 4;

    Section section = Section::Race;
    StrategySet strategies{Strategy::Permutations, Strategy::Backtracking, Strategy::ForwardChecking,
                           Strategy::ExactCover};
    Unit unit = Unit::Places;
    bool toTheEnd = false; // or only to the first solution
    int speed = 5;         // an index into `speeds`
    Strategy probed = Strategy::Backtracking;
    std::set<Method> methods{allMethods.begin(), allMethods.end()};
    Method lanesOf = Method::Bitboard;
    /// One of the section's charts, which is then shown by itself.
    std::optional<CompareChart> alone = std::nullopt;
    /// On a slide, the step of each racer, unless all are at the start.
    std::vector<Count> raceSteps = {};

    [[nodiscard]] bool shows(CompareChart chart) const
    {
        return sectionOf(chart) == section && alone.value_or(chart) == chart;
    }
    /// Whether what it shows waits for a race, a timing or probes to be started.
    [[nodiscard]] bool waitsForRun() const
    {
        return section == Section::Size ? alone == CompareChart::Probes : alone != CompareChart::Tasks;
    }

    friend bool operator==(const CompareView&, const CompareView&) = default;
};

Fields fieldsOf(CompareView& view);

/// Holds the view for the page's three sections.
class CompareModel : public QObject, public Viewed<CompareView> {
    Q_OBJECT

public:
    void setView(const CompareView& view) override
    {
        m_view = view;
        if (view.alone && sectionOf(*view.alone) != view.section)
            m_view.alone.reset();
        emit changed();
    }

signals:
    void changed();
};

} // namespace queenscope
