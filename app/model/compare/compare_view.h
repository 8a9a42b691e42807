#pragma once

#include "core/count/count_plan.h"
#include "core/search/strategy.h"

#include <QJsonObject>
#include <QObject>

#include <set>

namespace queenscope {

enum class Section : std::uint8_t { Race, Size, Cores };
/// What all racers advance by.
enum class Unit : std::uint8_t { Places, Tested, Steps };

inline constexpr std::array allSections{Section::Race, Section::Size, Section::Cores};
inline constexpr std::array allUnits{Unit::Places, Unit::Tested, Unit::Steps};

constexpr std::string_view name(Section section)
{
    return std::array{"race", "size", "cores"}.at(static_cast<std::size_t>(section));
}

constexpr std::string_view name(Unit unit)
{
    return std::array{"places", "tested", "steps"}.at(static_cast<std::size_t>(unit));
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

    friend bool operator==(const CompareView&, const CompareView&) = default;
};

QJsonObject toJson(const CompareView& view);
CompareView compareViewFromJson(const QJsonObject& json);

/// Holds the view for the page's three sections.
class CompareModel : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const CompareView& view() const { return m_view; }

    template <typename Change>
    void update(Change change)
    {
        change(m_view);
        emit changed();
    }

signals:
    void changed();

private:
    CompareView m_view;
};

} // namespace queenscope
